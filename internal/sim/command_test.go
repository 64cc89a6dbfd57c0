package sim

import (
	"fmt"
	"strings"
	"testing"

	"picket/internal/behavior/ooda"
	"picket/internal/scenes"
	"picket/internal/setup"
	"picket/internal/shareddata"
	"picket/internal/terrain"
	"picket/mind"
	"picket/trace"
)

// wantShare fails unless something held in at least a share of the runs.
func wantShare(t *testing.T, what string, held, runs int, least float64) {
	t.Helper()
	if t.Logf("%s: %d of %d", what, held, runs); float64(held) < least*float64(runs) {
		t.Errorf("%s in %d of %d runs, want at least %.0f %%", what, held, runs, 100*least)
	}
}

func tally(count *int, held bool) {
	if held {
		*count++
	}
}

func TestOneOrderYieldsABaseOfFireAndACoveredFlank(t *testing.T) {
	if testing.Short() {
		wantFireAndManoeuvre(t, generated(t, 400, 3), "type: platoon", "type: squad", 5)
		return
	}
	for file, tile := range map[string]string{"village-neudrossenfeld.osm": "N50E011.hgt.zip", "town-monaco.osm.pbf": "N43E007.hgt.zip"} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			ground, err := setup.LoadMap(shareddata.Path(t, "maps/"+file), []string{shareddata.Path(t, "maps/"+tile)})
			if err != nil {
				t.Fatal(err)
			}
			t.Run("platoon", func(t *testing.T) { wantFireAndManoeuvre(t, ground, "type: platoon", "type: squad", 14) })
			t.Run("company", func(t *testing.T) { wantFireAndManoeuvre(t, ground, "type: company", "type: squad, size: 15", 6) })
		})
	}
}

func wantFireAndManoeuvre(t *testing.T, ground *terrain.Map, blue, red string, runs int) {
	var covered, flanked, stuck int
	var seen, straight float64
	for seed := range uint64(runs) {
		w := start(t, loadOn(t, ground, "duration: 15m\n"+scenes.On(ground, seed+1).Attack(blue, red)), Options{Seed: seed + 1, Workers: 1})
		u := umpire{w: w}
		for !w.Ended && w.Units[0].Status == mind.Active && u.last().angle == 0 {
			runUntil(t, w, w.Now+10*mind.Second, u.watch)
		}
		m := u.last()
		if tally(&flanked, m.flanked()); m.covered() {
			covered, seen, straight = covered+1, seen+m.seen/max(m.walked, 1), straight+u.straightInView(&m)
		}
		tally(&stuck, w.Stuck > 0)
	}
	wantShare(t, "a base of fire covered a move", covered, runs, 0.65)
	wantShare(t, "the move came in from a flank", flanked, runs, 0.5)
	wantShare(t, "nobody was stuck", runs-stuck, runs, 0.8)
	seen, straight = 100*seen/float64(covered), 100*straight/float64(covered)
	if t.Logf("in view: %.0f %% of the flanking way, %.0f %% of the straight one", seen, straight); !(seen < 0.9*straight) {
		t.Error("the flanking way is not clearly the better hidden")
	}
}

func TestAnAttackStopsOnItsPlace(t *testing.T) {
	longOnOneGoroutine(t)
	const runs = 5
	ground, done := generated(t, 400, 3), 0
	for seed := range uint64(runs) {
		text := "duration: 25m\nuntil: units.blue.mission != 'active'\n" + scenes.On(ground, seed+1).Attack("type: platoon", "type: squad, morale: low")
		w := start(t, loadOn(t, ground, text), Options{Seed: seed + 1, Workers: 1})
		finish(t, w)
		at, _ := middle(w, 0, w.Units[0].End)
		tally(&done, w.Units[0].Status == mind.Done && at.Dist(w.setup.Units[0].Mission.Places[0].Vec) < 60)
	}
	wantShare(t, "the platoon ended on the place", done, runs, 0.6)
}

func TestLargeUnitsPatrolUnderOneCommander(t *testing.T) {
	longOnOneGoroutine(t)
	ground := generated(t, 400, 3)
	for _, unit := range []string{"type: platoon", "type: company", "type: company, radio: false"} {
		from, to := scenes.On(ground, 1).Approach(200)
		w := start(t, loadOn(t, ground, fmt.Sprintf("duration: 20m\nuntil: units.alpha.mission != 'active'\nunits: {alpha: {%s, at: %s, mission: {patrol: [%s, %[2]s]}}}",
			unit, scenes.Place(from), scenes.Place(to))), Options{Workers: 1})
		visited := false
		events := finish(t, w, func() {
			at, _ := middle(w, 0, w.Units[0].End)
			visited = visited || at.Dist(to.Vec) < 40
		})
		wantAllDone(t, w)
		if at, _ := middle(w, 0, w.Units[0].End); !visited || at.Dist(from.Vec) > 40 || len(only(events, trace.Succeeded)) > 0 {
			t.Errorf("%s: went out %v, ended %.0f m from home, changes of command %v", unit, visited, at.Dist(from.Vec), only(events, trace.Succeeded))
		}
	}
}

func TestTooManySubordinatesSlowTheLoop(t *testing.T) {
	// timeToJudge returns how long a commander of ten teams takes over his first verdicts.
	timeToJudge := func(span int) (sum mind.Tick) {
		for seed := range uint64(3) {
			w := start(t, load(t, openGround+fmt.Sprintf(`
duration: 5m
casualties: false
parameters: {leader.span: %d}
units:
  blue: {elements: [%s], at: [0, 0], facing: north, formation: line}
  red: {side: red, at: [0, 180], facing: south, mission: {defend: [0, 180]}}
`, span, strings.Repeat("team, ", 9)+"team")), Options{Seed: seed})
			for judged := false; !judged && !w.Ended; {
				step(t, w)
				if fight := w.Minds[0].Fight; fight != nil {
					sum, judged = sum+1, fight.Verdict != ooda.Unclear
				}
			}
		}
		return sum
	}
	if within, beyond := timeToJudge(10), timeToJudge(4); within == 0 || 2*beyond < 3*within {
		t.Errorf("%d steps within his span of control, and %d at two and a half times it", within, beyond)
	}
}
