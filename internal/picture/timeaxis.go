package picture

import (
	"cmp"
	"slices"

	"picket/geo"
	"picket/internal/record/story"
	"picket/trace"
)

// timeAxis lays the fights of a run side by side, with the long lulls between them cut out.
type timeAxis struct {
	spans []span
	// scale is in pixels to the step.
	scale float64
}

// span is a stretch of time that begins at the pixel left.
type span struct {
	from, to int32
	left     float64
}

const (
	maxCuts  = 5
	cutWidth = 18 // pixels
)

// newTimeAxis covers the journals of units, of which at least one has readings, from one pixel to another.
func newTimeAxis(units []*group, left, right float64) timeAxis {
	const padding, shortestCut = 2 * trace.StepsPerSecond, 60 * trace.StepsPerSecond
	var busy []span
	for _, unit := range units {
		if unit.readings() == 0 {
			continue
		}
		series := unit.journal.series()
		for i, r := range series {
			if i == 0 || r.spell != series[i-1].spell {
				busy = append(busy, span{from: r.step})
			}
			busy[len(busy)-1].to = r.step + padding
		}
		for _, n := range unit.journal.notches.kept {
			busy = append(busy, span{from: n.step, to: n.until + padding})
		}
	}
	slices.SortFunc(busy, func(a, b span) int { return cmp.Compare(a.from, b.from) })
	var a timeAxis
	for lull := int32(shortestCut); a.spans == nil || len(a.spans) > maxCuts+1; lull += lull / 4 {
		a.spans = bridge(busy, lull)
	}
	steps := 0.0
	for _, s := range a.spans {
		steps += float64(s.to - s.from)
	}
	a.scale = (right - left - cutWidth*float64(len(a.spans)-1)) / steps
	for i, s := range a.spans {
		a.spans[i].left = left
		left += float64(s.to-s.from)*a.scale + cutWidth
	}
	return a
}

// bridge joins sorted spans that are no more than a lull apart.
func bridge(spans []span, lull int32) []span {
	joined := []span{spans[0]}
	for _, s := range spans[1:] {
		if last := &joined[len(joined)-1]; s.from-last.to <= lull {
			last.to = max(last.to, s.to)
		} else {
			joined = append(joined, s)
		}
	}
	return joined
}

// x returns the pixel of a step within a span.
func (a timeAxis) x(step int32) float64 {
	in := a.spans[0]
	for _, s := range a.spans {
		if s.from <= step {
			in = s
		}
	}
	return in.left + float64(step-in.from)*a.scale
}

// ticks returns round times with room for a label each, and the start of any span too short to hold one.
func (a timeAxis) ticks() []int32 {
	const spacing = 70 // pixels
	interval := roundInterval(spacing / a.scale)
	var ticks []int32
	add := func(step int32) {
		if len(ticks) == 0 || a.x(step)-a.x(ticks[len(ticks)-1]) > 0.8*spacing {
			ticks = append(ticks, step)
		}
	}
	for _, s := range a.spans {
		step := (s.from + interval - 1) / interval * interval
		if step > s.to {
			add(s.from)
		}
		for ; step <= s.to; step += interval {
			add(step)
		}
	}
	return ticks
}

// drawTicks writes the times under a chart.
func (c *canvas) drawTicks(a timeAxis, bottom float64) {
	for _, step := range a.ticks() {
		x := a.x(step)
		c.stroke(pen{colour: faintInk, width: 1}, []geo.Vec{xy(x, bottom), xy(x, bottom+4)})
		c.writeCentred(story.Clock(step), xy(min(x, gaugesRight-12), bottom+13), smallText, faintInk)
	}
}

// roundInterval returns the shortest round time, in steps, that is at least so many.
func roundInterval(steps float64) int32 {
	for _, seconds := range []int32{1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800} {
		if interval := seconds * trace.StepsPerSecond; float64(interval) >= steps {
			return interval
		}
	}
	const hour = 3600 * trace.StepsPerSecond
	return (int32(steps/hour) + 1) * hour
}
