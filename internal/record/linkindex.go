package record

import (
	"encoding/binary"
	"math"

	"picket/geo"
)

// linkIndex is the links laid out for following. A seek follows millions, so each costs one read of memory.
type linkIndex struct {
	// starts has a hop of no length to each point.
	starts, hops []hop
}

// hop leads to a point, whose own hops are so many from the first.
type hop struct {
	point, first, count int32
	metres              float32
}

func (ls links) index(points []geo.Vec) *linkIndex {
	x := &linkIndex{starts: make([]hop, len(ls))}
	first := int32(0)
	for point, next := range ls {
		x.starts[point] = hop{point: int32(point), first: first, count: int32(len(next))}
		first += int32(len(next))
	}
	x.hops = make([]hop, 0, first)
	for from, next := range ls {
		for _, to := range next {
			h := x.starts[to]
			h.metres = float32(points[from].Dist(points[to]))
			x.hops = append(x.hops, h)
		}
	}
	return x
}

// wholePath is the length to follow for all of a path.
const wholePath = math.MaxFloat64

// follow appends to an empty path the points that some turns stand for, up to the first that is beyond so many metres.
func (x *linkIndex) follow(path []int32, turns []byte, metres float64) ([]int32, error) {
	choices := x.starts
	for len(turns) > 0 && metres >= 0 {
		turn, n := binary.Varint(turns)
		if n <= 0 || turn < 0 || turn >= int64(len(choices)) {
			return nil, errGarbled
		}
		h := &choices[turn]
		path, turns, choices = append(path, h.point), turns[n:], x.hops[h.first:h.first+h.count]
		metres -= float64(h.metres)
	}
	return path, nil
}
