package main

import (
	"fmt"
	"runtime"

	"picket/internal/cputime"
	"picket/internal/scenes"
	"picket/internal/setup"
	"picket/internal/sim"
	"picket/internal/terrain"
	"picket/mind"
	"picket/trace"
)

// tally adds up runs.
type tally struct {
	soldierSteps int64
	cpuSeconds   float64
	// seconds counts simulated seconds, and inContact those in which at least half of the living were in contact.
	seconds, inContact int
	// bytesEach is the heap that the last run held at its end, for each soldier.
	bytesEach float64
}

func (t tally) rate() float64 { return float64(t.soldierSteps) / t.cpuSeconds }

func (t tally) contactShare() float64 { return float64(t.inContact) / float64(t.seconds) }

// fight times scenes, a minute each, on one worker.
func fight(ground *terrain.Map, units func(*scenes.Scenes) string, sceneCount, seeds int) (tally, error) {
	var total tally
	for scene := range sceneCount {
		text := "duration: 1m\n" + units(scenes.On(ground, uint64(scene)))
		loaded, err := setup.OnMap(ground, "benchmark", []byte(text))
		if err != nil {
			return total, err
		}
		before := heap()
		var world *sim.World
		for seed := range seeds {
			if world, err = total.run(loaded, uint64(seed+1)); err != nil {
				return total, err
			}
		}
		total.bytesEach = (heap() - before) / float64(len(world.Roster()))
	}
	return total, nil
}

func (t *tally) run(loaded *setup.Setup, seed uint64) (*sim.World, error) {
	began := cputime.Seconds()
	world, err := sim.New(loaded, sim.Options{Seed: seed, Workers: 1})
	if err != nil {
		return nil, err
	}
	for !world.Ended {
		if err := world.Step(); err != nil {
			return nil, err
		}
		if world.Now%trace.StepsPerSecond == 0 {
			t.sample(world)
		}
	}
	t.cpuSeconds += cputime.Seconds() - began
	t.soldierSteps += world.SoldierSteps
	if world.Stuck > 0 {
		return nil, fmt.Errorf("%d people were stuck", world.Stuck)
	}
	return world, nil
}

func (t *tally) sample(world *sim.World) {
	living, engaged := 0, 0
	for id := range world.Bodies {
		if world.Bodies[id].Health.Active() {
			living++
		}
		if world.InContact(mind.ID(id)) {
			engaged++
		}
	}
	if t.seconds++; 2*engaged >= living {
		t.inContact++
	}
}

func heap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
