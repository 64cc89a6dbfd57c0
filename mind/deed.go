package mind

import "picket/geo"

// Deed is something done with the hands or the whole body, which takes time. One that is asked for while another is under way is ignored.
type Deed struct {
	Kind DeedKind `json:"kind,omitzero"`
	// Opening is of the building that he is in, or else of Building. Who is a prisoner.
	Building int32 `json:"building,omitzero"`
	Opening  int32 `json:"opening,omitzero"`
	Who      ID    `json:"who,omitzero"`
	// At is where a throw is aimed.
	At geo.Spot `json:"at,omitzero"`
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
type Way struct {
	Open   bool `json:"open,omitzero"`
	Marked bool `json:"marked,omitzero"`
}

// Call is a short shout between those who are fighting in a building.
type Call struct {
	Kind CallKind `json:"kind"`
	// To is whom it is for, or Nobody for all.
	To       ID      `json:"to"`
	Building int32   `json:"building,omitzero"`
	Room     int32   `json:"room,omitzero"`
	Opening  int32   `json:"opening,omitzero"`
	At       geo.Vec `json:"at,omitzero"`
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
