package streets

// A city's network is far larger than the processor's caches, and a route spends most of its time waiting
// for memory. These loops read ahead of need and decide nothing, so that their waits overlap.

// hubsInLine is how many fit in a line of the cache.
const hubsInLine = 8

// fetchLabels reads what it takes to join two places.
func (r *Router) fetchLabels(a, b *place) {
	var labels [4][]hub
	sum := r.places[max(a.parent, 0)].root + r.places[max(b.parent, 0)].root
	for i, j := range [...]int32{a.ends[0], a.ends[1], b.ends[0], b.ends[1]} {
		labels[i], sum = r.hubs[j], sum+r.firstStep[j]
	}
	for _, hubs := range labels {
		for i := 0; i < len(hubs); i += hubsInLine {
			sum += hubs[i].rank
		}
	}
	for _, p := range [...]*place{a, b} {
		if p.chain != None {
			sum += r.chains[p.chain][p.slot]
		}
	}
	r.fetched = sum
}

// fetchBends reads the points at which some steps are joined.
func (r *Router) fetchBends(steps []step) {
	sum := 0.0
	for _, s := range steps {
		sum += r.Points[r.bends[s.first+1]].X + r.Points[r.bends[s.end-2]].X + r.Points[r.bends[s.end-1]].X
	}
	r.fetched = int32(sum)
}
