// Package walkers times a town's walkers beside those of SUMO and Mesa.
package walkers

import (
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
)

const (
	// crowd is the number of walkers that each peer is given.
	crowd = 10_000
	// The programs take turns, so that a busy moment of the machine falls on all of them.
	rounds, roundSeconds = 5, 3600
	// ordinaryTown has about a crowd in its streets from 11:00 until the evening peak.
	ordinaryTown = "100000"
)

//go:embed testdata/pacing.yaml
var pacingModel []byte

// Work is what a program did. An update is one walker carried through one second.
type Work struct {
	Updates, Simulated int
	// Seconds is process CPU time, without SetUp, which is that of one start.
	Seconds, SetUp float64
}

// Rate is in updates a second.
func (w Work) Rate() float64 { return float64(w.Updates) / w.Seconds }

// Walkers is the mean number who were walking at once.
func (w Work) Walkers() int { return w.Updates / w.Simulated }

func (w *Work) add(round Work) {
	*w = Work{w.Updates + round.Updates, w.Simulated + round.Simulated, w.Seconds + round.Seconds, round.SetUp}
}

// Result holds Picket's work twice: for a crowd that only walks, as the peers' do, and for a town in which most are indoors.
type Result struct{ Crowd, Town, SUMO, Mesa Work }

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
	model := filepath.Join(dir, "pacing.yaml")
	if err := os.WriteFile(model, pacingModel, 0o600); err != nil {
		return r, err
	}
	pacing := watcher{mapFile: mapFile, civilians: fmt.Sprintf("{count: %d, employed: 1, model: %q}", crowd, model)}
	living := watcher{mapFile: mapFile, civilians: ordinaryTown}
	for range rounds {
		for _, turn := range []struct {
			total *Work
			round func() (Work, error)
		}{
			{&r.Mesa, func() (Work, error) { return runMesa(python) }},
			{&r.SUMO, func() (Work, error) { return runSUMO(dir) }},
			{&r.Crowd, pacing.round},
			{&r.Town, living.round},
		} {
			work, err := turn.round()
			if err != nil {
				return r, err
			}
			turn.total.add(work)
		}
	}
	return r, nil
}
