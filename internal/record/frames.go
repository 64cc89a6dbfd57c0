package record

import (
	"fmt"
	"iter"

	"picket/trace"
)

// Poses returns everyone's pose at a step, in roster order.
func (r *Recording) Poses(step int32) ([]trace.Pose, error) {
	if err := r.checkStep(step); err != nil {
		return nil, err
	}
	t, err := r.tracksAt(step)
	if err != nil {
		return nil, err
	}
	poses := make([]trace.Pose, len(t.states))
	return poses, r.damaged(t.read(step, poses))
}

// Frames yields the poses and events of each step from one to another, both
// included, as far as the recording goes. It reuses the frame. Decisions are
// left out: DecisionAt and DecisionsBack find them.
func (r *Recording) Frames(from, to int32) iter.Seq2[*trace.Frame, error] {
	return func(yield func(*trace.Frame, error) bool) {
		to := min(to, r.last)
		f := &trace.Frame{Poses: make([]trace.Pose, len(r.header.Roster))}
		var t *trackReader
		var events []trace.Event
		outside := outsideReader{last: -1}
		for step := max(from, 0); step <= to; step++ {
			var err error
			if t == nil || step > t.last {
				if t, err = r.tracksAt(step); err == nil {
					events, err = r.Events(step, t.last)
				}
			}
			if err == nil {
				err = r.damaged(t.read(step, f.Poses))
			}
			if err == nil {
				f.Outsiders, err = outside.read(r, step, f.Outsiders[:0])
			}
			if err != nil {
				yield(nil, err)
				return
			}
			n := 0
			for n < len(events) && events[n].Step == step {
				n++
			}
			f.Step, f.Events, events = step, events[:n:n], events[n:]
			if !yield(f, nil) {
				return
			}
		}
	}
}

func (r *Recording) checkStep(step int32) error {
	switch {
	case r.last < 0:
		return BadInput("%s holds no steps: the run was stopped as it began", r.path)
	case step >= 0 && step <= r.last:
		return nil
	}
	why := ""
	if step > r.last && !r.Complete() {
		why = " (the run did not finish)"
	}
	return BadInput("%s is outside the recording, which runs from 0s to %s%s", Clock(step), Clock(r.last), why)
}

// trackReader reads forward through one chunk of tracks.
type trackReader struct {
	first, next, last int32
	data              *coder
	states            []trackState
}

func (r *Recording) tracksAt(step int32) (*trackReader, error) {
	t := &trackReader{states: make([]trackState, len(r.header.Roster))}
	var data []byte
	err := r.db.QueryRow("SELECT first_step, last_step, data FROM tracks WHERE first_step <= ? ORDER BY first_step DESC LIMIT 1", step).
		Scan(&t.first, &t.last, &data)
	if err == nil && (step > t.last || step < t.first) {
		err = fmt.Errorf("the tracks at %s are missing", Clock(step))
	}
	if err == nil {
		data, err = unpack(data)
	}
	t.next, t.data = t.first, reader(data)
	return t, r.damaged(err)
}

// read moves on to a step and fills poses.
func (t *trackReader) read(step int32, poses []trace.Pose) error {
	for ; t.next <= step; t.next++ {
		if readPoses(t.data, t.states, t.next == t.first); t.data.broken {
			return errGarbled
		}
	}
	for i := range poses {
		poses[i] = t.states[i].pose()
	}
	return nil
}
