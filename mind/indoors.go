package mind

import "picket/geo"

// Indoors is the part of a mission that is about a building. It is shared and must not be changed.
type Indoors struct {
	// Building is an index of the map's buildings.
	Building int32 `json:"building"`
	// Rooms are those to defend, to keep watch from, to roam or to clear. None means the whole building.
	Rooms []int32 `json:"rooms,omitempty"`
	// Fallbacks are rooms to retreat to, in order. A sentry or a roamer who is called in goes to the first.
	Fallbacks []int32 `json:"fallbacks,omitempty"`
	// Threat is the direction from the building in which the enemy is expected, or zero.
	Threat geo.Vec `json:"threat,omitzero"`
}

// Role is one member's own part in his unit's first mission.
type Role struct {
	// Place is his place in the unit, from 0. Task is Defend, Sentry or Roam.
	Place   int32
	Task    Task
	Indoors Indoors
}

// Profile is the kind of fighter that someone is at close quarters.
type Profile uint8

// The profiles.
const (
	Novice Profile = iota
	Regular
	Expert
	Fanatic
)

func (p Profile) String() string { return [...]string{"novice", "regular", "expert", "fanatic"}[p] }
