# Four defenders hold a school, with a sentry upstairs. A squad goes in after them, with no plan of the building.
# Try: picket run house --picture house.png
format: 1
name: Clearing the school
map:
  draw:
    size: [300, 300]
    buildings:
      - {name: School, x: 0, y: 0, width: 24, depth: 13, levels: 3}
      - {x: -35, y: -40, width: 12, depth: 9}
      - {x: 30, y: -55, width: 14, depth: 9}
duration: 20m
until: units.alpha.mission != 'active'
units:
  guard: {side: red, size: 4, at: {building: School}, mission: {defend: {building: School}, threat: south}}
  alpha: {side: blue, type: squad, skill: veteran, at: [0, -130], mission: {clear: School}}
