package sim

import (
	"fmt"
	"slices"
	"testing"

	"picket/mind"
	"picket/trace"
)

// inCommand returns the living members of the first unit who take themselves to command all of it.
func inCommand(w *World) (ids []mind.ID) {
	for id := range w.Units[0].End {
		if person := &w.Minds[id]; w.Bodies[id].Health.Alive() && person.Held == len(person.Posts) {
			ids = append(ids, id)
		}
	}
	return ids
}

func TestTheNextInLineTakesCommandAndCarriesOn(t *testing.T) {
	longOnOneGoroutine(t)
	for _, c := range []struct {
		unit string
		// The first so many die, which leaves the next by number as the most senior.
		dead mind.ID
	}{
		{"type: squad", 1}, {"type: squad, radio: false", 1}, {"type: platoon", 1}, {"type: platoon", 2},
		{"type: platoon, radio: false", 1}, {"type: company", 1}, {"type: company", 3},
	} {
		t.Run(fmt.Sprintf("%s, %d dead", c.unit, c.dead), func(t *testing.T) {
			w := start(t, load(t, openGround+fmt.Sprintf(`
duration: 25m
until: units.alpha.mission != 'active'
units: {alpha: {%s, at: [0, 0], mission: {move: [[0, 120], [120, 120]]}}}
`, c.unit)), Options{Workers: 1})
			runUntil(t, w, 40*mind.Second)
			for id := range c.dead {
				kill(w, id)
			}
			var contested mind.Tick
			events := finish(t, w, func() {
				if len(inCommand(w)) > 1 {
					contested++
				}
			})
			wantAllDone(t, w)
			if got := inCommand(w); !slices.Equal(got, []mind.ID{c.dead}) || contested > 30*mind.Second {
				t.Errorf("in command: %v, after %v s with more than one", got, mind.Seconds(contested))
			}
			if !slices.ContainsFunc(only(events, trace.Succeeded), func(e trace.Event) bool { return e.Who == c.dead && e.Other == 0 }) {
				t.Error("the succession is not on record")
			}
			if at, _ := middle(w, 0, w.Units[0].End); at.Dist(w.setup.Units[0].Mission.Places[1].Vec) > 30 {
				t.Errorf("the unit ended at %v", at)
			}
		})
	}
}

func TestASquadThatLosesItsLeaderStaysUnderItsPlatoon(t *testing.T) {
	w := start(t, load(t, openGround+"duration: 15m\nuntil: units.alpha.mission != 'active'\nunits: {alpha: {type: platoon, at: [0, 0], mission: {move: [[0, 120], [120, 120]]}}}"), Options{})
	runUntil(t, w, 40*mind.Second)
	kill(w, 10)
	changes := only(finish(t, w), trace.Succeeded)
	wantAllDone(t, w)
	if len(changes) != 1 || changes[0].Who != 11 || changes[0].Other != 10 {
		t.Errorf("changes of command: %v", changes)
	}
	if at, _ := middle(w, 10, 19); at.Dist(w.setup.Units[0].Mission.Places[1].Vec) > 40 {
		t.Errorf("the squad ended at %v", at)
	}
}
