// Package walkers times a town's walkers beside those of SUMO and Mesa.
package walkers

import (
	"fmt"
	"os"

	"picket"
	"picket/internal/cputime"
	"picket/trace"
)

const (
	// crowd is the number of walkers that each peer is given.
	crowd = 10_000
	// The programs take turns, so that a busy moment of the machine falls on all of them.
	rounds, roundSeconds = 5, 3600
	// In a town of this size, about a crowd is in the streets from late morning until the evening peak.
	town = "map: %q\nstart: 2027-06-14 11:00\nduration: %d\ncivilians: 100000\n"
)

// Work is what one program did in all rounds. An update is one walker carried through one second.
type Work struct {
	Updates int
	// Seconds is process CPU time, without SetUp, which is that of one start.
	Seconds, SetUp float64
}

// Rate is in updates a second.
func (w Work) Rate() float64 { return float64(w.Updates) / w.Seconds }

func (w *Work) add(round Work) {
	w.Updates, w.Seconds, w.SetUp = w.Updates+round.Updates, w.Seconds+round.Seconds, round.SetUp
}

// Result is the work of the three programs.
type Result struct{ Picket, SUMO, Mesa Work }

// MeanWalkers is how many were walking at once in Picket.
func (r Result) MeanWalkers() int { return r.Picket.Updates / (rounds * roundSeconds) }

// Measure runs Picket on a map, SUMO, and Mesa under the Python that is named.
func Measure(mapFile, python string) (Result, error) {
	var r Result
	dir, err := os.MkdirTemp("", "walkers")
	if err != nil {
		return r, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	if err := prepareSUMO(dir); err != nil {
		return r, err
	}
	began := cputime.Seconds()
	scenario, err := picket.Parse("walkers", fmt.Appendf(nil, town, mapFile, rounds*roundSeconds))
	if err != nil {
		return r, err
	}
	run, err := picket.New(scenario, 1, picket.Options{Workers: 1})
	if err != nil {
		return r, err
	}
	setUp := cputime.Seconds() - began
	for range rounds {
		for _, turn := range []struct {
			total *Work
			round func() (Work, error)
		}{
			{&r.Mesa, func() (Work, error) { return runMesa(python) }},
			{&r.SUMO, func() (Work, error) { return runSUMO(dir) }},
			{&r.Picket, func() (Work, error) { return watch(run, roundSeconds) }},
		} {
			work, err := turn.round()
			if err != nil {
				return r, err
			}
			turn.total.add(work)
		}
	}
	r.Picket.SetUp = setUp
	return r, nil
}

// watch steps a run for some seconds, and reads every walker's position after each.
func watch(run *picket.Simulation, seconds int) (Work, error) {
	var work Work
	var walkers []trace.Walker
	began := cputime.Seconds()
	for range seconds {
		for range trace.StepsPerSecond {
			if err := run.Step(); err != nil {
				return work, err
			}
		}
		walkers = run.Walkers(walkers[:0])
		work.Updates += len(walkers)
	}
	work.Seconds = cputime.Seconds() - began
	return work, nil
}
