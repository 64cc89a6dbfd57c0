package streets

import "slices"

// labels gives each junction a list of hubs, such that the shortest walk
// between two junctions passes a hub that is in both lists.
type labels struct {
	hubs [][]hub
	// From firstStep[j], steps matches a junction's hubs, entry for entry.
	steps     []step
	firstStep []int32
}

// hub is a junction, numbered from the top of the hierarchy, and the distance to it.
type hub struct{ rank, distance int32 }

// step is the way to a hub: bends[first:end] of one of the junction's rises, and then the step next.
// A junction's last hub is itself, whose next is None.
type step struct{ first, end, next int32 }

// label works down the hierarchy. A junction takes the hubs of those that it rises to,
// less those to which the others show a shorter way.
func (n *Network) label() {
	count := len(n.junctions)
	n.hubs, n.firstStep = make([][]hub, count), make([]int32, count)
	found, via := newFrontier(count), make([]step, count)
	var hubs []hub
	slices.Reverse(n.order)
	for rank, j := range n.order {
		for _, r := range n.rises[j] {
			for entry, h := range n.hubs[r.to] {
				if found.lower(h.rank, r.length+h.distance) {
					via[h.rank] = step{r.first, r.end, n.firstStep[r.to] + int32(entry)}
				}
			}
		}
		hubs, n.firstStep[j] = hubs[:0], int32(len(n.steps))
		slices.Sort(found.touched)
		for _, candidate := range found.touched {
			distance := found.cost[candidate]
			if least, _ := meet(found.cost, n.hubs[n.order[candidate]]); least == distance {
				hubs, n.steps = append(hubs, hub{candidate, distance}), append(n.steps, via[candidate])
			}
		}
		n.hubs[j], n.steps = slices.Concat(hubs, []hub{{rank: int32(rank)}}), append(n.steps, step{next: None})
		found.clear()
	}
	n.rises = nil
}

// meet returns the least sum of a hub's distance and its distance in toHub, and that hub's entry.
func meet(toHub []int32, hubs []hub) (least int32, entry int) {
	// One packed minimum has no branch to mispredict.
	best := uint64(unreached) << 32
	for i, h := range hubs {
		best = min(best, uint64(toHub[h.rank]+h.distance)<<32|uint64(i))
	}
	return int32(best >> 32), int(uint32(best))
}

// appendSteps appends the steps from a junction to a hub of its label.
func (n *Network) appendSteps(steps []step, j int32, entry int) []step {
	for s := n.steps[n.firstStep[j]+int32(entry)]; s.next != None; s = n.steps[s.next] {
		steps = append(steps, s)
	}
	return steps
}

// appendRises appends the points of some steps.
func (n *Network) appendRises(path []int32, steps []step) []int32 {
	for _, s := range steps {
		path = append(n.extend(path, n.bends[s.first+1]), n.bends[s.first+2:s.end]...)
	}
	return path
}
