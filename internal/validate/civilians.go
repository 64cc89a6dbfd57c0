package validate

import (
	"fmt"
	"math"
)

const pynadath = "Pynadath et al., "

// Each of these claims compares whole towns that differ in one thing. A run is already a sample
// of many people, so a condition gets one seed for each hundred asked for.
func civilians(seeds int) ([]Claim, error) {
	towns := &towns{seeds: (seeds + 99) / 100}
	var claims []Claim
	for _, claim := range []func() Claim{towns.wealth, towns.comfort, towns.horizon, towns.knowledge, towns.harm, towns.repair, towns.rumour} {
		claims = append(claims, claim())
	}
	return claims, towns.failure
}

func townClaim(claim, section, expected, got string, pass bool) Claim {
	return newClaim("civilians", claim, pynadath+section, expected, got, pass, independent)
}

// people treats them as independent, which those who talk to each other are not quite.
func people(name string, s share) Figure {
	f := s.figure(name)
	f.Method += ", over people"
	return f
}

const (
	// everywhere is a hazard of some risk that covers the town, from soon after the start.
	everywhere = "{at: 1m, hazard: middle, radius: 5000, risk: %g, for: 30d, by: red}"
	// inTheMiddle is a hazard or a rumour of one among the workplaces, before most people have set out.
	inTheMiddle = "events=[{at: 1m, %s: middle, radius: 120, risk: %g, for: 30d%s}]"
)

func (t *towns) wealth() Claim {
	var shares [3]float64
	var figures []Figure
	for i, weight := range []float64{1, 1.4, 2} {
		sets := []string{fmt.Sprintf(inTheMiddle, "hazard", 0.3, ""), "parameters.news.heard_within=5000", fmt.Sprintf("civilians.goals.wealth={mean: %g, sd: 0.2}", weight)}
		went := t.run(sets...).share(func(p person) bool { return p.worksInMiddle }, func(p person) bool { return p.setOutForMiddle })
		shares[i], figures = went.percent(), append(figures, people(fmt.Sprint("at ", weight), went))
	}
	return townClaim("a higher weight on wealth makes people accept more risk", "Reward Variables",
		"of those whose work is in a known hazard, at least 10 points more go there at each of three weights",
		fmt.Sprintf("%.0f %%, %.0f %% and %.0f %% at weights of 1, 1.4 and 2", shares[0], shares[1], shares[2]), shares[1] >= shares[0]+10 && shares[2] >= shares[1]+10).with(figures...)
}

func (t *towns) comfort() Claim {
	var shares [3]float64
	var figures []Figure
	for i, weight := range []float64{1, 2.5, 4} {
		stayed := t.run(fmt.Sprintf("civilians.goals.comfort={mean: %g, sd: 0.5}", weight)).share(anyone, func(p person) bool { return !p.wentOut })
		shares[i], figures = stayed.percent(), append(figures, people(fmt.Sprint("at ", weight), stayed))
	}
	return townClaim("a higher weight on comfort keeps them home", "Reward Variables", "at least 10 points more stay in all morning at each of three weights",
		fmt.Sprintf("%.0f %%, %.0f %% and %.0f %% at weights of 1, 2.5 and 4", shares[0], shares[1], shares[2]), shares[1] >= shares[0]+10 && shares[2] >= shares[1]+10).with(figures...)
}

func (t *towns) horizon() Claim {
	short, long := t.run("civilians.horizon=1"), t.run("civilians.horizon=3")
	var changed share
	for i := range min(len(short.people), len(long.people)) {
		changed.add(short.people[i].diary != long.people[i].diary)
	}
	return townClaim("a longer horizon changes choices", "Behavior Generation", "at least 10 % of the same people spend their morning differently at horizons 1 and 3",
		fmt.Sprintf("%.0f %%", changed.percent()), changed.percent() >= 10).with(people("people", changed).against(10))
}

// knowledge keeps the hazard from being heard or talked of, so that only those who happen to be near it know.
func (t *towns) knowledge() Claim {
	quiet := t.run(fmt.Sprintf(inTheMiddle, "hazard", 0.9, ""), "parameters.news={heard_within: 0, listeners: 0, phone: 0, seen_within: 150}")
	usual := t.run()
	bound := func(p person) bool { return p.setOutForMiddle }
	knew, ignorant := quiet.share(func(p person) bool { return p.worksInMiddle && p.knewAtHome }, bound), quiet.share(func(p person) bool { return p.worksInMiddle && !p.knewAtHome }, bound)
	before := usual.share(func(p person) bool { return p.worksInMiddle }, bound)
	return townClaim("those who know of a hazard avoid it, while the others do not", "Behavior Response to Events",
		"of those who work there, under 5 % who know set out for it; of the rest, at least four fifths of the usual share",
		fmt.Sprintf("%.0f %% and %.0f %%, against %.0f %% with no hazard", knew.percent(), ignorant.percent(), before.percent()),
		knew.percent() < 5 && ignorant.percent() >= 0.8*before.percent() && before.percent() > 50).
		with(people("who know", knew).against(5), people("the rest", ignorant), people("with no hazard", before))
}

func (t *towns) harm() Claim {
	before := t.run().attitudes["red"]
	var shifts [3]float64
	var figures []Figure
	for i, risk := range []float64{0.1, 0.2, 0.4} {
		after := t.run("events=[" + fmt.Sprintf(everywhere, risk) + "]").attitudes["red"]
		if t.failure != nil {
			return Claim{}
		}
		figures = append(figures, paired(fmt.Sprint("at ", risk), "", before, after))
		shifts[i] = figures[i].Value
	}
	return townClaim("harm lowers attitude in proportion", "Behavior Response to Events", "the shift doubles with the risk, within 10 %",
		fmt.Sprintf("%+.3f, %+.3f and %+.3f at risks of 0.1, 0.2 and 0.4", shifts[0], shifts[1], shifts[2]),
		shifts[0] < 0 && math.Abs(shifts[1]/shifts[0]-2) <= 0.2 && math.Abs(shifts[2]/shifts[1]-2) <= 0.2).with(figures...)
}

func (t *towns) repair() Claim {
	harm := fmt.Sprintf(everywhere, 0.2)
	harmed, repaired := t.run("events=["+harm+"]").attitudes, t.run("events=["+harm+", {at: 2h, repair: middle, by: blue}]").attitudes
	if t.failure != nil {
		return Claim{}
	}
	gain, forgiven := paired("to who repairs", "", harmed["blue"], repaired["blue"]), paired("to who harmed", "", harmed["red"], repaired["red"])
	return townClaim("repair raises it", "Behavior Response to Events", "by at least 0.05 for the side that repairs, and by under a tenth of that for the one that did the harm",
		fmt.Sprintf("%+.3f and %+.3f", gain.Value, forgiven.Value), gain.Value >= 0.05 && math.Abs(forgiven.Value) < gain.Value/10).with(gain.against(0.05), forgiven)
}

func (t *towns) rumour() Claim {
	usual, misled := t.run(), t.run(fmt.Sprintf(inTheMiddle, "rumour", 0.9, ", from: edge, told: 100"))
	return townClaim("a rumour alone moves the crowd", "Introduction", "at least a fifth fewer people are at a place that is falsely said to be dangerous",
		fmt.Sprintf("%d against %d, at a true risk of %g", misled.inMiddle, usual.inMiddle, misled.risk), 5*misled.inMiddle <= 4*usual.inMiddle && usual.inMiddle > 0 && misled.risk == 0).
		with(people("there after the rumour", share{misled.inMiddle, len(misled.people)}), people("there as a rule", share{usual.inMiddle, len(usual.people)}))
}
