// Package decisions times one civilian's decision on the models that PsychSim was timed on.
package decisions

import (
	"embed"
	"math"
	"math/rand/v2"

	"picket/internal/cputime"
	"picket/mind/policy"
	"picket/scenario"
)

//go:embed models
var models embed.FS

const (
	// people is too many for a branch predictor to learn.
	people = 20_000
	// The best round is kept, so that a busy moment does not count.
	rounds = 7
)

// Model returns "linear", "threshold" or "stochastic", or the standard "civilian".
func Model(name string) (*policy.Model, error) {
	text, err := models.ReadFile("models/" + name + ".yaml")
	if name == "civilian" {
		text, err = scenario.StandardModel, nil
	}
	if err != nil {
		return nil, err
	}
	life, faults := scenario.ParseModel(name, text)
	if faults != nil {
		return nil, faults
	}
	return &life.Model, nil
}

// Result is in seconds of process CPU time.
type Result struct{ Compile, Decision float64 }

// Measure compiles a model, and chooses for people who each have their own state and weights.
func Measure(name string, horizon int, open uint32) (Result, error) {
	m, err := Model(name)
	if err != nil {
		return Result{}, err
	}
	start := cputime.Seconds()
	p, err := policy.Compile(m, horizon, open)
	if err != nil {
		return Result{}, err
	}
	result := Result{cputime.Seconds() - start, math.Inf(1)}
	states, weights := draw(m, people)
	scratch := p.NewScratch()
	for range rounds {
		start = cputime.Seconds()
		for i, state := range states {
			p.Choose(state, weights[i], scratch)
		}
		result.Decision = min(result.Decision, (cputime.Seconds()-start)/people)
	}
	return result, nil
}

// draw returns states from 0 to 1, and weights from 0 to twice their means.
func draw(m *policy.Model, count int) (states, weights [][]float64) {
	random := rand.New(rand.NewPCG(1, 1))
	for range count {
		state, own := make([]float64, len(m.Variables)), m.MeanWeights()
		for i := range state {
			state[i] = random.Float64()
		}
		for i := range own {
			own[i] *= 2 * random.Float64()
		}
		states, weights = append(states, state), append(weights, own)
	}
	return states, weights
}
