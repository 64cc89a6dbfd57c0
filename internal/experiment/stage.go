package experiment

import (
	"context"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"

	"picket"
	"picket/internal/record"
	"picket/internal/setup"
	"picket/internal/terrain"
	"picket/scenario"
)

// How much a stage keeps built: bytes of packed plans, which come to many times more as maps, and points.
const keptPlans, keptPoints = 8 << 20, 16

// Stage makes a study's runs. Any number of goroutines may use it.
type Stage struct {
	Study *Study
	// Notes are worth knowing, but are no faults.
	Notes scenario.Faults

	inputs inputs
	gauge  *gauge
	maps   shelf[string, *terrain.Map]
	points shelf[int, *picket.Scenario]
	// simulate is replaced by tests that need a run to fail.
	simulate func(context.Context, *picket.Scenario, uint64, picket.Options) (*picket.Summary, error)
}

func newStage(s *Study, in inputs) *Stage {
	stage := &Stage{Study: s, inputs: in, simulate: simulate}
	stage.maps.room, stage.points.room = keptPlans, keptPoints
	return stage
}

// NewStage sets a study up from the content of its inputs.zip. It reads no file.
func NewStage(s *Study, zipped []byte) (*Stage, error) {
	in, err := readInputs(s, zipped)
	if err != nil {
		return nil, record.BadInput("the study's %s is damaged: %w", InputsFile, err)
	}
	stage := newStage(s, in)
	stage.gauge, err = newGauge(s)
	return stage, err
}

func (s *Study) stage() (*Stage, error) {
	zipped, err := setup.ReadLimited(filepath.Join(s.Dir, InputsFile), maxInputs+maxSources)
	if err != nil {
		return nil, record.BadInput("%w", err)
	}
	return NewStage(s, zipped)
}

func (s *Stage) mapNamed(name string) (*terrain.Map, error) {
	return s.maps.get(name, len(s.inputs[name]), func() (*terrain.Map, error) {
		p, err := record.UnpackPlan(s.inputs[name])
		if err != nil {
			return nil, err
		}
		return terrain.New(p)
	})
}

func (s *Stage) scenarioAt(point int) (*picket.Scenario, error) {
	return s.points.get(point, 1, func() (*picket.Scenario, error) {
		ground, err := s.mapNamed(s.Study.Points[point-1].Map)
		if err != nil {
			return nil, err
		}
		loaded, err := setup.Rebuild(ground, s.Study.Scenario, s.inputs[scenarioInput], s.inputs.files(), s.Study.SetsAt(point)...)
		return picket.Internals{}.Scenario(loaded), err
	})
}

// Run makes a run. One that fails is a row with its error, so the only error returned is that of ctx.
func (s *Stage) Run(ctx context.Context, run Run) (Row, error) {
	summary, err := s.play(ctx, run, picket.Options{})
	if err == nil {
		return Row{Run: run, Digest: summary.Digest, Values: s.gauge.read(run.Point, summary)}, nil
	}
	return Row{Run: run, Error: errorText(err), Values: slices.Repeat([]float64{math.NaN()}, len(s.Study.Measures))}, ctx.Err()
}

func errorText(err error) string { return fmt.Sprintf("%.1000s", err.Error()) }

func (s *Stage) play(ctx context.Context, run Run, options picket.Options) (summary *picket.Summary, err error) {
	defer recoverAs(&err)
	loaded, err := s.scenarioAt(run.Point)
	if err != nil {
		return nil, err
	}
	return s.simulate(ctx, loaded, s.Study.SeedOf(run.Replication), options)
}

func recoverAs(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("panic: %v", cause)
	}
}

// simulate stays on one goroutine, where a panic can be caught. A study has whole runs to give to the other cores.
func simulate(ctx context.Context, s *picket.Scenario, seed uint64, options picket.Options) (summary *picket.Summary, err error) {
	options.Workers = 1
	run, err := picket.New(s, seed, options)
	if err != nil {
		return nil, err
	}
	// After a panic, this keeps the recording up to the step before.
	defer func() { err = errors.Join(err, run.Close()) }()
	return run.Run(ctx)
}
