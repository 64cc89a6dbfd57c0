package validate

import (
	"errors"
	"slices"

	"picket"
	"picket/trace"
)

// morning is a town from before dawn until its people are at work.
const morning = `
map: {generate: town, buildings: 600, seed: 2}
start: 2027-06-14 05:00
duration: 6h
places: {middle: {name: Market Square}, edge: {name: South Gate}}
sides: {blue: {}, red: {}}
civilians: {count: 2000, employed: 1}
`

// middleRadius is that of the ground round the middle that the claims are about.
const middleRadius = 120

// person is what one civilian did with his morning.
type person struct {
	worksInMiddle, wentOut, setOutForMiddle bool
	// knewAtHome is set if he learnt of a hazard before he had gone out.
	knewAtHome bool
	// diary is his actions in order.
	diary string
}

func anyone(person) bool { return true }

// mornings pools the runs of one condition.
type mornings struct {
	people []person
	// attitudes has the mean to each side in each run.
	attitudes map[string][]float64
	// inMiddle counts those who are there at the end, and risk is the greatest in the town.
	inMiddle int
	risk     float64
}

// share counts those of some people who did something.
func (m mornings) share(among, did func(person) bool) share {
	return shareOf(slices.DeleteFunc(slices.Clone(m.people), func(p person) bool { return !among(p) }), did)
}

type towns struct {
	seeds   int
	failure error
}

func (t *towns) run(sets ...string) mornings {
	runs, err := replicate(t.seeds, morning, sets, picket.Options{Explain: true}, watchMorning)
	t.failure = errors.Join(t.failure, err)
	pooled := mornings{attitudes: map[string][]float64{}}
	for _, run := range runs {
		pooled.people, pooled.inMiddle, pooled.risk = append(pooled.people, run.people...), pooled.inMiddle+run.inMiddle, max(pooled.risk, run.risk)
		for side, attitude := range run.attitudes {
			pooled.attitudes[side] = append(pooled.attitudes[side], attitude...)
		}
	}
	return pooled
}

func watchMorning(simulation *picket.Simulation) (m mornings, err error) {
	town, middle := simulation.Town(), simulation.Places()["middle"]
	inMiddle := func(site int32) bool { return site >= 0 && town.Sites[site].At.Dist(middle) < middleRadius }
	m.people = make([]person, len(town.Residents))
	for i, resident := range town.Residents {
		m.people[i].worksInMiddle = inMiddle(resident.Work) && resident.Start == resident.Home && town.Sites[resident.Home].At.Dist(middle) > 1.5*middleRadius
	}
	for ; err == nil && !simulation.Done(); err = simulation.Step() {
		frame := simulation.Frame()
		for _, choice := range frame.Choices {
			p, action := &m.people[choice.Who], string('a'+choice.Action)
			if len(p.diary) == 0 || p.diary[len(p.diary)-1:] != action {
				p.diary += action
			}
			p.knewAtHome = p.knewAtHome || !p.wentOut && slices.ContainsFunc(choice.Beliefs, func(b trace.Belief) bool { return b.Risk > 0 })
		}
		for _, trip := range frame.Trips {
			p := &m.people[trip.Who]
			p.wentOut, p.setOutForMiddle = true, p.setOutForMiddle || inMiddle(trip.To)
		}
	}
	for site, count := range simulation.Census().AtSite {
		if inMiddle(int32(site)) {
			m.inMiddle += int(count)
		}
	}
	m.attitudes = map[string][]float64{}
	summary := simulation.Summary().Civilians
	for _, district := range summary.Districts {
		m.risk = max(m.risk, district.Risk)
	}
	for side, standing := range summary.Sides {
		m.attitudes[side] = []float64{standing.Attitude}
	}
	return m, err
}
