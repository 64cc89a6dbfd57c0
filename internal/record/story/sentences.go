package story

import (
	"cmp"
	"fmt"

	"picket/trace"
)

// Sentence tells a moment in a few words.
func (s *Story) Sentence(m Moment) string {
	if sentence := s.outsiderSentence(m); sentence != "" {
		return sentence
	}
	if !s.cast.Has(m.Who) {
		return s.townSentence(m.Event)
	}
	who, other, unit := s.cast.Name(m.Who), s.cast.Name(m.Other), s.cast.UnitOf[m.Who]
	if s.cast.OwnSide(m.Event) {
		other += " (own side)"
	}
	if m.mortar {
		other = "mortars of " + other
	} else if m.grenade {
		other = "a grenade of " + other
	}
	switch m.topic {
	case missionEnd:
		return fmt.Sprintf("%s: mission %s", unit.Name, m.Detail)
	case firstShot:
		return who + " opens fire"
	case firstReport:
		return fmt.Sprintf("%s reports contact with %s", who, s.cast.UnitOf[m.Other].Name)
	case firstSighting:
		return fmt.Sprintf("%s sights %s", who, s.cast.UnitOf[m.Other].Name)
	case firstDeath, death, wound, fratricide:
		return casualty(m.Event, who, other)
	case panicOrRage:
		return fmt.Sprintf("%s turns %s", who, m.Detail)
	case formationOrder, juniorFormation:
		return fmt.Sprintf("%s orders formation: %s", who, m.Detail)
	case newMission:
		return fmt.Sprintf("%s gets a new mission: %s", unit.Name, m.Detail)
	case rest:
		return fmt.Sprintf("%s first rests: %s", who, m.Detail)
	case stuck:
		return who + " is stuck"
	}
	return who + " " + cmp.Or(s.indoorDeed(m.Event), s.deed(m.Event))
}

// deed says what a leader concluded or did.
func (s *Story) deed(e trace.Event) string {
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
		return fmt.Sprintf("sends %s to %s", s.cast.Name(e.Other), e.Detail)
	case trace.Succeeded:
		return "takes command from " + s.cast.Name(e.Other)
	}
	return "calls for mortars"
}

func casualty(hit trace.Event, who, by string) string {
	if hit.Detail == trace.Dead.String() {
		return who + " is killed by " + by
	}
	return who + " is wounded by " + by
}

// Clock writes the time of a step as m:ss or h:mm:ss.
func Clock(step int32) string {
	seconds := step / trace.StepsPerSecond
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
