package report

import (
	"html/template"
	"slices"

	"picket/internal/experiment/report/page"
	"picket/internal/experiment/stats"
)

// table is estimates, each with a bar on one scale.
type table struct {
	Heads []string
	// What heads the column of estimates.
	What   string
	F      page.Format
	Lines  []line
	Hidden int
	axis   page.Axis
}

type line struct {
	Labels []string
	stats.Estimate
}

// finish keeps the first lines, and fits the scale to them.
func (t table) finish(most int) table {
	t.Lines, t.Hidden = t.Lines[:min(most, len(t.Lines))], max(0, len(t.Lines)-most)
	ends := []float64{0}
	for _, l := range t.Lines {
		ends = append(ends, l.Value, l.Low, l.High)
	}
	t.axis = page.NewAxis(t.F.Percent, ends...)
	return t
}

// Ruler heads the bars.
func (t table) Ruler() template.HTML { return t.axis.Ruler() }

// Bar is filled for what was found.
func (t table) Bar(l line) template.HTML { return t.axis.Bar(l.Interval, !l.Found(), 0) }

// ComparisonTable sets the levels of each factor against each other.
func (m *measure) ComparisonTable() table {
	t := table{Heads: []string{"Factor", "From", "To", "Pairs"}, What: "Change", F: m.F}
	for _, c := range m.Comparisons {
		t.Lines = append(t.Lines, line{[]string{c.Factor, c.From, c.To, page.Count(c.Pairs)}, c.Estimate})
	}
	return t.finish(mostRows)
}

// ExtremesTable sets the lowest and highest points against the first.
func (m *measure) ExtremesTable() table {
	t := table{Heads: []string{"Point"}, What: "Change", F: m.F}
	for _, p := range m.Shown().Points {
		if p.Index != m.Points[0].Index {
			t.Lines = append(t.Lines, line{[]string{page.Count(m.Number(p))}, p.Change})
		}
	}
	return t.finish(mostRows)
}

// EffectTable ranks the factors.
func (m *measure) EffectTable() table {
	t := table{Heads: []string{"Factor", "From", "To"}, What: "Effect", F: m.F}
	for _, e := range m.Effects {
		t.Lines = append(t.Lines, line{[]string{e.Factor, e.Levels[e.From].Label, e.Levels[e.To].Label}, e.Estimate})
	}
	return t.finish(mostRows)
}

// InteractionTable ranks the pairs of factors.
func (m *measure) InteractionTable() table {
	const most = 10
	t := table{Heads: []string{"The effect of", "changes with"}, What: "By", F: m.F}
	step := func(s stats.Side) string {
		return s.Factor + ": " + s.Labels[s.From] + "\u00a0→\u00a0" + s.Labels[s.To]
	}
	for _, i := range m.Interactions {
		t.Lines = append(t.Lines, line{[]string{step(i.Along), step(i.By)}, i.Estimate})
	}
	return t.finish(most)
}

// CoefficientTable lists the regression's terms but the constant, which would dwarf them.
func (m *measure) CoefficientTable() table {
	t := table{Heads: []string{"Term"}, What: "Coefficient", F: m.CoefficientFormat()}
	for _, c := range m.Regression.Coefficients[1:] {
		t.Lines = append(t.Lines, line{[]string{c.Name}, c.Estimate})
	}
	return t.finish(len(t.Lines))
}

// CoefficientFormat has a digit more than the means have, since a coefficient draws on every point.
func (m *measure) CoefficientFormat() page.Format {
	if m.Proportion {
		return page.Format{Decimals: 2}
	}
	return page.Format{Decimals: m.F.Decimals + 1}
}

// pointTable is the means at some points.
type pointTable struct {
	M      *measure
	Points []stats.Point
	axis   page.Axis
}

func (m *measure) pointTable(points []stats.Point) pointTable {
	var ends []float64
	for _, p := range points {
		ends = append(ends, p.Mean.Value, p.Mean.Low, p.Mean.High)
	}
	return pointTable{m, points, page.NewAxis(m.Proportion, ends...)}
}

// Ruler heads the bars.
func (t pointTable) Ruler() template.HTML { return t.axis.Ruler() }

// Bar draws a point's mean.
func (t pointTable) Bar(p stats.Point) template.HTML { return t.axis.Bar(p.Mean, false) }

// Many reports whether there are too many points to read at a glance.
func (m *measure) Many() bool { return len(m.Points) > 20 }

// Shown is all of a few points, or the lowest and highest of many.
func (m *measure) Shown() pointTable {
	const each = 4
	if ranked := m.ranked(); m.Many() {
		return m.pointTable(slices.Delete(ranked, each, len(ranked)-each))
	}
	return m.pointTable(m.Points)
}

// All is as many points as a table holds.
func (m *measure) All() pointTable { return m.pointTable(m.Points[:min(len(m.Points), mostRows)]) }
