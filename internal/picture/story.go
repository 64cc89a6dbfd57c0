package picture

import (
	"cmp"
	"slices"

	"picket/geo"
	"picket/internal/record"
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
	// whereabouts says where an event of the town happened.
	whereabouts func(geo.Vec) string
}

type moment struct {
	trace.Event
	topic topic
	// rank is lower for a moment that matters more.
	rank int
	// mortar and grenade are set for a hit by one.
	mortar, grenade bool
}

type first struct {
	unit   *group
	topic  topic
	detail string
}

// largestTeam is the size above which a unit is taken to have junior leaders, even before they are given tasks.
const largestTeam = 6

// note must see an event before its unit does.
func (s *story) note(e trace.Event, sameStep []trace.Event) {
	unit, before := s.cast.unitOf[e.Who], len(s.moments)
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
		if unit.senior(e) || len(unit.elements) == 0 && len(unit.members) <= largestTeam {
			s.add(e, formationOrder)
		} else {
			s.add(e, juniorFormation)
		}
	case e.Kind == trace.Tasked && e.Step > trace.StepsPerSecond: // the panel shows the first mission
		s.add(e, newMission)
	case e.Kind == trace.Rest:
		s.addOnce(e, first{unit, rest, e.Detail})
	case e.Kind == trace.Stuck:
		s.addOnce(e, first{unit, stuck, ""})
	default:
		s.noteCommand(e, unit)
		s.noteIndoors(e, unit)
	}
	if e.Kind == trace.Hit && len(s.moments) > before {
		s.moments[before].mortar, s.moments[before].grenade = record.ByMortar(e, sameStep), record.ByGrenade(e, sameStep)
	}
}

func (s *story) noteCommand(e trace.Event, unit *group) {
	switch senior := unit.senior(e); {
	case e.Kind == trace.CallForFire:
		s.add(e, callForFire)
	case e.Kind == trace.Course && senior:
		s.add(e, courseChosen)
	case e.Kind == trace.Course:
		s.add(e, juniorCourse)
	case e.Kind == trace.Succeeded && senior:
		s.add(e, succession)
	case e.Kind == trace.Succeeded:
		s.add(e, juniorSuccession)
	case e.Kind == trace.Verdict && senior:
		s.add(e, verdict)
	case e.Kind == trace.Rejected && senior:
		s.addOnce(e, first{unit, courseRejected, e.Detail})
	case e.Kind == trace.Verdict, e.Kind == trace.Rejected:
		s.addOnce(e, first{unit, juniorOpinion, e.Detail})
	case e.Kind == trace.Assigned && senior && e.Detail == assaultTask:
		s.addOnce(e, first{unit, assaultSent, s.cast.name(e.Other)})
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
	s.moments = append(s.moments, moment{Event: e, topic: t, rank: rank})
	s.told[t]++
}

// best returns the n moments that matter most, in order of time, and how many there were in all.
func (s *story) best(n int) (chosen []moment, all int) {
	chosen = slices.Clone(s.moments)
	slices.SortStableFunc(chosen, func(a, b moment) int { return cmp.Compare(a.rank, b.rank) })
	chosen = chosen[:min(n, len(chosen))]
	return slices.DeleteFunc(slices.Clone(s.moments), func(m moment) bool { return !slices.Contains(chosen, m) }), len(s.moments) + s.passed
}
