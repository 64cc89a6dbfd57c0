package report

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"picket/internal/experiment/report/page"
	"picket/internal/experiment/stats"
)

// measure is one measure's analysis, ready to show.
type measure struct {
	stats.Analysis
	Doc          *document
	Name, Anchor string
	// F prints its means and their changes, and Raw the values of single runs.
	F, Raw page.Format
	// Missing counts the runs that did not fail and yet gave no value.
	Missing int
	Odd     []oddRun
}

// oddRun is a run that is worth replaying.
type oddRun struct {
	Run          run
	Why          string
	Value, Usual float64
}

func newMeasure(d *document, column int, runs stats.Runs) *measure {
	m := &measure{Analysis: stats.Analyse(d.Design, runs), Doc: d, Name: d.Measures[column]}
	m.Missing = len(runs.Value) - d.failed - m.Runs

	// Two digits of the usual interval's width are as many as mean anything.
	var widths []float64
	for _, e := range m.Effects {
		widths = append(widths, e.High-e.Low)
	}
	widths = slices.DeleteFunc(append(widths, m.Mean.High-m.Mean.Low), func(width float64) bool { return !(width > 0) })
	span := cmp.Or(m.Spread.Greatest-m.Spread.Least, m.Spread.Greatest)
	m.F = page.FormatFor(span, 3)
	if len(widths) > 0 {
		m.F.Decimals = min(page.FormatFor(stats.Median(widths).Value, 2).Decimals, m.F.Decimals)
	}
	if m.Proportion {
		m.F = page.Format{Percent: true, Decimals: 1}
	}
	if m.Raw = m.F; !slices.ContainsFunc(runs.Value, func(v float64) bool { return stats.Usable(v) && v != math.Trunc(v) }) {
		m.Raw = page.Format{}
	}

	note := func(index int, why string, usual float64) {
		r := run{d.Points[runs.Point[index]].Number, d.numbers[runs.Replication[index]]}
		if !slices.ContainsFunc(m.Odd, func(o oddRun) bool { return o.Run == r }) {
			m.Odd = append(m.Odd, oddRun{r, why, runs.Value[index], usual})
		}
	}
	for _, o := range m.Outliers {
		why := page.Format{Decimals: 1}.Change(o.Score) + " standard deviations"
		if m.Proportion {
			why = "the rare outcome"
		}
		note(o.Run, why, o.Usual)
	}
	if m.Varies() && !m.Proportion {
		note(slices.Index(runs.Value, m.Spread.Least), "the lowest of all", math.NaN())
		note(slices.Index(runs.Value, m.Spread.Greatest), "the highest of all", math.NaN())
	}
	return m
}

// Formula defines a measure of the user's own.
func (m *measure) Formula() string {
	for _, pair := range m.Doc.About {
		if pair[0] == m.Name {
			return pair[1]
		}
	}
	return ""
}

// Varies reports whether two runs differ.
func (m *measure) Varies() bool { return m.Spread.Least != m.Spread.Greatest }

// row is a measure's line in the table of them all.
type row struct {
	Name, Anchor, Mean, Interval, Points, Explained, Factors string
}

func (m *measure) row() row {
	ranked := m.ranked()
	points := stats.Interval{Low: ranked[0].Mean.Value, High: ranked[len(ranked)-1].Mean.Value}
	var factors []string
	for _, e := range m.Effects {
		if e.Found() {
			factors = append(factors, e.Factor)
		} else if m.repeats(e) {
			factors = append(factors, e.Factor+" (unconfirmed)")
		}
	}
	return row{m.Name, m.Anchor, m.F.Value(m.Mean.Value), m.F.Range(m.Mean), m.F.Range(points), share(m.Explained), cmp.Or(strings.Join(factors, ", "), "none found")}
}

// ranked returns the points from the lowest mean to the highest.
func (m *measure) ranked() []stats.Point {
	return slices.SortedStableFunc(slices.Values(m.Points), func(a, b stats.Point) int { return cmp.Compare(a.Mean.Value, b.Mean.Value) })
}

// Number is the one that the results give a point.
func (m *measure) Number(p stats.Point) int { return m.Doc.Points[p.Index].Number }

// Values are the factors' at a point.
func (m *measure) Values(p stats.Point) []string { return m.Doc.Points[p.Index].Values }
