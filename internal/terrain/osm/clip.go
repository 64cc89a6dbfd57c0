package osm

import (
	"cmp"
	"slices"

	"picket/geo"
)

func boxOfLines(lines [][]geo.Vec) geo.Box {
	box := geo.BoxOf()
	for _, line := range lines {
		for _, p := range line {
			box = box.Extend(p)
		}
	}
	return box
}

// clipLines returns the stretches of the lines that lie in the box.
func clipLines(lines [][]geo.Vec, box geo.Box) (pieces [][]geo.Vec) {
	for _, line := range lines {
		continues := false
		for i := 1; i < len(line); i++ {
			a, b, inside := clipSegment(line[i-1], line[i], box)
			if inside && continues {
				pieces[len(pieces)-1] = append(pieces[len(pieces)-1], b)
			} else if inside {
				pieces = append(pieces, []geo.Vec{a, b})
			}
			continues = inside && b == line[i]
		}
	}
	return pieces
}

// clipSegment cuts the segment at each side in turn. A cut end lies exactly on the edge.
func clipSegment(a, b geo.Vec, box geo.Box) (from, to geo.Vec, inside bool) {
	for range 4 {
		switch west := box.Min.X; {
		case a.X < west && b.X < west:
			return a, b, false
		case a.X < west:
			a = cutAt(b, a, west)
		case b.X < west:
			b = cutAt(a, b, west)
		}
		// A quarter turn is exact, and brings the next side to the west.
		a, b, box = a.Right(), b.Right(), geo.BoxOf(box.Min.Right(), box.Max.Right())
	}
	return a, b, a != b
}

func cutAt(inside, outside geo.Vec, x float64) geo.Vec {
	return geo.Vec{X: x, Y: inside.Lerp(outside, (x-inside.X)/(outside.X-inside.X)).Y}
}

// nearestOnEdge returns the point of the box's edge that is nearest to p, which lies inside.
func nearestOnEdge(box geo.Box, p geo.Vec) geo.Vec {
	best := geo.Vec{X: box.Min.X, Y: p.Y}
	for _, q := range []geo.Vec{{X: box.Max.X, Y: p.Y}, {X: p.X, Y: box.Min.Y}, {X: p.X, Y: box.Max.Y}} {
		if p.Dist2(q) < p.Dist2(best) {
			best = q
		}
	}
	return best
}

// alongEdge returns how far a point of the edge is from the south-west corner, going anticlockwise.
func alongEdge(box geo.Box, p geo.Vec) float64 {
	size, offset := box.Size(), p.Sub(box.Min)
	if p.Y == box.Min.Y || p.X == box.Max.X {
		return offset.X + offset.Y
	}
	return float64(2*(size.X+size.Y)) - offset.X - offset.Y
}

// alternateArcs cuts the box's edge at an even number of points, and deals
// the arcs between them into two sets in turn.
func alternateArcs(box geo.Box, cuts []geo.Vec) (arcs [2][][]geo.Vec) {
	type stop struct {
		at    geo.Vec
		isCut bool
	}
	stops := []stop{{at: geo.Vec{X: box.Max.X, Y: box.Min.Y}}, {at: box.Max}, {at: geo.Vec{X: box.Min.X, Y: box.Max.Y}}}
	for _, p := range cuts {
		stops = append(stops, stop{p, true})
	}
	slices.SortStableFunc(stops, func(a, b stop) int { return cmp.Compare(alongEdge(box, a.at), alongEdge(box, b.at)) })
	previous, side := box.Min, 1
	for _, s := range append(stops, stop{at: box.Min}) {
		arcs[side] = append(arcs[side], []geo.Vec{previous, s.at})
		if previous = s.at; s.isCut {
			side = 1 - side
		}
	}
	return arcs
}

func lengthOf(line []geo.Vec) float64 {
	sum := 0.0
	for i := 1; i < len(line); i++ {
		sum += line[i-1].Dist(line[i])
	}
	return sum
}

// halfway returns the point in the middle of a line's length.
func halfway(line []geo.Vec) geo.Vec {
	left := float64(lengthOf(line) / 2)
	for i := 1; i < len(line); i++ {
		step := line[i-1].Dist(line[i])
		if left < step {
			return line[i-1].Lerp(line[i], left/step)
		}
		left -= step
	}
	return line[len(line)-1]
}
