package link

import (
	"errors"
	"sync"
	"time"

	"picket/internal/record"
)

// flushEvery keeps readers of the present from cutting a playing run's recording into tiny pieces.
const flushEvery = 200 * time.Millisecond

// tape is a run's recording, which may be read while it is written.
type tape struct {
	// name is in the served folder, and path is real. Both are empty if the run is not recorded.
	name, path string
	// stamp is that of a file that was opened, and not made.
	stamp string
	// caughtUp is nil except in a branch, where it is closed once the recording has reached the run, or never will.
	caughtUp chan None

	// inUse is held for writing while the file is finished, which needs it to have no reader. Take it before Run.mu.
	inUse   sync.RWMutex
	opening sync.Mutex
	reader  *record.Recording
	flushed time.Time
}

func (t *tape) behind() bool {
	select {
	case <-t.caughtUp:
		return false
	default:
		return t.caughtUp != nil
	}
}

// Recording calls read with the run's recording, which for a live run goes up to the present step. The run goes on meanwhile.
func (r *Run) Recording(read func(*record.Recording) error) error {
	return r.RecordingTo(r.Info().Step, read)
}

// RecordingTo is Recording for a reader who needs no step after this one, which is often cheaper.
func (r *Run) RecordingTo(step int32, read func(*record.Recording) error) error {
	t := &r.tape
	if t.path == "" {
		return record.BadInput("%s is not recorded, so only its present step can be seen", r.ID)
	}
	if t.behind() {
		select {
		case <-t.caughtUp:
		case <-time.After(2 * r.hub.patience):
			return refuse(OverLimit, "the recording of this branch is still catching up with it; ask again later")
		}
	}
	t.inUse.RLock()
	defer t.inUse.RUnlock()
	reader, err := r.reader(step)
	if err != nil {
		return err
	}
	return read(reader)
}

func (r *Run) reader(step int32) (reader *record.Recording, err error) {
	t := &r.tape
	t.opening.Lock()
	defer t.opening.Unlock()
	if r.context.Err() != nil {
		return nil, errClosed
	}
	if t.reader != nil && (step <= t.reader.LastStep() || r.Kind == Recorded) {
		return t.reader, nil
	}
	if r.Info().Playing {
		sleep(r.context, t.flushed.Add(flushEvery))
	}
	if err := r.flush(); err != nil {
		return nil, err
	}
	t.flushed = time.Now()
	if t.reader == nil {
		reader, err = record.Open(t.path)
	} else {
		reader, err = t.reader.Later()
	}
	if err == nil {
		t.reader = reader
	}
	return reader, err
}

// flush returns once every step so far can be read from the file.
func (r *Run) flush() error {
	wait := func() error { return nil }
	err := r.locked(func() (err error) {
		if r.sim != nil && internals.Writer(r.sim) != nil {
			wait, err = internals.Writer(r.sim).Flush()
		}
		return err
	})
	if err != nil {
		return err
	}
	return wait()
}

// finishRecording leaves it as one file.
func (r *Run) finishRecording() (err error) {
	defer survive(&err)
	t := &r.tape
	t.inUse.Lock()
	defer t.inUse.Unlock()
	if t.reader != nil {
		err, t.reader = t.reader.Close(), nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.sim != nil {
		err = errors.Join(err, r.sim.Close())
	}
	return err
}
