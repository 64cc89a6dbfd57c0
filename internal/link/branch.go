package link

import (
	"cmp"
	"errors"
	"slices"

	"picket"
	"picket/internal/record"
	"picket/trace"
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
		run, err := parent.Branch(*cmp.Or(p.Step, new(parent.Info().Step)))
		if err != nil {
			return RunInfo{}, err
		}
		return run.Info(), nil
	})
}

// Branch returns a new live run that has gone as this one did up to a step. It starts from a snapshot, and can be played at once.
// Its recording needs every step, so a second simulation makes that from time 0, and takes the first one's place when it has caught up.
func (r *Run) Branch(step int32) (*Run, error) {
	if err := r.hub.makeRoom(); err != nil {
		return nil, err
	}
	ahead, commands, err := r.rebuiltAt(step)
	if err != nil {
		return nil, err
	}
	var recent []trace.Event
	err = r.RecordingTo(step, func(recording *record.Recording) (err error) {
		recent, err = recording.Events(step-recentSteps+1, step)
		return err
	})
	if err != nil {
		return nil, err
	}
	run, err := r.hub.begin(r.source, r.Scenario, r.Header.Seed, true)
	if err != nil {
		return nil, err
	}
	recorder := run.sim
	r.mu.Lock()
	run.chronicle = r.chronicle.upTo(step)
	r.mu.Unlock()
	run.sim, run.step, run.done, run.chronicle.recent = ahead, internals.World(ahead).Now, ahead.Done(), recent
	run.parent, run.packed, run.unrecorded, run.tape.caughtUp = &Parent{r.ID, r.tape.name, step}, r.packed, commands, make(chan None)
	if taken := ahead.Taken(); taken != nil && !run.done {
		run.fault = run.give(picket.Command{Release: taken})
	}
	run.fault = cmp.Or(run.fault, internals.Writer(recorder).Branch(run.tape.path, r.tape.path, step))
	go run.catchUp(recorder)
	return run, r.hub.add(run, nil)
}

// rebuiltAt returns a simulation, not recorded, that stands as the run did at a step, and the commands that took it there.
func (r *Run) rebuiltAt(step int32) (sim *picket.Simulation, commands []trace.Command, err error) {
	if r.Scenario == nil {
		return nil, nil, record.BadInput("this release cannot read the scenario in %s, so it can only play it", r.tape.name)
	}
	if r.Kind == Recorded {
		r.completing.Do(internals.Setup(r.Scenario).Complete)
	}
	err = r.RecordingTo(step, func(recording *record.Recording) (err error) {
		if _, err = recording.Poses(step); err != nil {
			return err
		}
		if commands, err = recording.Commands(); err != nil {
			return err
		}
		commands = slices.DeleteFunc(commands, func(c trace.Command) bool { return c.Step >= step })
		if sim, err = picket.New(r.Scenario, r.Header.Seed, picket.Options{}); err != nil {
			return err
		}
		return internals.CatchUp(sim, recording, commands, step)
	})
	return sim, commands, err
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
