package record

import (
	"fmt"
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"picket/geo"
	"picket/internal/terrain/interior"
	"picket/internal/terrain/plan"
	"picket/mind"
)

// Interior is the inside of a building as it was built for a run.
type Interior struct {
	mind.Building
	// ID is the building's on the map.
	ID string
	// Walls are by storey, and Doors gives how each opening stood at the start.
	Walls [][]interior.Wall
	Doors []plan.DoorState
}

// InteriorOf returns the part of an interior of the map p that recordings and pictures hold.
func InteriorOf(p *plan.Plan, b *interior.Building) *Interior {
	return &Interior{Building: b.Building, ID: p.Buildings[b.Index].ID, Walls: b.Walls, Doors: b.Doors}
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

// Of returns the interior that a floor is in. It is nil out of doors.
func (all Interiors) Of(floor int32) *Interior { return all[mind.BuildingOf(floor)] }

// Locate returns the room of a point on a floor, or nil if the interior is nil or has no such floor.
func (in *Interior) Locate(floor int32, at geo.Vec) *Whereabouts {
	if in == nil {
		return nil
	}
	// Someone in a doorway may be just outside every room.
	for _, reach := range []float64{0, math.Inf(1)} {
		if room := in.nearestRoom(floor, at, reach); room != nil {
			return &Whereabouts{in.ID, in.Storeys[mind.StoreyOf(floor)].Level, room.Name}
		}
	}
	return nil
}

// nearestRoom prefers the smallest of those that surround the point, since outlines have no holes.
func (in *Interior) nearestRoom(floor int32, at geo.Vec, reach float64) (best *mind.Room) {
	for i := range in.Rooms {
		if r := &in.Rooms[i]; r.Middle.Floor == floor && geo.BoxOf(r.Outline...).Pad(reach).Contains(at) {
			if d := distanceTo(r.Outline, at); d < reach || d == reach && (best == nil || r.Area < best.Area) {
				best, reach = r, d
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
