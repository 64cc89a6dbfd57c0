package link

import (
	"context"
	"slices"

	"picket"
	"picket/internal/record"
	"picket/trace"
)

// past is what it takes to rebuild a run as it stood at a step. It is read first, so that the recording is not held meanwhile.
type past struct {
	step int32
	// snapshot is the last before the step, or nil. commands are all of those before it.
	snapshot  []byte
	commands  []trace.Command
	chronicle chronicle
}

func (r *Run) pastAt(step int32) (*past, error) {
	if r.Scenario == nil {
		return nil, record.BadInput("this release cannot read the scenario in %s, so it can only play it", r.tape.name)
	}
	if r.Kind == Recorded {
		r.completing.Do(internals.Setup(r.Scenario).Complete)
	}
	p := &past{step: step}
	return p, r.RecordingTo(step, func(recording *record.Recording) (err error) {
		if _, err = recording.Poses(step); err != nil {
			return err
		}
		if p.commands, err = recording.Commands(); err != nil {
			return err
		}
		p.commands = slices.DeleteFunc(p.commands, func(c trace.Command) bool { return c.Step >= step })
		r.mu.Lock()
		p.chronicle = r.chronicle.upTo(step)
		r.mu.Unlock()
		if p.chronicle.recent, err = recording.Events(step-recentSteps+1, step); err == nil {
			p.snapshot, err = internals.SnapshotBefore(recording, step)
		}
		return err
	})
}

// rebuild returns a simulation that stands as the run did. With no snapshot it is fresh, one at time 0, unless that is nil.
func (p *past) rebuild(ctx context.Context, r *Run, fresh *picket.Simulation) (sim *picket.Simulation, err error) {
	switch {
	case p.snapshot != nil:
		sim, err = internals.Restored(r.Scenario, r.Header.Seed, p.snapshot)
	case fresh == nil:
		sim, err = picket.New(r.Scenario, r.Header.Seed, picket.Options{})
	default:
		sim = fresh
	}
	if err == nil {
		err = internals.Follow(sim, p.commands...)
	}
	for err == nil && internals.World(sim).Now < p.step && !sim.Done() {
		if err = ctx.Err(); err == nil {
			err = sim.Step()
		}
	}
	return sim, err
}
