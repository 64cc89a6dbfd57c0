# One fire team attacks three riflemen in the open. The teamwork study varies its size and how well it works together.
format: 1
name: A fire team attacks
map: {draw: {size: [600, 700]}}
duration: 10m
until: units.team.mission != 'active'
units:
  team: {side: blue, size: 5, at: [0, -100], scatter: 15, mission: {attack: [0, 100]}}
  enemy: {side: red, size: 3, weapons: AK47, at: [0, 100], facing: south, mission: {defend: [0, 100]}}
