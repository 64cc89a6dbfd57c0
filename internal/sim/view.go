package sim

import (
	"math"

	"picket/geo"
	"picket/internal/terrain"
	"picket/internal/terrain/nav"
	"picket/internal/terrain/sight"
	"picket/mind"
)

// view is the map as one worker's minds may ask about it.
type view struct {
	terrain *terrain.Scene
	// routers is by floor.
	routers    map[int32]*nav.Router
	seeThrough float64
	covers     []geo.Cover
	// A mind that weighs up places asks about many similar lines.
	blocker sight.Blocker

	// The last route is kept, because everyone who hears an order asks for the same one.
	from, to geo.Spot
	corners  []geo.Spot
	found    bool
}

func (v *view) Route(from, to geo.Spot, buf []geo.Spot) ([]geo.Spot, bool) {
	mesh := v.terrain.MeshOf(from.Floor)
	if from.Floor != to.Floor {
		return buf, false
	}
	if _, open := mesh.Cast(from, to.Vec); open {
		return append(buf, to), true
	}
	if from != v.from || to != v.to {
		v.from, v.to = from, to
		if v.routers[from.Floor] == nil {
			v.routers[from.Floor] = mesh.NewRouter()
		}
		v.corners, v.found = v.routers[from.Floor].Route(from, to, v.corners[:0])
	}
	return append(buf, v.corners...), v.found
}

func (v *view) Cast(from geo.Spot, to geo.Vec) (geo.Spot, bool) {
	return v.terrain.MeshOf(from.Floor).Cast(from, to)
}

func (v *view) Nearest(from geo.Spot, p geo.Vec) geo.Spot {
	mesh := v.terrain.MeshOf(from.Floor)
	if spot, found := mesh.Nearest(p, mesh.Region(from)); found {
		return spot
	}
	return from
}

func (v *view) Hidden(from geo.Spot, eye float64, to geo.Spot) float64 {
	hidden, foliage := v.terrain.SightPast(from, eye, to, &v.blocker)
	if foliage > v.seeThrough {
		return math.Inf(1)
	}
	return hidden
}

func (v *view) Building(index int32) *mind.Building { return &v.terrain.Admitted(index).Building }

func (v *view) RoomAt(spot geo.Spot) int32 {
	return v.terrain.Admitted(mind.BuildingOf(spot.Floor)).RoomAt(spot.Floor, spot.Vec)
}

func (v *view) Ground(p geo.Vec) float64 { return v.terrain.Ground(p) }

func (v *view) Covers(near geo.Spot, radius float64, threat geo.Vec) []geo.Cover {
	if near.Floor != 0 {
		return nil
	}
	return v.terrain.Covers(near, radius, threat, v.covers[:0])
}
