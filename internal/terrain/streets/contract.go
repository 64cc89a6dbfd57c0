package streets

import (
	"slices"

	"picket/internal/terrain/nav"
)

// hierarchy is a contraction hierarchy: the junctions are taken out one by one, and
// shortcuts keep the distances between the rest.
type hierarchy struct {
	// order lists the junctions as they were taken out.
	order []int32
	// rises are the arcs that each junction had at that time.
	rises [][]rise
	bends []int32
}

// rise leads to a junction that was taken out later.
type rise struct {
	to, length int32
	// bends[first:end] are the points of the way, with both ends.
	first, end int32
}

// arc is a chain or a shortcut, seen from one end.
type arc struct {
	to, length int32
	// hops counts its chains.
	hops int32
	// way is the points, from either end.
	way []int32
}

type contractor struct {
	frontier
	arcs  [][]arc
	depth []int32
	// wanted holds the pairs of arcs that the last call of weigh found to need a shortcut.
	wanted [][2]arc
}

func (n *Network) contract() {
	count := len(n.junctions)
	c := contractor{frontier: newFrontier(count), arcs: make([][]arc, count), depth: make([]int32, count)}
	for j, at := range n.junctions {
		for _, e := range at.exits {
			if e.to > int32(j) {
				c.add(int32(j), arc{e.to, e.length, 1, n.appendSlots(nil, e.chain, 0, n.chains[e.chain].slotOf(1))})
			}
		}
	}
	var waiting nav.Queue
	for j := range int32(count) {
		waiting.Push(c.weigh(j), j)
	}
	n.rises = make([][]rise, count)
	for len(waiting) > 0 {
		before, j := waiting.Pop()
		if now := c.weigh(j); now > before {
			waiting.Push(now, j)
			continue
		}
		point := n.junctions[j].point
		n.order = append(n.order, j)
		for _, a := range c.arcs[j] {
			first := int32(len(n.bends))
			n.bends = append(n.appendBends(n.bends, a.way), a.way[len(a.way)-1])
			if a.way[0] != point {
				slices.Reverse(n.bends[first:])
			}
			n.rises[j] = append(n.rises[j], rise{a.to, a.length, first, int32(len(n.bends))})
			c.arcs[a.to] = slices.DeleteFunc(c.arcs[a.to], func(back arc) bool { return back.to == j })
			c.depth[a.to] = max(c.depth[a.to], c.depth[j]+1)
		}
		for _, pair := range c.wanted {
			a, b := pair[0], pair[1]
			c.add(a.to, arc{b.to, a.length + b.length, a.hops + b.hops, joinAt(point, a.way, b.way)})
		}
		c.arcs[j] = nil
	}
}

// joinAt returns one way from two that each start or end at a point.
func joinAt(point int32, a, b []int32) []int32 {
	way := slices.Concat(a, b)
	if a[0] == point {
		slices.Reverse(way[:len(a)])
	}
	if b[0] != point {
		slices.Reverse(way[len(a):])
	}
	return slices.Delete(way, len(a), len(a)+1)
}

// add puts an arc at both its ends, unless they have one as short.
func (c *contractor) add(from int32, a arc) {
	for range 2 {
		if i := slices.IndexFunc(c.arcs[from], func(old arc) bool { return old.to == a.to }); i < 0 {
			c.arcs[from] = append(c.arcs[from], a)
		} else if a.length < c.arcs[from][i].length {
			c.arcs[from][i] = a
		}
		from, a.to = a.to, from
	}
}

// weigh finds the shortcuts that taking out a junction needs, and says how late that should be done.
func (c *contractor) weigh(j int32) uint32 {
	const unit = 256
	c.wanted = c.wanted[:0]
	arcs := c.arcs[j]
	var hopsAdded, hopsRemoved int
	for i, a := range arcs {
		hopsRemoved += int(a.hops)
		c.searchWithout(j, a, arcs[:i])
		for _, b := range arcs[:i] {
			if c.cost[b.to] > a.length+b.length {
				c.wanted = append(c.wanted, [2]arc{a, b})
				hopsAdded += int(a.hops + b.hops)
			}
		}
	}
	return uint32(unit*int(c.depth[j])/2 + 2*unit*len(c.wanted)/max(1, len(arcs)) + unit*hopsAdded/max(1, hopsRemoved))
}

// searchWithout looks briefly for ways from the end of one of a junction's arcs to the ends of
// others that do not pass it. A way that it misses costs only a needless shortcut.
func (c *contractor) searchWithout(j int32, from arc, others []arc) {
	const patience = 60
	c.clear()
	c.lower(from.to, 0)
	c.queue.Push(0, from.to)
	for settled := 0; settled < patience && len(c.queue) > 0; {
		cost, at := c.queue.Pop()
		if int32(cost) > c.cost[at] {
			continue
		}
		settled++
		limit := int32(0)
		for _, b := range others {
			if through := from.length + b.length; c.cost[b.to] > through {
				limit = max(limit, through)
			}
		}
		if int32(cost) >= limit {
			return
		}
		for _, a := range c.arcs[at] {
			if next := int32(cost) + a.length; next <= limit && a.to != j && c.lower(a.to, next) {
				c.queue.Push(uint32(next), a.to)
			}
		}
	}
}
