// Package team is the teamwork model of Ellis and Martin (2006): what one
// member of a team believes, says and does. There is no team object; a team is
// what its members make of each other.
package team

import (
	"picket/geo"
	"picket/internal/behavior/stress"
	"picket/internal/param"
	"picket/mind"
	"picket/mind/pandemonium"
)

const thesis = "Ellis and Martin 2006, "

var lapse = param.Declare("team.lapse", 5, 0.1, 600, "s", param.Assumed,
	"How long one draw against the propensity to synchronise or to monitor holds.")

// Turn and Progress are the pandemonium's.
type (
	Turn     = pandemonium.Turn
	Progress = pandemonium.Progress
)

// Member is one person's share of a team.
type Member struct {
	mind.Self
	// Params is valid only while he thinks.
	Params param.Values

	Nerve   stress.Nerve
	Strain  stress.Strain
	Halt    Halt
	Picture Picture
	Mood    Mood
	Talk    Talk
	Gaze    Gaze
	Gun     Gun
	Post    Post
	March   March
	Flight  Flight
	Warning Warning

	Traits   Traits
	Strategy Strategy
	// Indoors is set while operators run his body in or at a building, and Fleeing while they are taking him out of harm's way.
	Indoors, Fleeing bool
	// Ordered is false while he has no order to follow and keeps the default coil.
	Ordered bool
	Order   mind.Order
	Mission mind.Mission
}

// Traits is how one member differs from another.
type Traits struct {
	// Communicate, Synchronise and Monitor are the propensities, from 0 to 1, for the team-enabling behaviours.
	Communicate, Synchronise, Monitor float64
	// Others is how many belong to the element directly above his fire team, but not to the team.
	Others int
}

// NewMember returns someone who knows of nobody yet. teamSize only makes room.
func NewMember(identity mind.Identity, teamSize int, traits Traits, nerve stress.Nerve, facing geo.Vec) Member {
	m := Member{Self: mind.Self{Identity: identity}, Nerve: nerve, Traits: traits}
	contacts := make(mind.Contacts, teamSize-1+mostStrangers)
	m.Teammates, m.Strangers = contacts[:0:teamSize-1], contacts[teamSize-1:teamSize-1]
	m.Order = mind.Order{Facing: facing, Issued: mind.Never}
	m.Intent.Face = facing
	m.Picture = Picture{Leader: identity.ID, Size: 1, Target: mind.Nobody, Threatened: mind.Never, Saw: mind.Never}
	m.Mood = Mood{Levels: [3]float64{Discipline: 100}, Dominant: Discipline}
	m.Gaze.Glancing = mind.Nobody
	m.Gun.Served, m.Gun.Paced, m.Gun.Counted, m.Talk.Warned = mind.Never, mind.Never, mind.Never, mind.Never
	return m
}

// Independent reports whether his fire team is the whole of his unit.
func (m *Member) Independent() bool { return len(m.Unit.Chart) == 1 }

// Commander reports whether he was appointed to command other leaders, and so is a team of one.
func (m *Member) Commander() bool { return len(m.Unit.Chart[m.Team].Parts) > 0 }

// Leads reports whether he takes himself to be the leader.
func (m *Member) Leads() bool { return m.Picture.Leader == m.ID }

var (
	forSynchronising = mind.For("synchronise")
	forMonitoring    = mind.For("monitor")
	forSpeaking      = mind.For("communicate")
)

var forGoals = mind.For("goal")

// DrawGoal chooses among goals that score alike, at a level of a stack.
func (m *Member) DrawGoal(level int) float64 {
	return m.Dice.Choice(forGoals+mind.Purpose(level), m.Percept.Now)
}

// inclined draws against a propensity. A draw holds for some seconds: at ten
// draws a second, any propensity above 0 would act like 1.
func (m *Member) inclined(propensity float64, purpose mind.Purpose) bool {
	return propensity >= 1 || m.Dice.Chance(propensity, purpose, m.Percept.Now/m.Params.Steps(lapse))
}

func (m *Member) synchronises() bool { return m.inclined(m.Traits.Synchronise, forSynchronising) }
func (m *Member) monitors() bool     { return m.inclined(m.Traits.Monitor, forMonitoring) }
