package streets

import (
	"math"

	"picket/geo"
	"picket/internal/terrain/plan"
)

// Measures of doors, in metres.
const (
	// doorstep is how far from its wall a door's point lies.
	doorstep = 0.6
	// jamb keeps a door away from the corners of its wall.
	jamb = 1.5
	// garden is how far from its wall a door may lie, when a fence or other buildings shut the wall in.
	garden = 40.0
)

// Lot is a building, or a place in the open, that needs a way to the streets.
type Lot struct {
	At geo.Vec
	// Outline runs anticlockwise. It is nil for a place in the open, whose door is At.
	Outline plan.Ring
}

func (d *draft) addDoors(lots []Lot) []int32 {
	doors := make([]int32, len(lots))
	for i, lot := range lots {
		doors[i] = d.addDoor(lot)
	}
	d.settle()
	return doors
}

// addDoor prefers a door at the wall with a straight path to a street close by.
// Failing that it takes the one with the shortest walk.
func (d *draft) addDoor(lot Lot) int32 {
	const straightTries, windingTries = 8, 3
	type option struct {
		edge         int32
		door, street geo.Spot
		moved        float64
	}
	var options []option
	for _, m := range nearest(d.index, lot.At, straightTries, func(e int32) float64 { return d.foot(e, lot.At).Dist(lot.At) }) {
		door, moved := d.Usable(lot.facing(d.foot(m.item, lot.At)))
		street := d.spotOn(m.item, door.Vec)
		if _, straight := d.Mesh.Cast(door, street.Vec); straight && moved < doorstep {
			d.cut(m.item, street)
			d.lay(door, []geo.Spot{street})
			return d.vertex(door)
		}
		if moved <= garden {
			options = append(options, option{m.item, door, street, moved})
		}
	}
	var best option
	var path []geo.Spot
	least := math.Inf(1)
	for _, o := range options[:min(windingTries, len(options))] {
		if corners, length := d.way(o.door, o.street); length+float64(4*o.moved) < least {
			best, path, least = o, corners, length+float64(4*o.moved)
		}
	}
	if path == nil {
		return None
	}
	d.cut(best.edge, best.street)
	d.lay(best.door, path)
	return d.vertex(best.door)
}

// facing returns the point just outside the wall that is nearest to a point on a street.
func (lot Lot) facing(street geo.Vec) geo.Vec {
	door, least := lot.At, math.Inf(1)
	for i, a := range lot.Outline {
		b := lot.Outline[(i+1)%len(lot.Outline)]
		margin := min(0.5, jamb/a.Dist(b))
		at := a.Lerp(b, geo.Clamp(street.ShareAlong(a, b), margin, 1-margin)).Along(a.Toward(b).Right(), doorstep)
		if distance := at.Dist2(street); distance < least {
			door, least = at, distance
		}
	}
	return door
}
