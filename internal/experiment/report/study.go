// Package report writes a study's results as one HTML file, with no script and nothing to fetch.
package report

import "iter"

// Study is what a report is about.
type Study struct {
	// Name heads the report.
	Name string
	// About says what was run, as pairs of a label and a value: the scenario, the design, the seed, the build.
	// The value of a label that names a measure is its formula.
	About [][2]string
	// Factors names the factors. A factor is numeric if every one of its values reads as a number.
	Factors []string
	Points  []Point
	// Measures names the values of each run. One whose values are all 0 or 1 is a proportion.
	Measures []string
	// Featured names the measures that come first and in full: the user's own.
	Featured []string
	// Planned is how many runs the finished study has, or 0 if that is not known.
	Planned int
	// Runs gives the same runs in the same order each time that it is called. It is called several
	// times, so that a large study never has to be in memory at once.
	Runs iter.Seq2[Run, error]
	// Replay returns the command that repeats a run with recording.
	Replay func(point, replication int) string
}

// Point is one combination of the factors' values.
type Point struct {
	// Number is the point's in results.csv.
	Number int
	// Values has one for each factor.
	Values []string
}

// Run is one row of the results. Runs with the same Replication share a seed.
type Run struct {
	Point, Replication int
	// Error is empty unless the run failed.
	Error string
	// Values has one for each measure, and NaN where the run has none. It may be reused for the next run.
	Values []float64
}
