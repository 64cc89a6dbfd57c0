package soak

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"os"
	"runtime/debug"
	"slices"
	"testing"

	"picket/internal/setup"
	"picket/internal/shareddata"
	"picket/internal/sim"
	"picket/internal/terrain"
	"picket/trace"
)

var (
	scenarios = flag.Uint64("scenarios", 120, "how many to run")
	first     = flag.Uint64("first", 0, "the seed of the first")
	keep      = flag.String("keep", "", "a folder to write those that fail into")
)

func TestRandomScenariosKeepTheInvariants(t *testing.T) {
	soak(t, *scenarios*9/10, nil)
}

func TestScenariosThatOnceFailed(t *testing.T) {
	if testing.Short() {
		t.Skip("long, and on one goroutine")
	}
	for _, seed := range []uint64{143, 168, 1263, 4039, 6742, 6778, 6792} {
		s, err := load(generate(seed, false), nil)
		if err == nil {
			err = run(s)
		}
		if err != nil {
			t.Errorf("scenario %d: %v", seed, err)
		}
	}
}

func TestRandomScenariosOnRealMapsKeepTheInvariants(t *testing.T) {
	for _, files := range [][2]string{{"village-neudrossenfeld.osm", "N50E011.hgt.zip"}, {"town-monaco.osm.pbf", "N43E007.hgt.zip"}} {
		text := fmt.Sprintf("map: %q\nelevation: %q", shareddata.Path(t, "maps/"+files[0]), shareddata.Path(t, "maps/"+files[1]))
		if testing.Short() {
			t.Skip("long, and on one goroutine")
		}
		s, err := setup.Load("map.yaml", []byte(text), ".")
		if err != nil {
			t.Fatal(err)
		}
		t.Run(files[0], func(t *testing.T) { soak(t, *scenarios/20, s.Map) })
	}
}

func soak(t *testing.T, count uint64, ground *terrain.Map) {
	if testing.Short() {
		count = 2
	}
	refused := uint64(0)
	for seed := *first; seed < *first+count+refused; seed++ {
		text := generate(seed, ground != nil)
		s, err := load(text, ground)
		// The author does not know which buildings are too small to enter, or where a real map has none.
		if err != nil {
			if refused++; refused > 2+count/4 {
				t.Fatalf("too many scenarios are not valid, such as:\n%s\n%v", text, err)
			}
		} else if err := run(s); err != nil && *keep == "" {
			t.Errorf("scenario %d: %v\n%s", seed, err, text)
		} else if err != nil {
			t.Errorf("scenario %d: %v", seed, errors.Join(err, os.WriteFile(fmt.Sprintf("%s/%d.yaml", *keep, seed), []byte(text), 0o600)))
		}
	}
	t.Logf("%d scenarios ran; %d more were refused as not valid", count, refused)
}

func load(text string, ground *terrain.Map) (*setup.Setup, error) {
	if ground != nil {
		return setup.OnMap(ground, "random.yaml", []byte(text))
	}
	return setup.Load("random.yaml", []byte(text), ".")
}

// run checks every step. One run in eight is also restored from its middle on other workers, and must end the same.
func run(s *setup.Setup) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	w, err := sim.New(s, sim.Options{Seed: s.Seed, Workers: 1, Explain: s.Seed%4 == 0})
	if err != nil {
		return err
	}
	var snapshot []byte
	before := append([]sim.Body{}, w.Bodies...)
	for !w.Ended {
		if err := w.Step(); err != nil {
			return err
		}
		for id := range before {
			if err := checkBody(&before[id], &w.Bodies[id], s.Map, w.Events()); err != nil {
				return fmt.Errorf("at step %d, %s %w", w.Now, w.Roster()[id].Name, err)
			}
		}
		for _, e := range w.Events() {
			if e.Kind == trace.Stuck || !finite(e.At.X, e.At.Y, e.To.X, e.To.Y) {
				return fmt.Errorf("%+v", e)
			}
		}
		if copy(before, w.Bodies); s.Seed%8 == 0 && w.Now == s.Steps/2 {
			if snapshot, err = w.Snapshot(); err != nil {
				return err
			}
		}
	}
	if err := checkEnd(w); err != nil || snapshot == nil {
		return err
	}
	return checkRestored(s, snapshot, w.Digest)
}

func checkBody(was, is *sim.Body, ground *terrain.Map, events []trace.Event) error {
	entered := func(e trace.Event) bool { return e.Kind == trace.Enter && e.Who == is.ID }
	// A stride, and a squeeze past someone. Only going through an opening takes him farther.
	const longestStep = 2
	switch {
	case !finite(is.At.X, is.At.Y) || math.Abs(is.Facing.Len()-1) > 1e-6:
		return fmt.Errorf("is at %v facing %v", is.At, is.Facing)
	case is.Health&was.Health != was.Health:
		return errors.New("has healed")
	case !was.Health.Alive() && (is.At != was.At || is.Fired != was.Fired):
		return errors.New("acts though dead")
	case is.At.Dist(was.At.Vec) > longestStep && !slices.ContainsFunc(events, entered):
		return fmt.Errorf("jumped from %v to %v", was.At, is.At)
	case is.Rounds > was.Rounds || is.Loaded < 0 || is.Loaded > is.Rounds || is.Grenades < 0 || is.Smoke < 0:
		return fmt.Errorf("has %d rounds, %d loaded, %d grenades and %d of smoke", is.Rounds, is.Loaded, is.Grenades, is.Smoke)
	case is.At.Floor == 0 && is.At != was.At && is.Changed%16 == 0:
		if near, _ := ground.Mesh.Nearest(is.At.Vec, ground.Mesh.Region(is.At)); near.Dist(is.At.Vec) > 0.2 {
			return fmt.Errorf("is inside something at %v", is.At)
		}
	}
	return nil
}

func checkEnd(w *sim.World) error {
	facts := w.Facts()
	for i, u := range facts.Units {
		if u.Unhurt+u.Wounded+u.Dead+u.Surrendered != u.Members {
			return fmt.Errorf("unit %d does not add up: %+v", i, u)
		}
	}
	for id := range w.Minds {
		felt, gauges := w.Flesh[id].Signals, w.Minds[id].Nerve.Gauges()
		if !(felt.Core > 30 && felt.Core < 43) || !finite(felt.Lactate, felt.Walk, felt.Run, gauges.Morale, gauges.Suppression, gauges.Shock) {
			return fmt.Errorf("%s ends with %+v and %+v", w.Roster()[id].Name, felt, gauges)
		}
	}
	if facts.Stuck > 0 {
		return fmt.Errorf("%d trips had no route", facts.Stuck)
	}
	return nil
}

func checkRestored(s *setup.Setup, snapshot []byte, digest uint64) error {
	w, err := sim.New(s, sim.Options{Seed: s.Seed, Workers: 2})
	if err == nil {
		err = w.Restore(snapshot)
	}
	for err == nil && !w.Ended {
		err = w.Step()
	}
	if err == nil && w.Digest != digest {
		err = errors.New("it went another way from a snapshot")
	}
	return err
}

func finite(values ...float64) bool {
	for _, v := range values {
		if math.IsNaN(v) || math.IsInf(v, 0) {
			return false
		}
	}
	return true
}
