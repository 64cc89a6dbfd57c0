package stats

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"
)

// Analysis is all that is said of one measure.
type Analysis struct {
	// Runs counts those that have a value.
	Runs int
	// Proportion is set if every value is 0 or 1.
	Proportion bool
	// Replicated is set if some point has more than one run, and Complete if the points with a value make a full factorial.
	Replicated, Complete bool
	// Mean counts each point alike.
	Mean      Interval
	Spread    Spread
	Histogram Histogram
	// Explained is the share of the variance among runs that is due to their points. The rest is chance. It is NaN without replications.
	Explained float64
	Points    []Point
	// Effects and Interactions put what was found first, and then the largest.
	Effects      []Effect
	Interactions []Interaction
	Comparisons  []Comparison
	// Regression is nil if nothing varies, or if it cannot be solved.
	Regression *Regression
	Outliers   []Outlier
}

// Point is a measure at one point.
type Point struct {
	// Index is its place in the design.
	Index, Runs int
	Mean        Interval
	Spread      Spread
	// Change is from the first point, seed for seed.
	Change Estimate
}

// analyst holds what the parts of an analysis share.
type analyst struct {
	*sample
	design   Design
	complete bool
	model    *model
	// ofRuns applies to averages of the runs, and ofModel to what the model says.
	ofRuns, ofModel uncertainty
}

// Analyse takes time in proportion to the runs, and keeps nothing of them.
func Analyse(design Design, runs Runs) Analysis {
	s := newSample(design.Points, runs)
	var points []int
	var values []float64
	for _, c := range s.cells {
		points, values = append(points, c.point), append(values, c.values...)
	}
	if points == nil {
		return Analysis{}
	}
	slices.Sort(values)
	a := &analyst{sample: s, design: design.varying(points)}
	a.complete = a.design.complete()
	if s.replicated() {
		a.ofRuns = uncertainty{s.seeds}
	}
	result := Analysis{
		Runs: len(values), Proportion: s.binary, Replicated: s.replicated(), Complete: a.complete,
		Mean: a.interval(a.ofRuns, a.average()), Spread: spreadOf(values), Histogram: histogram(values), Explained: math.NaN(), Points: a.points(),
	}
	if result.Spread.Least == result.Spread.Greatest {
		return result
	}
	if s.replicated() {
		result.Explained = max(0, 1-s.pooled/stat.Variance(values, nil))
	}
	if len(a.design.Factors) > 0 {
		if a.model = fit(a.design, s, a.complete && s.replicated()); a.model != nil {
			a.doubtModel()
			result.Regression = a.regression()
		}
		result.Effects, result.Interactions, result.Comparisons = a.effects(), a.interactions(), a.compareLevels()
	}
	result.Outliers = a.outliers()
	return result
}

// doubtModel settles which doubts apply. In a complete design whatever the model lacks is balanced across
// each factor's levels, so the scatter of points counts only where no replications can speak for chance.
func (a *analyst) doubtModel() {
	a.ofModel = slices.Clone(a.ofRuns)
	if a.model.spare() > 0 && (!a.complete || !a.replicated()) {
		a.ofModel = append(a.ofModel, a.model.scatter)
	}
	if !a.replicated() {
		a.ofRuns = slices.Clone(a.ofModel)
	}
}

func (a *analyst) points() []Point {
	points, first := make([]Point, len(a.cells)), a.byReplication([]int{0})
	for i, c := range a.cells {
		p := Point{c.point, len(c.runs), Mean(c.values), spreadOf(slices.Sorted(slices.Values(c.values))), untested(math.NaN())}
		if a.binary {
			p.Mean = Proportion(int(math.Round(c.mean*c.n())), p.Runs)
		}
		if i > 0 {
			paired := make([]float64, len(c.runs))
			for j, run := range c.runs {
				paired[j] = first[a.Replication[run]]
			}
			p.Change, _ = compare(paired, c.values, a.binary)
		}
		points[i] = p
	}
	holm(points, 0, func(p *Point) *Estimate { return &p.Change })
	return points
}
