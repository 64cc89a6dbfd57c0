# The study of Ubink et al., section 5: four kits, three levels of fitness, two climates, and 2 or 30 days to get used to them.
# They ran each condition once, in expected-outcome mode. Ordinary runs on common seeds also give intervals.
format: 1
name: Kit and climate on a long march
scenario: march
set: {duration: 9h}   # time enough for a patrol with a lame man
factors:
  kit: {paths: units.patrol.kit, levels: [G1, G2, G3, G4]}
  fitness: {paths: units.patrol.fitness, levels: [0.5, 0.75, 1]}
  climate:
    levels:
      cool: {latitude: 52, start: 2027-04-15 10:00, weather: {air: 10, humidity: 75, wind: 4, cloud: 0.7}}
      hot: {latitude: 33, start: 2027-07-15 10:00, weather: {air: 29, humidity: 20, wind: 2, cloud: 0}}
  days_acclimatised: {paths: units.patrol.acclimatised, levels: [2, 30]}
design: factorial
replications: 10
measures:
  minutes: units.patrol.mission_seconds / 60
  minutes_if_unhurt: "units.patrol.casualties == 0 ? minutes : none"
  peak_core: units.patrol.peak_core
  readiness: units.patrol.readiness
  casualties: units.patrol.casualties
