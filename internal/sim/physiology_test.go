package sim

import (
	"fmt"
	"slices"
	"testing"

	"picket/mind"
	"picket/trace"
)

// hike runs a unit along 3 km of open ground.
func hike(t *testing.T, unit, top string, each func(*World)) (*World, []trace.Event) {
	t.Helper()
	w := start(t, load(t, fmt.Sprintf(`
map: {draw: {}}
duration: 3h
until: units.team.mission == "done"
units:
  team: {at: [0, 0], mission: {move: [3000, 0]}, %s}
%s`, unit, top)), Options{})
	var events []trace.Event
	finish(t, w, func() {
		if events = append(events, w.frame.Events...); each != nil {
			each(w)
		}
	})
	if f := w.Facts(); f.Units[0].Mission != "done" || f.Stuck != 0 {
		t.Fatalf("%s, %s: %+v", unit, top, f)
	}
	return w, events
}

const desert = "weather: {air: 40, humidity: 20, cloud: 0}\n"

func TestLoadAndHeatSlowAMarchAndFitnessSpeedsIt(t *testing.T) {
	took := func(unit, top string) mind.Tick {
		w, _ := hike(t, "size: 1, "+unit, top, nil)
		return w.Now
	}
	usual := took("kit: G3", "")
	for name, slower := range map[string]mind.Tick{"load": took("kit: G4", ""), "unfitness": took("kit: G3, fitness: 0.2", ""), "heat": took("kit: G3", desert)} {
		if slower < usual*21/20 {
			t.Errorf("with %s he takes %d steps, and without %d", name, slower, usual)
		}
	}
	if fit := took("kit: G3, fitness: 1", ""); fit > usual*19/20 {
		t.Errorf("an athlete takes %d steps, and the usual man %d", fit, usual)
	}
}

func TestAHotTeamRestsTogetherDrinksAndGoesOn(t *testing.T) {
	widest := 0.0
	w, events := hike(t, "kit: G4", desert, func(w *World) {
		for _, b := range w.Bodies {
			widest = max(widest, b.At.Dist(w.Bodies[0].At.Vec))
		}
	})
	rests, c := only(events, trace.Rest), w.Condition(0)
	if len(rests) == 0 || len(only(events, trace.Resume)) < len(rests)-len(w.Bodies) || c.RestSeconds < 60 {
		t.Errorf("%d rests, %d resumed: %+v", len(rests), len(only(events, trace.Resume)), c)
	}
	if widest > 60 || c.PeakCore < 38 || c.PeakCore > 39.2 || c.Water <= 0 || c.Water > 8 || c.Readiness > 0.6 {
		t.Errorf("spread over %.0f m: %+v", widest, c)
	}
	if w, events := hike(t, "kit: G4", "", nil); len(only(events, trace.Rest)) > 0 || w.Condition(0).Readiness <= c.Readiness {
		t.Errorf("on a mild day: %+v", w.Condition(0))
	}
}

func TestTheSunWarmsOnlyThoseItReaches(t *testing.T) {
	cores := func(hour string) []float64 {
		w := start(t, load(t, `
map: {draw: {woods: [{x: 200, y: 0, width: 50, depth: 50}], buildings: [{x: 400, y: 0, width: 60, depth: 10, height: 20}]}}
duration: 40m
start: 2027-06-21 `+hour+"\n"+desert+`
units:
  open: {type: person, at: [0, 0]}
  wood: {type: person, at: [200, 0]}
  north-wall: {type: person, at: [400, 6]}
`), Options{})
		finish(t, w, func() {})
		return []float64{w.Flesh[0].Core, w.Flesh[1].Core, w.Flesh[2].Core}
	}
	noon, night := cores("12:00"), cores("00:00")
	if noon[0] < slices.Max(noon[1:])+0.15 || slices.Max(noon[1:]) > night[0]+0.05 {
		t.Errorf("in the open, a wood and a shadow: %.2f at noon, %.2f at night", noon, night)
	}
}

func TestALongMarchMakesHimEatAndTheColdMakesHimShiver(t *testing.T) {
	w := start(t, load(t, `
map: {draw: {}}
duration: 10h
weather: {air: -15, wind: 5}
units:
  walker: {size: 1, at: [0, 0], mission: {patrol: [[3000, 0], [0, 0]], loop: true}}
  sentry: {size: 1, at: [0, 2000]}
`), Options{})
	finish(t, w, func() {})
	shivering := slices.Index(trace.Strains[:], "shivering")
	if walker, sentry := w.Minds[0].Strain.Stress[shivering], w.Minds[1].Strain.Stress[shivering]; w.Flesh[0].Eaten == 0 || sentry <= walker {
		t.Errorf("the walker ate %.0f g and shivers at %.2f; the sentry at %.2f", w.Flesh[0].Eaten, walker, sentry)
	}
}
