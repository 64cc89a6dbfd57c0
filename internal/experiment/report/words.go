package report

import (
	"fmt"
	"math"
	"strings"

	"picket/internal/experiment/report/page"
	"picket/internal/experiment/stats"
)

// mostSentences is how many effects, and half as many interactions, are put into words.
const mostSentences = 6

// Lead says what a measure usually is.
func (m *measure) Lead() string {
	if !m.Varies() {
		return fmt.Sprintf("It was %.6g in every run.", m.Spread.Least)
	}
	ranked, text := m.ranked(), "The mean is "+m.F.Value(m.Mean.Value)
	if m.Proportion {
		text = "It held in " + m.F.Value(m.Mean.Value) + " of runs"
	}
	if text += m.aside(m.Mean); len(ranked) > 1 {
		low, high := ranked[0], ranked[len(ranked)-1]
		text += fmt.Sprintf(", from %s %s to %s %s", m.F.Value(low.Mean.Value), m.where(low), m.F.Value(high.Mean.Value), m.where(high))
		if m.steady() {
			text += ". Every run at a point gave the same value, so chance played no part in these runs"
		} else if m.Replicated {
			text += fmt.Sprintf(". The factors account for %s of the variation among runs, and chance for the rest", share(m.Explained))
		}
	}
	if m.Missing > 0 {
		text += fmt.Sprintf(". It has no value in %s runs, so these figures are about the other %s only", page.Count(m.Missing), page.Count(m.Runs))
	}
	return text + "."
}

// steady reports whether runs differ only from point to point, to within rounding.
func (m *measure) steady() bool { return m.Explained > 1-1e-12 }

// repeats reports whether an effect is read straight from steady runs. The sign test may not find it, and yet it is there to see.
func (m *measure) repeats(e stats.Effect) bool {
	return m.steady() && !e.Modelled && math.Abs(e.Value) > 1e-9*(m.Spread.Greatest-m.Spread.Least)
}

func (m *measure) where(p stats.Point) string {
	if !m.Doc.Narrow() {
		return fmt.Sprint("at point ", m.Number(p))
	}
	var settings []string
	for f, value := range m.Values(p) {
		settings = append(settings, m.Doc.Factors[f]+" "+value)
	}
	return "(" + strings.Join(settings, ", ") + ")"
}

func (m *measure) aside(i stats.Interval) string {
	if !i.Known() {
		return ""
	}
	return " (" + m.F.Range(i) + ")"
}

// finding is a sentence that begins with the names of factors.
type finding struct{ Factors, Text string }

// Findings says which factors matter, and then which were not found to.
func (m *measure) Findings() (all []finding) {
	var others, unclear, untested []string
	bound := 0.0
	for i, e := range m.Effects {
		switch {
		case !e.Known():
			untested = append(untested, e.Factor)
		case m.repeats(e) && !e.Found():
			all = append(all, finding{e.Factor, m.describe(e) + " It did so in every replication, but a test needs more of them to confirm it."})
		case !e.Found():
			unclear, bound = append(unclear, e.Factor), max(bound, -e.Low, e.High)
		case i >= mostSentences:
			others = append(others, e.Factor)
		default:
			all = append(all, finding{e.Factor, m.describe(e)})
		}
	}
	if others != nil {
		all = append(all, finding{few(others), "a smaller effect."})
	}
	for _, i := range m.Interactions[:min(len(m.Interactions), mostSentences/2)] {
		if i.Found() {
			along, by := i.Along, i.By
			all = append(all, finding{along.Factor + " with " + by.Factor, fmt.Sprintf(
				"each changes the other's effect. Taking %s from %s to %s makes a change of %s where %s is %s, but of %s where it is %s.",
				along.Factor, along.Labels[along.From], along.Labels[along.To], m.F.Change(i.Change(by.From)), by.Factor, by.Labels[by.From], m.F.Change(i.Change(by.To)), by.Labels[by.To])})
		}
	}
	switch {
	case unclear != nil && bound == 0:
		all = append(all, finding{few(unclear), "no difference at all on average, in these runs."})
	case unclear != nil:
		all = append(all, finding{few(unclear), fmt.Sprintf("no main effect found. One of up to %s is not ruled out.", m.F.Size(bound))})
	}
	if untested != nil {
		all = append(all, finding{few(untested), "too few runs to tell an effect from chance."})
	}
	return all
}

func (m *measure) describe(e stats.Effect) string {
	from, to, verb, size := e.Levels[e.From], e.Levels[e.To], "raises", e.Interval
	if e.Value < 0 {
		verb, size = "lowers", stats.Interval{Value: -e.Value, Low: -e.High, High: -e.Low}
	}
	text := fmt.Sprintf("going from %s to %s %s it by %s%s, from %s to %s.",
		from.Label, to.Label, verb, m.F.Size(e.Value), m.aside(size), m.F.Value(from.Value), m.F.Value(to.Value))
	// The greatest change need not be from end to end, and the reader would take it for a trend.
	for _, end := range []int{0, len(e.Levels) - 1} {
		if e.Numeric && end != e.From && end != e.To {
			text += fmt.Sprintf(" At %s it is %s.", e.Levels[end].Label, m.F.Value(e.Levels[end].Value))
		}
	}
	return text
}

// Fit says how far the regression can be trusted.
func (m *measure) Fit() string {
	const wellWithin = 1.5
	r := m.Regression
	switch {
	case math.IsNaN(r.R2):
		return "Every point has the same mean, so there is nothing to explain."
	case r.Spare == 0:
		return "The model has as many coefficients as there are points, so it fits them whatever they are, and its fit cannot be judged."
	}
	text := fmt.Sprintf("It explains %s of the variation among the points' means", share(r.R2))
	if !math.IsNaN(r.Predictive) {
		text += fmt.Sprintf(", and %s when each point is left out of its own prediction", share(max(r.Predictive, 0)))
	}
	text += ". It misses a point's mean by about " + m.F.Size(r.Miss)
	switch {
	case !m.Replicated:
		return text + "."
	case r.Miss <= wellWithin*r.Chance:
		return text + ", which is not much more than chance would (" + m.F.Size(r.Chance) + ")."
	}
	return text + ", where chance would give " + m.F.Size(r.Chance) + ". So the response has a shape that the model lacks: prefer the points' own means to its predictions."
}

func pValue(p float64) string {
	if p < 0.001 {
		return "<\u00a00.001"
	}
	return page.Format{Decimals: 3}.Bare(p)
}

func share(value float64) string {
	if value > 0.99 && value < 1 {
		return page.Format{Percent: true, Decimals: 1}.Value(min(value, 0.999))
	}
	return page.Format{Percent: true}.Value(value)
}

// few names some factors, or counts them if they are many. The table of effects has them all.
func few(factors []string) string {
	if len(factors) > 4 {
		return fmt.Sprintf("%d factors", len(factors))
	}
	return list(factors)
}

func list(names []string) string {
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:len(names)-1], ", ") + " and " + names[len(names)-1]
}
