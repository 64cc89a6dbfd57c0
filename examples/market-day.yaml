# A laden platoon patrols to the market on a hot morning. Four gunmen hold the building beside it, and only the townspeople know.
# Nothing after the start is scripted. For another town, change only the map and the places.
# Try: picket run market-day --picture market-day.png    or: picket serve market-day
format: 1
name: Market day
map: {generate: town, buildings: 4000, seed: 5}
start: 2027-07-17 09:00
duration: 12h
weather: {air: 34, humidity: 35, wind: 1.5, cloud: 0}
places:
  base: {name: South Gate}
  market: {name: Market Square}
  hideout: {name: Town Hall}
sides:
  blue: {office: base}
civilians:
  count: 20000
  attitudes: {blue: {mean: 0.25, sd: 0.25}, red: {mean: -0.2, sd: 0.25}}
units:
  alpha: {side: blue, type: platoon, skill: veteran, kit: G4, acclimatised: 14, at: base, mission: {patrol: [market, base]}}
  cell: {side: red, size: 4, at: {building: hideout}, mission: {defend: {building: hideout}}}
