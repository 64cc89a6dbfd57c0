# A scenario of format 1, as the first release read it. Never change this file: see README.md.
format: 1
name: A raid in a small town
map: {generate: town, buildings: 25, seed: 3}
start: 2027-06-14 07:55
duration: 5m30s
weather: {air: 31, humidity: 40}
places:
  house: {x: 20, y: 20}
  gate: {x: -20, y: -15}
unit_types:
  militia: {size: 2, side: red, skill: untrained}
civilians:
  count: 40
  attitudes: {blue: 0.2, red: {mean: -0.3, sd: 0.2}}
units:
  guard: {type: militia, at: {building: house}, mission: {defend: {building: house}}}
  alpha: {side: blue, type: team, skill: veteran, kit: G3, at: gate}
events:
  - {at: 10s, hazard: house, radius: 30, risk: 0.5, by: red}
event_list: events.csv
