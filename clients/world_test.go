package clients_test

import (
	"flag"
	"fmt"
	"math"
	"testing"

	"picket"
	"picket/internal/link"
	"picket/internal/validate"
	"picket/trace"
)

var seeds = flag.Uint64("seeds", 5, "how many seeds of scenario 3 to run")

const (
	blueIsBetter = 3
	// The thesis has the decision at 37 s.
	watched = 60 * trace.StepsPerSecond
)

func builtIn(t *testing.T, s *picket.Scenario, seed uint64) (validate.Decided, []trace.Pose) {
	run, err := picket.New(s, seed, picket.Options{})
	var events []trace.Event
	for step := 0; step < watched && err == nil; step++ {
		err = run.Step()
		events = append(events, run.Events()...)
	}
	if err != nil {
		t.Fatal(err)
	}
	return validate.Judge71(blueIsBetter, run.Roster(), events), run.Frame().Poses
}

// Here the world is in the test's process and the minds are in the server's.
func TestScenario3WithTheWorldInAnotherProcess(t *testing.T) {
	conn, err := server(t).Dial()
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = conn.Close() }()
	text := validate.Table71(blueIsBetter)
	s, err := picket.Parse("meeting", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	overLink := func(seed uint64, whole bool, sets ...string) (validate.Decided, []trace.Pose) {
		world, run, err := conn.Engine(link.LoadParams{Text: text, Seed: &seed, Record: new(false), Sets: sets}, whole)
		var events []trace.Event
		for step := 0; step < watched && err == nil; step++ {
			if reply, failed := world.Step(); failed == nil {
				events = append(events, reply.Events...)
			} else {
				err = failed
			}
		}
		if err == nil {
			err = conn.Call("close", link.RunParams{Run: run}, nil)
		}
		if err != nil {
			t.Fatal(err)
		}
		return validate.Judge71(blueIsBetter, world.Roster(), events), world.Frame().Poses
	}
	for seed := uint64(1); seed <= *seeds; seed++ {
		want, wantPoses := builtIn(t, s, seed)
		// The built-in world walks to the very spot, so it needs no allowance.
		whole, poses := overLink(seed, true, "parameters.engine.arrival=0")
		lean, _ := overLink(seed, false)
		t.Logf("seed %d: assault at %.1f s built in, %.1f s with whole percepts, %.1f s with bodies, sight and shots", seed, want.Assault, whole.Assault, lean.Assault)
		if !want.Shown {
			t.Errorf("seed %d: built in, Blue did not assault: %s", seed, want.Story)
		}
		if whole != want || fmt.Sprint(poses) != fmt.Sprint(wantPoses) {
			t.Errorf("seed %d: with whole percepts the run went another way:\n%s\n%s", seed, whole.Story, want.Story)
		}
		if !lean.Shown || math.Abs(lean.Assault-want.Assault) > 20 {
			t.Errorf("seed %d: with bodies, sight and shots only:\n%s\n%s", seed, lean.Story, want.Story)
		}
	}
}
