package picket_test

import (
	"math"
	"slices"
	"testing"

	"picket"
	"picket/internal/shareddata"
	"picket/trace"
)

func longOnOneGoroutine(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("long, and on one goroutine")
	}
}

// firsts is when each kind of thing first happened. A task that the platoon's commander gave goes by its own name.
type firsts map[string]float64

func (f firsts) at(what string) float64 {
	if seconds, happened := f[what]; happened {
		return seconds
	}
	return math.Inf(1)
}

// watch runs until something has happened, or to the end.
func watch(t *testing.T, r *picket.Simulation, until string) firsts {
	t.Helper()
	seen := firsts{}
	for !r.Done() && math.IsInf(seen.at(until), 1) {
		stepTo(t, r, r.Seconds()+0.05)
		for _, e := range r.Events() {
			what := string(e.Kind)
			switch {
			case e.Who == 0 && (e.Kind == trace.Assigned || e.Kind == trace.Course || e.Kind == trace.Mission):
				what += " " + e.Detail
			case e.Kind == trace.Tip && e.Other != 0:
				continue
			case e.Kind == trace.Assigned && e.Detail == trace.Assault:
				what = "flank under way"
			}
			seen[what] = min(seen.at(what), r.Seconds())
		}
	}
	return seen
}

// passersBy counts the civilians who are walking near the hideout, every ten minutes from a time to the end.
func passersBy(t *testing.T, r *picket.Simulation, from float64) (count int) {
	t.Helper()
	for at := from; !r.Done(); at += 600 {
		for !r.Done() && r.Seconds() < at {
			stepTo(t, r, r.Seconds()+0.05)
		}
		for _, walker := range r.Walkers(nil) {
			if walker.At.Dist(r.Places()["hideout"]) < 80 {
				count++
			}
		}
	}
	return count
}

func TestMarketDayTellsItsStoryUnscripted(t *testing.T) {
	longOnOneGoroutine(t)
	r := begin(t, load(t, "market-day", "duration=9h"), 1, picket.Options{})
	seen := watch(t, r, "shot")
	stepTo(t, r, r.Seconds()+3)
	fleeing := len(r.Frame().Bystanders)
	for what, seconds := range watch(t, r, "mission done") {
		seen[what] = min(seen.at(what), seconds)
	}
	story := []float64{seen.at("tip"), seen.at("assigned support"), seen.at("course assault"), seen.at("assigned clear"), seen.at("cleared"), seen.at("mission done")}
	if !slices.IsSorted(story) || math.IsInf(story[len(story)-1], 1) || fleeing < 20 {
		t.Errorf("%d fled, and the rest went %v", fleeing, seen)
	}
	const evening = 7 * 3600
	calm := begin(t, load(t, "market-day", "duration=9h", "units=null", "sides.red={}"), 1, picket.Options{})
	after, usual := passersBy(t, r, evening), passersBy(t, calm, evening)
	fought, untroubled := r.Summary(), calm.Summary().Civilians
	t.Logf("%d fled; %d pass the place in the evening against %d; attitudes %v against %v", fleeing, after, usual, fought.Civilians.Sides, untroubled.Sides)
	if 2*after > usual || fought.Stuck != 0 {
		t.Errorf("the place is not avoided, or %d are stuck", fought.Stuck)
	}
	for side, standing := range fought.Civilians.Sides {
		if standing.Attitude > untroubled.Sides[side].Attitude-0.005 {
			t.Errorf("the town does not hold the fight against %s", side)
		}
	}
}

func TestMarketDayRunsOnRealMapsWithOnlyThePlacesChanged(t *testing.T) {
	longOnOneGoroutine(t)
	for file, places := range map[string]string{
		"town-monaco.osm.pbf":        "{base: {lat: 43.7275, lon: 7.4155}, market: {lat: 43.7319, lon: 7.4198}, hideout: {lat: 43.7322, lon: 7.4193}}",
		"village-neudrossenfeld.osm": "{base: {name: Feuerwehr}, market: {lat: 50.01674, lon: 11.50127}, hideout: {lat: 50.01674, lon: 11.50127}}",
	} {
		r := begin(t, load(t, "market-day", "map="+shareddata.Path(t, "maps/"+file), "places="+places, "duration=40m"), 1, picket.Options{})
		if seen := watch(t, r, "cleared"); !slices.IsSorted([]float64{seen.at("assigned support"), seen.at("assigned clear"), seen.at("cleared"), 2400}) {
			t.Errorf("%s: %v", file, seen)
		}
		if summary := finish(t, r); summary.Stuck != 0 || summary.Units["cell"].Casualties == 0 {
			t.Errorf("%s: %+v", file, summary)
		}
	}
}

func TestAFriendlierTownGivesEarlierWarning(t *testing.T) {
	longOnOneGoroutine(t)
	const runs, never = 6, 900
	warned := func(attitude string) (mean float64) {
		s := load(t, "market-day", "civilians.count=4000", "civilians.attitudes.blue.mean="+attitude, "duration=15m")
		for seed := range uint64(runs) {
			mean += min(watch(t, begin(t, s, seed, picket.Options{}), "tip").at("tip"), never) / runs
		}
		return mean
	}
	friendly, sullen := warned("0.6"), warned("-0.4")
	if t.Logf("the first tip comes after %.0f s against %.0f s", friendly, sullen); friendly > sullen-60 {
		t.Error("goodwill brought no earlier warning")
	}
}

func TestWithoutRadiosTheFlankIsLate(t *testing.T) {
	longOnOneGoroutine(t)
	const runs = 5
	delay := func(radio string) (mean float64) {
		s := load(t, "market-day", "civilians=0", "units.alpha.radio="+radio, "units.alpha.mission={attack: market}", "units.cell={side: red, at: market, mission: {defend: market}}", "duration=40m")
		for seed := range uint64(runs) {
			seen := watch(t, begin(t, s, seed, picket.Options{}), "flank under way")
			mean += (seen.at("flank under way") - seen.at("course assault")) / runs
		}
		return mean
	}
	with, without := delay("true"), delay("false")
	if t.Logf("the flank sets off %.0f s after the decision, and %.0f s without radios", with, without); !(without > 2*with) || math.IsInf(without, 1) {
		t.Error("the radios made too little difference")
	}
}
