package picture

import (
	"image/color"
	"slices"

	"picket/geo"
	"picket/internal/record/story"
	"picket/trace"
)

// planeView is a commander's decision plane, after Morrissey's Figures 6-5 to 6-7.
// It is a view of the unit square, so that labels find room as they do on a map.
type planeView struct {
	*view
	journal *journal
	colour  color.NRGBA
}

func (c *canvas) drawPlane(j *journal, corner geo.Vec) {
	p := planeView{&view{canvas: newCanvas(planeSide, planeSide, paper), box: geo.Box{Max: xy(1, 1)}, scale: planeSide}, j, j.unit.colour}
	moment := j.latest
	if j.decided != nil {
		moment = *j.decided
	}
	p.drawQuadrants(moment.Plane)
	p.drawTrail()
	p.drawMoment(moment.Plane)
	p.drawChoices()
	p.labelTrail()
	c.paste(p.canvas, corner, mapFrame)
	c.labelPlane(corner, p.colour)
}

func (p planeView) point(at trace.Point) geo.Vec {
	return p.at(xy(geo.Clamp(at.FireSuperiority, 0, 1), geo.Clamp(at.ManoeuvreRisk, 0, 1)))
}

func (p planeView) drawQuadrants(plane trace.Plane) {
	split := p.point(trace.Point{FireSuperiority: 0.5, ManoeuvreRisk: plane.Tolerance})
	for _, q := range []struct {
		course string
		corner geo.Vec
		tint   color.NRGBA
	}{
		{trace.Defend, xy(0, 0), redBand}, {trace.SupportByFire, xy(planeSide, 0), yellowBand},
		{trace.BreakContact, xy(0, planeSide), greyBand}, {trace.Assault, xy(planeSide, planeSide), greenBand},
	} {
		p.fill(faded(q.tint, 0.55), corners(geo.BoxOf(q.corner, split)))
		width := p.widthOf(q.course, personText)
		at := xy(geo.Clamp(q.corner.X, 7, planeSide-7-width), geo.Clamp(q.corner.Y, 12, planeSide-12))
		p.write(q.course, at, personText, faintInk)
		p.reserve(geo.BoxOf(at, at.Add(xy(width, 0))).Pad(7))
	}
	p.stroke(pen{colour: faintInk, width: 1}, []geo.Vec{xy(split.X, 0), xy(split.X, planeSide)})
	p.stroke(pen{colour: ink, width: 1.4}, []geo.Vec{xy(0, split.Y), xy(planeSide, split.Y)})
	centre := p.point(trace.Point{FireSuperiority: 0.5, ManoeuvreRisk: 0.5})
	p.stroke(circlePen, closed(disc(centre, geo.Clamp(plane.Circle, 0, 1)*planeSide)))
	// On the side that he did not go to.
	at := xy(2, split.Y-9)
	if plane.Awareness.FireSuperiority < 0.5 {
		at.X = planeSide - 2
	}
	p.place(label{text: "his tolerance", at: at, style: smallText, colour: ink, gap: 3})
}

var circlePen = pen{colour: ink, width: 1.2, dashes: []float64{4, 3}}

func (p planeView) drawTrail() {
	for _, spell := range spells(p.journal.series()) {
		trail := make([]geo.Vec, len(spell))
		for i, r := range spell {
			trail[i] = p.point(r.Plane.Awareness)
		}
		p.stroke(pen{colour: faded(p.colour, 0.8), width: 2}, trail)
		p.reserveLine(trail)
	}
}

func (p planeView) drawMoment(plane trace.Plane) {
	comprehension, projection, awareness := p.point(plane.Comprehension), p.point(plane.Projection), p.point(plane.Awareness)
	p.stroke(pen{colour: faintInk, width: 1, dashes: []float64{2, 2}}, []geo.Vec{comprehension, projection, awareness})
	p.markStart(comprehension, p.colour)
	p.markProjection(projection, p.colour)
	p.fill(p.colour, disc(awareness, 5))
	for _, at := range []geo.Vec{comprehension, projection, awareness} {
		p.reserve(around(at, 7))
	}
}

// drawChoices labels the latest first, as there may not be room for all.
func (p planeView) drawChoices() {
	const maxLabelled = 5
	var labels []label
	for _, n := range slices.Backward(p.journal.notches.kept) {
		if n.kind == trace.Course && n.step >= p.journal.readings.kept[0].step {
			at := p.point(n.awareness)
			p.markNotch(at, n.kind, p.colour)
			p.reserve(around(at, 6))
			labels = append(labels, label{text: story.Clock(n.step) + " " + n.detail, at: at, style: personText, colour: ink, gap: 10, reach: 72})
		}
	}
	for _, l := range labels[:min(len(labels), maxLabelled)] {
		p.place(l)
	}
}

// labelTrail gives the time at both ends of the trail, and wherever it has moved well away from those marked.
func (p planeView) labelTrail() {
	const spacing, most = 42, 8
	series := p.journal.series()
	var marked []geo.Vec
	for _, r := range slices.Concat(series[len(series)-1:], series) {
		at := p.point(r.Plane.Awareness)
		if len(marked) == most || slices.ContainsFunc(marked, func(m geo.Vec) bool { return m.Dist(at) < spacing }) {
			continue
		}
		if p.place(label{text: story.Clock(r.step), at: at, style: smallText, colour: p.colour, gap: 8, reach: 12}) {
			p.fill(p.colour, disc(at, 2.6))
			marked = append(marked, at)
		}
	}
}
