# A drawn map: a squad crosses open ground toward a team behind a farmyard wall.
format: 1
name: The farm
map:
  draw:
    size: [500, 600]
    buildings:
      - {name: Farmhouse, x: -25, y: 130, width: 16, depth: 10, height: 7}
      - {name: Barn, x: 22, y: 135, width: 12, depth: 22, height: 6}
      - {name: Shed, x: -30, y: -20, width: 6, depth: 5, height: 3}
    walls:
      - {line: [[-45, 125], [-45, 105], [-3, 105]], height: 1}
      - {line: [[3, 105], [40, 105], [40, 125]], height: 1}
      - {line: [[8, -10], [50, -14]], height: 0.9}
    hedges:
      - {line: [[-120, -60], [-10, -60]], height: 2}
    streets:
      - {name: Farm Lane, line: [[0, -280], [0, 125]], width: 4}
duration: 15m
places:
  yard: {x: -12, y: 110}
units:
  alpha: {side: blue, type: squad, at: {x: -60, y: -220}, mission: {attack: yard}}
  guard: {side: red, type: team, at: yard, mission: {defend: yard, facing: south}}
