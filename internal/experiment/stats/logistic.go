package stats

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// empiricalLogits stand in for the log odds while terms are chosen. Half a run each way keeps them finite.
func empiricalLogits(s *sample) []float64 {
	logits := make([]float64, len(s.cells))
	for i, c := range s.cells {
		logits[i] = math.Log((c.mean*c.n() + 0.5) / ((1-c.mean)*c.n() + 0.5))
	}
	return logits
}

// firth maximises the likelihood with Firth's penalty. That has a finite maximum even when a factor
// separates the successes from the failures, where the plain likelihood sends coefficients to infinity.
func (m *model) firth() bool {
	const mostSteps, mostHalvings, settled = 200, 30, 1e-7
	best := m.penalised()
	for range mostSteps {
		start, step := slices.Clone(m.beta), make([]float64, len(m.beta))
		for p, c := range m.sample.cells {
			floats.AddScaled(step, c.mean-m.fitted[p]+m.leverage[p]*(0.5-m.fitted[p])/c.n(), m.influence.RawRowView(p))
		}
		for range mostHalvings {
			floats.AddTo(m.beta, start, step)
			if reached := m.penalised(); reached >= best {
				best = reached
				break
			}
			floats.Scale(0.5, step)
		}
		if floats.Norm(step, math.Inf(1)) < settled {
			break
		}
	}
	return !math.IsInf(m.penalised(), -1)
}

func (m *model) penalised() float64 {
	logDet, ok := m.linearise()
	if !ok {
		return math.Inf(-1)
	}
	return m.sample.logLikelihood(func(cell int) float64 { return m.fitted[cell] }) + logDet/2
}

// logLikelihood is that of a proportion's runs, given the chance of a 1 in each cell.
func (s *sample) logLikelihood(chance func(cell int) float64) (sum float64) {
	for i, c := range s.cells {
		if c.mean > 0 {
			sum += c.n() * c.mean * math.Log(chance(i))
		}
		if c.mean < 1 {
			sum += c.n() * (1 - c.mean) * math.Log(1-chance(i))
		}
	}
	return sum
}
