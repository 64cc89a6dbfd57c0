package mind

import "picket/geo"

// Deed is something done with the hands or the whole body, which takes time. One that is asked for while another is under way is ignored.
type Deed struct {
	Kind DeedKind
	// Opening is of the building that he is in, or else of Building. Who is a prisoner.
	Building, Opening int32
	Who               ID
	// At is where a throw is aimed.
	At geo.Spot
}

// DeedKind is what a deed does.
type DeedKind uint8

// The deeds. Those from ThrowGrenade on are done standing still, and those at an opening within Reach of its end.
const (
	NoDeed DeedKind = iota
	Reload
	ClearJam
	ThrowGrenade
	ThrowRock
	Drink
	Eat
	OpenDoor
	ShutDoor
	Breach
	// Pass takes him through an opening. At a shut door it only opens it.
	Pass
	// Mark leaves a sign at the doors of the room that he is in, which tells his side that it is clear.
	Mark
	Surrender
	Capture
)

// Reach is how near the end of an opening he must be to use it, in metres.
const Reach = 1.0

// Stoppage is why his weapon did not fire when he last tried it.
type Stoppage uint8

// The stoppages.
const (
	NoStoppage Stoppage = iota
	// Click is an empty magazine. Nobody counts his rounds.
	Click
	Jam
)

// Way is what he can see of an opening of the room that he is in.
type Way struct{ Open, Marked bool }

// Call is a short shout between those who are fighting in a building.
type Call struct {
	Kind CallKind
	// To is whom it is for, or Nobody for all.
	To                      ID
	Building, Room, Opening int32
	At                      geo.Vec
}

// CallKind is what a call says.
type CallKind uint8

// The calls.
const (
	// StackUp gathers the team in Room, at Opening; Go sends it through.
	StackUp CallKind = iota
	Go
	// FallingBack says that he is leaving for Room. Opening, unless -1, is one that has cost them dear.
	FallingBack
	// DefendRoom gives To that as his duty.
	DefendRoom
	Understood
	// Grenade warns his whole unit that he is throwing one to At, on his own floor.
	Grenade
)

func (k CallKind) String() string {
	return [...]string{"stack", "go", "falling back", "defend", "understood", "grenade"}[k]
}
