package picture

import (
	"slices"

	"picket/geo"
	"picket/internal/record/story"
	"picket/trace"
)

// incidentPens draw the edge of the ground that each kind of incident concerns.
var incidentPens = map[trace.EventKind]pen{
	trace.Hazard: {colour: rgb(0xc21807), width: 2.5},
	trace.Rumour: {colour: rgb(0xa8508c), width: 2.5, dashes: []float64{6, 4}},
	trace.Repair: {colour: rgb(0x00704f), width: 2.5, dashes: []float64{2, 3}},
	trace.Crowd:  {colour: ink},
}

// markIncident draws a ring, or a knot of people for a crowd.
func (c *canvas) markIncident(kind trace.EventKind, at geo.Vec, radius float64) {
	if kind == trace.Crowd {
		c.fill(paper, disc(at, 9))
		for _, head := range append(regular(at, 5.2, 6), at) {
			c.fill(ink, disc(head, 2.2))
		}
		return
	}
	ring := closed(regular(at, radius, 48))
	c.stroke(pen{colour: faded(paper, 0.8), width: 5}, ring)
	c.stroke(incidentPens[kind], ring)
}

func (v *view) radiusOf(e trace.Event) float64 {
	if e.Kind == trace.Crowd {
		return 9
	}
	// A repair is drawn a little wider, since it often covers a hazard's ground exactly.
	radius := max(e.At.Dist(e.To)*v.scale, 7)
	if e.Kind == trace.Repair {
		radius += 4
	}
	return radius
}

func (v *view) drawIncidents(t *populace) {
	for _, e := range t.incidents {
		v.markIncident(e.Kind, v.at(e.At), v.radiusOf(e))
		v.reserve(around(v.at(e.At), 6))
	}
}

// labelIncidents gives each its time from the start, as the key moments do.
func (v *view) labelIncidents(t *populace) {
	const most = 16
	for _, e := range t.incidents[:min(len(t.incidents), most)] {
		v.place(label{
			text: string(e.Kind) + " " + story.Clock(e.Step), at: v.at(e.At), style: personText,
			colour: incidentPens[e.Kind].colour, gap: min(v.radiusOf(e), 60) + 4, reach: 48,
		})
	}
}

// legend returns entries for the marks that the town has left on the map.
func (t *populace) legend(p *panel) []legendEntry {
	var entries []legendEntry
	for _, kind := range []trace.EventKind{trace.Hazard, trace.Rumour, trace.Repair, trace.Crowd} {
		if slices.ContainsFunc(t.incidents, func(e trace.Event) bool { return e.Kind == kind }) {
			entries = append(entries, legendEntry{string(kind), func(at geo.Vec) { p.markIncident(kind, at, 7) }})
		}
	}
	if len(t.flights) > 0 {
		entries = append(entries, legendEntry{"civilian's flight", func(at geo.Vec) {
			p.stroke(flightPen, []geo.Vec{at.Sub(xy(12, 0)), at.Add(xy(10, 0))})
			p.fill(civilianInk, disc(at.Add(xy(10, 0)), 2.6))
		}})
	}
	if len(t.casualties) > 0 {
		entries = append(entries, legendEntry{"civilian hit here", func(at geo.Vec) {
			p.markPerson(at.Sub(xy(7, 0)), geo.Vec{}, trace.MobilityWound, 3.9, civilianInk)
			p.markPerson(at.Add(xy(7, 0)), geo.Vec{}, trace.Dead, 3.9, civilianInk)
		}})
	}
	return entries
}
