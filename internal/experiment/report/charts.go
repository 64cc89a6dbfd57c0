package report

import (
	"fmt"
	"html/template"
	"slices"

	"picket/internal/experiment/report/page"
	"picket/internal/experiment/stats"
)

// mostDots is how many points a chart draws. Of more it takes an even sample.
const mostDots = 400

func (m *measure) unit() string {
	if m.Proportion {
		return m.Name + " (%)"
	}
	return m.Name
}

func (m *measure) axisOver(series ...page.Series) page.Axis {
	var ends []float64
	for _, s := range series {
		for _, y := range s.Y {
			ends = append(ends, y.Value, y.Low, y.High)
		}
	}
	return page.NewAxis(m.Proportion, ends...)
}

// levelAxis lays out a factor's levels: by value if it has numbers, and otherwise evenly.
func levelAxis(labels []string, numbers []float64) (page.Axis, []float64) {
	if numbers != nil {
		return page.NewAxis(false, numbers...), numbers
	}
	for i := range labels {
		numbers = append(numbers, float64(i))
	}
	return page.Categories(labels), numbers
}

// RankChart shows every point's mean, in rising order.
func (m *measure) RankChart() template.HTML {
	var s page.Series
	ranked := m.ranked()
	for i := 0; i < len(ranked); i += 1 + (len(ranked)-1)/mostDots {
		s.X, s.Y = append(s.X, float64(i+1)), append(s.Y, ranked[i].Mean)
	}
	caption := fmt.Sprintf("%s at the %s points, from the lowest to the highest.", m.unit(), page.Count(len(ranked)))
	return page.Plot{Caption: caption, X: page.NewAxis(false, s.X...), Y: m.axisOver(s), Kind: page.Dots, Series: []page.Series{s}, Wide: true}.Figure()
}

// EffectCharts show the means at each factor's levels, all on one scale.
func (m *measure) EffectCharts() (charts []template.HTML) {
	const most, inRow = 12, 4
	var plots []page.Plot
	var all []page.Series
	for i, e := range m.Effects[:min(len(m.Effects), most)] {
		if i >= inRow && !e.Found() {
			break
		}
		var labels []string
		var s page.Series
		for _, level := range e.Levels {
			if labels, s.Y = append(labels, level.Label), append(s.Y, level.Interval); e.Numeric {
				s.X = append(s.X, level.Number)
			}
		}
		plot := page.Plot{Caption: m.unit() + " by " + e.Factor}
		if plot.X, s.X = levelAxis(labels, s.X); e.Modelled && e.Numeric {
			plot.Kind = page.Curve
		}
		plot.Series = []page.Series{s}
		plots, all = append(plots, plot), append(all, s)
	}
	for _, plot := range plots {
		plot.Y = m.axisOver(all...)
		charts = append(charts, plot.Figure())
	}
	return charts
}

// InteractionCharts show those that were found.
func (m *measure) InteractionCharts() (charts []template.HTML) {
	const most = 6
	for _, i := range m.Interactions[:min(len(m.Interactions), most)] {
		if !i.Found() {
			break
		}
		axis, x := levelAxis(i.Along.Labels, i.Along.Numbers)
		plot := page.Plot{Caption: fmt.Sprintf("%s by %s, with a line for each value of %s:", m.unit(), i.Along.Factor, i.By.Factor), X: axis}
		for row, means := range i.Means {
			s := page.Series{Name: i.By.Labels[row], X: x}
			for _, mean := range means {
				s.Y = append(s.Y, page.Exact(mean))
			}
			plot.Series = append(plot.Series, s)
		}
		plot.Y = m.axisOver(plot.Series...)
		charts = append(charts, plot.Figure())
	}
	return charts
}

// FitCharts set the points' means, and what the model leaves of them, against the model's.
func (m *measure) FitCharts() []template.HTML {
	var means, misses page.Series
	var observed []float64
	for i := 0; i < len(m.Points); i += 1 + (len(m.Points)-1)/mostDots {
		mean, fitted := m.Points[i].Mean, m.Regression.Fitted[i]
		observed, means.X, means.Y = append(observed, mean.Value), append(means.X, fitted), append(means.Y, page.Exact(mean.Value))
		misses.Y = append(misses.Y, stats.Interval{Value: mean.Value - fitted, Low: mean.Low - fitted, High: mean.High - fitted})
	}
	misses.X = means.X
	axis := page.NewAxis(m.Proportion, slices.Concat(observed, means.X)...)
	return []template.HTML{
		page.Plot{Caption: "Each point's mean (up) against the model's (across).", X: axis, Y: axis, Kind: page.Agreement, Series: []page.Series{means}}.Figure(),
		page.Plot{
			Caption: "How far each mean, with its interval, lies above the model's. Where the model fits, nearly all cross 0.",
			X:       axis, Y: m.axisOver(misses), Kind: page.Dots, Series: []page.Series{misses},
		}.Figure(),
	}
}

// HistogramChart shows all the runs.
func (m *measure) HistogramChart() template.HTML {
	h := m.Histogram
	s := page.Series{X: []float64{h.Start}}
	for i, count := range h.Counts {
		s.X, s.Y = append(s.X, h.Start+h.Width*float64(i+1)), append(s.Y, page.Exact(float64(count)))
	}
	return page.Plot{
		Caption: "Runs by " + m.Name + ", at all points together.", X: page.NewAxis(false, s.X...), Y: page.NewAxis(false, 0, max(3, float64(slices.Max(h.Counts)))),
		Kind: page.Columns, Series: []page.Series{s}, Wide: true,
	}.Figure()
}

// Ones counts the runs in which a proportion held.
func (m *measure) Ones() int { return m.Histogram.Counts[len(m.Histogram.Counts)-1] }
