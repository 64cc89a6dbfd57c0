package page

import (
	"fmt"
	"html"
	"html/template"
	"slices"
	"strings"

	"picket/internal/experiment/stats"
)

// Plot is a chart with two axes.
type Plot struct {
	Caption string
	X, Y    Axis
	Kind    Kind
	Series  []Series
	// Wide is for a chart with a row to itself.
	Wide bool
}

// Kind is how a plot draws its series.
type Kind int

// The kinds of plot.
const (
	// Joined is markers with whiskers, and a line through them.
	Joined Kind = iota
	// Curve is a line in a band.
	Curve
	// Dots is small markers with whiskers.
	Dots
	// Agreement is markers about the line on which x and y are equal.
	Agreement
	// Columns is a histogram. Its X has one more value than its Y: the bins' edges.
	Columns
)

// Series is values with their intervals.
type Series struct {
	Name string
	X    []float64
	Y    []stats.Interval
}

// Figure draws the plot. Its caption and key are HTML, so that long names wrap.
func (p Plot) Figure() template.HTML {
	const top, bottom, height = 8.0, 178.0, 200.0
	left, width := 14.0, 290.0
	if p.Wide {
		width = 680
	}
	for _, t := range p.Y.ticks {
		left = max(left, 10+6.5*float64(len([]rune(t.label))))
	}
	x := func(v float64) float64 { return p.X.place(v, left, width-12) }
	y := func(v float64) float64 { return p.Y.place(v, bottom, top) }
	d := start(width, height, p.Caption)
	for _, t := range p.Y.ticks {
		d.line("grid", left, y(t.at), width-12, y(t.at))
		d.text("end", left-5, y(t.at)+4, t.label)
	}
	for _, t := range p.X.ticks {
		d.line("grid", x(t.at), top, x(t.at), bottom+3)
		d.text("middle", x(t.at), bottom+15, t.label)
	}
	if p.Kind == Agreement {
		d.line("mark", x(p.X.low), y(p.X.low), x(p.X.high), y(p.X.high))
	}
	for i, s := range p.Series {
		d.series(i, func() { s.draw(d, i, p.Kind, x, y) })
	}
	return "<figure>" + d.end() + template.HTML("<figcaption>"+html.EscapeString(p.Caption)) + p.key() + "</figcaption></figure>"
}

func (p Plot) key() (key template.HTML) {
	for i, s := range p.Series {
		if s.Name != "" {
			d := start(34, 12, "")
			d.series(i, func() {
				d.polyline(i, []string{xy(0, 6), xy(34, 6)})
				d.marker(i, false, 17, 6)
			})
			key += ` <span class="key">` + d.end() + " " + template.HTML(html.EscapeString(s.Name)) + "</span>"
		}
	}
	if key != "" {
		return "<br>" + key
	}
	return ""
}

func (s Series) draw(d *drawing, index int, kind Kind, x, y func(float64) float64) {
	var line, upper, lower []string
	for i, v := range s.Y {
		at := x(s.X[i])
		line = append(line, xy(at, y(v.Value)))
		switch kind {
		case Columns:
			if v.Value > 0 {
				// A bin with one run in many thousands must still show.
				tall := max(y(0)-y(v.Value), 2)
				fmt.Fprintf(d, `<rect class="column" x="%.1f" y="%.1f" width="%.1f" height="%.1f"/>`, at, y(0)-tall, x(s.X[i+1])-at, tall)
			}
		case Curve:
			if v.Known() {
				upper, lower = append(upper, xy(at, y(v.High))), append(lower, xy(at, y(v.Low)))
			}
		default:
			if v.Known() {
				d.line("", at, y(v.Low), at, y(v.High))
			}
			if kind == Dots {
				fmt.Fprintf(d, `<circle cx="%.1f" cy="%.1f" r="1.5"/>`, at, y(v.Value))
			} else {
				d.marker(index, kind == Agreement, at, y(v.Value))
			}
		}
	}
	if slices.Reverse(lower); lower != nil {
		fmt.Fprintf(d, `<polygon class="band" points="%s"/>`, strings.Join(append(upper, lower...), " "))
	}
	if kind == Joined || kind == Curve {
		d.polyline(index, line)
	}
}

// Exact is a value that has no interval.
func Exact(value float64) stats.Interval {
	return stats.Interval{Value: value, Low: value, High: value}
}
