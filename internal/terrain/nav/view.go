package nav

import (
	"math"

	"picket/internal/terrain/nav/cdt"
)

// cone is the part of a view, strictly between the rays to right and left, that
// enters a cell through a side.
type cone struct {
	right, left cdt.Point
	entry       int32
}

// viewer finds the corners that a point can see, by passing cones from cell to
// cell. Of corners in one line it finds only the nearest.
type viewer struct {
	mesh  *Mesh
	cones []cone
	seen  []int32
}

var everywhere = box{max: cdt.Point{X: math.MaxInt32, Y: math.MaxInt32}}

// fromPoint returns the corners at which a route from eye, in the cell at, could
// first bend, and the landmarks in sight. It may leave out any outside the
// window. The result is good until the next call.
func (v *viewer) fromPoint(eye cdt.Point, at int32, window box) []int32 {
	v.seen = v.seen[:0]
	c := &v.mesh.cells[at]
	for side := range int32(3) {
		v.see(c.corner[side])
		v.open(c, side)
	}
	v.spread(eye, window)
	// Whether a corner is kept is as good as random, so it is decided without a branch.
	kept := int32(0)
	for _, id := range v.seen {
		k := &v.mesh.corners[id]
		first, last := cdt.Side(eye, k.at, k.first), cdt.Side(eye, k.at, k.last)
		v.seen[kept] = id
		kept += oneIf(first^last >= 0) | oneIf(first == 0) | oneIf(last == 0) | oneIf(k.landmark)
	}
	return v.seen[:kept]
}

// fromCorner returns the corners that a corner sees.
func (v *viewer) fromCorner(k *corner) []int32 {
	v.seen = v.seen[:0]
	v.see(v.mesh.cells[k.side>>2].corner[after(k.side&3)])
	for spoke := k.side; spoke != cdt.Wall; spoke = v.mesh.nextSpoke(spoke) {
		c := &v.mesh.cells[spoke>>2]
		v.see(c.corner[before(spoke&3)])
		v.open(c, after(spoke&3))
	}
	v.spread(k.at, everywhere)
	return v.seen
}

// neighbours returns the corners, jutting or not, that a corner sees across at
// most one side.
func (v *viewer) neighbours(k *corner) []int32 {
	cells := v.mesh.cells
	v.seen = append(v.seen[:0], cells[k.side>>2].corner[after(k.side&3)])
	for spoke := k.side; spoke != cdt.Wall; spoke = v.mesh.nextSpoke(spoke) {
		c, right, left := &cells[spoke>>2], after(spoke&3), before(spoke&3)
		v.seen = append(v.seen, c.corner[left])
		if link := c.Across[right]; link != cdt.Wall {
			far, apex := &cells[link>>2], before(link&3)
			if cdt.Side(k.at, c.At[right], far.At[apex]) > 0 && cdt.Side(k.at, c.At[left], far.At[apex]) < 0 {
				v.seen = append(v.seen, far.corner[apex])
			}
		}
	}
	for i, id := range v.seen {
		v.seen[i] = max(id, ^id)
	}
	return v.seen
}

func (v *viewer) see(corner int32) {
	if corner >= 0 {
		v.seen = append(v.seen, corner)
	}
}

func (v *viewer) open(c *cell, side int32) {
	if c.Across[side] != cdt.Wall {
		v.cones = append(v.cones, cone{c.At[side], c.At[after(side)], c.Across[side]})
	}
}

func (v *viewer) spread(eye cdt.Point, window box) {
	cells, cones := v.mesh.cells, v.cones
	for len(cones) > 0 {
		k := cones[len(cones)-1]
		cones = cones[:len(cones)-1]
		for k.entry != cdt.Wall {
			c, entry := &cells[k.entry>>2], k.entry&3
			rightSide, leftSide := after(entry), before(entry)
			apex := c.At[leftSide]
			switch {
			case cdt.Side(eye, k.right, apex) <= 0:
				k.entry = c.Across[leftSide]
			case cdt.Side(eye, k.left, apex) >= 0:
				k.entry = c.Across[rightSide]
			case !window.holds(apex) && window.misses(c.At[entry], c.At[rightSide]):
				k.entry = cdt.Wall
			default:
				v.see(c.corner[leftSide])
				if c.Across[leftSide] != cdt.Wall {
					cones = append(cones, cone{apex, k.left, c.Across[leftSide]})
				}
				k.left, k.entry = apex, c.Across[rightSide]
			}
		}
	}
	v.cones = cones
}

// misses reports whether the box around p and q lies clear of b.
func (b box) misses(p, q cdt.Point) bool {
	return max(p.X, q.X) < b.min.X || min(p.X, q.X) > b.max.X || max(p.Y, q.Y) < b.min.Y || min(p.Y, q.Y) > b.max.Y
}
