package plan

import "picket/geo"

// Interior is the inside of a building as someone drew or mapped it. It may be untidy or incomplete.
type Interior struct {
	// Floors are in order upward.
	Floors []Floor
}

// Floor is one storey. Level is 0 for the ground floor.
type Floor struct {
	Level   int
	Rooms   []Room
	Doors   []Door
	Windows []Door
	// Stairs are points at which this floor is joined to the next above.
	Stairs []geo.Vec
}

// Room is an area with walls round it. Kind is "room", "hallway" or "stairwell".
type Room struct {
	Name, Kind string
	Polygon
	// Open is set for an area that has no walls of its own toward other such areas, such as a mapped corridor or hall.
	Open bool
}

// DoorState is how a door stands.
type DoorState uint8

// The states of a door.
const (
	Shut DoorState = iota
	Open
	Locked
	// NoLeaf is a gap with no door in it.
	NoLeaf
)

// Door is a gap in the wall that is nearest to a point. A Width of 0 means the usual.
type Door struct {
	At    geo.Vec
	Width float64
	State DoorState
}
