package streets

import "slices"

// sway is how far, in metres, a path may stray from the streets to spare a point.
// It is less than the room that the mesh leaves beside a wall.
const sway = 0.25

// extend appends a point to a path, in place of the last if that one no longer bends the line.
func (n *Network) extend(path []int32, p int32) []int32 {
	const straight = 1e-5 // radians
	last := len(path) - 1
	if last >= 0 && path[last] == p {
		return path
	}
	if last > 0 {
		at := n.Points[path[last]]
		in, out := at.Sub(n.Points[path[last-1]]), n.Points[p].Sub(at)
		if turn := in.Cross(out); max(turn, -turn) < straight*in.Dot(out) {
			path = path[:last]
		}
	}
	return append(path, p)
}

// extendBack appends a way from its last point to its first.
func (n *Network) extendBack(path, way []int32) []int32 {
	if len(way) < 2 {
		return path // it is only the point where the two meet
	}
	path = n.extend(path, way[len(way)-2])
	first := len(path)
	path = append(path, way[:len(way)-2]...)
	slices.Reverse(path[first:])
	return path
}

// appendClimb appends the way from a point to one further down its tree.
func (n *Network) appendClimb(path []int32, from, to int32) []int32 {
	for ; from != to; from = n.places[from].parent {
		path = n.extend(path, from)
	}
	return n.extend(path, to)
}

// appendSlots appends the way from one slot of a chain to another.
func (n *Network) appendSlots(path []int32, id, from, to int32) []int32 {
	points, stride := n.chains[id], int32(1)
	if to < from {
		stride = -1
	}
	for ; from != to+stride; from += stride {
		path = n.extend(path, points[from])
	}
	return path
}

// appendExit appends the way from a point to the junction at one side of its chain.
func (n *Network) appendExit(path []int32, from, side int32) []int32 {
	at := &n.places[from]
	path = n.appendClimb(path, from, at.root)
	if at.chain == None {
		return path
	}
	return n.appendSlots(path, at.chain, at.slot, n.chains[at.chain].slotOf(side))
}

// appendBends appends the points of a way that keep it within sway, without its last (Douglas and Peucker).
func (n *Network) appendBends(path, way []int32) []int32 {
	a, b := n.Points[way[0]], n.Points[way[len(way)-1]]
	farthest, most := 0, sway*sway
	for i := 1; i < len(way)-1; i++ {
		p := n.Points[way[i]]
		if off := p.Dist2(a.Lerp(b, p.ShareAlong(a, b))); off > most {
			farthest, most = i, off
		}
	}
	if farthest == 0 {
		return append(path, way[0])
	}
	return n.appendBends(n.appendBends(path, way[:farthest+1]), way[farthest:])
}
