package picture

import (
	"cmp"
	"fmt"

	"picket/trace"
)

func (s *story) sentence(m moment) string {
	if !s.cast.has(m.Who) {
		return s.townSentence(m.Event)
	}
	who, other, unit := s.cast.name(m.Who), s.cast.name(m.Other), s.cast.unitOf[m.Who]
	if s.cast.has(m.Other) && s.cast.unitOf[m.Other].side == unit.side {
		other += " (own side)"
	}
	if m.mortar {
		other = "mortars of " + other
	} else if m.grenade {
		other = "a grenade of " + other
	}
	switch m.topic {
	case missionEnd:
		return fmt.Sprintf("%s: mission %s", unit.name, m.Detail)
	case firstShot:
		return who + " opens fire"
	case firstReport:
		return fmt.Sprintf("%s reports contact with %s", who, s.cast.unitOf[m.Other].name)
	case firstDeath, death:
		return fmt.Sprintf("%s is killed by %s", who, other)
	case wound:
		return fmt.Sprintf("%s is wounded by %s", who, other)
	case panicOrRage:
		return fmt.Sprintf("%s turns %s", who, m.Detail)
	case formationOrder, juniorFormation:
		return fmt.Sprintf("%s orders formation: %s", who, m.Detail)
	case newMission:
		return fmt.Sprintf("%s gets a new mission: %s", unit.name, m.Detail)
	case rest:
		return fmt.Sprintf("%s first rests: %s", who, m.Detail)
	case stuck:
		return who + " is stuck"
	}
	return who + " " + cmp.Or(s.indoorDeed(m.Event), s.deed(m.Event))
}

// deed says what a leader concluded or did.
func (s *story) deed(e trace.Event) string {
	switch e.Kind {
	case trace.Verdict:
		if e.Detail == "stalemate" {
			return "sees a stalemate"
		}
		return "sees that he is " + e.Detail
	case trace.Course:
		return "decides to " + e.Detail
	case trace.Rejected:
		return "rejects the course: " + e.Detail
	case trace.Assigned:
		return fmt.Sprintf("sends %s to %s", s.cast.name(e.Other), e.Detail)
	case trace.Succeeded:
		return "takes command from " + s.cast.name(e.Other)
	}
	return "calls for mortars"
}

// clock writes the time of a step as m:ss or h:mm:ss.
func clock(step int32) string {
	seconds := step / trace.StepsPerSecond
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
