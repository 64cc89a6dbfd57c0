# A squad patrols through a small town and meets a team that holds the town hall.
format: 1
name: Patrol to the town hall
map: {generate: town, buildings: 400, seed: 3}
start: 2027-06-14 07:30
duration: 15m
places:
  gate: {name: South Gate}
  hall: {name: Town Hall}
units:
  alpha:
    side: blue
    type: squad
    at: gate
    mission: {patrol: [hall]}
  guard:
    side: red
    type: team
    at: hall
    mission: {defend: hall}
