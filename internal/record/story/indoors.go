package story

import (
	"regexp"

	"picket/trace"
)

// aside matches words in brackets, for which a line of the timeline has no room.
var aside = regexp.MustCompile(` \([^)]*\)`)

func (s *Story) noteIndoors(e trace.Event, unit *Unit) {
	switch e.Kind {
	case trace.Enter:
		s.addOnce(e, first{unit, firstEntry, ""})
	case trace.Cleared:
		s.addOnce(e, first{unit, roomCleared, e.Detail})
	case trace.Throw:
		s.add(e, thrown)
	case trace.Weapon:
		if e.Detail == "click" || e.Detail == "jam" {
			s.add(e, stoppage)
		}
	case trace.Door:
		if e.Detail == "breached" || e.Detail == "locked" {
			s.add(e, lockedDoor)
		}
	case trace.Retreat, trace.Abandon:
		s.add(e, retreat)
	case trace.Call:
		if e.Detail == "defend" || e.Detail == "falling back" {
			s.addOnce(e, first{unit, called, s.indoorDeed(e)})
		}
	case trace.Surrender:
		s.add(e, surrender)
	case trace.Capture:
		s.add(e, capture)
	case trace.Position:
		s.add(e, positionTaken)
	}
}

// indoorDeed says what someone did in a building, or nothing for another kind of event.
func (s *Story) indoorDeed(e trace.Event) string {
	room := s.cast.Legible("a room", e.Detail)
	switch e.Kind {
	case trace.Enter:
		if e.Detail == "outside" {
			return "goes outside"
		}
		return "enters " + room
	case trace.Cleared:
		return "clears " + room
	case trace.Throw:
		return "throws a " + e.Detail
	case trace.Weapon:
		if e.Detail == "jam" {
			return "has a jam"
		}
		return "finds his weapon empty"
	case trace.Door:
		if e.Detail == "locked" {
			return "finds a door locked"
		}
		return "breaches a door"
	case trace.Retreat:
		return "retreats to " + room
	case trace.Abandon:
		return "abandons his mission"
	case trace.Call:
		if e.Other != trace.Nobody {
			return "calls “" + e.Detail + "” to " + s.cast.Name(e.Other)
		}
		return "calls “" + e.Detail + "”"
	case trace.Surrender:
		return "surrenders"
	case trace.Capture:
		return "takes " + s.cast.Name(e.Other) + " prisoner"
	case trace.Position:
		return "picks " + s.cast.Legible("a position", aside.ReplaceAllString(e.Detail, ""))
	}
	return ""
}
