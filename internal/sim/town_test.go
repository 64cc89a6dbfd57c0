package sim

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"picket/geo"
	"picket/internal/shareddata"
	"picket/mind"
	"picket/trace"
)

const smallTown = `
map: {generate: town, buildings: 300, seed: 3}
places: {square: {name: Market Square}, gate: {name: South Gate}}
`

// everyoneIsSomewhere fails unless the census adds up.
func everyoneIsSomewhere(t *testing.T, w *World) *trace.Census {
	t.Helper()
	c := w.Census()
	doing, placed := c.Walking+c.Fleeing+c.Sheltering+c.Dead, int32(len(c.Walkers))+c.Dead
	for _, count := range c.Doing {
		doing += count
	}
	for _, count := range c.AtSite {
		placed += count
	}
	if want := int32(w.setup.Civilians.Count); doing != want || placed != want {
		t.Fatalf("step %d: %d are doing something and %d are somewhere, of %d", w.Now, doing, placed, want)
	}
	return c
}

func doing(w *World, c *trace.Census, action string) int {
	return int(c.Doing[slices.Index(w.Town().Actions, action)])
}

func TestADayHasARhythm(t *testing.T) {
	w := start(t, load(t, smallTown+"start: 2027-06-14 00:00\nduration: 24h\ncivilians: 1000"), Options{Seed: 1})
	var home, work, eat [24]int
	for hour := range mind.Tick(24) {
		runUntil(t, w, hour*3600*mind.Second)
		c := everyoneIsSomewhere(t, w)
		home[hour], work[hour], eat[hour] = doing(w, c, "go_home"), doing(w, c, "work"), doing(w, c, "eat")
	}
	if home[3] < 900 || home[23] < 850 || work[10] < 400 || work[15] < 400 || work[20] > 250 || eat[3] > 5 || eat[12] < 40 {
		t.Errorf("by hour, at home %v, at work %v, eating %v", home, work, eat)
	}
	if trips := w.town.Trips; trips < 2500 || trips > 6000 || w.Facts().Stuck != 0 {
		t.Errorf("%d trips, %d stuck", trips, w.Facts().Stuck)
	}
}

func TestWalkersKeepOutOfBuildingsAndToTheirPace(t *testing.T) {
	for _, ground := range []func() string{
		func() string { return "{generate: town, buildings: 200}" },
		func() string { return "{draw: {}}" },
		func() string {
			return "{draw: {size: [300, 300], buildings: [{x: 0, y: 0, width: 20, depth: 9}, {x: 90, y: 80, width: 20, depth: 20}, {x: -90, y: 80, width: 15, depth: 12}]}}"
		},
		func() string { return fmt.Sprintf("%q", shareddata.Path(t, "maps/village-neudrossenfeld.osm")) },
	} {
		w := start(t, load(t, "map: "+ground()+"\nstart: 2027-06-14 07:00\nduration: 3h\ncivilians: 200"), Options{Seed: 2})
		last, samples := map[int32]geo.Vec{}, 0
		finish(t, w, func() {
			if w.Now%mind.Second != 0 {
				return
			}
			now := map[int32]geo.Vec{}
			for _, walker := range w.town.Positions(nil) {
				if before, walked := last[walker.Who]; w.terrain.Solid(walker.At) || walked && before.Dist(walker.At) > 1.6 {
					t.Fatalf("%s: at step %d, %d went from %v to %v", ground(), w.Now, walker.Who, before, walker.At)
				}
				now[walker.Who], samples = walker.At, samples+1
			}
			last = now
		})
		if samples < 1000 || w.Facts().Stuck != 0 {
			t.Errorf("%s: %d samples, %d stuck", ground(), samples, w.Facts().Stuck)
		}
	}
}

func TestThoseWhoKnowWalkRoundADanger(t *testing.T) {
	crossings := func(events string) (count int) {
		w := start(t, load(t, smallTown+"start: 2027-06-14 06:00\nduration: 3h\ncivilians: 1500\nparameters: {news.heard_within: 5000}\n"+events), Options{Seed: 1})
		middle := w.setup.Places[0].At.Vec
		runUntil(t, w, 1200)
		finish(t, w, func() {
			if w.Now%50 == 0 {
				count += len(slices.DeleteFunc(w.town.Positions(nil), func(walker trace.Walker) bool { return walker.At.Dist(middle) > 45 }))
			}
		})
		if w.town.Trips < 500 {
			t.Errorf("only %d trips", w.town.Trips)
		}
		return count
	}
	if usual, wary := crossings(""), crossings("events: [{at: 1s, hazard: square, radius: 50, risk: 0.9, for: 30d}]"); usual < 500 || wary > usual/20 {
		t.Errorf("%d sightings within the danger, against %d without it", wary, usual)
	}
}

func TestPeopleStayHomeWhenTheOnlyWayIsDangerous(t *testing.T) {
	// The homes are west of a river with one bridge, and the workplaces east of it.
	crossers := func(events string) (count int) {
		w := start(t, load(t, `
map: {draw: {size: [1000, 600], water: [{x: 0, y: 0, width: 30, depth: 700}], streets: [{line: [[-450, 0], [450, 0]], width: 6, bridge: true}]}}
start: 2027-06-14 05:30
duration: 5h
civilians: {groups: {west: {count: 400, near: [-350, 0], radius: 200}}, employed: 1}
parameters: {news.heard_within: 5000, civilian.commute: 100000}
`+events), Options{Seed: 1})
		finish(t, w)
		return w.facts.Town.Occupancy(geo.Vec{X: 1e4}, 1e4-20)
	}
	if usual, barred := crossers(""), crossers("events: [{at: 1s, hazard: [0, 0], radius: 30, risk: 1, for: 30d}]"); usual < 50 || barred > usual/4 {
		t.Errorf("%d are across the river, against %d with a safe bridge", barred, usual)
	}
}

func TestARumourSpreadsAndFades(t *testing.T) {
	w := start(t, load(t, smallTown+`start: 2027-06-14 09:00
duration: 5h
civilians: 1500
events: [{at: 1m, rumour: square, from: gate, told: 20, risk: 0.9, for: 4h}]
`), Options{Seed: 1})
	believers := func(minutes mind.Tick) (count int) {
		runUntil(t, w, minutes*60*mind.Second)
		for _, r := range w.town.Residents {
			if len(r.Beliefs) > 0 && r.Beliefs[0].Weight(w.Now) > 0 {
				count++
			}
		}
		return count
	}
	if first, later, last := believers(1)+believers(2), believers(90), believers(290); first > 60 || later < 200 || later == 1500 || last != 0 {
		t.Errorf("%d believe it at first, %d after 90 minutes and %d at the end", first, later, last)
	}
}

func TestHarmBringsAProtestAndAidACheer(t *testing.T) {
	for event, want := range map[string]string{
		"change: {wealth: -0.6}, by: council":         "protests against council",
		"change: {wealth: 0.6}, by: council":          "cheers council",
		"change: {wealth: 0.6}, by: council, cost: 2": "council",
	} {
		w := start(t, load(t, smallTown+"start: 2027-06-14 10:00\nduration: 1h\ncivilians: 500\nsides: {council: {office: square}}\nevents: [{at: 1m, "+event+"}]"), Options{})
		events := finish(t, w)
		if last := events[len(events)-1]; last.Detail != want || (last.Kind == trace.Unaffordable) != (math.Abs(w.town.Attitude(0)) < 0.05) {
			t.Errorf("%s: %v, and an attitude of %v", event, events, w.town.Attitude(0))
		}
	}
}

func TestPeopleInformOnlyTheSideThatTheyFavour(t *testing.T) {
	for _, blue := range []float64{0.6, -0.6} {
		w := start(t, load(t, smallTown+fmt.Sprintf(`start: 2027-06-14 12:00
duration: 30m
civilians: {count: 1500, attitudes: {blue: %g, red: -0.2}}
units:
  alpha: {type: squad, at: gate}
  cell: {side: red, inert: true, at: square}
`, blue)), Options{Seed: 1})
		tips := only(finish(t, w), trace.Tip)
		if blue < 0 {
			if len(tips) != 0 || w.town.Information(0) != 0 {
				t.Errorf("a hostile town gave %v", tips)
			}
			continue
		}
		cell := w.Bodies[9].At.Vec
		if len(tips) == 0 || tips[0].Other != 0 || tips[0].Who < 13 || w.Minds[0].Warning.At.Dist(cell) > 1 || w.town.Information(0) == 0 || w.town.Information(1) != 0 {
			t.Errorf("%d tips; the leader is warned of %+v, and the enemy is at %v", len(tips), w.Minds[0].Warning, cell)
		}
	}
}
