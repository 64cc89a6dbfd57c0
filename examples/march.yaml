# Five soldiers march 17.7 km in the heat, and a lone gunman waits for them behind each of six houses, with two rounds.
# `picket validate body` runs it with each kit, fitness and climate of the SCOPE study.
format: 1
name: A long march
start: 2027-07-15 10:00
latitude: 33
weather: {air: 29, humidity: 20, wind: 2, cloud: 0}
duration: 6h
until: units.patrol.mission == "done"
map:
  draw:
    size: [7600, 4200]
    streets:
      - {line: [[-3520, -1800], [3520, -1800], [3520, 1800], [-3520, 1800]], name: Ring Road}
    woods:
      - {x: -1800, y: -1800, width: 3000, depth: 300, name: Pine Wood}
      - {x: 1800, y: -1800, width: 3000, depth: 300, name: Orchards}
    buildings:
      - {x: 0, y: -1685, width: 10, depth: 24}
      - {x: 3405, y: -900, width: 24, depth: 10}
      - {x: 3405, y: 900, width: 24, depth: 10}
      - {x: 2000, y: 1685, width: 10, depth: 24}
      - {x: 0, y: 1685, width: 10, depth: 24}
      - {x: -2000, y: 1685, width: 10, depth: 24}
places:
  base: [-3520, -1800]
  ford: [3520, -1800]
  pass: [3520, 1800]
  spring: [-3520, 1800]
weapons:
  rifle: {like: AK47, rounds: 2, magazine: 2, burst: 2, spread: 2}
  SMG: {muzzle_velocity: 370, bullet: 8, range: 150, rounds: 2, magazine: 2, burst: 2, spread: 2}
unit_types:
  gunman: {side: red, size: 1, troops: foreign-fighters, kit: G1, acclimatised: 30, smoke: 0}
units:
  patrol:
    size: 5
    weapons: M4
    kit: G4
    water: 4
    acclimatised: 2
    at: base
    mission: {patrol: [ford, pass, spring]}
  first: {type: gunman, weapons: SMG, at: [6, -1677], facing: south}
  second: {type: gunman, weapons: rifle, at: [3397, -894], facing: east}
  third: {type: gunman, weapons: SMG, at: [3397, 906], facing: east}
  fourth: {type: gunman, weapons: rifle, at: [1994, 1677], facing: north}
  fifth: {type: gunman, weapons: SMG, at: [-6, 1677], facing: north}
  sixth: {type: gunman, weapons: SMG, at: [-2006, 1677], facing: north}
