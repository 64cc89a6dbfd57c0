package stats

import "math"

// Comparison is the change from one level of a factor to another, seed for seed.
type Comparison struct {
	Factor, From, To string
	// Pairs counts the replications in which every run of both levels has a value.
	Pairs int
	Estimate
}

// compareLevels sets each level against each other one or, if there are many, against the first.
// Only in a complete design are the other factors the same on both sides.
func (a *analyst) compareLevels() (all []Comparison) {
	const mostForAllPairs = 5
	for i, f := range a.design.Factors {
		if !a.complete || len(f.Levels) > mostLevels {
			continue
		}
		var means [][]float64
		for level := range f.Levels {
			means = append(means, a.byReplication(a.cellsAt(held{i, f.setting(level)})))
		}
		for from := range means {
			for to := from + 1; to < len(means) && (from == 0 || len(means) <= mostForAllPairs); to++ {
				e, pairs := compare(means[from], means[to], a.binary && len(means) == len(a.cells))
				all = append(all, Comparison{f.Name, f.Levels[from], f.Levels[to], pairs, e})
			}
		}
	}
	holm(all, 0, func(c *Comparison) *Estimate { return &c.Estimate })
	return all
}

// compare pairs the replications that both sides have.
func compare(from, to []float64, binary bool) (e Estimate, pairs int) {
	var before, after []float64
	for r := range from {
		if !math.IsNaN(from[r] + to[r]) {
			before, after = append(before, from[r]), append(after, to[r])
		}
	}
	switch {
	case before == nil:
		return untested(math.NaN()), 0
	case binary:
		return pairedProportions(before, after), len(before)
	}
	return Paired(before, after), len(before)
}
