package plan

import (
	"iter"
	"slices"

	"picket/geo"
)

// Area is in square metres. It is negative for a ring that runs clockwise.
func (r Ring) Area() float64 {
	twice := 0.0
	for i := 2; i < len(r); i++ {
		twice += r[i-1].Sub(r[0]).Cross(r[i].Sub(r[0]))
	}
	return float64(twice / 2)
}

// Area is in square metres, without the holes.
func (p Polygon) Area() float64 {
	area := p.Outer.Area()
	for _, hole := range p.Holes {
		area += hole.Area()
	}
	return area
}

// Edges yields the ends of each side of the outline and the holes.
func (p Polygon) Edges() iter.Seq2[geo.Vec, geo.Vec] {
	return func(yield func(a, b geo.Vec) bool) {
		for r := -1; r < len(p.Holes); r++ {
			ring := p.Outer
			if r >= 0 {
				ring = p.Holes[r]
			}
			for i, a := range ring {
				if !yield(a, ring[(i+1)%len(ring)]) {
					return
				}
			}
		}
	}
}

// Contains reports whether a point is in the polygon and not in one of its holes.
func (p Polygon) Contains(at geo.Vec) bool {
	in := false
	for a, b := range p.Edges() {
		if (a.Y > at.Y) != (b.Y > at.Y) && (b.Sub(a).Cross(at.Sub(a)) > 0) == (b.Y > a.Y) {
			in = !in
		}
	}
	return in
}

// Middle returns the middle of the widest stretch inside the polygon, halfway up it.
func (p Polygon) Middle() geo.Vec {
	middle := geo.BoxOf(p.Outer...).Centre()
	var xs []float64
	for a, b := range p.Edges() {
		if (a.Y > middle.Y) != (b.Y > middle.Y) {
			xs = append(xs, a.Lerp(b, (middle.Y-a.Y)/(b.Y-a.Y)).X)
		}
	}
	slices.Sort(xs)
	widest := 0.0
	for i := 1; i < len(xs); i += 2 {
		if width := xs[i] - xs[i-1]; width > widest {
			widest, middle.X = width, (xs[i]+xs[i-1])/2
		}
	}
	return middle
}
