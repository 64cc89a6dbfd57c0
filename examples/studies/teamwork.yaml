# Ellis and Martin's three propensities against the size of the team.
format: 1
name: Teamwork against team size
scenario: team-attack.yaml
factors:
  communicate: {paths: units.team.teamwork.communicate, levels: [0, 0.5, 1]}
  synchronise: {paths: units.team.teamwork.synchronise, levels: [0, 0.5, 1]}
  monitor: {paths: units.team.teamwork.monitor, levels: [0, 0.5, 1]}
  size: {paths: units.team.size, levels: [3, 5, 8]}
design: factorial
replications: 100
measures:
  won: units.team.mission == done
  share_lost: units.team.casualties / units.team.members
  fratricide: units.team.fratricide > 0
  enemy_losses: units.enemy.casualties
