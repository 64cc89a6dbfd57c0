package record

import (
	"fmt"
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"picket/geo"
	"picket/internal/terrain/plan"
	"picket/mind"
)

// Interior is the inside of a building as it was built for a run.
type Interior struct {
	mind.Building
	// Walls are by storey, and Doors gives how each opening stood at the start.
	Walls [][]Wall
	Doors []plan.DoorState
}

// Wall is one straight piece of wall.
type Wall struct {
	A, B  geo.Vec
	Outer bool
}

// Interiors holds interiors by the index of their building.
type Interiors map[int32]*Interior

// Whereabouts is a place indoors, in words that need no interior to be understood.
type Whereabouts struct {
	// Building is its ID on the map, and Level is 0 for the ground floor.
	Building string `json:"building"`
	Level    int    `json:"level"`
	Room     string `json:"room"`
}

// Locate returns the room that a point on a floor is in, or nil out of doors and in an interior that is not held.
func (all Interiors) Locate(p *plan.Plan, floor int32, at geo.Vec) *Whereabouts {
	in := all[mind.BuildingOf(floor)]
	if in == nil {
		return nil
	}
	room := in.RoomAt(floor, at)
	if room == mind.Outside {
		return nil
	}
	return &Whereabouts{p.Buildings[in.Index].ID, in.LevelOf(room), in.Rooms[room].Name}
}

// RoomAt returns the smallest room of a floor that surrounds a point, or else the nearest, as for
// someone in a doorway. It returns mind.Outside if the floor has no rooms.
func (in *Interior) RoomAt(floor int32, at geo.Vec) int32 {
	best, gap, area := int32(mind.Outside), math.Inf(1), 0.0
	for i := range in.Rooms {
		if r := &in.Rooms[i]; r.Middle.Floor == floor {
			if d := distanceTo(r.Outline, at); d < gap || d == gap && r.Area < area {
				best, gap, area = int32(i), d, r.Area
			}
		}
	}
	return best
}

func distanceTo(outline []geo.Vec, at geo.Vec) float64 {
	ring, point := make(orb.Ring, len(outline)+1), orb.Point{at.X, at.Y}
	for i := range ring {
		p := outline[i%len(outline)]
		ring[i] = orb.Point{p.X, p.Y}
	}
	if planar.RingContains(ring, point) {
		return 0
	}
	return planar.DistanceFrom(ring, point)
}

// LevelOf returns the level of a room's storey.
func (in *Interior) LevelOf(room int32) int {
	return in.Storeys[mind.StoreyOf(in.Rooms[room].Middle.Floor)].Level
}

// LevelName returns a level in words, such as "ground floor".
func LevelName(level int) string {
	switch {
	case level == 0:
		return "ground floor"
	case level < 0:
		return fmt.Sprintf("basement %d", -level)
	}
	return fmt.Sprintf("floor %d", level)
}

// fits reports whether the indices that readers follow all lead somewhere.
func (in *Interior) fits(p *plan.Plan) bool {
	strayRoom := func(r mind.Room) bool {
		return len(r.Outline) == 0 || mind.BuildingOf(r.Middle.Floor) != in.Index || !within(int32(mind.StoreyOf(r.Middle.Floor)), in.Storeys)
	}
	strayOpening := func(o mind.Opening) bool {
		return o.Kind > mind.Window || !within(o.Rooms[0], in.Rooms) || o.Rooms[1] != mind.Outside && !within(o.Rooms[1], in.Rooms)
	}
	return within(in.Index, p.Buildings) && len(in.Walls) == len(in.Storeys) && len(in.Doors) == len(in.Openings) &&
		!slices.ContainsFunc(in.Rooms, strayRoom) && !slices.ContainsFunc(in.Openings, strayOpening)
}
