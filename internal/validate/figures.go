package validate

import (
	"slices"

	"picket/internal/experiment/stats"
)

// figure is for trials that are independent.
func (s share) figure(name string) Figure {
	return estimated(name, "%", "Wilson", stats.Proportion(s.count, s.of))
}

// bySeed is the share of some trials in several conditions' runs, each of which begins again at the first seed.
// Trials that had one seed may go together, so they are not counted as independent.
func bySeed[T any](name string, seeds int, runs []T, of func(T) share) Figure {
	counts, trials := make([]float64, seeds), make([]float64, seeds)
	for i, run := range runs {
		s := of(run)
		counts[i%seeds], trials[i%seeds] = counts[i%seeds]+float64(s.count), trials[i%seeds]+float64(s.of)
	}
	return estimated(name, "%", "Wilson, clustered by seed", stats.Ratio(counts, trials))
}

// once is a share of one trial.
func once(shown bool) (s share) {
	s.add(shown)
	return s
}

func each[T any](runs []T, of func(T) float64) []float64 {
	values := make([]float64, len(runs))
	for i, run := range runs {
		values[i] = of(run)
	}
	return values
}

// median is of seconds. Of an even number it is the upper of the middle two, so that it is some run's own time.
func median(name string, seconds []float64) Figure {
	i := stats.Median(seconds)
	i.Value = slices.Sorted(slices.Values(seconds))[len(seconds)/2]
	return estimated(name, "s", "order statistics", i)
}

func paired(name, unit string, from, to []float64) Figure {
	return estimated(name, unit, "paired t", stats.Paired(from, to).Interval)
}
