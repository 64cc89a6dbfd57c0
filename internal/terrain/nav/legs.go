package nav

import (
	"math"
	"slices"

	"picket/geo"
	"picket/internal/terrain/nav/cdt"
)

const (
	// legRoom is the least distance, in metres, at which a leg should pass a
	// vertex. It is many times what rounding can move a walker off the leg.
	legRoom = 0.001
	// gateShift is the furthest, in metres, that a detour moves along a side.
	gateShift = 0.5
)

// layOut turns the taut line through the bends into spots that keep off the walls.
func (r *Router) layOut(from, to geo.Spot, buf []geo.Spot) []geo.Spot {
	var tail *corner
	for i := 0; i <= len(r.bends); i++ {
		var head *corner
		next := to
		if i < len(r.bends) {
			head = &r.mesh.corners[r.bends[i]]
			next = r.mesh.waypoint(head)
			next.Floor = from.Floor
		}
		if !r.mesh.roomy(from, next) {
			r.findCorridor(from, next, tail, head)
			buf = r.appendDetour(buf, from, next)
		}
		buf, from, tail = append(buf, next), next, head
	}
	return buf
}

// roomy reports whether the straight line between two spots is clear, with legRoom to spare.
func (m *Mesh) roomy(from, to geo.Spot) bool {
	a, b := m.grid.point(from.Vec), m.grid.point(to.Vec)
	room := int64(legRoom * perMetre * perMetre * distance(a, b))
	scrapes := func(p cdt.Point) bool {
		return uint64(cdt.Side(a, b, p)+room) < uint64(2*room) && cdt.Ahead(a, b, p) > 0 && cdt.Ahead(b, a, p) > 0
	}
	c := &m.cells[from.Cell]
	if scrapes(c.At[0]) || scrapes(c.At[1]) || scrapes(c.At[2]) {
		return false
	}
	for side := c.exit(a, b); side != arrived; {
		link := c.Across[side]
		if link == cdt.Wall {
			return false
		}
		if c = &m.cells[link>>2]; scrapes(c.At[before(link&3)]) {
			return false
		}
		side = c.onward(link&3, a, b)
	}
	return true
}

// corridor is a chain of cells, each the neighbour of the one before.
type corridor []int32

// findCorridor lists the cells along a leg that is known to be clear: from a
// spot to the corner tail, on to the corner head, and then to another spot.
// Either corner may be nil.
func (r *Router) findCorridor(from, to geo.Spot, tail, head *corner) {
	m := r.mesh
	start, goal := m.grid.point(from.Vec), m.grid.point(to.Vec)
	aim := goal
	if head != nil {
		aim = head.at
	}
	cells := r.corridor[:0]
	if tail == nil {
		cells = append(cells, from.Cell).along(m, start, aim)
	} else {
		cells = cells.outOf(m, tail, start)
		slices.Reverse(cells)
		cells = cells.outOf(m, tail, aim)
	}
	if head != nil {
		arrival := len(cells) - 1
		last := cells[arrival]
		cells = cells[:arrival].round(m, head, last)
		slices.Reverse(cells[arrival:])
		cells = cells.outOf(m, head, goal)
	}
	r.corridor = cells[:0]
	for _, c := range cells {
		if n := len(r.corridor); n > 1 && r.corridor[n-2] == c {
			r.corridor = r.corridor[:n-1] // a step there and back
		} else if n == 0 || r.corridor[n-1] != c {
			r.corridor = append(r.corridor, c)
		}
	}
}

// round adds the cells round a corner, from its first as far as last.
func (c corridor) round(m *Mesh, k *corner, last int32) corridor {
	for spoke := k.side; spoke != cdt.Wall; spoke = m.nextSpoke(spoke) {
		if c = append(c, spoke>>2); spoke>>2 == last {
			break
		}
	}
	return c
}

// outOf adds the cells from a corner's first cell to a point that it sees.
func (c corridor) outOf(m *Mesh, k *corner, p cdt.Point) corridor {
	return c.round(m, k, m.spokeTowards(k, p)>>2).along(m, k.at, p)
}

// along adds the cells on the line from a, in the corridor's last cell, to b.
func (c corridor) along(m *Mesh, a, b cdt.Point) corridor {
	at := &m.cells[c[len(c)-1]]
	for side := at.exit(a, b); side != arrived && at.Across[side] != cdt.Wall; {
		link := at.Across[side]
		c, at = append(c, link>>2), &m.cells[link>>2]
		side = at.onward(link&3, a, b)
	}
	return c
}

// appendDetour adds spots between two whose straight line cuts or scrapes a
// corner. One gate on each side that the corridor crosses is always enough,
// because cells are convex; it keeps only those that it needs.
func (r *Router) appendDetour(buf []geo.Spot, from, to geo.Spot) []geo.Spot {
	m := r.mesh
	gates, spot := r.gates[:0], from
	for i, next := range r.corridor[1:] {
		c := &m.cells[r.corridor[i]]
		side := int32(slices.IndexFunc(c.Across[:], func(link int32) bool { return link>>2 == next }))
		if side >= 0 {
			spot, _ = m.Cast(spot, gate(from.Vec, to.Vec, m.grid.vec(c.At[side]), m.grid.vec(c.At[after(side)])))
			gates = append(gates, spot)
		}
	}
	for r.gates = gates; len(gates) > 0; {
		furthest := len(gates) - 1
		for furthest > 0 && !m.roomy(from, gates[furthest]) {
			furthest--
		}
		from, gates = gates[furthest], gates[furthest+1:]
		if buf = append(buf, from); m.roomy(from, to) {
			break
		}
	}
	return buf
}

// gate returns the point of the side pq nearest to the line ab that leaves p
// and q a berth, measured across that line.
func gate(a, b, p, q geo.Vec) geo.Vec {
	ahead := a.Toward(b)
	across := ahead.Cross(q.Sub(p))
	if across == 0 {
		across = math.SmallestNonzeroFloat64
	}
	margin := min(berth/math.Abs(across), gateShift/p.Dist(q), 0.5)
	return p.Lerp(q, geo.Clamp(ahead.Cross(a.Sub(p))/across, margin, 1-margin))
}
