package picture

import (
	"cmp"
	"image/color"
	"slices"

	"picket/geo"
	"picket/trace"
)

// drawNotches marks events above the gauges. Courses get their labels first, as there may not be room for all.
func (c gaugeChart) drawNotches() {
	top, bottom := c.top+gaugesTop, c.top+planeSide
	precedence := []trace.EventKind{trace.Course, trace.Succeeded, trace.Verdict, trace.Impact, trace.CallForFire, trace.Rejected}
	notches := slices.Clone(c.journal.notches.kept)
	slices.SortStableFunc(notches, func(a, b notch) int {
		return cmp.Compare(slices.Index(precedence, a.kind), slices.Index(precedence, b.kind))
	})
	var taken []geo.Box
	for _, n := range notches {
		x, colour := c.axis.x(n.step), c.cast.unitOf[n.who].colour
		y := c.labelNotch(n, &taken)
		switch n.kind {
		case trace.Impact:
			c.fill(faded(flash, 0.4), corners(geo.BoxOf(xy(x, top), xy(max(c.axis.x(n.until), x+2), bottom))))
		case trace.Course:
			c.stroke(pen{colour: faded(ink, 0.6), width: 1}, []geo.Vec{xy(x, top), xy(x, bottom)})
		default:
			c.stroke(pen{colour: faded(ink, 0.4), width: 1, dashes: []float64{2, 3}}, []geo.Vec{xy(x, top), xy(x, bottom)})
		}
		c.markNotch(xy(x, y), n.kind, colour)
	}
	colour := c.journal.unit.colour
	entry := func(text string, kind trace.EventKind) legendEntry {
		return legendEntry{text, func(at geo.Vec) { c.markNotch(at, kind, colour) }}
	}
	c.drawKey(xy(gaugesLeft, bottom+34), []legendEntry{
		entry("course chosen", trace.Course), entry("course rejected", trace.Rejected), entry("verdict on the fight", trace.Verdict),
		entry("barrage that his unit called for or came under", trace.Impact),
	})
	for _, s := range c.axis.spans[1:] {
		c.writeCentred("//", xy(s.left-cutWidth/2, bottom), personText, faintInk)
	}
}

// labelNotch writes a notch's words in the lowest row with room, and returns the height for its mark.
func (c gaugeChart) labelNotch(n notch, taken *[]geo.Box) float64 {
	style, lowest := smallText, c.top+gaugesTop-10
	if n.kind == trace.Course {
		style = personText
	}
	text, x := c.shorten(n.words(c.cast), style, 230), c.axis.x(n.step)
	width := c.widthOf(text, style)
	for row := range notchRows {
		y := lowest - float64(row*notchRowHeight)
		for _, left := range []float64{x + 10, x - 10 - width} {
			box := geo.BoxOf(xy(x, y), xy(left, y), xy(left+width, y)).Pad(7)
			if box.Max.X < pageWidth && !slices.ContainsFunc(*taken, box.Overlaps) {
				c.write(text, xy(left, y), style, ink)
				*taken = append(*taken, box)
				return y
			}
		}
	}
	return c.top + gaugesTop + 4
}

func (c *canvas) markNotch(at geo.Vec, kind trace.EventKind, colour color.NRGBA) {
	switch kind {
	case trace.Course:
		c.fill(paper, regular(at, 9, 4))
		c.fill(ink, regular(at, 7.5, 4))
		c.fill(colour, disc(at, 3.5))
	case trace.Rejected:
		c.fill(faintInk, cross(at, 6, 1.2))
	case trace.Verdict:
		c.fill(colour, regular(at.Add(xy(0, 1.5)), 6.5, 3))
	case trace.Impact:
		c.markImpact(at, 7.5, colour)
	default:
		c.markTime(at, colour)
	}
}

func (c *canvas) markProjection(at geo.Vec, colour color.NRGBA) {
	c.fill(colour, corners(around(at, 5.5)))
}
