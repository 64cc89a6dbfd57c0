package sim

import (
	"fmt"
	"strings"
	"testing"

	"picket/mind"
	"picket/trace"
)

// outpost returns a squad that is ordered to move while its second team, led by outpostLeader, is so far off.
func outpost(t *testing.T, distance int, radio bool, parameters string, seed uint64) *World {
	far := strings.ReplaceAll("[D, 0], [D, 3], [D, 6], [D, 9]", "D", fmt.Sprint(distance))
	return start(t, load(t, openGround+fmt.Sprintf(`
duration: 4m
parameters: {%s}
units:
  alpha: {type: squad, radio: %v, positions: [[0, 0], [3, 0], [3, 3], [3, 6], [3, 9], %s], mission: {move: [0, -100]}}
`, parameters, radio, far)), Options{Seed: seed})
}

const outpostLeader = 5

// untilOrdered runs until the outpost has the order or a time is up, and returns the commander's plans meanwhile.
func untilOrdered(t *testing.T, w *World, limit mind.Tick) (plans []trace.Event, ordered bool) {
	for !ordered && w.Now < limit {
		step(t, w)
		for _, e := range only(w.frame.Events, trace.Plan) {
			if e.Who == 0 {
				plans = append(plans, e)
			}
		}
		ordered = w.Minds[outpostLeader].Mission.Task == mind.Move
	}
	return plans, ordered
}

func TestAnOrderTakesTimeToSayAndToArrive(t *testing.T) {
	for _, delay := range []mind.Tick{1, 6} {
		w := outpost(t, 200, true, fmt.Sprintf("radio.loss: 0, radio.delay: %d", delay), 1)
		plans, ordered := untilOrdered(t, w, 60*mind.Second)
		if !ordered || plans[0].Detail != "radio" || plans[0].Step < 25 {
			t.Fatalf("ordered %v, by %v", ordered, plans)
		}
		if late := w.Now - plans[0].Step - delay*mind.Second; late < 0 || late > 2*mind.ReviewEvery {
			t.Errorf("with a delay of %d s, it was said at step %d and known at %d", delay, plans[0].Step, w.Now)
		}
	}
}

func TestALostOrderIsRepeated(t *testing.T) {
	const runs = 40
	var arrived, repeated int
	for seed := range uint64(runs) {
		plans, ordered := untilOrdered(t, outpost(t, 200, true, "radio.loss: 0.5", seed), 60*mind.Second)
		tally(&arrived, ordered)
		tally(&repeated, ordered && len(plans) > 1)
	}
	wantShare(t, "the order arrived", arrived, runs, 0.8)
	wantShare(t, "it arrived only when repeated", repeated, runs, 0.2)
}

func TestAnOrderDoesNotReachPastRadioRange(t *testing.T) {
	for metres, want := range map[int]bool{300: false, 2000: true} {
		w := outpost(t, 400, true, fmt.Sprintf("radio.range: %d", metres), 1)
		if plans, ordered := untilOrdered(t, w, 45*mind.Second); ordered != want || len(plans) == 0 {
			t.Errorf("with a range of %d m: ordered %v after %d plans", metres, ordered, len(plans))
		}
	}
}

func TestWithoutRadiosTheCommanderCarriesHisOrderThere(t *testing.T) {
	w := outpost(t, 200, false, "", 1)
	plans, ordered := untilOrdered(t, w, 200*mind.Second)
	if gap := w.Bodies[0].At.Dist(w.Bodies[outpostLeader].At.Vec); !ordered || gap > w.rules.params[voiceRange] || w.Bodies[0].At.X < 100 {
		t.Errorf("ordered %v, with the commander at %v, %.0f m away", ordered, w.Bodies[0].At, gap)
	}
	for _, e := range plans {
		if e.Detail != "voice" {
			t.Errorf("a plan went by %s", e.Detail)
		}
	}
}
