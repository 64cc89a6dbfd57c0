package nav

import (
	"picket/geo"
	"picket/internal/terrain/nav/cdt"
)

const (
	// skin is how far from a wall, in metres, a blocked move stops.
	skin = 0.002
	// arrived stands for a side when a walk ends inside a cell.
	arrived = -1
)

// exit returns the side through which the line from a to b leaves the cell, or
// arrived if the cell holds b. A vertex on the line counts as being to its left.
func (c *cell) exit(a, b cdt.Point) int32 {
	beyond := int32(arrived)
	for side := range int32(3) {
		if right, left := c.At[side], c.At[after(side)]; cdt.Side(right, left, b) < 0 {
			if cdt.Side(a, b, right) < 0 && cdt.Side(a, b, left) >= 0 {
				return side
			}
			beyond = side // the line runs along another side
		}
	}
	return beyond
}

// walk follows the line from a, in the cell at, towards b. It returns the last
// cell and the wall there that stopped it, or arrived.
func (m *Mesh) walk(at int32, a, b cdt.Point) (last, wall int32) {
	c := &m.cells[at]
	side := c.exit(a, b)
	for side != arrived && c.Across[side] != cdt.Wall {
		link := c.Across[side]
		at, c = link>>2, &m.cells[link>>2]
		side = c.onward(link&3, a, b)
	}
	return at, side
}

// onward is exit for a line that came in through the side entry.
func (c *cell) onward(entry int32, a, b cdt.Point) int32 {
	side := before(entry)
	if cdt.Side(a, b, c.At[side]) >= 0 {
		side = after(entry)
	}
	if cdt.Side(c.At[side], c.At[after(side)], b) >= 0 {
		return arrived
	}
	return side
}

// Cast walks in a straight line. It returns the spot reached, just short of the
// first edge, and whether that is to.
func (m *Mesh) Cast(from geo.Spot, to geo.Vec) (geo.Spot, bool) {
	spot, _, clear := m.cast(from, to)
	return spot, clear
}

// cast also returns the direction of the wall that was met.
func (m *Mesh) cast(from geo.Spot, to geo.Vec) (spot geo.Spot, along geo.Vec, clear bool) {
	start, end := m.grid.point(from.Vec), m.grid.limit(from.Vec, to)
	last, wall := m.walk(from.Cell, start, m.grid.point(end))
	if wall == arrived {
		return geo.Spot{Vec: end, Floor: from.Floor, Cell: last}, geo.Vec{}, end == to
	}
	c := &m.cells[last]
	corner := m.grid.vec(c.At[wall])
	along = offset(c.At[wall], c.At[after(wall)]).Unit()
	height, depth := along.Cross(from.Sub(corner)), along.Cross(end.Sub(corner))
	// Rounding can carry the shorter line onto a corner that the longer one missed.
	for margin := skin; margin < height && depth < height; margin *= 4 {
		stop := from.Lerp(end, min((height-margin)/(height-depth), 1))
		if last, wall = m.walk(from.Cell, start, m.grid.point(stop)); wall == arrived {
			return geo.Spot{Vec: stop, Floor: from.Floor, Cell: last}, along, false
		}
	}
	return from, along, false
}

// Slide takes one short step, and slides along any edges in its way.
func (m *Mesh) Slide(from geo.Spot, to geo.Vec) geo.Spot {
	if m.grid.Contains(to) && m.cells[from.Cell].holds(m.grid.point(to)) {
		from.Vec = to
		return from
	}
	wish := to.Sub(from.Vec)
	for range 3 {
		spot, along, clear := m.cast(from, to)
		rest := along.Scale(to.Sub(spot.Vec).Dot(along))
		if clear || rest.Dot(wish) <= 0 {
			return spot
		}
		// Leaning out a little keeps rounding from putting the step in the wall.
		from, to = spot, spot.Add(rest).Along(along.Right(), -skin/8)
	}
	return from
}
