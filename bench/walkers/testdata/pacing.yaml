# Someone who always makes for the farther of home and work, and so is nearly always walking.
variables: [exercise, travel_home, travel_work]
goals: {exercise: 1}
horizon: 1
step: 1m
senses: {travel_home: travel.home, travel_work: travel.work}
destinations: {go_home: home, work: work}
actions:
  go_home: {exercise: travel_home}
  work: {exercise: travel_work}
