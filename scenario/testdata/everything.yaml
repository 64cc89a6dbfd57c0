# Every key, in each of its standard forms.
format: 1
name: Crossing at Mühlbach
seed: 999999999999999
map:
  draw:
    size: [400, 300]
    buildings:
      - {x: 40, y: 20, width: 12, depth: 8, height: 9, name: Mill}
      - outline: [[-60, 10], [-30, 10], {x: -30, y: 40}, [-60, 40]]
        holes: [[[-50, 20], [-40, 20], [-40, 30]]]
    walls: [{line: [[0, -20], [30, -20]], height: 1.2}]
    fences: [{line: [[0, -40], [30, -40]]}]
    hedges: [{line: [[0, -60], [30, -60]]}]
    streets:
      - {line: [[-200, 0], [200, 0]], width: 5, name: High Street, bridge: true}
      - {line: [[40, 0], [40, 40]], passage: true}
    water: [{x: 100, y: 0, width: 10, depth: 300}]
    woods: [{outline: [[-150, -100], [-100, -100], [-120, -50]], name: Copse}]
start: 2027-06-14 07:30
duration: 1h30m
until: units.alpha.mission == done
weather: {air: 31, humidity: 40, wind: 2.5}
places:
  mill: {name: Mill}
  ford: {x: 120, y: -40.5}
  gate: {lat: 0.0001, lon: -0.0002}
  stile: [-10, -10]
sides:
  blue: {friendly: [green], neutral: white}
unit_types:
  patrol: {size: 6, skill: veteran, teamwork: {monitor: 0.5}}
  section: {elements: [team, person], troops: local-acm, leader: {skill: trained, morale: high}, weapons: [AK47, RPK]}
units:
  zulu: {side: green, type: patrol, at: ford, teamwork: {synchronize: 0.25}, scatter: 10}
  alpha:
    type: squad
    skill: elite
    morale: good
    at: gate
    formation: staggered column
    facing: southwest
    mission: {patrol: [mill, ford], loop: true, facing: 90, formation: wedge, pace: run}
  watchers: {side: white, inert: true, positions: [[1, 2], {x: 3, y: 4}], facing: mill}
  guard: {side: red, size: 3, at: Copse, mission: {defend: stile}}
  band: {side: red, type: section, weapons: PKM, ammunition: 0.5, fatigue: 0.25, load: 0.75, expects_contact: very likely, mortars: 2, smoke: 0, radio: false}
  lookout: {side: red, expects_contact: 0.125, mortars: true, mission: {ambush: ford, facing: north}}
civilians: {count: 0}
events:
  - {at: 90, order: zulu, mission: {attack: stile}}
  - {when: units.alpha.dead > 1, order: alpha, mission: {move: [5, 6]}}
parameters:
  sight: {range: 200}
  sight.field: 120
casualties: false
comprehension: rules/cautious.fll
weapons:
  RPK: {like: AK47, muzzle_velocity: 745, bullet: 7.9, retardation: 750, range: 450, sustained: 80, rapid: 150, burst: 4, rounds: 320, spread: 2}
