package mind

import (
	"math"

	"picket/geo"
)

// MaxStoreys bounds the storeys of one interior.
const MaxStoreys = 64

// FloorOf returns the geo.Spot.Floor of a storey, counted from 0 in a building's list. BuildingOf and StoreyOf undo it.
func FloorOf(building int32, storey int) int32 { return 1 + building*MaxStoreys + int32(storey) }

// BuildingOf returns the index among the map's buildings of the one that a floor is in, or -1 out of doors.
func BuildingOf(floor int32) int32 { return (floor+MaxStoreys-1)/MaxStoreys - 1 }

// StoreyOf returns the index in Building.Storeys of an indoor floor.
func StoreyOf(floor int32) int { return int(floor-1) % MaxStoreys }

// Outside stands where the index of a room would.
const Outside = -1

// Building is the shape of an interior. It is shared and must not be changed, and a mind uses only the rooms that it knows.
// Every room can be reached from outside.
type Building struct {
	Index int32
	// Storeys are in order upward.
	Storeys  []Storey
	Rooms    []Room
	Openings []Opening
	// Outer lists the openings that have Outside on one side.
	Outer []int32
}

// Entrance returns the spot outside the door that is nearest to a point, or outside a window if there is no door.
func (b *Building) Entrance(from geo.Vec) geo.Spot {
	const window = 1e12
	var best geo.Spot
	least := math.Inf(1)
	for _, i := range b.Outer {
		o := &b.Openings[i]
		cost := o.Ends[1].Dist2(from)
		if o.Kind == Window {
			cost += window
		}
		if o.Passable && cost < least {
			best, least = o.Ends[1], cost
		}
	}
	return best
}

// Storey is one floor of a building.
type Storey struct {
	// Level is 0 for the ground floor. Base is the elevation of its floor, and Height that of its ceiling above it.
	Level        int
	Base, Height float64
}

// RoomKind is what a room is for.
type RoomKind uint8

// The kinds of room.
const (
	Chamber RoomKind = iota
	Hallway
	Stairwell
)

func (k RoomKind) String() string { return [...]string{"room", "hallway", "stairwell"}[k] }

// Room is one connected piece of walkable floor. A person leaves it only through an opening.
type Room struct {
	// Name is unique in the building, such as "kitchen" or "room 2.3".
	Name string
	Kind RoomKind
	// Outline is anticlockwise.
	Outline []geo.Vec
	Area    float64
	// Middle is a spot well inside it. Its Floor is the room's.
	Middle geo.Spot
	// Openings are its doors, stairs and windows.
	Openings []int32
	// Posts are places to fight from. Sweep is the fewest spots from which, together, all of it can be seen; a convex room of ordinary size has none.
	Posts []Post
	Sweep []geo.Spot
}

// OpeningKind is how an opening is passed.
type OpeningKind uint8

// The kinds of opening.
const (
	// Door can be open, shut or locked. Doorway has nothing to shut.
	Door OpeningKind = iota
	Doorway
	Stairs
	Window
)

func (k OpeningKind) String() string { return [...]string{"door", "doorway", "stairs", "window"}[k] }

// Opening joins two rooms, or a room and the outside, which is then Rooms[1].
type Opening struct {
	Kind  OpeningKind
	Rooms [2]int32
	// Ends are where a person stands to pass it, on each side, about a metre apart. Stairs lead up from Ends[0].
	// If it is not Passable, as with an upper window, only Ends[0] is a place to stand.
	Ends     [2]geo.Spot
	Passable bool
	// At is its middle, and Through the unit vector across it from Rooms[0] to Rooms[1].
	At, Through geo.Vec
	// Sill and Head are the heights of its bottom and top above the floor.
	Width, Sill, Head float64
}

// Side returns which of its two sides a room is on.
func (o *Opening) Side(room int32) int {
	if o.Rooms[0] == room {
		return 0
	}
	return 1
}

// Beyond returns the room on its other side.
func (o *Opening) Beyond(room int32) int32 { return o.Rooms[1-o.Side(room)] }

// PostKind is the feature that makes a place worth standing at.
type PostKind uint8

// The kinds of post.
const (
	// InCorner is in a corner of the room, and AtBend just behind a corner that juts into it.
	InCorner PostKind = iota
	AtBend
	// ByWall is against a long wall.
	ByWall
	// BesideOpening is against the wall next to a door or window, out of its line.
	BesideOpening
	// AtWindow is a pace back from a window, looking out.
	AtWindow
)

func (k PostKind) String() string {
	return [...]string{"corner", "bend", "wall", "beside an opening", "window"}[k]
}

// Post is a place to fight from, at least 0.8 m from any other and from any passable opening's end.
type Post struct {
	geo.Spot
	Kind PostKind
	// Opening is the one that it is beside or at, or -1.
	Opening int32
}
