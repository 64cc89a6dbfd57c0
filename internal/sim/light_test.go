package sim

import (
	"fmt"
	"slices"
	"testing"

	"picket/geo"
	"picket/internal/terrain"
	"picket/internal/terrain/plan"
	"picket/mind"
)

// spotted reports whether a sentry notices someone so far ahead within two minutes.
func spotted(t *testing.T, metres int, firing bool, conditions string) bool {
	w := start(t, load(t, fmt.Sprintf(`
map: {draw: {size: [1000, 1000]}}
units:
  sentry: {type: person, at: [0, 0], ammunition: 0}
  other: {type: person, side: red, at: [0, %d], inert: true}
%s`, metres, conditions)), Options{Seed: 1})
	for w.Now < 120*mind.Second && len(w.Senses[0].Tracks) == 0 {
		if firing {
			w.Bodies[1].Fired = w.Now
		}
		step(t, w)
	}
	return len(w.Senses[0].Tracks) > 0
}

func TestNightAndFogLimitSight(t *testing.T) {
	const night, fog = "start: 2027-01-10 23:00\n", "weather: {visibility: 80}\n"
	for _, c := range []struct {
		metres     int
		firing     bool
		conditions string
		want       bool
	}{
		{120, false, "", true}, {120, false, night, false}, {20, false, night, true}, {120, true, night, true},
		{70, false, fog, true}, {90, false, fog, false}, {90, true, fog, false},
		{120, false, "start: 2027-06-21 23:59\nlatitude: 75", true},
	} {
		if spotted(t, c.metres, c.firing, c.conditions) != c.want {
			t.Errorf("not %+v", c)
		}
	}
}

func TestLightFailsThroughDuskButNotIndoors(t *testing.T) {
	w := provingGround(t, 200, "", "standard", "start: 2027-03-20 17:30")
	var shares []float64
	for ; w.Now < 3*3600*mind.Second; w.Now += 1200 * mind.Second {
		w.followSun()
		shares = append(shares, w.light.share)
	}
	if slices.Reverse(shares); !slices.IsSorted(shares) || shares[len(shares)-1] != 1 || shares[0] > 0.16 || len(slices.Compact(slices.Clone(shares))) < 5 {
		t.Errorf("from night back to day: %v", shares)
	}
	indoors := w.Bodies[1]
	if indoors.At.Floor = mind.FloorOf(0, 0); w.lit(&w.Bodies[0], &w.Bodies[1]) != 0 || w.lit(&w.Bodies[0], &indoors) != 1 {
		t.Error("at night, only someone indoors should show at 200 m")
	}
}

func TestHillsAndWallsShortenRadioRange(t *testing.T) {
	const pair = "units: {a: {type: person, at: [0, -200]}, b: {type: person, at: [0, 200]}}\n"
	reach := func(w *World) float64 { return w.radioReach(w.Bodies[0].At, w.Bodies[1].At) }
	drawn := func(shapes string) float64 {
		return reach(start(t, load(t, pair+"map: {draw: {"+shapes+"}}"), Options{}))
	}
	hilly := func(south, middle, north float32) float64 {
		corner := geo.Vec{X: 400, Y: 400}
		ground, err := terrain.New(&plan.Plan{Bounds: geo.BoxOf(corner, corner.Scale(-1)), Ground: &plan.Heights{
			SouthWest: corner.Scale(-1), Spacing: geo.Vec{X: 800, Y: 400}, Cols: 2, Rows: 3, Metres: []float32{south, south, middle, middle, north, north},
		}})
		if err != nil {
			t.Fatal(err)
		}
		return reach(start(t, loadOn(t, ground, pair), Options{}))
	}
	if open, slope, valley := drawn(""), hilly(0, 40, 80), hilly(40, 0, 40); open != 2000 || slope != open || valley != open {
		t.Errorf("with nothing between: %v, %v and %v m", open, slope, valley)
	}
	wall, building, hill := drawn("walls: [{line: [[-9, 0], [9, 0]]}]"), drawn("buildings: [{x: 0, y: 0, width: 9, depth: 9}]"), hilly(0, 60, 0)
	if !(2000 > wall && wall > building && building > hill && hill < 600) {
		t.Errorf("past a wall %v m, a building %v m and a hill %v m", wall, building, hill)
	}
}

func TestWallsCutOffAnOrderByRadio(t *testing.T) {
	for walls, want := range map[string]bool{"": true, "{line: [[200, -50], [200, 50]]}": false} {
		w := start(t, load(t, `
map: {draw: {size: [1000, 1000], walls: [`+walls+`]}}
parameters: {radio.wall: 5}
units:
  alpha: {type: squad, positions: [[0, 0], [3, 0], [3, 3], [3, 6], [3, 9], [400, 0], [400, 3], [400, 6], [400, 9]], mission: {move: [0, -100]}}
`), Options{Seed: 1})
		if _, ordered := untilOrdered(t, w, 30*mind.Second); ordered != want {
			t.Errorf("with the walls [%s], ordered is %v", walls, ordered)
		}
	}
}
