package picket

import (
	"picket/internal/cputime"
	"picket/internal/record"
	"picket/internal/setup"
	"picket/internal/sim"
	"picket/trace"
)

// Internals gives Picket's own packages what lies behind the public API. It may change in any release.
type Internals struct{}

// Setup returns what a scenario was resolved to.
func (Internals) Setup(s *Scenario) *setup.Setup { return s.setup }

// Scenario undoes Setup.
func (Internals) Scenario(s *setup.Setup) *Scenario { return &Scenario{setup: s} }

// Program identifies the running program by its bytes.
func (Internals) Program() string { return build() }

// World returns the truth of a run. Callers must not change it.
func (Internals) World(r *Simulation) *sim.World { return r.world }

// Header returns what is fixed about a run.
func (Internals) Header(r *Simulation) record.Header { return r.header() }

// Writer returns that of a run's recording, or nil.
func (Internals) Writer(r *Simulation) *record.Writer { return r.writer }

// Follow has a run given each of these commands at its step. Those that are due are given at once.
func (Internals) Follow(r *Simulation, commands ...trace.Command) error {
	r.script = append(r.script, commands...)
	return r.followScript()
}

// SnapshotBefore returns a recording's last at or before a step that fits this build, or nil.
func (Internals) SnapshotBefore(recording *record.Recording, step int32) ([]byte, error) {
	snapshot, err := recording.SnapshotBefore(step, build())
	if snapshot == nil {
		return nil, err
	}
	return snapshot.State, err
}

// Restored is New and then Restore, without settling a town that the snapshot would replace.
func (Internals) Restored(s *Scenario, seed uint64, snapshot []byte) (*Simulation, error) {
	world, err := sim.New(s.setup, sim.Options{Seed: seed, Unsettled: true})
	if err != nil {
		return nil, err
	}
	return &Simulation{scenario: s, seed: seed, world: world, cpuAtStart: cputime.Seconds()}, world.Restore(snapshot)
}
