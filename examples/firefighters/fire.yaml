# A crew searches a burning school for people. Try: go run ./examples/firefighters
format: 1
name: Searching a hot building
map:
  draw:
    size: [200, 200]
    buildings:
      - {name: School, x: 0, y: 0, width: 48, depth: 16, levels: 4}
heat:
  - {at: {building: School}, air: 60, radiant: 120}
duration: 30m
units:
  crew: {size: 2, kit: firefighter, ammunition: 0, grenades: 0, smoke: 0, at: [0, -40], mission: {clear: School}}
