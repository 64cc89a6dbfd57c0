// Package stats analyses the runs of a study. It knows points, replications and numbers, and no simulation.
//
// Runs of one replication share a seed, so they are not independent. Every estimate is therefore a weighted
// sum of the points' means, whose error is taken from whole replications: see uncertainty.
package stats

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

// Alpha is the rate of false alarms that tests allow. Intervals have a confidence of 1 - Alpha.
const Alpha = 0.05

// Interval is a value with its confidence interval. Low and High are NaN when the data can give none.
type Interval struct{ Value, Low, High float64 }

// Known reports whether there is an interval.
func (i Interval) Known() bool { return !math.IsNaN(i.Low) }

func around(value, half float64) Interval { return Interval{value, value - half, value + half} }

// critical returns how many standard errors make a two-sided interval. Infinite degrees of freedom give the normal's.
func critical(alpha, df float64) float64 {
	if math.IsInf(df, 1) {
		return distuv.UnitNormal.Quantile(1 - alpha/2)
	}
	return distuv.StudentsT{Sigma: 1, Nu: df}.Quantile(1 - alpha/2)
}

// twoSided returns the p-value of a value with a standard error.
func twoSided(value, se, df float64) float64 {
	switch {
	case value == 0:
		return 1
	case se == 0:
		// A few replications can agree by luck, so this is the sign test's p-value and not 0.
		return math.Exp2(-df)
	case math.IsInf(df, 1):
		return 2 * distuv.UnitNormal.CDF(-math.Abs(value/se))
	}
	return 2 * distuv.StudentsT{Sigma: 1, Nu: df}.CDF(-math.Abs(value/se))
}

// Mean returns the mean of independent values, with Student's interval.
func Mean(values []float64) Interval {
	mean, sd := meanAndSD(values)
	if len(values) < 2 {
		return around(mean, math.NaN())
	}
	n := float64(len(values))
	return around(mean, critical(Alpha, n-1)*sd/math.Sqrt(n))
}

// meanAndSD is exact for values that are all the same, where rounding would invent a spread.
func meanAndSD(values []float64) (mean, sd float64) {
	if len(values) > 0 && slices.Min(values) == slices.Max(values) {
		return values[0], 0
	}
	return stat.MeanStdDev(values, nil)
}

// Proportion returns a share of independent trials, with Wilson's interval, which has width even at 0 and 1.
func Proportion(count, of int) Interval {
	return wilson(float64(count)/float64(of), float64(of), critical(Alpha, math.Inf(1)))
}

func wilson(p, n, z float64) Interval {
	centre, half := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	return Interval{p, min(p, max(0, (centre-half)/(1+z*z/n))), max(p, min(1, (centre+half)/(1+z*z/n)))}
}

// Median returns the median of independent values, between the order statistics that hold it whatever the distribution.
func Median(values []float64) Interval {
	sorted, below := slices.Sorted(slices.Values(values)), distuv.Binomial{N: float64(len(values)), P: 0.5}
	outside := 0
	for below.CDF(float64(outside)) <= Alpha/2 {
		outside++
	}
	if outside == 0 {
		return around(quantile(sorted, 0.5), math.NaN())
	}
	return Interval{quantile(sorted, 0.5), sorted[outside-1], sorted[len(sorted)-outside]}
}

// Ratio returns the share of all trials that succeeded, where each independent run gives several trials that may go together.
func Ratio(counts, trials []float64) Interval {
	meanCount, meanTrials := stat.Mean(counts, nil), stat.Mean(trials, nil)
	p, n := meanCount/meanTrials, float64(len(counts))
	parts := make([]float64, len(counts))
	for i := range parts {
		parts[i] = (counts[i] - p*trials[i]) / meanTrials
	}
	_, sd := meanAndSD(parts)
	return effectiveWilson(p, sd/math.Sqrt(n), n-1)
}

// effectiveWilson is Wilson's interval for as many independent trials as would give this standard error.
func effectiveWilson(p, se, df float64) Interval {
	switch {
	case math.IsNaN(se) || df < 1:
		return around(p, math.NaN())
	case se == 0 || p <= 0 || p >= 1:
		return wilson(min(max(p, 0), 1), df+1, critical(Alpha, math.Inf(1)))
	}
	return wilson(p, p*(1-p)/(se*se), critical(Alpha, df))
}

// quantile interpolates as R, NumPy and spreadsheets do by default. Neither of gonum's kinds does.
func quantile(sorted []float64, q float64) float64 {
	whole, part := math.Modf(q * float64(len(sorted)-1))
	i := int(whole)
	return sorted[i] + part*(sorted[min(i+1, len(sorted)-1)]-sorted[i])
}
