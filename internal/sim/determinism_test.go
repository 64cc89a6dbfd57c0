package sim

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"picket/geo"
	"picket/internal/scenes"
	"picket/internal/setup"
	"picket/mind"
	"picket/trace"
)

// battle is three firefights in a town, with an event on the clock and one on a condition.
func battle(tb testing.TB, seed uint64) *setup.Setup {
	ground := generated(tb, 150, seed)
	draw := scenes.On(ground, seed)
	return loadOn(tb, ground, "duration: 2m\n"+draw.Firefights(3)+fmt.Sprintf(
		"events:\n  - {at: 40s, order: blue0, mission: {move: %s}}\n  - {when: units.red1.shots > 5, order: red1, mission: {attack: %s}}\n",
		scenes.Place(draw.Spot()), scenes.Place(draw.Spot())))
}

func digest(tb testing.TB, s *setup.Setup, options Options) uint64 {
	w := start(tb, s, options)
	if len(only(finish(tb, w), trace.Hit)) == 0 {
		tb.Fatal("nobody was hit, so the run tests little")
	}
	return w.Digest
}

func TestOneDigestForAnyWorkersExplainedOrNot(t *testing.T) {
	for seed := range uint64(3) {
		s := battle(t, seed)
		want := digest(t, s, Options{Seed: seed, Workers: 1})
		for _, options := range []Options{{Workers: 2}, {Workers: 8}, {Workers: 1, Explain: true}, {Workers: 8, Explain: true}} {
			if options.Seed = seed; digest(t, s, options) != want {
				t.Errorf("%+v changes the digest", options)
			}
		}
		if digest(t, s, Options{Seed: seed + 1}) == want {
			t.Error("another seed gives the same digest")
		}
	}
}

func TestARunSurvivesASnapshotAtEveryStep(t *testing.T) {
	s := battle(t, 4)
	straight, relayed := start(t, s, Options{Seed: 9}), start(t, s, Options{Seed: 9})
	every := mind.Tick(1)
	if testing.Short() {
		every = 37
	}
	for !straight.Ended {
		if relayed.Now%every == 0 {
			snapshot, err := relayed.Snapshot()
			if relayed = start(t, s, Options{Seed: 9}); err != nil || relayed.Restore(snapshot) != nil {
				t.Fatalf("step %d: cannot save and restore: %v", straight.Now, err)
			}
		}
		step(t, straight)
		if step(t, relayed); relayed.Digest != straight.Digest {
			t.Fatalf("the runs part at step %d", straight.Now)
		}
	}
	if !relayed.Ended || !reflect.DeepEqual(relayed.Facts(), straight.Facts()) {
		t.Errorf("the runs end differently:\n%+v\n%+v", relayed.Facts(), straight.Facts())
	}
}

func TestRestoreRefusesWhatIsNotItsSnapshot(t *testing.T) {
	s := battle(t, 1)
	w := start(t, s, Options{Seed: 1})
	runUntil(t, w, 50)
	snapshot, _ := w.Snapshot()
	damaged := slices.Clone(snapshot)
	damaged[len(damaged)/2] ^= 1
	other := start(t, s, Options{Seed: 2})
	for name, err := range map[string]error{
		"another seed": other.Restore(snapshot), "a flipped bit": w.Restore(damaged), "half": w.Restore(snapshot[:len(snapshot)/2]), "nothing": w.Restore(nil),
	} {
		if err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
}

// The lurker is walled in, as near as 2 m to where others walk and fight. He is
// listed first, so that everyone's ID shifts too.
func TestAHiddenSilentEnemyChangesNothing(t *testing.T) {
	longOnOneGoroutine(t)
	random, stayedHidden := rand.New(rand.NewPCG(5, 5)), 0
	for seed := range uint64(40) {
		// He stands in a nook behind two layers of wall, open only at a corner that hides him from every side.
		x, y := 8*random.NormFloat64(), 20+100*random.Float64()
		at := func(dx, dy float64) string { return fmt.Sprintf("[%.2f, %.2f]", x+dx, y+dy) }
		spiral := []string{at(0.6, 0.6), at(-0.6, 0.6), at(-0.6, -0.6), at(1.6, -0.6), at(1.6, 1.6), at(-1.6, 1.6), at(-1.6, -1.6)}
		head := fmt.Sprintf("map: {draw: {size: [600, 600], walls: [{line: [%s], height: 3}]}}\nduration: 3m\nunits:\n", strings.Join(spiral, ", "))
		lurker := fmt.Sprintf("  lurker: {side: green, type: person, inert: true, at: {x: %.2f, y: %.2f}}\n", x, y)
		units := "  blue: {type: squad, at: {x: 0, y: -10}, mission: {move: {x: 0, y: 150}, pace: run}}\n  red: {side: red, at: {x: 30, y: 280}}\n"

		without, with := start(t, load(t, head+units), Options{Seed: seed}), start(t, load(t, head+lurker+units), Options{Seed: seed})
		if with.Bodies[0].At.Dist(geo.Vec{X: x, Y: y}) > 0.1 {
			t.Fatalf("the lurker was moved to %v", with.Bodies[0].At)
		}
		// Someone may walk right into the nook, and then he is no longer hidden.
		found := func(b Body) bool { return with.terrain.Walls(b.At, with.Bodies[0].At, 1) == 0 }
		for !with.Ended && !slices.ContainsFunc(with.Bodies[1:], found) {
			step(t, with)
			step(t, without)
			if !slices.Equal(without.Frame().Poses, with.Frame().Poses[1:]) || len(without.frame.Events) != len(with.frame.Events) {
				t.Fatalf("seed %d: the lurker at (%.1f, %.1f) changed step %d", seed, x, y, with.Now)
			}
		}
		if with.Ended {
			stayedHidden++
		}
	}
	if stayedHidden < 30 {
		t.Errorf("he stayed hidden in only %d runs", stayedHidden)
	}
}

func TestAddingADistantUnitShiftsNobodysLuck(t *testing.T) {
	const head = "map: {draw: {size: [3000, 600]}}\nduration: 2m\nunits:\n"
	const fight = "  blue: {at: {x: 0, y: 0}}\n  red: {side: red, at: {x: 0, y: 120}}\n"
	const elsewhere = "  far: {at: {x: -1400, y: 0}}\n  foe: {side: red, at: {x: -1400, y: 100}}\n"
	alone, among := start(t, load(t, head+fight), Options{Seed: 3}), start(t, load(t, head+elsewhere+fight), Options{Seed: 3})
	events := finish(t, alone)
	finish(t, among)
	if len(only(events, trace.Hit)) == 0 || !slices.Equal(alone.Frame().Poses, among.Frame().Poses[8:]) {
		t.Error("the fight went differently, or there was none")
	}
}

func TestASteadyStepAllocatesNothing(t *testing.T) {
	s := load(t, `
map: {generate: town, buildings: 100}
duration: 1h
units:
  walkers: {type: squad, at: North Gate, mission: {patrol: [South Gate, North Gate], loop: true}}
  sitters: {at: Market Square}
`)
	for _, workers := range []int{1, 2} {
		w := start(t, s, Options{Workers: workers})
		runUntil(t, w, 12_000)
		// Orders allocate, so the count starts once those for a new leg have gone round, however fast the squad walks.
		for len(only(w.frame.Events, trace.Assigned)) == 0 && !w.Ended {
			step(t, w)
		}
		if runUntil(t, w, w.Now+30*mind.Second); w.Ended {
			t.Fatal("the patrol never turned round")
		}
		// The mean is rounded down, which forgives the rare growth of a buffer.
		if allocations := testing.AllocsPerRun(20, func() {
			for range 50 {
				_ = w.Step()
			}
		}); allocations != 0 {
			t.Errorf("%d workers: 50 steps allocate %v times", workers, allocations)
		}
	}
}
