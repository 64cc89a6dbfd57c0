package picket_test

import (
	"context"
	"errors"
	"math"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"picket"
	"picket/examples"
	"picket/scenario"
)

func load(t *testing.T, name string, sets ...string) *picket.Scenario {
	t.Helper()
	s, err := picket.Load(name, sets...)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func begin(t *testing.T, s *picket.Scenario, seed uint64, options picket.Options) *picket.Simulation {
	t.Helper()
	r, err := picket.New(s, seed, options)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func finish(t *testing.T, r *picket.Simulation) *picket.Summary {
	t.Helper()
	summary, err := r.Run(context.Background())
	if err != nil {
		t.Fatal(err)
	}
	return summary
}

func stepTo(t *testing.T, r *picket.Simulation, seconds float64) {
	t.Helper()
	for r.Seconds() < seconds {
		if err := r.Step(); err != nil {
			t.Fatal(err)
		}
	}
}

func TestEveryExampleActsAndAddsUp(t *testing.T) {
	for _, name := range examples.Names() {
		if name == "market-day" {
			continue // it has tests of its own
		}
		summary := finish(t, begin(t, load(t, name), 1, picket.Options{}))
		shots := 0
		for unit, u := range summary.Units {
			if shots += u.Shots; u.Unhurt+u.Wounded+u.Dead+u.Surrendered != u.Members {
				t.Errorf("%s, %s: %+v", name, unit, u)
			}
		}
		if shots+summary.Civilians.Trips == 0 || summary.Stuck != 0 {
			t.Errorf("%s: %d shots, %d stuck", name, shots, summary.Stuck)
		}
	}
}

func TestRecordingDrawingAndSharingAMapChangeNothing(t *testing.T) {
	s := load(t, "attack", "duration=6m")
	want := finish(t, begin(t, s, 5, picket.Options{})).Digest
	var group sync.WaitGroup
	for _, options := range []picket.Options{
		{Record: filepath.Join(t.TempDir(), "run.picket")}, {Picture: true, Workers: 2}, {Workers: 8, Explain: true},
	} {
		r := begin(t, s, 5, options)
		group.Go(func() {
			if summary, err := r.Run(context.Background()); err != nil || summary.Digest != want {
				t.Errorf("%+v: digest %s, want %s; %v", options, summary.Digest, want, err)
			}
		})
	}
	group.Wait()
}

func TestARecordedRunResumesWithItsCommands(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run.picket")
	r := begin(t, load(t, "patrol", "duration=8m"), 2, picket.Options{Record: path})
	// One command comes before the recording's first snapshot, one in the same step, and one after it.
	for _, c := range []struct {
		at      float64
		mission string
	}{{60, "{move: gate}"}, {300, "{attack: hall, pace: run}"}, {330, "{patrol: [Church, gate]}"}} {
		stepTo(t, r, c.at)
		if err := r.Command(picket.Command{Unit: "alpha", Mission: c.mission}); err != nil {
			t.Fatal(err)
		}
	}
	want := finish(t, r).Digest
	if uncommanded := finish(t, begin(t, load(t, "patrol", "duration=8m"), 2, picket.Options{})); uncommanded.Digest == want {
		t.Fatal("the commands changed nothing")
	}
	for _, options := range []picket.Options{{}, {Picture: true}} {
		resumed, err := picket.Resume(path, 400, options)
		if err != nil {
			t.Fatal(err)
		}
		if at, got := resumed.Seconds(), finish(t, resumed).Digest; at != 400 || got != want {
			t.Errorf("%+v: resumed at %v s and ended with %s, want %s", options, at, got, want)
		}
	}
	for _, seconds := range []float64{-1, 481, math.NaN()} {
		if _, err := picket.Resume(path, seconds, picket.Options{}); !errors.Is(err, picket.ErrBadInput) {
			t.Errorf("resuming at %v: %v", seconds, err)
		}
	}
	if _, err := picket.Resume(path, 1, picket.Options{Record: path, Replace: true}); !errors.Is(err, picket.ErrBadInput) {
		t.Errorf("recording a branch over its parent gives %v", err)
	}
}

func TestAWrongCommandChangesNothing(t *testing.T) {
	s := load(t, "farm", "duration=1m")
	r := begin(t, s, 1, picket.Options{})
	var faults scenario.Faults
	if err := r.Command(picket.Command{Unit: "alpha", Mission: "{mvoe: yard}"}); !errors.As(err, &faults) || !strings.Contains(err.Error(), "move") {
		t.Errorf("a misspelt mission: %v", err)
	}
	if err := r.Command(picket.Command{Unit: "alhpa", Mission: "{move: yard}"}); err == nil || !strings.Contains(err.Error(), "alpha") {
		t.Errorf("a misspelt unit: %v", err)
	}
	if finish(t, r).Digest != finish(t, begin(t, s, 1, picket.Options{})).Digest {
		t.Error("the run changed")
	}
}

func TestACancelledRunLeavesARecording(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run.picket")
	r := begin(t, load(t, "farm"), 1, picket.Options{Record: path})
	stepTo(t, r, 20)
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	if summary, err := r.Run(ctx); !errors.Is(err, context.Canceled) || summary.SimSeconds != 20 {
		t.Fatalf("%+v, %v", summary, err)
	}
	if _, err := picket.Resume(path, 20, picket.Options{}); err != nil {
		t.Error(err)
	}
}
