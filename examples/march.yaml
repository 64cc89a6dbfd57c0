# Five soldiers march 17.5 km in the heat, and a lone gunman waits for them behind each of six houses, with two rounds.
# `picket validate body` runs it with each kit, fitness and climate of the SCOPE study.
format: 1
name: A long march
start: 2027-07-15 10:00
latitude: 33
weather: {air: 30.5, humidity: 20, wind: 2, cloud: 0}
duration: 6h
until: units.patrol.mission == "done"
map:
  draw:
    size: [7600, 4200]
    streets:
      - {line: [[-3470, -1800], [3470, -1800], [3470, 1800], [-3470, 1800]], name: Ring Road}
    woods:
      - {x: -1800, y: -1800, width: 3000, depth: 300, name: Pine Wood}
      - {x: 1800, y: -1800, width: 3000, depth: 300, name: Orchards}
    buildings:
      - {x: 0, y: -1755, width: 10, depth: 24}
      - {x: 3425, y: -900, width: 24, depth: 10}
      - {x: 3425, y: 900, width: 24, depth: 10}
      - {x: 2000, y: 1755, width: 10, depth: 24}
      - {x: 0, y: 1755, width: 10, depth: 24}
      - {x: -2000, y: 1755, width: 10, depth: 24}
places:
  base: [-3470, -1800]
  ford: [3470, -1800]
  pass: [3470, 1800]
  spring: [-3470, 1800]
weapons:
  rifle: {like: AK47, rounds: 2, magazine: 2, burst: 2, spread: 3}
  pistol: {muzzle_velocity: 370, bullet: 8, range: 100, rounds: 2, magazine: 2, burst: 2, spread: 3}
unit_types:
  gunman: {side: red, size: 1, troops: foreign-fighters, kit: G1, acclimatised: 30, smoke: 0}
units:
  patrol:
    size: 5
    kit: G4
    water: 4
    acclimatised: 2
    at: base
    mission: {patrol: [ford, pass, spring]}
  first: {type: gunman, weapons: pistol, at: [6, -1747], facing: south}
  second: {type: gunman, weapons: rifle, at: [3417, -894], facing: east}
  third: {type: gunman, weapons: pistol, at: [3417, 906], facing: east}
  fourth: {type: gunman, weapons: rifle, at: [1994, 1747], facing: north}
  fifth: {type: gunman, weapons: pistol, at: [-6, 1747], facing: north}
  sixth: {type: gunman, weapons: rifle, at: [-2006, 1747], facing: north}
