// Package latin arranges nearly orthogonal Latin hypercubes of any size.
//
// It starts from a shuffle and swaps pairs of values within a column, so each
// column keeps the values that it was given. Swaps first spread the points
// apart, while correlation is made to cost more and more; at the end only
// correlation counts. The same columns give the same design on every machine.
package latin

import (
	"math"
	"math/rand/v2"
	"slices"
)

// Column is one factor's value at each point, in any order.
type Column struct {
	Values []float64
	// Unordered means that the values only name categories, all equally far apart.
	Unordered bool
}

const (
	// mostSpread is the size past which points are not spread, as that needs every distance. A shuffle fills the space well by then.
	mostSpread = 1100
	// effort bounds the arithmetic of each phase, and so the time.
	effort = 150_000_000
	// goodEnough is the correlation that a design is tried again to beat.
	goodEnough = 0.02
)

// Arrange reorders each column's values.
func Arrange(columns []Column) {
	if len(columns) < 2 {
		return
	}
	points, random := len(columns[0].Values), rand.NewPCG(1, 2)
	best, least := make([][]float64, len(columns)), math.Inf(1)
	// Small designs have few arrangements and many dead ends, and are quick to try again.
	for range min(max(4000/(points*len(columns)), 1), 12) {
		d := newDesign(columns, random)
		if points <= mostSpread {
			d.spread()
		}
		d.decorrelate()
		if largest := d.largest(); largest < least {
			least = largest
			for f := range best {
				best[f] = slices.Clone(columns[f].Values)
			}
		}
		if least < goodEnough {
			break
		}
	}
	for f := range best {
		copy(columns[f].Values, best[f])
	}
}

// LargestCorrelation returns the largest size of Pearson's correlation between two columns.
func LargestCorrelation(columns []Column) float64 {
	if len(columns) < 2 {
		return 0
	}
	return measure(columns).largest()
}

// design keeps the correlations up to date as values are swapped.
type design struct {
	columns []Column
	// scores are the values by point and then column, centred and scaled so that sums of their products are correlations.
	scores       [][]float64
	correlations [][]float64
	random       *rand.PCG
}

func newDesign(columns []Column, random *rand.PCG) *design {
	for _, c := range columns {
		for i := range c.Values {
			j := random.Uint64() % uint64(i+1)
			c.Values[i], c.Values[j] = c.Values[j], c.Values[i]
		}
	}
	d := measure(columns)
	d.random = random
	return d
}

func measure(columns []Column) *design {
	points := len(columns[0].Values)
	d := &design{columns: columns, scores: grid(points, len(columns)), correlations: grid(len(columns), len(columns))}
	for f, c := range columns {
		if slices.Min(c.Values) == slices.Max(c.Values) {
			continue
		}
		var mean, squares float64
		for _, value := range c.Values {
			mean += value / float64(points)
		}
		for _, value := range c.Values {
			squares += float64((value - mean) * (value - mean))
		}
		for i, value := range c.Values {
			d.scores[i][f] = (value - mean) / math.Sqrt(squares)
		}
	}
	for _, point := range d.scores {
		for f, row := range d.correlations {
			for g := range f {
				row[g] += float64(point[f] * point[g])
				d.correlations[g][f] = row[g]
			}
		}
	}
	return d
}

func grid(rows, columns int) [][]float64 {
	return slices.Collect(slices.Chunk(make([]float64, rows*columns), columns))
}

func (d *design) largest() (largest float64) {
	for _, row := range d.correlations {
		largest = max(largest, slices.Max(row), -slices.Min(row))
	}
	return largest
}
