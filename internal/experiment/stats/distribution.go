package stats

import (
	"cmp"
	"math"
	"slices"
)

// Spread is where values lie.
type Spread struct {
	Least, P5, Q1, Median, Q3, P95, Greatest float64
}

func spreadOf(sorted []float64) Spread {
	at := func(q float64) float64 { return quantile(sorted, q) }
	return Spread{at(0), at(0.05), at(0.25), at(0.5), at(0.75), at(0.95), at(1)}
}

// Histogram counts values in bins of one width. The last bin includes its upper edge.
type Histogram struct {
	Start, Width float64
	Counts       []int
}

// histogram gives whole numbers bins of a whole width, so that no bin holds more of them than its neighbours can.
func histogram(sorted []float64) Histogram {
	const bins = 30
	low, high := sorted[0], sorted[len(sorted)-1]
	h := Histogram{Start: low, Width: (high - low) / bins, Counts: make([]int, bins)}
	if low == high || !slices.ContainsFunc(sorted, func(v float64) bool { return v != math.Trunc(v) }) {
		h.Start, h.Width = low-0.5, math.Ceil((high-low+1)/bins)
		h.Counts = h.Counts[:min(bins, int((high-low)/h.Width)+1)]
	}
	for _, v := range sorted {
		h.Counts[int(min((v-h.Start)/max(h.Width, math.SmallestNonzeroFloat64), float64(len(h.Counts)-1)))]++
	}
	return h
}

// Outlier is a run that is far from what its point usually gives.
type Outlier struct {
	// Run indexes Runs.
	Run int
	// Usual is the mean of the other runs at its point or, with one replication, what the other points predict.
	Value, Usual float64
	// Score is how many standard deviations apart those are. It ranks runs, and is no test.
	Score float64
}

// outliers returns the oddest runs, at most one for each point.
func (a *analyst) outliers() (odd []Outlier) {
	const most, far = 5, 3
	for i := range a.cells {
		var oddest Outlier
		for j := range a.cells[i].runs {
			if o := a.outlier(i, j); math.Abs(o.Score) > math.Abs(oddest.Score) {
				oddest = o
			}
		}
		if math.Abs(oddest.Score) >= far {
			odd = append(odd, oddest)
		}
	}
	slices.SortStableFunc(odd, func(x, y Outlier) int { return cmp.Compare(math.Abs(y.Score), math.Abs(x.Score)) })
	return odd[:min(len(odd), most)]
}

func (a *analyst) outlier(cell, run int) Outlier {
	// A point's own spread is blended with so many runs' worth of the pooled one, since a few runs can agree by luck.
	const borrowed = 4
	c := &a.cells[cell]
	o, n := Outlier{Run: int(c.runs[run]), Value: c.values[run]}, c.n()
	var sd float64
	switch m := a.model; {
	case n > 1:
		o.Usual = (n*c.mean - o.Value) / (n - 1)
		others := max(0, (n-1)*c.sd*c.sd-(o.Value-c.mean)*(o.Value-o.Usual))
		sd = math.Sqrt((others + borrowed*a.pooled) / (n - 2 + borrowed) * n / (n - 1))
	case !a.replicated() && m != nil && m.spare() > 1 && !m.alone(cell):
		o.Usual = o.Value - m.leftOut[cell]
		sd = m.miss / math.Sqrt(1-m.leverage[cell])
	}
	if sd > a.noise {
		o.Score = (o.Value - o.Usual) / sd
	}
	return o
}
