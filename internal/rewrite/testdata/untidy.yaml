# Written the ways that people write.
---
Format: 1
NAME: 'The miller''s yard'   # quoted
map: village.osm
Start: "2027-06-14 07:30"
until: >
  units.alpha.mission != active
  or time > 600

Places:
  "Town Hall": &hall {x: 1, y: 2}   # shared
  mill:
    x: 10   # east
    # between
    y: !!float 20
  st.mary: *hall
  gate: [ 3 , 4 , ]
unit-types:
  base: &base
    side: blue
    Skill: veteran
    weapons: &guns [M4,
      M249]   # two lines
    teamwork: {communicate: 0.5, monitor: }
  more: &more {<<: *base, morale: high}
units:
  alpha:
    <<: [*more, {size: 3}]
    skill: elite
    at: mill
    mission:   # why
      patrol:
      - gate
      - Town Hall
      facing:

  # The other side.
  größe: {side: red, weapons: *guns, at: *hall,   # here
          mission: {defend: mill}}
  copy: *base
civilians: 2000
events:
- at: 5m
  # soon
  order: Alpha
  mission: {move: [mill, gate]}
-   when: distance(units.alpha, places.mill) < 50
      and risk(mill) > 0
    hazard: mill
- {at: 1, repair: gate}
heat: [at: mill]
# The end.
