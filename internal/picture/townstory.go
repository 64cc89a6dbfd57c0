package picture

import (
	"fmt"
	"strings"

	"picket/geo"
	"picket/internal/record"
	"picket/trace"
)

// noteTown takes in an event that is no soldier's.
func (s *story) noteTown(e trace.Event) {
	switch e.Kind {
	case trace.Hazard, trace.Repair, trace.Rumour, trace.Change, trace.Unaffordable:
		s.add(e, incident)
	case trace.Crowd:
		s.addOnce(e, first{nil, crowd, e.Detail + s.whereabouts(e.At)})
	case trace.Tip:
		s.addOnce(e, first{nil, tip, e.Detail})
	case trace.Hit:
		s.add(e, civilianHit)
	}
}

func (s *story) townSentence(e trace.Event) string {
	side, where := legible("a side", e.Detail), s.whereabouts(e.At)
	switch e.Kind {
	case trace.Crowd:
		return "crowd " + legible("gathers", e.Detail) + where
	case trace.Tip:
		return fmt.Sprintf("%s informs %s", s.cast.name(e.Who), side)
	case trace.Hit:
		if killed(e) {
			return fmt.Sprintf("%s is killed by %s", s.cast.name(e.Who), s.cast.name(e.Other))
		}
		return fmt.Sprintf("%s is wounded by %s", s.cast.name(e.Who), s.cast.name(e.Other))
	case trace.Unaffordable:
		return side + " cannot afford its plan" + where
	case trace.Change:
		return "lives change" + where
	}
	switch {
	case e.Detail == "":
		return string(e.Kind) + where
	case e.Kind == trace.Rumour:
		return "rumour about " + side + where
	}
	return fmt.Sprintf("%s by %s%s", e.Kind, side, where)
}

// whereabouts ends a sentence with the scenario's place at a point, or else its district.
func (r *Run) whereabouts(at geo.Vec) string {
	const near = 50 // metres
	name := ""
	if i := nearest(r.places, at, func(p record.Place) geo.Vec { return p.At }); i >= 0 && r.places[i].At.Dist(at) < near {
		name = " at " + legible("", r.places[i].Name)
	} else if i := nearest(r.town.Districts, at, func(d trace.District) geo.Vec { return d.Centre }); i >= 0 {
		name = " in " + legible("", r.town.Districts[i].Name)
	}
	if strings.HasSuffix(name, " ") {
		return ""
	}
	return name
}

func (t *populace) listOutcome(p *panel) {
	wounded, dead := t.losses()
	p.fill(civilianInk, disc(p.at.Add(xy(6, 0)), 6))
	p.cell(20, "civilians", nameText, civilianInk)
	p.row(28+p.widthOf("civilians", nameText), "gave "+count(t.tips, "tip", "tips")+" to the sides", ink)
	p.row(20, tally(len(t.Residents), wounded, dead), faintInk)
	p.at.Y += 5
}
