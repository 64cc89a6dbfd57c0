# The skill of one man, the squad's leader, against the odds: his nine attack 2, 3, 4, 6 or 9.
format: 1
name: Leader's skill against force ratio
scenario: meeting.yaml
factors:
  leader: {paths: units.squad.leader.skill, levels: [untrained, trained, veteran, elite]}
  force_ratio:
    levels:
      1: {units.enemy.size: 9}
      1.5: {units.enemy.size: 6}
      2.25: {units.enemy.size: 4}
      3: {units.enemy.size: 3}
      4.5: {units.enemy.size: 2}
design: factorial
replications: 150
measures:
  won: units.squad.mission == done
  losses: units.squad.casualties
  enemy_losses: units.enemy.casualties
  minutes_to_win: "won ? units.squad.mission_seconds / 60 : none"
