package stats

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

func simulate(points, replications int, value func(point, replication int) float64) (runs Runs) {
	for p := range points {
		for r := range replications {
			runs.Point, runs.Replication, runs.Value = append(runs.Point, int32(p)), append(runs.Replication, int32(r)), append(runs.Value, value(p, r))
		}
	}
	return runs
}

// plan is each point's factors, from -1 to 1. They are named x0, x1 and so on.
type plan [][]float64

func latin(random *rand.Rand, points, factors int) plan {
	x := make(plan, points)
	for range factors {
		for p, rank := range random.Perm(points) {
			x[p] = append(x[p], 2*float64(rank)/float64(points-1)-1)
		}
	}
	return x
}

func factorial(levels ...int) plan {
	x := plan{nil}
	for _, count := range levels {
		var wider plan
		for _, point := range x {
			for level := range count {
				wider = append(wider, append(slices.Clone(point), 2*float64(level)/float64(count-1)-1))
			}
		}
		x = wider
	}
	return x
}

// design makes categories of the factors that are listed.
func (x plan) design(categorical ...int) Design {
	var names []string
	points := make([][]string, len(x))
	for f := range x[0] {
		names = append(names, fmt.Sprint("x", f))
		for p := range x {
			if points[p] = append(points[p], fmt.Sprint(x[p][f])); slices.Contains(categorical, f) {
				points[p][f] = "kind " + points[p][f]
			}
		}
	}
	return NewDesign(names, points)
}

func effectOf(a Analysis, factor string) Effect {
	for _, e := range a.Effects {
		if e.Factor == factor {
			return e
		}
	}
	return Effect{Estimate: untested(0)}
}

func normals(random *rand.Rand, n int) []float64 {
	values := make([]float64, n)
	for i := range values {
		values[i] = random.NormFloat64()
	}
	return values
}

func oneIf(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
