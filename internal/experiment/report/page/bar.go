package page

import (
	"html/template"

	"picket/internal/experiment/stats"
)

const barWidth, barHeight, barMargin = 220, 24, 10

func (a Axis) across(value float64) float64 { return a.place(value, barMargin, barWidth-barMargin) }

// Ruler heads a table's column of bars.
func (a Axis) Ruler() template.HTML {
	d := start(barWidth, barHeight, "")
	for _, t := range a.ticks {
		d.text("middle", a.across(t.at), barHeight-9, t.label)
		d.line("grid", a.across(t.at), barHeight-6, a.across(t.at), barHeight)
	}
	return d.end()
}

// Bar draws an interval in a row of a table, with a dashed line at each mark.
func (a Axis) Bar(i stats.Interval, hollow bool, marks ...float64) template.HTML {
	d := start(barWidth, barHeight, "")
	for _, t := range a.ticks {
		d.line("grid", a.across(t.at), 0, a.across(t.at), barHeight)
	}
	for _, mark := range marks {
		d.line("mark", a.across(mark), 0, a.across(mark), barHeight)
	}
	d.series(0, func() {
		if i.Known() {
			d.line("", a.across(i.Low), barHeight/2, a.across(i.High), barHeight/2)
		}
		if stats.Usable(i.Value) {
			d.marker(0, hollow, a.across(i.Value), barHeight/2)
		}
	})
	return d.end()
}
