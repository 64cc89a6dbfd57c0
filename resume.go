package picket

import (
	"encoding/json"
	"errors"
	"math"

	"picket/internal/record"
	"picket/internal/setup"
	"picket/internal/terrain"
	"picket/trace"
)

// Resume rebuilds a recorded run as it stood after so many seconds, ready to go
// on or to take another order. It needs nothing but the recording, and the same
// Options.Demons. Another release's models may take the run another way.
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
	header := recording.Header()
	ground, err := terrain.New(header.Plan)
	if err != nil {
		return nil, err
	}
	loaded, err := setup.Rebuild(ground, header.ScenarioFile, []byte(header.ScenarioText), header.Files, header.Sets...)
	if err != nil {
		return nil, err
	}
	if r, err = New(&Scenario{setup: loaded}, header.Seed, options); err != nil {
		return nil, err
	}
	if err := r.catchUp(recording, int32(math.Round(seconds*trace.StepsPerSecond))); err != nil {
		return nil, errors.Join(err, r.Close())
	}
	return r, nil
}

// catchUp runs to a step, repeating the recorded commands. It starts from a
// snapshot unless the new run is itself recorded or drawn, and so needs every step.
func (r *Simulation) catchUp(recording *record.Recording, step int32) error {
	snapshot, err := recording.SnapshotBefore(step, build())
	if err == nil && snapshot != nil && r.writer == nil && r.picture == nil {
		err = r.Restore(snapshot.State)
	}
	if err != nil {
		return err
	}
	commands, err := recording.Commands()
	for err == nil && r.world.Now < step && !r.Done() {
		for ; len(commands) > 0 && commands[0].Step <= r.world.Now; commands = commands[1:] {
			if commands[0].Step < r.world.Now {
				continue
			}
			var command Command
			if err := json.Unmarshal([]byte(commands[0].Body), &command); err != nil {
				return err
			}
			if err := r.Command(command); err != nil {
				return err
			}
		}
		err = r.Step()
	}
	return err
}
