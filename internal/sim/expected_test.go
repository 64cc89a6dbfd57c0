package sim

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"picket/geo"
	"picket/mind"
)

const expectedMarch = `
mode: expected
map: {draw: {size: [200, 1000]}}
duration: 4m
units: {alpha: {size: 5, at: [0, -450], mission: {move: [0, 450]}}}
`

func TestHeadsFollowWeightAndAFallChangesNoFraction(t *testing.T) {
	s := load(t, expectedMarch)
	rapid.Check(t, func(r *rapid.T) {
		w, lost := start(t, s, Options{}), 0.0
		for range rapid.IntRange(1, 40).Draw(r, "hits") {
			id, chance := mind.ID(rapid.IntRange(0, 4).Draw(r, "who")), rapid.Float64Range(0, 1).Draw(r, "chance")
			if victim := &w.Bodies[id]; victim.Health.Active() {
				lost += victim.Odds.Unhurt * chance
			}
			w.expose(id, 0, geo.Vec{}, chance)
			heads, weight, _ := weigh(w.Bodies)
			if math.Abs(w.Casualties(0)-lost) > 1e-9 || heads > 0 && math.Abs(heads-weight) > 1 {
				r.Fatalf("%v casualties, not %v; %v heads weigh %v", w.Casualties(0), lost, heads, weight)
			}
		}
	})
}

func TestTheChanceOfALameManSlowsTheMarch(t *testing.T) {
	marched := func(chance float64) (metres, hobbled float64) {
		w := start(t, load(t, expectedMarch), Options{})
		w.expose(3, 0, geo.Vec{}, chance)
		from := w.Bodies[0].At.Vec
		finish(t, w, func() {})
		return w.Bodies[0].At.Dist(from), w.Bodies[0].Hobbled
	}
	sound, _ := marched(0)
	slowed, hobbled := marched(0.8)
	// A limp is half the marching pace, so it adds its chance to the time.
	if math.Abs(hobbled-0.8*0.65*0.5) > 1e-9 || math.Abs(sound/slowed-1-hobbled) > 0.06 {
		t.Errorf("%.0f m unhurt, and %.0f m with a %.2f chance of a limp", sound, slowed, hobbled)
	}
}
