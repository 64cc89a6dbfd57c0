package nav

import (
	"cmp"
	"slices"
	"sync/atomic"

	"picket/internal/terrain/nav/cdt"
)

// graph holds each corner's links, from the first time that a router needs them.
// They depend on the mesh alone, so it does not matter who works them out, or when.
type graph []atomic.Pointer[[2][]link]

// link is a straight line that grazes a corner at both ends.
type link struct {
	at cdt.Point
	// to is twice the far corner's index, plus the hand on which it is passed.
	to     int32
	length float32
}

// links returns the ways on from a corner that is passed on the given hand,
// starting with the sharpest turn.
func (v *viewer) links(from int32, side hand) []link {
	if known := v.mesh.graph[from].Load(); known != nil {
		return known[side]
	}
	k := &v.mesh.corners[from]
	var found [2][]link
	for _, id := range v.fromCorner(k) {
		far := &v.mesh.corners[id]
		back, leaves := k.touch(far.at)
		if arrival, arrives := far.touch(k.at); leaves && arrives {
			found[1-back] = append(found[1-back], link{far.at, 2*id + int32(arrival), float32(distance(k.at, far.at))})
		}
	}
	for h, links := range found {
		slices.SortFunc(links, func(a, b link) int { return cmp.Compare(hand(h).turn(k.at, a.at, b.at), 0) })
	}
	v.mesh.graph[from].Store(&found)
	return found[side]
}

// turn is positive if the way from a by b to c bends towards the hand.
func (h hand) turn(a, b, c cdt.Point) int64 {
	return cdt.Side(a, b, c) * int64(1-2*h)
}
