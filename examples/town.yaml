# A day in a town. A bomb empties the square, a rumour blames the council, and its repairs win people back.
# Try: picket run town --picture town.png
format: 1
name: A day in a town
map: {generate: town, buildings: 1200, seed: 3}
start: 2027-06-14 05:00
duration: 19h
places:
  square: {name: Market Square}
  hall: {name: Town Hall}
  gate: {name: South Gate}
sides:
  council: {office: hall}
  rebels: {}
civilians:
  count: 5000
  attitudes: {council: {mean: 0.2, sd: 0.2}, rebels: {mean: -0.1, sd: 0.2}}
  groups:
    townsfolk: {share: 4}
    south-bank: {near: gate, radius: 400, attitudes: {council: -0.2, rebels: 0.2}, goals: {wealth: {mean: 1.5, sd: 0.3}}}
events:
  - {at: 5h, hazard: square, radius: 90, risk: 0.9, for: 12h, by: rebels}
  - {at: 6h, rumour: gate, radius: 200, risk: 0.6, for: 4h, by: council, from: square, told: 50}
  - {when: hour > 14 and sides.council.resources > 0.5, repair: square, by: council, cost: 0.5}
