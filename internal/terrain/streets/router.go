package streets

import "slices"

// Router finds walks on one network, for one goroutine at a time.
// Its answers do not depend on what it was asked before.
type Router struct {
	*Network
	// toHub is the distance from one end of the walk to each hub. Between calls it is all unreached.
	toHub []int32
	// way and back are the halves of a walk, each from its end to where they meet.
	way, back []int32
	taken     []step
	detour    detour
	// fetched keeps the compiler from dropping the reads in fetch.go.
	fetched int32
}

// NewRouter returns a router.
func (n *Network) NewRouter() *Router {
	return &Router{Network: n, toHub: slices.Repeat([]int32{unreached}, len(n.junctions))}
}

// walk is a shortest walk, before its points are listed.
type walk struct {
	length int32
	// side is the end of its chain by which it reaches the goal, or None if it passes from
	// chain to chain at no junction. entry is the hub that it passes, in that end's label.
	side  int32
	entry int
}

// Metres returns the length of the shortest walk between two points.
func (r *Router) Metres(from, to int32) float64 {
	return float64(float64(r.shortest(from, to).length) / perMetre)
}

// Route appends to path the points of the shortest walk, with from first and to last, and without
// most of those that do not bend it. All points are connected, so ok is false only if an end is not one.
func (r *Router) Route(from, to int32, path []int32) (out []int32, metres float64, ok bool) {
	if min(from, to) < 0 || int(max(from, to)) >= len(r.Points) {
		return path, 0, false
	}
	w := r.shortest(from, to)
	if w.side == None {
		r.traceDirect(from, to)
	} else {
		end := r.places[to].ends[w.side]
		side, entry := r.sideTo(from, r.hubs[end][w.entry].rank)
		r.taken = r.appendSteps(r.taken[:0], r.places[from].ends[side], entry)
		half := len(r.taken)
		r.taken = r.appendSteps(r.taken, end, w.entry)
		r.fetchBends(r.taken)
		r.way = r.appendRises(r.appendExit(r.way[:0], from, side), r.taken[:half])
		r.back = r.appendRises(r.appendExit(r.back[:0], to, w.side), r.taken[half:])
		r.way = r.extendBack(r.way, r.back)
	}
	return append(path, r.way...), float64(float64(w.length) / perMetre), true
}

func (r *Router) shortest(from, to int32) walk {
	a, b := &r.places[from], &r.places[to]
	if a.root == b.root {
		return walk{length: a.climb + b.climb - 2*r.places[r.fork(from, to)].climb, side: None}
	}
	best := walk{length: unreached, side: None}
	if a.chain == b.chain && a.chain != None {
		best.length = alongChain(a, b)
	}
	r.fetchLabels(a, b)
	r.spread(a)
	for side, end := range b.ends {
		if length, entry := meet(r.toHub, r.hubs[end]); length < best.length-b.toEnd[side] {
			best = walk{length + b.toEnd[side], int32(side), entry}
		}
	}
	r.withdraw(a)
	return best
}

// alongChain returns the length of the walk between two places that keeps to their one chain.
func alongChain(a, b *place) int32 {
	apart := a.toEnd[0] - a.climb - b.toEnd[0] + b.climb
	return a.climb + max(apart, -apart) + b.climb
}

// spread fills toHub for a point.
func (r *Router) spread(p *place) {
	toHub := r.toHub
	for side, end := range p.ends {
		toEnd := p.toEnd[side]
		for _, h := range r.hubs[end] {
			toHub[h.rank] = min(toHub[h.rank], toEnd+h.distance)
		}
	}
}

// withdraw undoes spread.
func (r *Router) withdraw(p *place) {
	toHub := r.toHub
	for _, end := range p.ends {
		for _, h := range r.hubs[end] {
			toHub[h.rank] = unreached
		}
	}
}

// sideTo returns the end of its chain by which a point reaches a hub soonest, and the hub's entry there.
func (r *Router) sideTo(from, rank int32) (side int32, entry int) {
	p, least := &r.places[from], int32(unreached)
	for s, end := range p.ends {
		i, found := slices.BinarySearchFunc(r.hubs[end], rank, func(h hub, rank int32) int { return int(h.rank - rank) })
		if found && p.toEnd[s]+r.hubs[end][i].distance < least {
			side, entry, least = int32(s), i, p.toEnd[s]+r.hubs[end][i].distance
		}
	}
	return side, entry
}

// fork returns the point at which two points' ways down their common tree meet.
func (r *Router) fork(a, b int32) int32 {
	for a != b {
		if r.places[a].climb < r.places[b].climb {
			a, b = b, a
		}
		a = r.places[a].parent
	}
	return a
}

// traceDirect leaves in way the walk between two points of one tree, or along their one chain.
func (r *Router) traceDirect(from, to int32) {
	a, b := &r.places[from], &r.places[to]
	meeting := b.root
	if a.root == b.root {
		meeting = r.fork(from, to)
		r.way = r.appendClimb(r.way[:0], from, meeting)
	} else {
		r.way = r.appendSlots(r.appendClimb(r.way[:0], from, a.root), a.chain, a.slot, b.slot)
	}
	r.back = r.appendClimb(r.back[:0], to, meeting)
	r.way = r.extendBack(r.way, r.back)
}
