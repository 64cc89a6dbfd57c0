# The standard weapons, in the form of a scenario's weapons key.
#
# From Morrissey (2017): muzzle_velocity is Table 6-2's, and sustained and rapid are Table 6-3's.
# The thesis's text gives the M249 a sustained rate of 50, but its comparisons fit the table's 100.
#
# It prints neither the bullets' weights nor the ARC of its Eq 6, so bullet and retardation are
# the values with which Eq 6 and Eq 7 reproduce Table 6-2. The conversions are exact:
# a foot is 0.3048 m, and a grain is 0.06479891 g.
#
# range, burst, rounds, magazine and spread are assumed.
M4:
  muzzle_velocity: 883.92 # 2900 ft/s
  bullet: 4.01753242 # 62 grains
  retardation: 831.4944 # 2728 ft
  sustained: 15
  rapid: 40
  range: 300
  burst: 1
  rounds: 210
  magazine: 30
  spread: 1
  lethal: true
M249:
  muzzle_velocity: 975.36 # 3200 ft/s
  bullet: 4.01753242 # 62 grains
  retardation: 868.9848 # 2851 ft
  sustained: 100
  rapid: 200
  range: 400
  burst: 5
  rounds: 800
  magazine: 200
  spread: 2.5
  lethal: true
M240:
  muzzle_velocity: 838.2 # 2750 ft/s
  bullet: 9.52543977 # 147 grains
  retardation: 1039.368 # 3410 ft
  sustained: 100
  rapid: 200
  range: 400
  burst: 5
  rounds: 600
  magazine: 100
  spread: 2.5
  lethal: true
AK47:
  muzzle_velocity: 716.28 # 2350 ft/s
  bullet: 8.03506484 # 124 grains
  retardation: 731.8248 # 2401 ft
  sustained: 20
  rapid: 40
  range: 300
  burst: 1
  rounds: 210
  magazine: 30
  spread: 1
  lethal: true
PKM:
  muzzle_velocity: 825.0936 # 2707 ft/s
  bullet: 9.59023868 # 148 grains
  retardation: 1035.1008 # 3396 ft
  sustained: 125
  rapid: 250
  range: 400
  burst: 6
  rounds: 600
  magazine: 100
  spread: 2.5
  lethal: true
