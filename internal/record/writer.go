package record

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"picket/internal/record/atomicfile"
	"picket/trace"
)

// chunkSteps is how many steps are stored together. It bounds both the work
// of a seek and what a slow run loses when it is killed.
const chunkSteps = 5 * trace.StepsPerSecond

// quietChunkSteps takes its place while nobody has a body, and so nearly every step is empty.
const quietChunkSteps = 60 * chunkSteps

// Writer records a run as it goes. One goroutine at a time may use it.
// Writing happens in the background, so a failure is reported by a later call.
type Writer struct {
	store  *store
	header Header
	// town is nil without civilians.
	town   *townWriter
	next   int32
	states []trackState
	chunk  *chunk
	// interiors holds those that have been recorded.
	interiors Interiors
	outside   outsideWriter
}

// Create starts a recording at path. Without replace, an existing file is an
// error that matches fs.ErrExist. An older file stays whole until the new one
// is ready to take its place.
func Create(path string, h Header, replace bool) (*Writer, error) {
	if h.Plan == nil {
		return nil, errors.New("a recording needs a map")
	}
	if h.Town != nil && !whole(h.Town) {
		return nil, errors.New("cannot record a town whose residents lack sites, groups or weights")
	}
	err := atomicfile.Make(path, replace, func(draft *os.File) error {
		if err := writeHeader(draft.Name(), &h); err != nil {
			return fmt.Errorf("write %s: %w", path, err)
		}
		return removeJournals(path)
	})
	if err != nil {
		return nil, BlameDestination(err)
	}
	store, err := openStore(path, len(h.Roster))
	if err != nil {
		return nil, err
	}
	w := &Writer{store: store, header: h, states: make([]trackState, len(h.Roster)), interiors: Interiors{}}
	if h.Town != nil {
		w.town = newTownWriter(h.Town, store)
	}
	return w, nil
}

// BlameDestination marks an error from making a file as ErrBadInput if another path would mend it.
func BlameDestination(err error) error {
	if atomicfile.BadPath(err) {
		return BadInput("%w", err)
	}
	return err
}

// removeJournals deletes what a killed run left beside path, which SQLite would apply to the next file there.
func removeJournals(path string) error {
	for _, suffix := range []string{"-wal", "-shm", "-journal"} {
		if err := os.Remove(path + suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// Frame records one step. Steps must come in order from 0. It keeps nothing of f.
func (w *Writer) Frame(f *trace.Frame) error {
	if err := w.check(f); err != nil {
		return err
	}
	first := w.chunk == nil
	if first {
		w.chunk = w.store.emptyChunk()
		w.chunk.first = f.Step
		clear(w.states)
	}
	c := w.chunk
	c.last, w.next = f.Step, f.Step+1
	c.tracks = appendPoses(c.tracks, w.states, f.Poses, first)
	for _, e := range f.Events {
		c.events = append(c.events, w.place(e, f))
	}
	for i := range f.Decisions {
		c.addDecision(&f.Decisions[i])
	}
	if len(f.Vitals) > 0 {
		c.rounds = append(c.rounds, Round{f.Step, slices.Clone(f.Vitals)})
	}
	if w.town != nil {
		if err := w.town.frame(f); err != nil {
			return err
		}
	}
	if err := w.outside.frame(f, w.store); err != nil {
		return err
	}
	if quiet := len(f.Poses)+len(f.Bystanders)+len(f.Outsiders) == 0; f.Step%quietChunkSteps == 0 || !quiet && f.Step%chunkSteps == 0 {
		return w.sendChunk()
	}
	return nil
}

func (w *Writer) check(f *trace.Frame) error {
	switch {
	case w.store.closed:
		return fs.ErrClosed
	case f.Step != w.next:
		return fmt.Errorf("cannot record step %d: step %d is next", f.Step, w.next)
	case len(f.Poses) != len(w.states):
		return fmt.Errorf("cannot record step %d: it has %d poses for %d people", f.Step, len(f.Poses), len(w.states))
	}
	for i := range f.Decisions {
		if d := &f.Decisions[i]; !w.header.has(d.Who) || d.Step != f.Step {
			return fmt.Errorf("cannot record step %d: it has a decision of person %d at step %d", f.Step, d.Who, d.Step)
		}
	}
	for i := range f.Events {
		if e := &f.Events[i]; e.Step != f.Step {
			return fmt.Errorf("cannot record step %d: it has a %s event of step %d", f.Step, e.Kind, e.Step)
		}
	}
	return checkCivilians(w.header.Town, f)
}

func (w *Writer) sendChunk() error {
	c := w.chunk
	w.chunk = nil
	// The row of tracks goes last, since it tells a reader that its steps are whole.
	if err := w.outside.flush(c.last, w.store); err != nil {
		return err
	}
	if w.town != nil {
		if err := w.town.flush(c.last); err != nil {
			return err
		}
	}
	return w.store.send(func(s *statements) {
		c.insert(s)
		w.store.recycle(c)
	})
}

// Command records an instruction from outside the scenario.
func (w *Writer) Command(c trace.Command) error {
	return w.store.send(func(s *statements) {
		s.run("INSERT INTO commands (step, kind, body) VALUES (?, ?, ?)", c.Step, c.Kind, c.Body)
	})
}

// Snapshot keeps a copy of the simulation's state after a step, for the header's build.
func (w *Writer) Snapshot(step int32, state []byte) error {
	if int64(len(state)) >= maxBlock {
		return fmt.Errorf("cannot record a snapshot of %d bytes: the limit is 2 GiB", len(state))
	}
	state = slices.Clone(state)
	return w.store.send(func(s *statements) {
		s.run("INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?)", w.header.Build, step, pack(state))
	})
}

// Close writes what is left and leaves the recording as one file. A nil
// summary marks the run as interrupted.
func (w *Writer) Close(summaryJSON []byte) error {
	var err error
	if w.chunk != nil {
		err = w.sendChunk()
	}
	if err == nil && summaryJSON != nil {
		err = w.store.send(func(s *statements) { s.run("INSERT INTO summary VALUES (?)", string(summaryJSON)) })
	}
	return cmp.Or(w.store.close(), err)
}
