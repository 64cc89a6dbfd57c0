package picket

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"picket/internal/behavior/indoor"
	"picket/internal/record"
	"picket/trace"
)

// snapshotInterval returns the number of steps between the snapshots in a recording. Civilians fill a
// snapshot but add little to the steps between, so the more there are to each soldier, the longer it is.
func snapshotInterval(h *record.Header) int32 {
	const least, most, civiliansPerSoldier = 5 * 60 * trace.StepsPerSecond, 12 * 3600 * trace.StepsPerSecond, 5
	if h.Town == nil {
		return least
	}
	return least * int32(min(1+len(h.Town.Residents)/(civiliansPerSoldier*(len(h.Roster)+1)), most/least))
}

// build identifies this program, since a snapshot fits no other. Near the start of
// the file, Go's linker leaves a hash of all of it, so that is as far as one need read.
var build = sync.OnceValue(func() string {
	const start = 1 << 20
	hash := crc32.NewIEEE()
	path, _ := os.Executable()
	file, err := os.Open(path)
	if err != nil {
		// A name that no other process will have.
		return time.Now().Format(time.RFC3339Nano)
	}
	defer func() { _ = file.Close() }()
	_, _ = io.CopyN(hash, file, start) // a shorter file is read whole
	size, _ := file.Seek(0, io.SeekEnd)
	return fmt.Sprintf("%08x-%d", hash.Sum32(), size)
})

func (r *Simulation) header() record.Header {
	s := r.scenario.setup
	header := record.Header{
		Name: s.Name, ScenarioFile: s.File, ScenarioText: string(s.Text), Sets: s.Sets, Seed: r.seed, Expected: s.Expected, Start: s.Start,
		Plan: s.Map.Plan, Roster: r.world.Roster(), Files: s.Files, Town: r.world.Town(),
	}
	for _, place := range s.Places {
		header.Places = append(header.Places, record.Place{Name: place.Name, At: place.At.Vec})
	}
	for _, o := range indoor.Operators() {
		parents := slices.DeleteFunc(o.Under, func(goal string) bool { return goal == "" })
		header.Operators = append(header.Operators, record.Operator{Name: o.Name, Parents: parents})
	}
	for _, unit := range s.Units {
		for i := 0; unit.Tactics != nil && i < len(unit.Tactics.Added); i++ {
			added := &unit.Tactics.Added[i]
			if !slices.ContainsFunc(header.Operators, func(o record.Operator) bool { return o.Name == added.Name }) {
				header.Operators = append(header.Operators, record.Operator{Name: added.Name, Parents: strings.Fields(added.Under)})
			}
		}
	}
	return header
}

// observe hands the last step to the recording and the picture.
func (r *Simulation) observe() error {
	if r.writer == nil && r.picture == nil {
		return nil
	}
	frame := r.world.Frame()
	if err := r.observeInteriors(frame.Opened); err != nil {
		return err
	}
	if r.picture != nil {
		r.picture.Frame(frame)
	}
	if r.writer == nil {
		return nil
	}
	if err := r.writer.Frame(frame); err != nil || frame.Step == 0 || frame.Step%r.snapshotEvery != 0 || r.Done() {
		return err
	}
	snapshot, err := r.world.Snapshot()
	if err != nil {
		return err
	}
	return r.writer.Snapshot(frame.Step, snapshot)
}

func (r *Simulation) observeInteriors(buildings []int32) error {
	ground := r.scenario.setup.Map
	for _, building := range buildings {
		in := record.InteriorOf(ground.Plan, ground.Interior(building))
		if r.picture != nil {
			r.picture.AddInterior(in)
		}
		if r.writer != nil {
			if err := r.writer.Interior(in); err != nil {
				return err
			}
		}
	}
	return nil
}

// Close finishes the recording, if there is one. Before the run is done, it is marked as interrupted.
func (r *Simulation) Close() error {
	_, err := r.finish()
	return err
}

func (r *Simulation) finish() (*Summary, error) {
	summary, writer := r.Summary(), r.writer
	if writer == nil {
		return summary, nil
	}
	r.writer = nil
	var text []byte
	if r.world.Ended {
		text, _ = json.Marshal(summary) // plain, finite data always marshals
	}
	return summary, writer.Close(text)
}
