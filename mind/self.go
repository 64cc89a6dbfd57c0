// Package mind is the seam between a person and the world. A mind never reads
// the world: each step it gets a Percept and returns an Intent, and all that it
// knows of other people is in its contacts. This package has everything that a
// demon of your own needs; picket.Options.Demons adds one to every person.
package mind

import (
	"picket/geo"
	"picket/mind/pandemonium"
	"picket/trace"
)

// ID identifies a person. Within a fire team, a lower ID is a higher rank.
type ID = int32

// Tick counts steps of 100 ms from the start of a run.
type Tick = int32

const (
	// Nobody stands where an ID would.
	Nobody ID = trace.Nobody
	// Never is a Tick so long ago that everything since has faded.
	Never Tick = -1 << 29
	// Second is the number of ticks in a second.
	Second Tick = trace.StepsPerSecond
	// ReviewEvery is the time between reviews of all that a person has in view. Nearer enemies are seen more often.
	ReviewEvery Tick = 8
	// StepSeconds is the length of a tick.
	StepSeconds = 1.0 / trace.StepsPerSecond
)

// Seconds converts a span of ticks.
func Seconds(span Tick) float64 { return float64(float64(span) * StepSeconds) }

// The capabilities for which demons compete.
const (
	// Will is held by one motivator at a time.
	Will pandemonium.Resource = iota
	Attention
	Legs
	Hands
	Eyes
	Voice
	// WorkRate is the power that he can put into moving. Only strain takes from it.
	WorkRate
)

// ResourceNames returns the names of the capabilities, in their order.
func ResourceNames() []string {
	return []string{"will", "attention", "legs", "hands", "eyes", "voice", "work rate"}
}

// Self is one person as his demons find him.
type Self struct {
	// Percept, Terrain, Unit and Events are valid only while he thinks.
	Percept *Percept
	Terrain Terrain
	Unit    *Unit
	Events  *[]trace.Event

	Intent Intent
	// Teammates and Strangers are his contacts, within his fire team and outside it.
	Teammates, Strangers Contacts
	Walker               Walker
	// GivingUp is set by GiveUp, until he next thinks.
	GivingUp bool
	Identity
}

// Contact returns his belief about someone, or nil. The pointer is good until he next perceives.
func (s *Self) Contact(who ID) *Contact {
	if c := s.Strangers.Find(who); c != nil {
		return c
	}
	return s.Teammates.Find(who)
}

// GiveUp makes him give up his mission. A leader tells his team, and those who are in a building then leave it.
func (s *Self) GiveUp() { s.GivingUp = true }

// Own returns his entry in his unit.
func (s *Self) Own() *Member { return &s.Unit.Members[s.ID-s.Unit.First] }

// Weapon returns what he carries.
func (s *Self) Weapon() *Weapon { return &s.Unit.Weapons[s.Own().Weapon] }

// Record puts something that happened in his mind among the step's events. No other person learns of it.
func (s *Self) Record(kind trace.EventKind, other ID, to geo.Vec, detail string) {
	*s.Events = append(*s.Events, trace.Event{Step: s.Percept.Now, Kind: kind, Who: s.ID, Other: other, At: s.Percept.At.Vec, To: to, Detail: detail})
}

// Identity is what a person knows of himself from the start.
type Identity struct {
	ID ID
	// Team is his smallest element in his unit's chart.
	Team int32
	Dice Dice
	// WalkSpeed and RunSpeed are the usual soldier's on open, level ground, in metres a second. Percept.Body has his own.
	WalkSpeed, RunSpeed float64
	// VoiceRange and WeaponRange are how far he can be heard and can usefully shoot.
	VoiceRange, WeaponRange float64
	// EyeHeight is by posture.
	EyeHeight  [3]float64
	Name, Side string
}

// Terrain is a person's view of the map. It holds no people.
type Terrain interface {
	// Route appends to buf the corners of the shortest walk, and then its end.
	Route(from, to geo.Spot, buf []geo.Spot) ([]geo.Spot, bool)
	// Cast walks straight, and returns the spot reached and whether it is the one asked for.
	Cast(from geo.Spot, to geo.Vec) (geo.Spot, bool)
	// Nearest returns the spot closest to p that can be reached from a given one.
	Nearest(from geo.Spot, p geo.Vec) geo.Spot
	// Hidden returns the height below which something at a spot cannot be seen by an eye that high above another.
	Hidden(from geo.Spot, eye float64, to geo.Spot) float64
	// Ground returns the elevation of a point, in metres.
	Ground(p geo.Vec) float64
	// Building returns an interior that he is in or has been sent to. RoomAt returns the room that holds an indoor spot, or the nearest.
	Building(index int32) *Building
	RoomAt(spot geo.Spot) int32
	// Covers returns places within radius that protect from a threat, nearest first. The next call reuses the slice.
	Covers(near geo.Spot, radius float64, threat geo.Vec) []geo.Cover
}

// Own is a person as a demon added through the API finds him.
type Own struct {
	*Self
	// Memory belongs to this demon and this person. It starts at zero, and is part of every snapshot.
	Memory *[8]float64
}

// Demon is a behaviour or stress of your own. Its functions run on many
// goroutines at once, so they should keep state in Own.Memory only.
type Demon = pandemonium.Demon[Own]

// The pandemonium's words, so that a demon needs only this package.
type (
	Turn     = pandemonium.Turn
	Need     = pandemonium.Need
	Progress = pandemonium.Progress
)

// What a demon can say of its turn.
const (
	Idle     = pandemonium.Idle
	Working  = pandemonium.Working
	Finished = pandemonium.Done
)
