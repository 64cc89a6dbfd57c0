package walkers

import (
	"fmt"

	"picket"
	"picket/internal/cputime"
	"picket/trace"
)

// watcher runs Picket as a program that draws the walkers would.
type watcher struct {
	mapFile, civilians string
	run                *picket.Simulation
	setUp              float64
}

func (w *watcher) start() error {
	began := cputime.Seconds()
	text := fmt.Appendf(nil, "map: %q\nstart: 2027-06-14 11:00\nduration: %d\ncivilians: %s\n", w.mapFile, rounds*roundSeconds, w.civilians)
	scenario, err := picket.Parse("walkers", text)
	if err != nil {
		return err
	}
	w.run, err = picket.New(scenario, 1, picket.Options{Workers: 1})
	w.setUp = cputime.Seconds() - began
	return err
}

// round goes on from the last one, and reads every walker's position after each second.
func (w *watcher) round() (Work, error) {
	if w.run == nil {
		if err := w.start(); err != nil {
			return Work{}, err
		}
	}
	var walkers []trace.Walker
	work, began := Work{Simulated: roundSeconds, SetUp: w.setUp}, cputime.Seconds()
	for range roundSeconds {
		for range trace.StepsPerSecond {
			if err := w.run.Step(); err != nil {
				return work, err
			}
		}
		walkers = w.run.Walkers(walkers[:0])
		work.Updates += len(walkers)
	}
	work.Seconds = cputime.Seconds() - began
	return work, nil
}
