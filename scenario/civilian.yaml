# The standard civilian. His day comes from these rewards and the town's opening hours.
variables: [health, wealth, hunger, comfort, reticence, hour, commute, opens_work, closes_work, opens_eat, closes_eat,
  travel_home, travel_work, travel_eat, travel_side, travel_crowd,
  risk_here, risk_home, risk_work, risk_eat, risk_side, risk_crowd, news, favour, passion]
goals:
  health: {mean: 1, sd: 0.2}
  wealth: {mean: 1, sd: 0.2}
  hunger: {min: -0.38, max: -0.28}
  comfort: {min: 0.5, max: 1}
horizon: {min: 2, max: 3}
discount: 0.95

step: 30m
start:
  health: {min: 0.9, max: 1}
  wealth: {min: 0.3, max: 0.7}
  hunger: {min: 0.1, max: 0.3}
  comfort: {min: 0.7, max: 1}
  reticence: {min: 0, max: 0.4}
senses:
  hour: hour
  commute: commute
  opens_work: opens.work
  closes_work: closes.work
  opens_eat: opens.eatery
  closes_eat: closes.eatery
  travel_home: travel.home
  travel_work: travel.work
  travel_eat: travel.eatery
  travel_side: travel.side
  travel_crowd: travel.crowd
  risk_here: risk.here
  risk_home: risk.home
  risk_work: risk.work
  risk_eat: risk.eatery
  risk_side: risk.side
  risk_crowd: risk.crowd
  news: news
  favour: favour
  passion: passion
destinations: {eat: eatery, gather: crowd, go_home: home, inform: side, shelter: here, work: work}

# What every action does, unless it says otherwise.
always:
  wealth: 0.99*wealth
  hunger: 0.97*hunger + 0.055
  opens_work: opens_work - 0.5
  closes_work: closes_work - 0.5
  travel_home: 0.5*commute
  travel_work: 0.5*commute

actions:
  work:
    health: 0.97*health + 0.03 - 0.3*risk_work
    wealth: "opens_work < travel_work + 0.25 && closes_work > travel_work + 0.25 ? 0.99*wealth + 0.08 : 0.99*wealth"
    comfort: 0.95*comfort + 0.02 - 0.02*travel_work
    travel_work: 0
    travel_home: commute
  eat:
    health: 0.97*health + 0.03 - 0.3*risk_eat
    wealth: 0.99*wealth - 0.035
    hunger: "opens_eat < travel_eat && closes_eat > travel_eat + 0.25 ? 0.15*hunger : 0.97*hunger + 0.055"
    comfort: 0.95*comfort + 0.04 - 0.1*travel_eat
    travel_eat: 0
    travel_home: travel_home
    travel_work: travel_work
  go_home:
    health: 0.97*health + 0.03 - 0.3*risk_home
    hunger: "travel_home > 0.05 ? 0.8*hunger + 0.04 : 0.6*hunger + 0.04"
    comfort: 0.95*comfort + 0.05 - 0.02*travel_home
    travel_home: 0
    travel_work: commute
  shelter:
    health: 0.97*health + 0.03 - 0.3*risk_here
    comfort: 0.95*comfort - 0.01
    travel_home: travel_home
    travel_work: travel_work
  inform:
    health: 0.97*health + 0.03 - 0.3*risk_side
    comfort: "news > 0.2 ? 0.95*comfort + 0.6*favour - 0.2*travel_side : 0.95*comfort"
    news: 0
  gather:
    health: 0.97*health + 0.03 - 0.3*risk_crowd
    comfort: "hour > 7 && hour < 22 ? 0.95*comfort + 0.4*passion - reticence - 0.1*travel_crowd : 0.95*comfort"
    travel_crowd: 0
    passion: 0.8*passion
