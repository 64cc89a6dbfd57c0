package picture

import (
	"fmt"
	"image/color"

	"picket/geo"
	"picket/trace"
)

// gauge is one of Morrissey's four reservoirs, as a chart from 0 to full.
type gauge struct {
	name  string
	full  float64
	value func(trace.Gauges) float64
	// bands run from the top down.
	bands []band
}

// band tints a gauge from a value down to the next band.
type band struct {
	top  float64
	tint color.NRGBA
	name string
}

var gauges = []gauge{
	{"Effectiveness", 1, func(g trace.Gauges) float64 { return g.Effectiveness },
		[]band{{1, greenBand, "fighting"}, {0.5, yellowBand, "suppressed"}, {0.2, redBand, "pinned down"}}},
	{"Suppression", 2, func(g trace.Gauges) float64 { return g.Suppression }, []band{{2, redBand, "pinned: cannot move"}, {1, greyBand, ""}}},
	{"Morale", 1, func(g trace.Gauges) float64 { return g.Morale }, []band{{1, greyBand, ""}}},
	{"Shock", 1, func(g trace.Gauges) float64 { return g.Shock }, []band{{1, greyBand, ""}}},
}

// The heights in a gauge chart, in pixels.
const (
	notchRows, notchRowHeight = 3, 16
	gaugeHeight, gaugeGap     = 64, 10
	gaugesTop                 = planeSide - 4*gaugeHeight - 3*gaugeGap
)

// gaugeChart is a commander's gauges over time, under a few rows of what he concluded and did.
type gaugeChart struct {
	*canvas
	cast    *cast
	journal *journal
	axis    timeAxis
	top     float64
}

func (c gaugeChart) draw() {
	topOf := func(i int) float64 { return c.top + gaugesTop + float64(i*(gaugeHeight+gaugeGap)) }
	for i, g := range gauges {
		c.drawScale(g, topOf(i))
	}
	c.drawTicks(c.axis, c.top+planeSide)
	c.drawNotches()
	for i, g := range gauges {
		c.drawCurve(g, topOf(i))
	}
}

// y returns the pixel of a value on a gauge that begins at top.
func (g gauge) y(value, top float64) float64 {
	return top + gaugeHeight*(1-geo.Clamp(value/g.full, 0, 1))
}

func (c gaugeChart) drawScale(g gauge, top float64) {
	bottom := top + gaugeHeight
	c.write(g.name, xy(gaugeNames, top+gaugeHeight/2), bodyText, ink)
	for i, b := range g.bands {
		y := g.y(b.top, top)
		for _, s := range c.axis.spans {
			c.fill(b.tint, corners(geo.BoxOf(xy(s.left, y), xy(c.axis.x(s.to), bottom))))
			if i > 0 {
				c.stroke(pen{colour: faded(faintInk, 0.6), width: 0.8}, []geo.Vec{xy(s.left, y), xy(c.axis.x(s.to), y)})
			}
		}
		c.writeLeftward(fmt.Sprint(b.top), xy(gaugesLeft-5, max(y-1, top+4)), tinyText, faintInk)
	}
	for i, b := range g.bands {
		floor := 0.0
		if i+1 < len(g.bands) {
			floor = g.bands[i+1].top
		}
		c.write(b.name, xy(gaugesLeft+5, g.y(floor, top)-6.5), tinyText, faintInk)
	}
	c.writeLeftward("0", xy(gaugesLeft-5, bottom-2), tinyText, faintInk)
}

func (c gaugeChart) drawCurve(g gauge, top float64) {
	colour := c.journal.unit.colour
	for _, spell := range spells(c.journal.series()) {
		curve := make([]geo.Vec, len(spell))
		for i, r := range spell {
			curve[i] = xy(c.axis.x(r.step), g.y(g.value(r.Gauges), top))
		}
		if lengthOf(curve) < 2 {
			c.fill(colour, disc(curve[0], 1.5))
		}
		c.stroke(pen{colour: colour, width: 2}, curve)
	}
}

// spells splits readings at each break.
func spells(series []reading) (parts [][]reading) {
	start := 0
	for i := range series {
		if i+1 == len(series) || series[i+1].spell != series[i].spell {
			parts, start = append(parts, series[start:i+1]), i+1
		}
	}
	return parts
}
