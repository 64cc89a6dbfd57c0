package streets

import "slices"

const (
	// A walk round zones is given up beyond this many times the plain walk, plus so many metres.
	patienceFactor, patienceMetres = 3, 500
	// The search overrates what is left to walk by one part in greed. That keeps it near the zones,
	// and bounds how much dearer than the best its answer can be.
	greed = 8
)

// detour is the state of a search round zones: A* over the junctions, guided by their labels.
type detour struct {
	frontier
	hazards []hazard
	visits  []visit
	limit   int32
}

// visit is the best way found to a junction.
type visit struct {
	// by is the exit taken, with to naming the junction before. Its chain is None at the start.
	by     exit
	length int32
	// rest is the plain distance to the goal.
	rest   int32
	closed bool
}

// Around is Route for someone who keeps out of the zones. A zone that holds an end is not forbidden, but
// crossed as briefly as he can. ok is false if there is no such way within three times the plain one plus 500 m.
func (r *Router) Around(from, to int32, avoid []Zone, path []int32) (out []int32, metres float64, ok bool) {
	if out, metres, ok = r.Route(from, to, path); !ok {
		return path, 0, false
	}
	d, start, goal := &r.detour, r.Points[from], r.Points[to]
	limit := float64(patienceFactor*metres) + patienceMetres
	d.hazards, d.limit = d.hazards[:0], int32(min(limit*perMetre, unreached/4))
	for _, z := range avoid {
		if z.Radius > 0 && start.Dist(z.At)+z.At.Dist(goal) <= limit+float64(2*z.Radius) {
			d.hazards = append(d.hazards, hazard{z, z.holds(start) || z.holds(goal)})
		}
	}
	toll := r.toll(r.way, metres)
	if toll == 0 || toll < unreached && r.places[from].root == r.places[to].root {
		return out, metres, true
	}
	// A search that ends in a zone would try every street outside it first.
	backwards := slices.ContainsFunc(d.hazards, func(h hazard) bool { return h.holds(goal) && !h.holds(start) })
	if backwards {
		from, to = to, from
	}
	length := r.search(from, to)
	if length > d.limit {
		return path, 0, false
	}
	if backwards {
		slices.Reverse(r.way)
	}
	return append(path, r.way...), float64(float64(length) / perMetre), true
}

// search leaves in way a walk round the hazards, and returns its length, or unreached.
func (r *Router) search(from, to int32) int32 {
	d, a, b := &r.detour, &r.places[from], &r.places[to]
	if a.root == b.root {
		return unreached // a tree has one way only
	}
	if d.visits == nil {
		d.frontier, d.visits = newFrontier(len(r.junctions)), make([]visit, len(r.junctions))
	}
	r.spread(b)
	defer r.withdraw(b)
	defer d.clear()
	best, length, lastSide := int32(unreached), int32(unreached), int32(None)
	if a.chain == b.chain && a.chain != None {
		if r.traceDirect(from, to); r.toll(r.way, unreached) < unreached {
			length = alongChain(a, b)
			best = length + r.toll(r.way, unreached)
		}
	}
	var lastToll [2]int32
	for side := range int32(2) {
		r.back = r.appendExit(r.back[:0], to, side)
		lastToll[side] = r.toll(r.back, unreached)
		r.back = r.appendExit(r.back[:0], from, side)
		r.reach(a.ends[side], a.toEnd[side]+r.toll(r.back, unreached), a.toEnd[side], exit{chain: None, side: side})
	}
	// The goal's own toll is due whichever way he comes, so it must not prolong the search.
	due := min(lastToll[0], lastToll[1])
	for len(d.queue) > 0 && due < unreached {
		priority, j := d.queue.Pop()
		if int(priority)+int(due) >= int(best) {
			break
		}
		v := &d.visits[j]
		if v.closed {
			continue
		}
		v.closed = true
		for side, end := range b.ends {
			if rest := b.toEnd[side] + lastToll[side]; end == j && rest < best-d.cost[j] {
				best, length, lastSide = d.cost[j]+rest, v.length+b.toEnd[side], int32(side)
			}
		}
		for _, e := range r.junctions[j].exits {
			if cost := d.cost[j] + e.length; cost < d.cost[e.to] {
				toll := r.toll(r.chains[e.chain], float64(float64(e.length)/perMetre)+1)
				r.reach(e.to, cost+toll, v.length+e.length, exit{j, e.length, e.chain, e.side})
			}
		}
	}
	if lastSide != None {
		r.traceDetour(from, to, lastSide)
	}
	return length
}

// reach notes a way to a junction, if it is the cheapest so far and could end within the limit.
func (r *Router) reach(j, cost, length int32, by exit) {
	d := &r.detour
	v := &d.visits[j]
	if cost >= d.cost[j] {
		return
	}
	if d.cost[j] == unreached {
		v.rest, _ = meet(r.toHub, r.hubs[j])
		v.closed = false
	}
	if !v.closed && length+v.rest <= d.limit {
		d.lower(j, cost)
		v.by, v.length = by, length
		d.queue.Push(uint32(cost+v.rest+v.rest/greed), j)
	}
}

// traceDetour leaves in way the walk that the search found, which reaches the goal by one side of its chain.
func (r *Router) traceDetour(from, to, side int32) {
	r.back = r.appendExit(r.back[:0], to, side)
	by := r.detour.visits[r.places[to].ends[side]].by
	for ; by.chain != None; by = r.detour.visits[by.to].by {
		c := r.chains[by.chain]
		r.back = r.appendSlots(r.back, by.chain, c.slotOf(1-by.side), c.slotOf(by.side))
	}
	r.way = r.extendBack(r.appendExit(r.way[:0], from, by.side), r.back)
}
