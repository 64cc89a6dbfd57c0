# The threshold model of testdata/policy_oracle.json, whose values PsychSim 1.0 computed.
variables: [health, wealth, hunger, comfort, risk_work, risk_eat, risk_home]
goals: {health: 1, wealth: 1, hunger: -1, comfort: 1}
horizon: 3
actions:
  work:
    health: 0.97*health - 0.05*hunger - 0.15*risk_work + 0.03
    wealth: "health - 0.5*hunger > 0.15 ? 0.85*wealth + 0.16 : 0.97*wealth + 0.02"
    hunger: 0.92*hunger + 0.08
    comfort: 0.92*comfort
  eat:
    health: 0.97*health - 0.05*hunger - 0.15*risk_eat + 0.03
    wealth: 0.97*wealth
    hunger: "wealth > 0.3 ? 0.8*hunger : 0.9*hunger"
  go_home:
    health: 0.97*health - 0.05*hunger - 0.15*risk_home + 0.03
    hunger: 0.98*hunger + 0.02
    comfort: "risk_home > 0.7 ? 0.95*comfort : (hunger > 0.6 ? 0.95*comfort + 0.05 : 0.9*comfort + 0.1)"
