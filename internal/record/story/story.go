// Package story finds the key moments among a run's events, and words them. Pictures and reviews share it.
package story

import (
	"picket/internal/record"
	"picket/trace"
)

// These kinds of event are in no recording. A reader makes them from decisions and commands.
const (
	// Sighted: Who is the first of his unit to see anyone of Other's.
	Sighted trace.EventKind = "sighted"
	// Commanded: a command came from outside the scenario. Detail says what it was, and Who is Nobody.
	Commanded trace.EventKind = "command"
)

// Story gathers key moments.
type Story struct {
	// Moments are in order of time. Unless Whole is set, they are only the first few of each topic.
	Moments []Moment
	Whole   bool

	cast *Cast
	told [topics]int
	// firsts holds when each thing that is told only once last happened.
	firsts map[first]int32
	// passed counts the moments for which there was no room.
	passed int
}

// New starts a story.
func New(cast *Cast) *Story { return &Story{cast: cast, firsts: map[first]int32{}} }

// Moment is an event worth telling.
type Moment struct {
	trace.Event
	// Rank is lower for a moment that matters more.
	Rank  int
	topic topic
	// mortar and grenade are set for a hit by one.
	mortar, grenade bool
}

type first struct {
	unit   *Unit
	topic  topic
	detail string
}

// largestTeam is the size above which a unit is taken to have junior leaders, even before they are given tasks.
const largestTeam = 6

// Note takes in an event, given all those of its step. It must see the event before its unit does.
func (s *Story) Note(e trace.Event, sameStep []trace.Event) {
	if s.noteOutsider(e) {
		return
	}
	if !s.cast.Has(e.Who) {
		s.noteTown(e)
		return
	}
	unit, before := s.cast.UnitOf[e.Who], len(s.Moments)
	switch {
	case e.Kind == trace.Mission:
		s.add(e, missionEnd)
	case e.Kind == trace.Shot:
		s.addOnce(e, first{unit, firstShot, ""})
	case e.Kind == Sighted:
		s.add(e, firstSighting)
	case e.Kind == trace.Hit && s.cast.OwnSide(e):
		s.add(e, fratricide)
	case e.Kind == trace.Report && s.cast.Has(e.Other) && s.cast.UnitOf[e.Other].Side != unit.Side:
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
		if unit.Senior(e) || len(unit.Elements) == 0 && unit.Size <= largestTeam {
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
	if e.Kind == trace.Hit && len(s.Moments) > before {
		s.Moments[before].mortar, s.Moments[before].grenade = record.ByMortar(e, sameStep), record.ByGrenade(e, sameStep)
	}
}

func (s *Story) noteCommand(e trace.Event, unit *Unit) {
	switch senior := unit.Senior(e); {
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
	case e.Kind == trace.Assigned && senior && e.Detail == trace.Assault:
		s.addOnce(e, first{unit, assaultSent, s.cast.Name(e.Other)})
	}
}

// addOnce reports whether the moment was a first. Anything but a rest is so again after a long lull.
func (s *Story) addOnce(e trace.Event, key first) bool {
	const lull = 15 * 60 * trace.StepsPerSecond
	last, before := s.firsts[key]
	s.firsts[key] = e.Step
	if before && (e.Step-last < lull || key.topic == rest) {
		return false
	}
	s.add(e, key.topic)
	return true
}

func (s *Story) add(e trace.Event, t topic) {
	rank := t.rank(s.told[t])
	if rank > lastRank && !s.Whole {
		s.passed++
		return
	}
	s.Moments = append(s.Moments, Moment{Event: e, topic: t, Rank: rank})
	s.told[t]++
}
