package picket

import (
	"encoding/json"
	"errors"
	"math"

	"picket/internal/files"
	"picket/internal/record"
	"picket/internal/setup"
	"picket/internal/terrain"
	"picket/trace"
)

// Repeat starts a recorded run again from time 0. It is given the recorded commands
// as it goes, and is done where the recording ends. It needs what Resume needs.
func Repeat(path string, options Options) (r *Simulation, err error) {
	recording, err := record.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, recording.Close()) }()
	if recording.LastStep() < 1 {
		return nil, record.BadInput("%s holds no step to repeat", path)
	}
	if r, err = restart(recording, options); err == nil && !recording.Complete() {
		r.lastStep = recording.LastStep()
	}
	return r, err
}

// Resume rebuilds a recorded run as it stood after so many seconds, ready to go
// on or to take another order. It needs nothing but the recording, and the same
// Options.Demons. Another release's models may take the run another way.
// Whoever had been taken over by then still is: see Taken.
func Resume(path string, seconds float64, options Options) (r *Simulation, err error) {
	recording, err := record.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, recording.Close()) }()
	last := record.Seconds(recording.LastStep())
	if !(seconds >= 0 && seconds <= last) {
		return nil, record.BadInput("%s runs from 0 to %g s, so it cannot resume at %g s", path, last, seconds)
	}
	if r, err = restart(recording, options); err != nil {
		return nil, err
	}
	step := int32(math.Round(seconds * trace.StepsPerSecond))
	if r.writer != nil {
		err = r.writer.Branch(options.Record, path, step)
	}
	if err == nil {
		err = r.catchUp(recording, step)
	}
	if err != nil {
		return nil, errors.Join(err, r.Close())
	}
	r.script = nil
	return r, nil
}

// restart returns a recorded run at time 0, with its commands as the script.
func restart(recording *record.Recording, options Options) (*Simulation, error) {
	if options.Record != "" && files.Same(options.Record, recording.Path()) {
		return nil, record.BadInput("the new run cannot be recorded over %s, which it comes from", recording.Path())
	}
	header := recording.Header()
	commands, err := recording.Commands()
	if err != nil {
		return nil, err
	}
	ground, err := terrain.New(header.Plan)
	if err != nil {
		return nil, err
	}
	loaded, err := setup.Rebuild(ground, header.ScenarioFile, []byte(header.ScenarioText), header.Files, header.Sets...)
	if err != nil {
		return nil, err
	}
	r, err := New(&Scenario{setup: loaded}, header.Seed, options)
	if err == nil {
		r.script = commands
	}
	return r, err
}

// catchUp runs to a step. It starts from a snapshot unless the new run is itself recorded or drawn, and so needs every step.
func (r *Simulation) catchUp(recording *record.Recording, step int32) error {
	snapshot, err := recording.SnapshotBefore(step, build())
	if err == nil && snapshot != nil && r.writer == nil && r.picture == nil {
		err = r.Restore(snapshot.State)
	}
	for err == nil && r.world.Now < step && !r.Done() {
		err = r.Step()
	}
	return err
}

// followScript gives the recorded commands that are due before the next step.
func (r *Simulation) followScript() error {
	for ; len(r.script) > 0 && r.script[0].Step <= r.world.Now; r.script = r.script[1:] {
		if r.script[0].Step < r.world.Now {
			continue
		}
		var command Command
		if err := json.Unmarshal([]byte(r.script[0].Body), &command); err != nil {
			return record.BadInput("the recorded command at %s is damaged: %w", record.Clock(r.world.Now), err)
		}
		if err := r.Command(command); err != nil {
			return err
		}
	}
	return nil
}
