// Package interior makes the inside of a building. Each storey's footprint is cut into convex cells, which a drawn
// floor or the generator shares out among rooms. The borders between rooms are the walls, and doors and stairs are
// then added until every room can be reached. docs/interiors.md gives the rules.
package interior

import (
	"math"

	"picket/geo"
	"picket/internal/terrain/nav"
	"picket/internal/terrain/plan"
	"picket/mind"
)

// Building is a finished interior. It never changes, so goroutines and runs may share it.
type Building struct {
	mind.Building
	// Meshes are by storey. Each room is one region, and each region a room.
	Meshes []*nav.Mesh
	// Doors says how each opening stands at the start. Anything that is not a door is Open.
	Doors []plan.DoorState
	// Walls holds, by storey, every stretch of full-height wall. Each opening but stairs has a gap,
	// which runs Width/2 each way from At, square to Through.
	Walls [][]Wall
	// Notes say what was added to or dropped from a drawn or mapped interior, and why.
	Notes []string

	// roomOf is by storey and region.
	roomOf [][]int32
	// rims holds the boundary of each room, with any holes, and boxes their bounds.
	rims  []rim
	boxes []geo.Box
}

// Wall has no thickness. An Outer one lies on the footprint or along a passage, with the inside to its left.
type Wall struct {
	A, B  geo.Vec
	Outer bool
}

// Site is a building and what it needs to know of its surroundings.
type Site struct {
	*plan.Building
	Index int32
	// Passages are the ways through its ground floor.
	Passages []plan.Polygon
	// Clearance is how far a walker's centre keeps from walls.
	Clearance float64
	// Outdoors returns the spot at a point, if that is in the main outdoor region.
	Outdoors func(geo.Vec) (geo.Spot, bool)
	// Solid reports whether a point is in any building, and Ground gives its elevation.
	Solid  func(geo.Vec) bool
	Ground func(geo.Vec) float64
}

// RoomOf returns the room of a spot in this building.
func (b *Building) RoomOf(s geo.Spot) int32 {
	storey := mind.StoreyOf(s.Floor)
	return b.roomOf[storey][b.Meshes[storey].Region(s)]
}

// RoomAt returns the room on a floor that holds a point, or else the nearest.
func (b *Building) RoomAt(floor int32, p geo.Vec) int32 {
	rooms := b.roomOf[mind.StoreyOf(floor)]
	nearest, least := rooms[0], math.Inf(1)
	for _, room := range rooms {
		if b.boxes[room].Contains(p) && b.rims[room].holds(p) {
			return room
		}
	}
	for _, room := range rooms {
		if d := b.rims[room].distance(p); d < least {
			nearest, least = room, d
		}
	}
	return nearest
}

// Nearest returns the spot nearest to p in the room that RoomAt gives.
func (b *Building) Nearest(floor int32, p geo.Vec) geo.Spot {
	middle, mesh := b.Rooms[b.RoomAt(floor, p)].Middle, b.Meshes[mind.StoreyOf(floor)]
	if spot, ok := mesh.Nearest(p, mesh.Region(middle)); ok {
		return spot
	}
	return middle
}
