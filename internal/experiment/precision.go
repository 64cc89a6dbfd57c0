package experiment

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"picket/internal/experiment/stats"
)

// Precision asks for more replications of each point until its intervals are narrow enough.
type Precision struct {
	Most    int      `json:"most"`
	Targets []Target `json:"targets"`
}

// Target is the largest half-width of the 95 % confidence interval of one measure's mean.
type Target struct {
	// Measure is an index of Study.Measures.
	Measure int     `json:"measure"`
	Within  float64 `json:"within"`
	// Relative makes Within a share of the mean.
	Relative bool `json:"relative,omitempty"`
}

// after returns the next number of replications at which a point is judged. The
// numbers are fixed, so where a point stops depends on no order of finishing.
func (p *Precision) after(replications int) int {
	return min(replications+max(replications/4, 5), p.Most)
}

// halfWidth is that of the report's interval: Wilson's for a proportion, and Student's for anything else.
func halfWidth(kind Kind, values []float64) (half, mean float64) {
	if len(values) < 2 {
		return math.Inf(1), 0
	}
	interval := stats.Mean(values)
	if kind == YesNo {
		interval = stats.Proportion(int(floats.Sum(values)), len(values))
	}
	return (interval.High - interval.Low) / 2, interval.Value
}

// narrow reports whether the replications that a point is to have, all of which are there, meet every target.
func (l *ledger) narrow(point int) (bool, error) {
	targets := l.study.Precision.Targets
	values := make([][]float64, len(targets))
	for replication := 1; replication <= l.points[point-1].wanted; replication++ {
		row, err := l.read(Run{point, replication})
		if err != nil {
			return false, err
		}
		for i, target := range targets {
			if value := row.Values[target.Measure]; !math.IsNaN(value) {
				values[i] = append(values[i], value)
			}
		}
	}
	for i, target := range targets {
		half, mean := halfWidth(l.study.Measures[target.Measure].Kind, values[i])
		if target.Relative {
			target.Within *= math.Abs(mean)
		}
		if half > target.Within {
			return false, nil
		}
	}
	return true, nil
}
