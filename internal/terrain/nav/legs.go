package nav

import (
	"math"

	"picket/geo"
	"picket/internal/terrain/nav/cdt"
)

// graze is a corner that a leg passes so closely that moving the leg's ends off
// their own corners might push the leg into it.
type graze struct {
	corner int32
	hand   hand
}

// layOut turns the taut line through bends into spots that keep off the walls.
func (r *Router) layOut(from, to geo.Spot, buf []geo.Spot) []geo.Spot {
	m := r.mesh
	tail, spot := r.start, from
	for i := 0; i <= len(r.bends); i++ {
		head, next := r.goal.at, to
		if i < len(r.bends) {
			k := &m.corners[r.bends[i]]
			head, next = k.at, m.waypoint(k)
			next.Floor = from.Floor
		}
		if i > 0 {
			tail.cell = m.spokeTowards(&m.corners[r.bends[i-1]], head) >> 2
		}
		r.findGrazes(tail, head)
		buf = m.appendLeg(buf, spot, next, r.grazes)
		tail.at, spot = head, next
	}
	return buf
}

// findGrazes lists the corners beside a clear line.
func (r *Router) findGrazes(tail end, head cdt.Point) {
	r.grazes = r.grazes[:0]
	a, b := tail.at, head
	near := 1.5 * berth * perMetre * perMetre * distance(a, b)
	note := func(c *cell, vertex int32) {
		side := cdt.Side(a, b, c.At[vertex])
		if math.Abs(float64(side)) < near && c.corner[vertex] != noCorner && c.At[vertex] != a && c.At[vertex] != b {
			r.grazes = append(r.grazes, graze{c.corner[vertex], hand(oneIf(side < 0))})
		}
	}
	c := &r.mesh.cells[tail.cell]
	for vertex := range int32(3) {
		note(c, vertex)
	}
	for side := c.exit(a, b); side != arrived && c.Across[side] != cdt.Wall; {
		link := c.Across[side]
		c = &r.mesh.cells[link>>2]
		note(c, before(link&3))
		side = c.onward(link&3, a, b)
	}
}

// appendLeg adds the way from one spot to the next, by the waypoint of any
// corner that the straight line would cut or scrape.
func (m *Mesh) appendLeg(buf []geo.Spot, from, to geo.Spot, grazes []graze) []geo.Spot {
	worst, least := -1, skin/2*distance(m.grid.point(from.Vec), m.grid.point(to.Vec))*perMetre*perMetre
	a, b := m.grid.point(from.Vec), m.grid.point(to.Vec)
	for i, g := range grazes {
		at := m.corners[g.corner].at
		if room := float64(g.hand.turn(a, b, at)); room < least && cdt.Ahead(a, b, at) > 0 && cdt.Ahead(b, a, at) > 0 {
			worst, least = i, room
		}
	}
	if worst < 0 {
		return append(buf, to)
	}
	by := m.waypoint(&m.corners[grazes[worst].corner])
	by.Floor = from.Floor
	buf = m.appendLeg(buf, from, by, grazes[:worst])
	return m.appendLeg(buf, by, to, grazes[worst+1:])
}
