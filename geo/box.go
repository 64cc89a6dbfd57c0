package geo

import "math"

// Box is an upright rectangle.
type Box struct{ Min, Max Vec }

// BoxOf returns the smallest box around the points. With none, it returns a
// box that holds nothing and that Extend can grow.
func BoxOf(points ...Vec) Box {
	inf := math.Inf(1)
	box := Box{Vec{inf, inf}, Vec{-inf, -inf}}
	for _, p := range points {
		box = box.Extend(p)
	}
	return box
}

// Extend returns the box grown to hold p.
func (b Box) Extend(p Vec) Box {
	return Box{Vec{min(b.Min.X, p.X), min(b.Min.Y, p.Y)}, Vec{max(b.Max.X, p.X), max(b.Max.Y, p.Y)}}
}

// Pad returns the box with a margin on every side.
func (b Box) Pad(margin float64) Box {
	return Box{b.Min.Sub(Vec{margin, margin}), b.Max.Add(Vec{margin, margin})}
}

// Contains reports whether p is inside the box or on its edge.
func (b Box) Contains(p Vec) bool {
	return p.X >= b.Min.X && p.X <= b.Max.X && p.Y >= b.Min.Y && p.Y <= b.Max.Y
}

// Overlaps reports whether the boxes share a point.
func (b Box) Overlaps(o Box) bool {
	return b.Min.X <= o.Max.X && o.Min.X <= b.Max.X && b.Min.Y <= o.Max.Y && o.Min.Y <= b.Max.Y
}

// Size returns the width and height.
func (b Box) Size() Vec { return b.Max.Sub(b.Min) }

// Centre returns the middle of the box.
func (b Box) Centre() Vec { return b.Min.Lerp(b.Max, 0.5) }
