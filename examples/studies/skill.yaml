# A first study: what a squad's skill and its enemy's numbers do to an attack.
format: 1
name: Skill against numbers
scenario: attack
factors:
  units.alpha.skill: [untrained, trained, veteran, elite]
  units.garrison.size: [4, 8]
design: factorial
replications: 20
measures:
  taken: units.alpha.mission == done or units.bravo.mission == done
  losses: units.alpha.casualties + units.bravo.casualties
