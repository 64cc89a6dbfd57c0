package stats

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"
)

// Estimate is a difference or a coefficient, with a test of whether it is 0.
type Estimate struct {
	Interval
	// SE is the standard error, and DF its degrees of freedom.
	SE, DF float64
	// P is the test's own p-value, and Adjusted is Holm's for the family of tests that it is in. Both are NaN if there is no test.
	P, Adjusted float64
}

// Found reports whether chance is an unlikely cause, given how many tests were made.
func (e Estimate) Found() bool { return e.Adjusted < Alpha }

func untested(value float64) Estimate {
	nan := math.NaN()
	return Estimate{around(value, nan), nan, nan, nan, nan}
}

// Paired estimates the mean of to - from, where each pair of values had one seed, by the paired t test.
func Paired(from, to []float64) Estimate {
	differences := floats.SubTo(make([]float64, len(to)), to, from)
	mean, sd := meanAndSD(differences)
	if len(differences) < 2 {
		return untested(mean)
	}
	n := float64(len(differences))
	if noise := rounding * max(floats.Norm(from, math.Inf(1)), floats.Norm(to, math.Inf(1))); sd <= noise {
		sd, mean = 0, significant(mean, noise)
	}
	se := sd / math.Sqrt(n)
	p := twoSided(mean, se, n-1)
	return Estimate{around(mean, critical(Alpha, n-1)*se), se, n - 1, p, p}
}

// rounding is the share of a value that arithmetic alone can change.
const rounding = 1e-11

func significant(value, noise float64) float64 {
	if math.Abs(value) <= noise {
		return 0
	}
	return value
}

// pairedProportions is Paired for values of 0 and 1: McNemar's exact test, and Bonett and Price's interval.
func pairedProportions(from, to []float64) Estimate {
	var gained, lost float64
	for i := range from {
		gained, lost = gained+max(0, to[i]-from[i]), lost+max(0, from[i]-to[i])
	}
	n := float64(len(from))
	if n < 2 {
		return untested((gained - lost) / n)
	}
	up, down := (gained+1)/(n+2), (lost+1)/(n+2)
	se := math.Sqrt((up + down - (up-down)*(up-down)) / (n + 2))
	half := critical(Alpha, math.Inf(1)) * se
	p := min(1, 2*distuv.Binomial{N: gained + lost, P: 0.5}.CDF(min(gained, lost)))
	return Estimate{Interval{(gained - lost) / n, max(-1, up-down-half), min(1, up-down+half)}, se, math.Inf(1), p, p}
}

// holm adjusts the tests of some items, so that the chance of any false alarm among them is at most Alpha.
// A family may be larger than they are, when they were picked from it.
func holm[T any](items []T, family int, of func(*T) *Estimate) {
	var tests []*Estimate
	for i := range items {
		if e := of(&items[i]); !math.IsNaN(e.P) {
			tests = append(tests, e)
		}
	}
	slices.SortStableFunc(tests, func(a, b *Estimate) int { return cmp.Compare(a.P, b.P) })
	family, highest := max(family, len(tests)), 0.0
	for rank, e := range tests {
		highest = max(highest, min(1, float64(family-rank)*e.P))
		e.Adjusted = highest
	}
}
