package streets

import "slices"

// labels gives each junction a list of hubs, such that the shortest walk
// between two junctions passes a hub that is in both lists.
type labels struct {
	hubs [][]hub
	// steps matches hubs, entry for entry.
	steps [][]step
}

// hub is a junction, numbered from the top of the hierarchy, and the distance to it.
type hub struct{ rank, distance int32 }

// step is the way to a hub: one of the junction's rises, and the hub's entry in the label at its far end.
// A junction's last hub is itself, and has no step.
type step struct{ rise, entry uint16 }

// label works down the hierarchy. A junction takes the hubs of those that it rises to,
// less those to which the others show a shorter way.
func (n *Network) label() {
	count := len(n.junctions)
	n.hubs, n.steps = make([][]hub, count), make([][]step, count)
	found, via := newFrontier(count), make([]step, count)
	var hubs []hub
	var steps []step
	slices.Reverse(n.order)
	for rank, j := range n.order {
		for i, r := range n.rises[j] {
			for entry, h := range n.hubs[r.to] {
				if found.lower(h.rank, r.length+h.distance) {
					via[h.rank] = step{uint16(i), uint16(entry)}
				}
			}
		}
		hubs, steps = hubs[:0], steps[:0]
		slices.Sort(found.touched)
		for _, candidate := range found.touched {
			distance := found.cost[candidate]
			if least, _ := meet(found.cost, n.hubs[n.order[candidate]]); least == distance {
				hubs, steps = append(hubs, hub{candidate, distance}), append(steps, via[candidate])
			}
		}
		n.hubs[j], n.steps[j] = slices.Concat(hubs, []hub{{rank: int32(rank)}}), slices.Clone(steps)
		found.clear()
	}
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

// appendRises appends the way from a junction to a hub of its label.
func (n *Network) appendRises(path []int32, j int32, entry int) []int32 {
	for entry < len(n.steps[j]) {
		s := n.steps[j][entry]
		r := n.rises[j][s.rise]
		path = append(n.extend(path, n.bends[r.first+1]), n.bends[r.first+2:r.end]...)
		j, entry = r.to, int(s.entry)
	}
	return path
}
