# Two squads attack a market square. The second is held back until the first makes contact,
# and the first is recalled if it loses more than two men.
format: 1
name: Attack on the market square
map: {generate: town, buildings: 250, seed: 7}
duration: 15m
places:
  west: {name: West Gate}
  south: {name: South Gate}
  square: {name: Market Square}
units:
  alpha: {side: blue, type: squad, skill: veteran, at: west, mission: {attack: square}}
  bravo: {side: blue, type: squad, at: south}
  garrison: {side: red, type: team, size: 6, morale: high, at: square, mission: {defend: square}}
events:
  - {when: units.alpha.contact, order: bravo, mission: {attack: square}}
  - {when: units.alpha.dead > 2, order: alpha, mission: {move: west, pace: run}}
