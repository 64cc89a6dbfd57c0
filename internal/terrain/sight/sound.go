package sight

import (
	"math"

	"picket/geo"
)

// wallsPerFloor is how many walls a floor counts for.
const wallsPerFloor = 2

// tally counts walls by where they are crossed, so that two in the same place count once.
type tally struct {
	met         [32]float64
	count, most int
	// same is the share of the line within which two crossings are one.
	same float64
}

func (c *tally) full() bool { return c.count >= min(c.most, len(c.met)) }

func (c *tally) add(t float64) {
	for _, other := range c.met[:c.count] {
		if math.Abs(t-other) <= c.same {
			return
		}
	}
	c.met[c.count] = t
	c.count++
}

// outdoors counts the field's walls, but for those of two buildings.
func (c *tally) outdoors(f *Field, from, to geo.Vec, near, far int32) {
	var r ray
	r.aim(f.walls, from, to)
	for !c.full() {
		w, t := r.next()
		if w == nil {
			return
		}
		if !w.Soft && w.Bottom == 0 && w.Top >= muffling && w.Building != near && w.Building != far {
			c.add(t)
		}
	}
}

// indoors counts a storey's walls and closed doors, and reports whether the line goes outside it.
func (c *tally) indoors(s *storey, from, to geo.Vec) (leaves bool) {
	var r ray
	s.aim(&r, from, to)
	for !c.full() {
		w, t := r.next()
		if w == nil {
			break
		}
		if s.closed(w) {
			c.add(t)
		}
		leaves = leaves || s.outer(w)
	}
	return leaves
}

// Walls counts the solid walls of head height between two points, up to most and never above 32.
// A wall that two houses share counts once.
func (f *Field) Walls(from, to geo.Vec, most int) int {
	c := tally{most: most}
	c.outdoors(f, from, to, nowhere, nowhere)
	return c.count
}

// Walls is the field's, with closed doors and floors. Between two storeys sound takes the one with fewer walls.
func (s *Stage) Walls(from, to geo.Spot, most int) int {
	near, far := s.storey(from.Floor), s.storey(to.Floor)
	c := tally{most: most, same: skin / from.Dist(to.Vec)}
	if near != far && near.building() == far.building() {
		if near.joined(from.Vec, far, to.Vec) {
			return 0
		}
		floors := wallsPerFloor * int(max(near.floor-far.floor, far.floor-near.floor))
		c.most -= floors
		other := c
		c.indoors(near, from.Vec, to.Vec)
		other.indoors(far, from.Vec, to.Vec)
		return min(floors+min(c.count, other.count), most)
	}
	if near != nil && !c.indoors(near, from.Vec, to.Vec) && near == far {
		return c.count
	}
	if far != nil && far != near {
		c.indoors(far, from.Vec, to.Vec)
	}
	c.outdoors(s.field, from.Vec, to.Vec, near.building(), far.building())
	return c.count
}
