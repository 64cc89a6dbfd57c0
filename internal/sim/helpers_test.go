package sim

import (
	"testing"

	"picket/internal/setup"
	"picket/internal/terrain"
	"picket/internal/terrain/town"
	"picket/mind"
	"picket/trace"
)

func load(tb testing.TB, text string) *setup.Setup {
	tb.Helper()
	s, err := setup.Load("test.yaml", []byte(text), ".")
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

func loadOn(tb testing.TB, ground *terrain.Map, text string) *setup.Setup {
	tb.Helper()
	s, err := setup.OnMap(ground, "test.yaml", []byte(text))
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

func generated(tb testing.TB, buildings int, seed uint64) *terrain.Map {
	tb.Helper()
	p, err := town.Generate(buildings, seed)
	if err != nil {
		tb.Fatal(err)
	}
	ground, err := terrain.New(p)
	if err != nil {
		tb.Fatal(err)
	}
	return ground
}

func start(tb testing.TB, s *setup.Setup, options Options) *World {
	tb.Helper()
	w, err := New(s, options)
	if err != nil {
		tb.Fatal(err)
	}
	return w
}

func step(tb testing.TB, w *World) {
	tb.Helper()
	if err := w.Step(); err != nil {
		tb.Fatal(err)
	}
}

// runUntil steps to a time or the end, calls each watcher after every step, and returns the events on the way.
func runUntil(tb testing.TB, w *World, until mind.Tick, watchers ...func()) (events []trace.Event) {
	tb.Helper()
	for !w.Ended && w.Now < until {
		step(tb, w)
		events = append(events, w.frame.Events...)
		for _, watch := range watchers {
			watch()
		}
	}
	return events
}

func finish(tb testing.TB, w *World, watchers ...func()) []trace.Event {
	tb.Helper()
	return runUntil(tb, w, w.setup.Steps, watchers...)
}

func only(events []trace.Event, kind trace.EventKind) (kept []trace.Event) {
	for _, e := range events {
		if e.Kind == kind {
			kept = append(kept, e)
		}
	}
	return kept
}

// physics returns a watcher that fails if anyone is in a wall, has gone through one, or stands on a neighbour.
func physics(tb testing.TB, w *World) func() {
	before := make([]Body, len(w.Bodies))
	copy(before, w.Bodies)
	var near []mind.ID
	return func() {
		for i := range w.Bodies {
			body, name := &w.Bodies[i], w.roster[i].Name
			if body.At == before[i].At && w.Now > 1 {
				continue
			}
			if w.terrain.Solid(body.At.Vec) {
				tb.Fatalf("step %d: %s is inside a building at %v", w.Now, name, body.At)
			}
			if w.terrain.Walls(before[i].At, body.At, 1) > 0 || before[i].At.Dist(body.At.Vec) > 2 {
				tb.Fatalf("step %d: %s went through a wall or jumped, from %v to %v", w.Now, name, before[i].At, body.At)
			}
			near = w.crowd.within(body.At.Vec, personalSpace-1e-6, near[:0])
			for _, who := range near {
				if int(who) != i && body.Health.Alive() && w.Bodies[who].Health.Alive() {
					tb.Fatalf("step %d: %s stands on %s at %v", w.Now, name, w.roster[who].Name, body.At)
				}
			}
		}
		copy(before, w.Bodies)
	}
}

func wantAllDone(tb testing.TB, w *World) {
	tb.Helper()
	for i, facts := range w.Facts().Units {
		if w.setup.Units[i].Mission != nil && facts.Mission != "done" {
			tb.Errorf("the mission of %s is %s after %v s", w.setup.Units[i].Name, facts.Mission, mind.Seconds(w.Now))
		}
	}
	if w.Stuck != 0 {
		tb.Errorf("%d people were stuck", w.Stuck)
	}
}

// longOnOneGoroutine leaves a test out of the short run, which is the race detector's: it would take minutes there and find nothing.
func longOnOneGoroutine(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("long, and on one goroutine")
	}
}
