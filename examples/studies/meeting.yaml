# A squad with one mortar barrage on call meets an enemy at 150 m, among rocks that lie thick in the west and thin in the east.
# The ground is after Figure 7-3 of Morrissey's thesis. The study of leaders varies the squad's leader and the enemy's numbers.
format: 1
name: A squad meets the enemy
duration: 10m
until: units.squad.mission != 'active'
map:
  draw:
    size: [400, 520]
    walls:
      - {line: [[-14, -74], [40, -74]], height: 0.9}
      - {line: [[-14, 74], [40, 74]], height: 0.9}
    buildings:
      - {x: -2, y: -110, width: 44, depth: 4, height: 2.5}
      - {x: -32, y: -92, width: 8, depth: 8, height: 2.5}
      - {x: -48, y: -72, width: 8, depth: 8, height: 2.5}
      - {x: -36, y: -50, width: 8, depth: 8, height: 2.5}
      - {x: -52, y: -30, width: 8, depth: 8, height: 2.5}
      - {x: -38, y: -10, width: 8, depth: 8, height: 2.5}
      - {x: 70, y: -40, width: 5, depth: 5, height: 2.5}
      - {x: 15, y: -140, width: 12, depth: 5, height: 2.5}
      - {x: -2, y: 110, width: 44, depth: 4, height: 2.5}
      - {x: -32, y: 92, width: 8, depth: 8, height: 2.5}
      - {x: -48, y: 72, width: 8, depth: 8, height: 2.5}
      - {x: -36, y: 50, width: 8, depth: 8, height: 2.5}
      - {x: -52, y: 30, width: 8, depth: 8, height: 2.5}
      - {x: -38, y: 10, width: 8, depth: 8, height: 2.5}
      - {x: 70, y: 40, width: 5, depth: 5, height: 2.5}
      - {x: 15, y: 140, width: 12, depth: 5, height: 2.5}
units:
  squad: {side: blue, type: squad, mortars: 1, expects_contact: likely, at: [6, -84], mission: {attack: [6, 79]}}
  enemy: {side: red, size: 4, expects_contact: likely, at: [6, 79], facing: south, formation: line, mission: {defend: [6, 79]}}
