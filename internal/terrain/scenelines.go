package terrain

import (
	"picket/geo"
	"picket/internal/terrain/nav"
	"picket/internal/terrain/sight"
	"picket/mind"
)

// rebound is how far in metres something thrown comes back from what it hits.
const rebound = 0.35

// Sight is the map's, through interiors.
func (s *Scene) Sight(from geo.Spot, eye float64, to geo.Spot) (hidden, foliage float64) {
	return s.SightPast(from, eye, to, new(sight.Blocker))
}

// SightPast is the map's, through interiors.
func (s *Scene) SightPast(from geo.Spot, eye float64, to geo.Spot, blocker *sight.Blocker) (hidden, foliage float64) {
	if from.Floor|to.Floor == 0 {
		return s.field.SightPast(from.Vec, eye, to.Vec, blocker)
	}
	return s.stage.SightPast(from, eye, to, blocker)
}

// Shelter is the map's, through interiors. Doors do not count.
func (s *Scene) Shelter(from geo.Spot, muzzle float64, to geo.Spot) float64 {
	if from.Floor|to.Floor == 0 {
		return s.field.Shelter(from.Vec, muzzle, to.Vec)
	}
	return s.stage.Shelter(from, muzzle, to)
}

// Walls is the map's, through interiors. A closed door counts as one wall and a floor as two.
func (s *Scene) Walls(from, to geo.Spot, most int) int {
	if from.Floor|to.Floor == 0 {
		return s.field.Walls(from.Vec, to.Vec, most)
	}
	return s.stage.Walls(from, to, most)
}

// Flight is the map's, through interiors. A round that goes into a building does not come out of it.
func (s *Scene) Flight(from geo.Spot, z float64, dir geo.Vec, slope, reach float64) float64 {
	distance, _ := s.stage.Flight(from, z, dir, slope, reach)
	return distance
}

// Reached returns where a round is when it has gone so far, and on which floor. The spot has no valid Cell.
func (s *Scene) Reached(from geo.Spot, z float64, dir geo.Vec, slope, distance float64) geo.Spot {
	_, floor := s.stage.Flight(from, z, dir, slope, distance)
	return geo.Spot{Vec: from.Along(dir, distance), Floor: floor}
}

// Throw returns the walkable spot at which something comes to rest that is lobbed from a hand so high toward a point.
// It sets no limit on the distance.
func (s *Scene) Throw(from geo.Spot, hand float64, to geo.Spot) geo.Spot {
	if s.MeshOf(from.Floor) == nil {
		from.Floor = 0
	}
	if s.oneStairwell(from, to) {
		return s.nearest(to.Floor, to.Vec)
	}
	if length := from.Dist(to.Vec); length > 0 && length < 2*s.Plan.Bounds.Size().Len() {
		lob, dir := s.stage.Lob(from, hand, to), from.Toward(to.Vec)
		distance := lob.End
		if distance < length {
			distance -= rebound
		}
		// In a nook too narrow to stand in, the nearest walkable spot may be beyond a wall.
		for ; distance > 0; distance -= rebound {
			floor, p := lob.Floor(distance), from.Along(dir, distance)
			if spot := s.nearest(floor, p); !s.stage.Apart(floor, p, spot.Vec) {
				return spot
			}
		}
	}
	return s.nearest(from.Floor, from.Vec)
}

// oneStairwell reports whether two spots are in stairwell rooms that one flight of stairs joins.
func (s *Scene) oneStairwell(from, to geo.Spot) bool {
	b := s.Admitted(mind.BuildingOf(from.Floor))
	if b == nil || from.Floor == to.Floor || mind.BuildingOf(to.Floor) != b.Index || s.MeshOf(to.Floor) == nil {
		return false
	}
	here, there := b.RoomAt(from.Floor, from.Vec), b.RoomAt(to.Floor, to.Vec)
	for _, i := range b.Rooms[here].Openings {
		if o := &b.Openings[i]; o.Kind == mind.Stairs && o.Beyond(here) == there {
			return true
		}
	}
	return false
}

// nearest returns the walkable spot nearest to p on a floor of the run.
func (s *Scene) nearest(floor int32, p geo.Vec) geo.Spot {
	if floor != 0 {
		return s.Admitted(mind.BuildingOf(floor)).Nearest(floor, p)
	}
	spot, _ := s.Mesh.Nearest(p, nav.AnyRegion)
	return spot
}
