package picket

import (
	"context"
	"errors"
	"fmt"
	"image"

	"picket/geo"
	"picket/internal/cputime"
	"picket/internal/picture"
	"picket/internal/record"
	"picket/internal/sim"
	"picket/mind"
	"picket/trace"
)

// MaxSeed is the largest seed. Spreadsheets and JavaScript keep every seed up to it exactly.
const MaxSeed = 1e15 - 1

// Options are the choices for one run. Only Demons changes its result.
type Options struct {
	// Workers is how many goroutines sense and think; 0 chooses by the size of the run.
	Workers int
	// Record names a file to record the run in. An existing one is replaced only with Replace.
	Record  string
	Replace bool
	// Picture gathers what Simulation.Picture draws.
	Picture bool
	// Leaders names up to four commanders whose decision planes and bodies it draws. By default it chooses two.
	Leaders []string
	// Explain makes frames hold decisions even when nothing is recorded.
	Explain bool
	// Demons join every soldier's own.
	Demons []mind.Demon
}

// Simulation is one run of a scenario. One goroutine at a time may use it.
type Simulation struct {
	scenario *Scenario
	seed     uint64
	world    *sim.World
	writer   *record.Writer
	picture  *picture.Run
	// snapshotEvery is the number of steps between the snapshots in the recording.
	snapshotEvery int32
	// cpuAtStart is the process's processor time when the run was made.
	cpuAtStart float64
	// script is the recorded commands that a repeated run has yet to be given, and lastStep, unless 0, is where it stops.
	script   []trace.Command
	lastStep int32
}

// New places everyone and returns the run at time 0. Close it if it is being recorded.
func New(s *Scenario, seed uint64, options Options) (*Simulation, error) {
	if seed > MaxSeed {
		return nil, record.BadInput("the seed must be under 10^15, not %d", seed)
	}
	r := &Simulation{scenario: s, seed: seed, cpuAtStart: cputime.Seconds()}
	explain := options.Explain || options.Record != "" || options.Picture && picture.WantsDecisions(s.headcount())
	var err error
	r.world, err = sim.New(s.setup, sim.Options{
		Seed: seed, Workers: options.Workers, Demons: options.Demons, Explain: explain, Observe: options.Picture,
	})
	if err != nil {
		return nil, err
	}
	if !options.Picture && options.Record == "" {
		return r, nil
	}
	header := r.header()
	if options.Picture {
		r.picture = picture.NewRun(fmt.Sprintf("%s (%s mode)", s.Name(), s.Mode()), header.Plan, header.Roster, header.Places)
		r.picture.AddTown(header.Town, header.Start)
		if err := r.picture.Follow(options.Leaders...); err != nil {
			return nil, err
		}
	}
	if options.Record != "" {
		header.Build, r.snapshotEvery = build(), snapshotInterval(&header)
		if r.writer, err = record.Create(options.Record, header, options.Replace); err != nil {
			return nil, err
		}
	}
	if err := r.observe(); err != nil {
		return nil, errors.Join(err, r.Close())
	}
	return r, nil
}

func (s *Scenario) headcount() (soldiers, civilians int) {
	for i := range s.setup.Units {
		soldiers += s.setup.Units[i].Size
	}
	if s.setup.Civilians != nil {
		civilians = s.setup.Civilians.Count
	}
	return soldiers, civilians
}

// Done reports whether the scenario's duration has passed or its `until` condition has held.
func (r *Simulation) Done() bool { return r.world.Ended || r.lastStep > 0 && r.world.Now >= r.lastStep }

// Seconds returns the simulated time so far.
func (r *Simulation) Seconds() float64 { return record.Seconds(r.world.Now) }

// Step advances the run by 100 ms. Once the run is done it does nothing.
func (r *Simulation) Step() error {
	if r.Done() {
		return nil
	}
	if err := r.followScript(); err != nil {
		return err
	}
	if err := r.world.Step(); err != nil {
		return record.BadInput("%w", err)
	}
	return r.observe()
}

// Run steps to the end, or until ctx is cancelled, and closes the recording.
func (r *Simulation) Run(ctx context.Context) (*Summary, error) {
	var err error
	for !r.Done() && err == nil {
		if err = ctx.Err(); err == nil {
			err = r.Step()
		}
	}
	summary, closing := r.finish()
	return summary, errors.Join(err, closing)
}

// Roster names everyone. Frames refer to people by their index in it.
func (r *Simulation) Roster() []trace.Person { return r.world.Roster() }

// Places returns where the scenario's named places are.
func (r *Simulation) Places() map[string]geo.Vec {
	places := map[string]geo.Vec{}
	for _, place := range r.scenario.setup.Places {
		places[place.Name] = place.At.Vec
	}
	return places
}

// Frame returns the last step: everyone's pose, its events and its decisions. The next step reuses it.
func (r *Simulation) Frame() *trace.Frame { return r.world.Frame() }

// Events returns those of the last step, more cheaply than Frame. The next step reuses the slice.
func (r *Simulation) Events() []trace.Event { return r.world.Events() }

// Picture draws the run so far. It needs Options.Picture.
func (r *Simulation) Picture() (image.Image, error) {
	if r.picture == nil {
		return nil, errors.New("the run was started without Options.Picture")
	}
	return r.picture.Draw(), nil
}

// Snapshot returns the whole state of the run, for the same build to Restore.
func (r *Simulation) Snapshot() ([]byte, error) { return r.world.Snapshot() }

// Restore returns to a snapshot of the same scenario and seed.
func (r *Simulation) Restore(snapshot []byte) error {
	if r.writer != nil || r.picture != nil {
		return errors.New("a run that is being recorded or drawn cannot jump to a snapshot")
	}
	return r.world.Restore(snapshot)
}
