package link

import (
	"cmp"
	"context"
	"errors"
	"os"

	"picket"
)

// BranchParams names a moment of a recording, or of a live run that is recorded.
type BranchParams struct {
	Run string `json:"run"`
	// Step is by default the present one.
	Step *int32 `json:"step,omitempty"`
}

func init() {
	Register("branch", "Starts a new, paused live run from a moment of another. Everyone in it has his own mind.", func(c *Client, p BranchParams) (RunInfo, error) {
		parent, err := c.Hub.Run(p.Run)
		if err != nil {
			return RunInfo{}, err
		}
		run, err := parent.Branch(c.Context, *cmp.Or(p.Step, new(parent.Info().Step)))
		if err != nil {
			return RunInfo{}, err
		}
		return run.Info(), nil
	})
}

// Branch returns a new live run that has gone as this one did up to a step. If there is a snapshot it starts from that, and since its
// recording needs every step, a second simulation makes that from time 0, and takes the first one's place when it has caught up.
func (r *Run) Branch(ctx context.Context, step int32) (*Run, error) {
	if _, err := r.hub.idlest(); err != nil {
		return nil, err
	}
	past, err := r.pastAt(step)
	if err != nil {
		return nil, err
	}
	run, err := r.hub.begin(r.source, r.Scenario, r.Header.Seed, true)
	if err != nil {
		return nil, err
	}
	recorder := run.sim
	ahead, err := past.rebuild(ctx, r, recorder)
	if err == nil {
		err = internals.Writer(recorder).Branch(run.tape.path, r.tape.path, step)
	}
	if err != nil {
		return nil, errors.Join(err, run.close(), os.Remove(run.tape.path))
	}
	run.sim, run.step, run.done, run.chronicle = ahead, internals.World(ahead).Now, ahead.Done(), past.chronicle
	run.parent, run.packed = &Parent{r.ID, r.tape.name, step}, r.packed
	if ahead != recorder {
		run.unrecorded, run.tape.caughtUp = past.commands, make(chan None)
	}
	if taken := ahead.Taken(); taken != nil && !run.done {
		run.fault = run.give(picket.Command{Release: taken})
	}
	if ahead != recorder {
		go run.catchUp(recorder)
	} else if run.done {
		run.fault = run.finishRecording()
	}
	return run, r.hub.add(run)
}

func (r *Run) catchUp(recorder *picket.Simulation) {
	var err error
	for level := false; !level && err == nil; {
		if level, err = r.catchUpStep(recorder); !level && r.context.Err() != nil {
			err = errors.New("the branch was closed before its recording had caught up, so that stops short")
		}
	}
	if err == nil {
		if r.Info().Done {
			_ = r.finishRecording() // closing the run would only fail in the same way
		}
		return
	}
	err = errors.Join(err, recorder.Close())
	r.mu.Lock()
	defer r.mu.Unlock()
	r.fault = cmp.Or(r.fault, err)
	r.pause()
	close(r.tape.caughtUp)
}

func (r *Run) catchUpStep(recorder *picket.Simulation) (level bool, err error) {
	defer survive(&err)
	if level, err = r.handOver(recorder); level || err != nil {
		return level, err
	}
	recorder.Percepts() // or a client would be sent all that his people heard on the way
	return false, recorder.Step()
}

// handOver passes the latest commands to the recorder, and makes it the run's simulation if it has caught up.
func (r *Run) handOver(recorder *picket.Simulation) (level bool, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	err, r.unrecorded = internals.Follow(recorder, r.unrecorded...), nil
	switch world := internals.World(recorder); {
	case err != nil || world.Now < r.step && !recorder.Done():
		return false, err
	case world.Digest != internals.World(r.sim).Digest:
		return false, errors.New("the branch went another way when it was repeated from the start, so it cannot be recorded")
	}
	r.sim = recorder
	close(r.tape.caughtUp)
	return true, nil
}
