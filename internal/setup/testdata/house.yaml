map:
  draw:
    buildings:
      - name: House
        outline: [[0, 0], [12, 0], [12, 8], [0, 8]]
        floors:
          - rooms:
              - {name: hall, kind: hallway, x: 6, y: 4, width: 4, depth: 8}
              - {name: kitchen, x: 2, y: 4, width: 4, depth: 8}
              - {name: parlour, x: 10, y: 4, width: 4, depth: 8}
            doors: [[6, 0], {at: [6, 8], state: locked}, {at: [4, 2], state: open}, {at: [8, 2], state: gap, width: 1.5}]
            windows: [[2, 0], [10, 0]]
            stairs: [[6, 5]]
          - rooms:
              - {name: landing, kind: hallway, x: 6, y: 4, width: 4, depth: 8}
              - {name: "101", x: 2, y: 4, width: 4, depth: 8}
              - {name: "102", x: 10, y: 4, width: 4, depth: 8}
            doors: [[4, 2], [8, 2]]
            windows: [[2, 0], [10, 0]]
      - {name: Barn, x: 50, y: 0, width: 14, depth: 10, levels: 3, seed: 4}
places:
  cooker: {building: front, room: kitchen}
  front: {x: 6, y: -2}
units:
  guard:
    side: red
    profile: fanatic
    at: {building: House}
    mission: {defend: [parlour, cooker], fallback: landing, threat: north}
    roles:
      3: {roam: [101, 102]}
      2: {sentry: {building: House, floor: 1}, threat: south, fallback: kitchen}
  alpha:
    at: [6, 40]
    skill: elite
    grenades: 5
    mission: {clear: House}
