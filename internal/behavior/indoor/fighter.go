// Package indoor is the MOUTBots of Wray, Laird and others (2004), and the teams
// that come in after them: what a soldier knows of a building, and the operators
// with which he defends or clears it. operators.go is the whole table.
package indoor

import (
	"picket/geo"
	"picket/internal/behavior/team"
	"picket/internal/param"
	"picket/mind"
	"picket/mind/goal"
	"picket/mind/pandemonium"
)

var takeOver = param.Declare("indoor.approach", 50, 5, 1000, "m", param.Assumed,
	"Distance from the entrance at which a team with a task in a building stops marching, and each makes his own way in. Under fire from it, three times as far.")

// none stands where the index of an opening would.
const none = -1

// Fighter is what a soldier has in mind while he is in a building, or about to go into one.
type Fighter struct {
	// Member, house and tactics are valid only while he thinks.
	*team.Member
	house   *mind.Building
	tactics *Tactics

	Building int32
	Map      OwnMap
	Stack    goal.Stack
	// Serial is the mission that Duty comes from, and Status how that then stood.
	Serial int32
	Status mind.Status
	Duty   Duty
	Scene  Scene
	Plan   Plan

	Journey  Journey
	Position Position
	Fight    Fight
	Crisis   Crisis
	Entry    Entry
	Calls    Calls

	paths paths
	facts []float64
}

// Plan is what his operators want of his body in this cycle. Demons carry it out, if they can get the resources.
type Plan struct {
	To      geo.Spot
	Speed   float64
	Posture Posture
	// Look is a direction, or zero for the way that he is going.
	Look geo.Vec
	Deed mind.Deed
	Fire bool
}

// Wanted returns the building that a soldier should have in mind now, or -1. had is the one that he had.
func Wanted(m *team.Member, had int32) int32 {
	if floor := m.Percept.At.Floor; floor != 0 {
		return mind.BuildingOf(floor)
	}
	mission := &m.Mission
	if mission.Indoors == nil || mission.Status != mind.Active {
		return -1
	}
	reach, entrance := m.Params[takeOver], mission.Place().Vec
	if m.InContact() && m.Picture.TargetAt.Dist(entrance) < reach {
		reach *= 3
	}
	if had == mission.Indoors.Building || m.Percept.At.Dist(entrance) < reach {
		return mission.Indoors.Building
	}
	return -1
}

// New returns the state of someone who has just come to a building.
func New(m *team.Member, building int32) *Fighter {
	f := &Fighter{Building: building, Serial: -1, Entry: Entry{Opening: none, Last: none}}
	f.Scene.Room, f.Scene.Door, f.Scene.Predicted, f.Position.Room = nowhere, none, nowhere, nowhere
	f.Fight.Landed, f.Crisis.PartnerLeft = mind.Never, mind.Never
	f.Map = newOwnMap(m.Terrain.Building(building), m.Unit.KnowsMap)
	m.KnowTeam()
	return f
}

// Take readies him to think, and Put ends that.
func (f *Fighter) Take(m *team.Member, tactics *Tactics) {
	if f.Member, f.house, f.tactics = m, m.Terrain.Building(f.Building), tactics; tactics == nil {
		f.tactics = standard()
	}
}

// Put forgets what is valid only while he thinks.
func (f *Fighter) Put() { f.Member, f.house, f.tactics = nil, nil, nil }

// Operate is the decision cycle. It wakes the demons that carry out what comes of it.
func (f *Fighter) Operate(t *pandemonium.Turn) pandemonium.Progress {
	f.Plan = Plan{Posture: f.Plan.Posture}
	f.Fleeing = false
	f.tactics.goals.Cycle(f, &f.Stack, f.Percept.Now)
	if t.Explaining() && f.InContact() && f.timely() {
		t.Term("the moment for a grenade", 1)
	}
	if f.Plan.Deed.Kind != mind.NoDeed && !f.Percept.Busy {
		t.Wake("handle")
	}
	if f.Plan.Fire && f.InContact() && !f.Percept.Busy && f.Percept.Stoppage == mind.NoStoppage {
		t.Wake("shoot")
	}
	if f.Intent.Posture = f.Plan.Posture; f.Plan.Speed > 0 {
		t.Wake("move")
	}
	t.WakeAt("watch", 1)
	return pandemonium.Working
}

// Move is the turn of his legs.
func (f *Fighter) Move(t *pandemonium.Turn) pandemonium.Progress {
	if f.MoveTo(t, f.Plan.To, f.Plan.Speed) {
		return pandemonium.Done
	}
	return pandemonium.Working
}

// Handle is the turn of his hands.
func (f *Fighter) Handle(*pandemonium.Turn) pandemonium.Progress {
	f.Intent.Deed = f.Plan.Deed
	return pandemonium.Working
}

// Watch is the turn of his eyes, when he is not aiming.
func (f *Fighter) Watch(*pandemonium.Turn) pandemonium.Progress {
	if f.Plan.Look != (geo.Vec{}) {
		f.Intent.Face = f.Plan.Look
	} else if way := f.Percept.At.Toward(f.Intent.Toward); f.Intent.Speed > 0 && way != (geo.Vec{}) {
		f.Intent.Face = way
	}
	return pandemonium.Working
}

func (f *Fighter) now() mind.Tick { return f.Percept.Now }

func (f *Fighter) room() *mind.Room { return &f.house.Rooms[f.Scene.Room] }

func (f *Fighter) inside() bool { return f.Scene.Room != mind.Outside }

func (f *Fighter) lookAt(p geo.Vec) { f.Plan.Look = f.Percept.At.Toward(p) }

func (f *Fighter) do(kind mind.DeedKind, opening int32) {
	f.Plan.Deed = mind.Deed{Kind: kind, Building: f.Building, Opening: opening}
}

var forSpells = mind.For("spell")

// spell returns a time so many seconds from now, give or take a third.
func (f *Fighter) spell(seconds float64) mind.Tick {
	return f.now() + param.StepsIn(seconds*(2+float64(2*f.Dice.Uniform(forSpells, f.now())))/3)
}

func (f *Fighter) roomName(room int32) string {
	if room == mind.Outside {
		return "outside"
	}
	return f.house.Rooms[room].Name
}
