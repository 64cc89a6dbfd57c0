package stats

import (
	"cmp"
	"math"
	"slices"
)

const (
	// mostLevels is how many levels of a numeric factor are compared one by one. With more, the model's curve stands for them.
	mostLevels = 12
	// curvePoints is how many values along that curve are compared.
	curvePoints = 5
)

// Level is a measure's mean with a factor at one value, averaged over the others.
type Level struct {
	Label string
	// Number is the value of a numeric factor.
	Number float64
	Interval
}

// Effect is a factor's main effect: the greatest change between two of its levels.
type Effect struct {
	Factor  string
	Numeric bool
	// Modelled is set if the levels' means come from the regression, and not straight from the runs.
	Modelled bool
	Levels   []Level
	// From and To index the levels, and From is the earlier.
	From, To int
	Estimate
}

// direct reports whether the means at some factors' levels can be read from the runs.
func (a *analyst) direct(factors ...int) bool {
	return a.complete && !slices.ContainsFunc(factors, func(f int) bool { return len(a.design.Factors[f].Numbers) > mostLevels })
}

// cellsAt lists the cells at which some factors have these levels.
func (a *analyst) cellsAt(holds ...held) (cells []int) {
	for p := range a.cells {
		if !slices.ContainsFunc(holds, func(h held) bool { return a.design.Factors[h.factor].At[p] != h.level }) {
			cells = append(cells, p)
		}
	}
	return cells
}

// average is the mean of those cells.
func (a *analyst) average(holds ...held) quantity {
	q, cells := quantity{weights: make([]float64, len(a.cells))}, a.cellsAt(holds...)
	for _, p := range cells {
		q.value, q.weights[p] = q.value+a.means[p], 1/float64(len(cells))
	}
	q.value /= float64(len(cells))
	return q
}

// reading is a way to find the mean with some factors held: from the runs, or from the model.
type reading struct {
	mean func(...held) quantity
	uncertainty
	// most is how many values of a numeric factor to take.
	most int
}

// read returns false if neither way is open.
func (a *analyst) read(factors ...int) (reading, bool) {
	if a.direct(factors...) {
		return reading{a.average, a.ofRuns, mostLevels}, true
	}
	if a.model == nil || !a.model.has(factors...) {
		return reading{}, false
	}
	if len(factors) > 1 {
		// A product of two factors is straight in each.
		return reading{a.model.margin, a.ofModel, 2}, true
	}
	return reading{a.model.margin, a.ofModel, curvePoints}, true
}

// interval is that of a mean.
func (a *analyst) interval(u uncertainty, q quantity) Interval {
	e := u.estimate(q, 1)
	if a.binary {
		return effectiveWilson(q.value, e.SE, e.DF)
	}
	return e.Interval
}

// change tests a difference between means.
func (a *analyst) change(u uncertainty, q quantity, pickedFrom int) Estimate {
	q.value = significant(q.value, a.noise)
	return u.estimate(q, pickedFrom)
}

func pairs(n int) int { return n * (n - 1) / 2 }

// extremes returns the places of the least and the greatest value, the earlier first.
func extremes(values []float64) (from, to int) {
	low, high := slices.Index(values, slices.Min(values)), slices.Index(values, slices.Max(values))
	if low == high {
		return 0, len(values) - 1
	}
	return min(low, high), max(low, high)
}

func (a *analyst) effects() (effects []Effect) {
	for i, f := range a.design.Factors {
		r, ok := a.read(i)
		if !ok || len(f.Levels) > mostColumns && f.Numbers == nil {
			continue
		}
		e, settings := Effect{Factor: f.Name, Numeric: f.Numbers != nil, Modelled: !a.direct(i)}, f.settings(r.most)
		var means []float64
		for _, s := range settings {
			q := r.mean(held{i, s})
			e.Levels, means = append(e.Levels, Level{s.label, s.number, a.interval(r.uncertainty, q)}), append(means, q.value)
		}
		e.From, e.To = extremes(means)
		pickedFrom := pairs(len(settings))
		if e.Modelled && e.Numeric && !a.model.has(i, i) {
			e.From, e.To, pickedFrom = 0, len(settings)-1, 1
		}
		e.Estimate = a.change(r.uncertainty, r.mean(held{i, settings[e.To]}).minus(r.mean(held{i, settings[e.From]})), pickedFrom)
		if a.binary {
			e.Low, e.High = max(e.Low, -1), min(e.High, 1)
		}
		effects = append(effects, e)
	}
	rank(effects, 0, func(e *Effect) *Estimate { return &e.Estimate })
	return effects
}

// rank adjusts a family of tests, and sorts it: what was found comes first, and then the largest.
func rank[T any](items []T, family int, of func(*T) *Estimate) {
	holm(items, family, of)
	slices.SortStableFunc(items, func(x, y T) int {
		a, b := of(&x), of(&y)
		switch {
		case a.Found() == b.Found():
			return cmp.Compare(math.Abs(b.Value), math.Abs(a.Value))
		case a.Found():
			return -1
		}
		return 1
	})
}
