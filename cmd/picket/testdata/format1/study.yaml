# An experiment of format 1. Never change this file: see README.md.
format: 1
name: Skill and heat in a raid
scenario: raid.yaml
set: {duration: 20s, units.alpha.mission: {clear: house}}
factors:
  units.alpha.skill: [trained, elite]
  weather.air: {from: 10, to: 40}
design: factorial
replications: 2
seed: 5
measures:
  whole: units.alpha.casualties == 0
