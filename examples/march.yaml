# Five soldiers march 16 km in the heat, and a lone gunman waits for them behind a house in each of three hamlets.
# `picket validate body` runs it with each kit, fitness and climate of the SCOPE study.
format: 1
name: A long march
start: 2027-07-15 10:00
latitude: 33
weather: {air: 31, humidity: 20, wind: 2, cloud: 0}
duration: 6h
until: units.patrol.mission == "done"
map:
  draw:
    size: [7600, 4200]
    streets:
      - {line: [[-3600, -1800], [3600, -1800], [3600, 1800], [-3600, 1800]], name: Ring Road}
    woods:
      - {x: -1800, y: -1800, width: 3000, depth: 300, name: Pine Wood}
      - {x: 1800, y: -1800, width: 3000, depth: 300, name: Orchards}
    buildings:
      - {x: 0, y: -1755, width: 10, depth: 24}
      - {x: 3555, y: 0, width: 24, depth: 10}
      - {x: 0, y: 1755, width: 10, depth: 24}
places:
  base: [-3600, -1800]
  ford: [3600, -1800]
  pass: [3600, 1800]
  spring: [-3600, 1800]
weapons:
  rifle: {like: AK47, rounds: 2, magazine: 2, burst: 2}
  pistol: {muzzle_velocity: 370, bullet: 8, range: 100, rounds: 2, magazine: 2, burst: 2}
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
  second: {type: gunman, weapons: rifle, at: [3547, 6], facing: east}
  third: {type: gunman, weapons: rifle, at: [-6, 1747], facing: north}
