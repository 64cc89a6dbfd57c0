package clients_test

import (
	"flag"
	"math"
	"slices"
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
	var own, lean []validate.Decided
	for seed := uint64(1); seed <= *seeds; seed++ {
		want, wantPoses := builtIn(t, s, seed)
		// The built-in world walks to the very spot, so it needs no allowance.
		if whole, poses := overLink(seed, true, "parameters.engine.arrival=0"); whole != want || !slices.Equal(poses, wantPoses) {
			t.Errorf("seed %d: with whole percepts the run went another way:\n%s\n%s", seed, whole.Story, want.Story)
		}
		decided, _ := overLink(seed, false)
		own, lean = append(own, want), append(lean, decided)
	}
	// With Picket's stand-ins the runs part, so they are held to the terms of picket validate.
	if want, got := medianAssault(t, "built in", own), medianAssault(t, "with bodies, sight and shots only", lean); math.Abs(got/want-1) > 0.25 {
		t.Error("the medians differ by over 25 %")
	}
}

func medianAssault(t *testing.T, how string, runs []validate.Decided) float64 {
	shown, times := 0, []float64{}
	for _, run := range runs {
		if times = append(times, run.Assault); run.Shown {
			shown++
		}
	}
	slices.Sort(times)
	t.Logf("%s, Blue assaults in %d of %d runs, at a median of %.1f s", how, shown, len(runs), times[len(times)/2])
	if 5*shown < 4*len(runs) {
		t.Error("that is under 80 %")
	}
	return times[len(times)/2]
}
