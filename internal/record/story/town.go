package story

import (
	"fmt"

	"picket/trace"
)

// noteTown takes in an event that is no soldier's.
func (s *Story) noteTown(e trace.Event) {
	switch e.Kind {
	case trace.Hazard, trace.Repair, trace.Rumour, trace.Change, trace.Unaffordable:
		s.add(e, incident)
	case Commanded:
		s.add(e, command)
	case trace.Crowd:
		s.addOnce(e, first{nil, crowd, e.Detail + s.cast.Where(e.At)})
	case trace.Tip:
		s.addOnce(e, first{nil, tip, e.Detail})
	case trace.Hit:
		s.add(e, civilianHit)
	}
}

func (s *Story) townSentence(e trace.Event) string {
	side, where := s.cast.Legible("a side", e.Detail), s.cast.Where(e.At)
	switch e.Kind {
	case trace.Crowd:
		return "crowd " + s.cast.Legible("gathers", e.Detail) + where
	case trace.Tip:
		return fmt.Sprintf("%s informs %s", s.cast.Name(e.Who), side)
	case trace.Hit:
		return casualty(e, s.cast.Name(e.Who), s.cast.Name(e.Other))
	case Commanded:
		return e.Detail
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
