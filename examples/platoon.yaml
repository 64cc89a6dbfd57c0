# One order to a platoon. Its commander sets up a base of fire, and sends a squad round the houses to take the square from the side.
# Try: picket run platoon --picture platoon.png
format: 1
name: A platoon takes the market square
map: {generate: town, buildings: 150, seed: 6}
duration: 20m
until: units.alpha.mission != 'active'
places:
  gate: {name: South Gate}
  square: {name: Market Square}
units:
  alpha: {side: blue, type: platoon, at: gate, mission: {attack: square}}
  garrison: {side: red, type: squad, at: square, mission: {defend: square}}
