package stats

import (
	"math"

	"gonum.org/v1/gonum/floats"
)

// doubt is one reason why an estimate could be wrong. Given the weight of each cell's mean in the
// estimate, it returns a standard error and its degrees of freedom.
type doubt func(weights []float64) (se, df float64)

// seeds is the doubt that other seeds would give another answer. It sums the deviations of each replication's runs
// before squaring, so it holds whatever the variance at each point and however closely common seeds tie points together.
func (s *sample) seeds(weights []float64) (se, df float64) {
	sums := make([]float64, s.replications)
	var variance, all, perRun float64
	for i, w := range weights {
		c := &s.cells[i]
		if w == 0 {
			continue
		}
		all, perRun = all+w*w, perRun+w*w/c.n()
		if len(c.runs) == 1 {
			variance += w * w * s.pooled
			continue
		}
		scale := w / math.Sqrt(c.n()*(c.n()-1))
		for j, run := range c.runs {
			sums[s.Replication[run]] += scale * (c.values[j] - c.mean)
		}
	}
	if all == 0 {
		return 0, 1
	}
	// The degrees of freedom are one less than the replications: their harmonic mean, where points differ.
	return significant(math.Sqrt(variance+floats.Dot(sums, sums)), s.noise), max(1, all/perRun-1)
}

// scatter is the doubt that other points would give another answer, because the model does not fit
// them. It is the HC3 sandwich on the points' means, and does not shrink with more replications.
func (m *model) scatter(weights []float64) (se, df float64) {
	variance := 0.0
	for i, w := range weights {
		variance += w * w * m.leftOut[i] * m.leftOut[i]
	}
	return significant(math.Sqrt(variance), m.sample.noise), float64(m.spare())
}

// binomial is a logistic model's own doubt. It is all that is left where outcomes are separated, and no run deviates.
func (m *model) binomial(weights []float64) (se, df float64) {
	variance := 0.0
	for i, w := range weights {
		variance += w * w * m.fitted[i] * (1 - m.fitted[i]) / m.sample.cells[i].n()
	}
	return math.Sqrt(variance), math.Inf(1)
}

// uncertainty is the doubts that apply to an estimate. The greatest of them counts, and one of 0 only if all are.
type uncertainty []doubt

// quantity is a value, and how much it moves with each cell's mean.
type quantity struct {
	value   float64
	weights []float64
}

func (q quantity) minus(other quantity) quantity {
	return quantity{q.value - other.value, floats.SubTo(make([]float64, len(q.weights)), q.weights, other.weights)}
}

// estimate tests a quantity that was picked as the largest of so many. Bonferroni's rule allows for that, in the interval too.
func (u uncertainty) estimate(q quantity, pickedFrom int) Estimate {
	e, widest := untested(q.value), -1.0
	for _, doubt := range u {
		se, df := doubt(q.weights)
		if se == 0 && widest > 0 {
			continue
		}
		if p := min(1, float64(pickedFrom)*twoSided(q.value, se, df)); widest <= 0 || p > e.P {
			e.P, e.Adjusted = p, p
		}
		if half := se * critical(Alpha/float64(pickedFrom), df); half > widest {
			widest, e.Interval, e.SE, e.DF = half, around(q.value, half), se, df
		}
	}
	return e
}
