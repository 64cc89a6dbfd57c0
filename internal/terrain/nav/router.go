package nav

import (
	"slices"

	"picket/geo"
	"picket/internal/terrain/nav/cdt"
)

const (
	// nearby is the distance, in metres, up to which a small detour is tried first.
	nearby = 30
	// exactGreed inflates A*'s estimates. It bounds how much longer than the
	// shortest a route can be, and spares the search most near ties.
	exactGreed = 1.015
	// roughGreed does the same in a region too large for exact landmarks.
	roughGreed = 1.05
)

// Router finds routes on one mesh, for one goroutine at a time.
type Router struct {
	viewer
	labels labels
	queue  Queue
	bends  []int32

	corridor corridor
	gates    []geo.Spot

	start, goal end
	greed       float32
	landmarks   *landmarks
	bearings    bearings // of the goal
}

// end is the start or the goal of a search.
type end struct {
	at   cdt.Point
	cell int32
}

// NewRouter returns a router. Its memory grows with the longest search so far.
func (m *Mesh) NewRouter() *Router {
	return &Router{viewer: viewer{mesh: m}, labels: labels{pageOf: make([]*[pageSize]label, len(m.corners)/pageSize+1)}}
}

// Route appends to buf the corners of a short route, and then to. It returns
// false at once, with buf unchanged, if the spots are in different regions.
func (r *Router) Route(from, to geo.Spot, buf []geo.Spot) ([]geo.Spot, bool) {
	m := r.mesh
	if m.Region(from) != m.Region(to) {
		return buf, false
	}
	r.start, r.goal = end{m.grid.point(from.Vec), from.Cell}, end{m.grid.point(to.Vec), to.Cell}
	r.bends = r.bends[:0]
	if _, wall := m.walk(from.Cell, r.start.at, r.goal.at); wall != arrived {
		if !r.searchNear() && !r.searchFar() {
			return buf, false
		}
	}
	return r.layOut(from, to, buf), true
}

// searchNear looks for a small detour between spots that are close together. It
// spares the commonest routes the cost of seeing to the horizon.
func (r *Router) searchNear() bool {
	a, b := r.start.at, r.goal.at
	direct := distance(a, b)
	if direct > nearby {
		return false
	}
	limit := float64(direct*1.5) + 5
	x, y, reach := a.X/2+b.X/2, a.Y/2+b.Y/2, int32(limit*perMetre/2)
	r.greed, r.landmarks = exactGreed, nil
	return r.search(box{cdt.Point{X: x - reach, Y: y - reach}, cdt.Point{X: x + reach, Y: y + reach}}, float32(limit))
}

func (r *Router) searchFar() bool {
	r.greed, r.landmarks = exactGreed, r.mesh.landmarks[r.mesh.cells[r.goal.cell].region]
	if r.landmarks != nil && !r.landmarks.exact {
		r.greed = roughGreed
	}
	return r.search(everywhere, unreached)
}

// search runs A* over the corners for a route shorter than limit, which the
// window must hold, and leaves its corners in bends.
func (r *Router) search(window box, limit float32) bool {
	corners := r.mesh.corners
	r.labels.reset()
	r.queue = r.queue[:0]
	r.bearings = unknown
	for _, id := range r.fromPoint(r.goal.at, r.goal.cell, window) {
		r.labels.at(id).seesGoal = true
		if r.landmarks != nil {
			r.landmarks.approach(&r.bearings, id, ticks(r.goal.at, corners[id].at))
		}
	}
	for _, id := range r.fromPoint(r.start.at, r.start.cell, window) {
		if side, grazes := corners[id].touch(r.start.at); grazes {
			r.reach(id, side, noCorner, float32(distance(r.start.at, corners[id].at)))
		}
	}
	last := int32(noCorner)
	for len(r.queue) > 0 {
		priority, id := r.queue.pop()
		if priority >= limit {
			break
		}
		here := r.labels.at(id)
		if !here.open {
			continue
		}
		here.open = false
		at, behind, side := corners[id].at, r.start.at, hand(here.hand)
		if here.parent != noCorner {
			behind = corners[here.parent].at
		}
		if here.seesGoal {
			if total := here.cost + float32(distance(at, r.goal.at)); total < limit {
				last, limit = id, total
			}
			continue
		}
		for _, next := range r.links(id, side) {
			if side.turn(behind, at, next.at) < 0 {
				break // a taut line would not touch this corner
			}
			if cost := here.cost + next.length; cost < r.labels.at(next.to>>1).cost {
				r.reach(next.to>>1, hand(next.to&1), id, cost)
			}
		}
	}
	for ; last != noCorner; last = r.labels.at(last).parent {
		r.bends = append(r.bends, last)
	}
	slices.Reverse(r.bends)
	return len(r.bends) > 0
}

// reach records a better way to a corner.
func (r *Router) reach(id int32, side hand, parent int32, cost float32) {
	l := r.labels.at(id)
	if l.estimate == 0 {
		rest := float32(distance(r.mesh.corners[id].at, r.goal.at))
		if r.landmarks != nil {
			rest = max(rest, r.landmarks.apart(id, &r.bearings))
		}
		l.estimate = float32(r.greed * rest)
	}
	l.cost, l.parent, l.hand, l.open = cost, parent, uint8(side), true
	r.queue.push(cost+l.estimate, id)
}
