package picture

import (
	"cmp"
	"fmt"
	"slices"

	"picket/trace"
)

// story keeps the first few moments of each topic, from which the timeline is chosen.
type story struct {
	cast    *cast
	moments []moment
	told    [topics]int
	// firsts marks what is told only once.
	firsts map[first]bool
	// passed counts the moments for which there was no room.
	passed int
}

type moment struct {
	trace.Event
	topic topic
	// rank is lower for a moment that matters more.
	rank int
}

type first struct {
	unit   *group
	topic  topic
	detail string
}

type topic int

const (
	missionEnd topic = iota
	firstShot
	firstReport
	firstDeath
	death
	wound
	panicOrRage
	formationOrder
	newMission
	stuck
	topics
)

// worth gives the rank of each topic's first moment, and how much each further one falls behind.
var worth = [topics]struct{ first, further int }{
	missionEnd: {0, 4}, firstShot: {0, 5}, firstReport: {0, 5}, firstDeath: {0, 4}, death: {3, 2}, wound: {3, 3},
	panicOrRage: {3, 4}, formationOrder: {4, 3}, newMission: {2, 4}, stuck: {2, 8},
}

// lastRank keeps one topic from filling the timeline.
const lastRank = 36

// note must see an event before its unit does.
func (s *story) note(e trace.Event) {
	unit := s.cast.unitOf[e.Who]
	switch {
	case e.Kind == trace.Mission:
		s.add(e, missionEnd)
	case e.Kind == trace.Shot && unit.shots == 0:
		s.add(e, firstShot)
	case e.Kind == trace.Report && s.cast.has(e.Other) && s.cast.unitOf[e.Other].side != unit.side:
		s.addOnce(e, first{unit, firstReport, ""})
	case e.Kind == trace.Hit && e.Detail == trace.Dead.String():
		if !s.addOnce(e, first{unit, firstDeath, ""}) {
			s.add(e, death)
		}
	case e.Kind == trace.Hit:
		s.add(e, wound)
	case e.Kind == trace.Mode && (e.Detail == "scared" || e.Detail == "berserk"):
		s.addOnce(e, first{unit, panicOrRage, e.Detail})
	case e.Kind == trace.Order && e.Detail != unit.formation:
		s.add(e, formationOrder)
	case e.Kind == trace.Tasked && e.Step > trace.StepsPerSecond: // the panel shows the first mission
		s.add(e, newMission)
	case e.Kind == trace.Stuck:
		s.addOnce(e, first{unit, stuck, ""})
	}
}

// addOnce reports whether the moment was a first.
func (s *story) addOnce(e trace.Event, key first) bool {
	if s.firsts == nil {
		s.firsts = map[first]bool{}
	}
	if s.firsts[key] {
		return false
	}
	s.firsts[key] = true
	s.add(e, key.topic)
	return true
}

func (s *story) add(e trace.Event, t topic) {
	rank := worth[t].first + s.told[t]*worth[t].further
	if rank > lastRank {
		s.passed++
		return
	}
	s.moments = append(s.moments, moment{e, t, rank})
	s.told[t]++
}

// best returns the n moments that matter most, in order of time, and how many there were in all.
func (s *story) best(n int) (chosen []moment, all int) {
	chosen = slices.Clone(s.moments)
	slices.SortStableFunc(chosen, func(a, b moment) int { return cmp.Compare(a.rank, b.rank) })
	chosen = chosen[:min(n, len(chosen))]
	return slices.DeleteFunc(slices.Clone(s.moments), func(m moment) bool { return !slices.Contains(chosen, m) }), len(s.moments) + s.passed
}

func (s *story) sentence(m moment) string {
	who, other, unit := s.cast.name(m.Who), s.cast.name(m.Other), s.cast.unitOf[m.Who]
	if s.cast.has(m.Other) && s.cast.unitOf[m.Other].side == unit.side {
		other += " (own side)"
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
	case formationOrder:
		return fmt.Sprintf("%s orders formation: %s", who, m.Detail)
	case newMission:
		return fmt.Sprintf("%s gets a new mission: %s", unit.name, m.Detail)
	}
	return who + " is stuck"
}

// clock writes the time of a step as m:ss or h:mm:ss.
func clock(step int32) string {
	seconds := step / trace.StepsPerSecond
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
