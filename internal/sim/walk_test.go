package sim

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"picket/geo"
	"picket/internal/scenes"
	"picket/mind"
	"picket/trace"
)

// gap is a wall across the map, so thick, with one opening so wide.
func gap(width, thickness float64) string {
	return fmt.Sprintf("map: {draw: {size: [200, 200], buildings: [{x: %g, y: 0, width: 120, depth: %g}, {x: %g, y: 0, width: 120, depth: %[2]g}]}}\n",
		-60-width/2, thickness, 60+width/2)
}

func TestNobodyJamsInAGap(t *testing.T) {
	longOnOneGoroutine(t)
	const north = "  up%d: {type: squad, at: {x: %d, y: -30}, mission: {move: {x: %d, y: 40}, %s}}\n"
	const south = "  down%d: {type: squad, at: {x: %d, y: 30}, mission: {move: {x: %d, y: -40}, %s}}\n"
	for _, width := range []float64{0.75, 1, 1.5, 2.5} {
		for _, thickness := range []float64{0.3, 15} {
			for _, style := range []string{"pace: walk", "pace: run, formation: line"} {
				for _, bothWays := range []bool{false, true} {
					t.Run(fmt.Sprint(width, " by ", thickness, ", ", style, ", both ways ", bothWays), func(t *testing.T) {
						text := gap(width, thickness) + "duration: 8m\nunits:\n"
						for i, x := range []int{-20, 0, 20} {
							if text += fmt.Sprintf(north, i, x, x, style); bothWays {
								text += fmt.Sprintf(south, i, x, x, style)
							}
						}
						w := start(t, load(t, text), Options{Seed: 1})
						finish(t, w, physics(t, w))
						wantAllDone(t, w)
						for i, body := range w.Bodies {
							if name := w.roster[i].Name; strings.HasPrefix(name, "up") != (body.At.Y > 15) {
								t.Errorf("%s is left at %v", name, body.At)
							}
						}
					})
				}
			}
		}
	}
}

func TestSomeoneStandingInAnAlleyIsPassed(t *testing.T) {
	for _, inert := range []bool{false, true} {
		w := start(t, load(t, gap(0.8, 15)+fmt.Sprintf(`duration: 4m
units:
  idler: {type: person, inert: %v, at: {x: 0, y: 0}}
  up: {at: {x: 0, y: -30}, mission: {move: {x: 0, y: 40}}}
`, inert)), Options{})
		finish(t, w, physics(t, w))
		wantAllDone(t, w)
	}
}

func TestManyUnitsCanShareOneStartAndOneDestination(t *testing.T) {
	longOnOneGoroutine(t)
	text := "map: {generate: town, buildings: 60}\nduration: 15m\nunits:\n"
	for i := range 8 {
		text += fmt.Sprintf("  squad%d: {type: squad, at: North Gate, mission: {move: Town Hall}}\n", i)
	}
	w := start(t, load(t, text), Options{})
	finish(t, w, physics(t, w))
	wantAllDone(t, w)
}

func TestNobodyIsEverInsideAWall(t *testing.T) {
	towns := uint64(12)
	if testing.Short() {
		towns = 2
	}
	for seed := range towns {
		ground := generated(t, 40+30*int(seed), seed)
		w := start(t, loadOn(t, ground, "duration: 5m\n"+scenes.On(ground, seed).Firefights(4)), Options{Seed: seed})
		if finish(t, w, physics(t, w)); w.Stuck != 0 {
			t.Errorf("town %d: %d stuck", seed, w.Stuck)
		}
	}
}

func TestEverySizeOfUnitArrivesTogether(t *testing.T) {
	longOnOneGoroutine(t)
	for size, within := range map[int]float64{1: 1, 2: 10, 4: 10, 9: 15, 28: 45, 85: 120} {
		w := start(t, load(t, fmt.Sprintf(`
map: {generate: town, buildings: 300, seed: 2}
duration: 25m
units: {alpha: {size: %d, at: West Gate, mission: {move: [Church, East Gate]}}}
`, size)), Options{})
		events := finish(t, w, physics(t, w))
		wantAllDone(t, w)
		for i, body := range w.Bodies {
			if distance := body.At.Dist(w.setup.Units[0].Mission.Places[1].Vec); distance > within {
				t.Errorf("size %d: %s ends %.0f m away", size, w.roster[i].Name, distance)
			}
		}
		for _, order := range only(events, trace.Order) {
			if order.Other != 0 {
				t.Fatalf("size %d: %s took command at step %d", size, w.roster[order.Other].Name, order.Step)
			}
		}
	}
}

func TestAMoveEndsOnItsFinalFacing(t *testing.T) {
	w := start(t, load(t, "map: {draw: {}}\nduration: 3m\nunits: {alpha: {at: {x: 0, y: 0}, mission: {move: {x: 0, y: 80}, facing: west}}}"), Options{})
	runUntil(t, w, 1200)
	sums := make([]geo.Vec, len(w.Bodies))
	finish(t, w, func() {
		for i, body := range w.Bodies {
			sums[i] = sums[i].Add(body.Facing)
		}
	})
	wantAllDone(t, w)
	for i, body := range w.Bodies {
		if math.Abs(sums[i].Bearing()-270) > 45 || math.Abs(body.At.X) > 0.5 {
			t.Errorf("%s stands at %v, facing %.0f on average", w.roster[i].Name, body.At, sums[i].Bearing())
		}
	}
}

func TestWantingToMoveWithoutHeadwayCountsAsStuck(t *testing.T) {
	pushAtTheWall := mind.Demon{
		Name:   "push",
		Needs:  []mind.Need{{Resource: mind.Legs, Least: 1, Ideal: 1}},
		Shriek: func(mind.Own, *mind.Turn) float64 { return 200 },
		Act: func(p mind.Own, _ *mind.Turn) mind.Progress {
			p.Intent.Toward, p.Intent.Speed = geo.Vec{X: 20, Y: 50}, 1
			return mind.Working
		},
	}
	w := start(t, load(t, gap(1, 2)+"duration: 2m\nunits: {alpha: {type: person, at: {x: 20, y: -5}}}"), Options{Demons: []mind.Demon{pushAtTheWall}})
	if events := only(finish(t, w, physics(t, w)), trace.Stuck); w.Stuck != 1 || len(events) != 1 {
		t.Errorf("stuck is %d, with events %v", w.Stuck, events)
	}
}
