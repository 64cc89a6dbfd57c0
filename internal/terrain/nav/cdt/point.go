// Package cdt turns overlapping, crossing loops into a constrained Delaunay
// triangulation of the area that they select. Coordinates are integers and
// every test is exact, so no input is too degenerate.
package cdt

import (
	"math"
	"math/bits"
)

// Point is a position on the integer grid. Coordinates are never negative.
type Point struct{ X, Y int32 }

// Side is twice the signed area of abc: positive when c lies to the left of the
// line from a to b.
func Side(a, b, c Point) int64 {
	return int64(b.X-a.X)*int64(c.Y-a.Y) - int64(b.Y-a.Y)*int64(c.X-a.X)
}

// Ahead is the scalar product of b - a and c - a: positive when c lies ahead of
// someone who stands at a and faces b.
func Ahead(a, b, c Point) int64 {
	return int64(b.X-a.X)*int64(c.X-a.X) + int64(b.Y-a.Y)*int64(c.Y-a.Y)
}

// inCircle reports whether d is strictly inside the circle through the
// anticlockwise triangle abc. The determinant needs 128 bits.
func inCircle(a, b, c, d Point) bool {
	high1, low1 := multiply(Ahead(d, a, a), Side(d, b, c))
	high2, low2 := multiply(Ahead(d, b, b), Side(d, c, a))
	high3, low3 := multiply(Ahead(d, c, c), Side(d, a, b))
	low, carry := bits.Add64(low1, low2, 0)
	high, _ := bits.Add64(high1, high2, carry)
	low, carry = bits.Add64(low, low3, 0)
	high, _ = bits.Add64(high, high3, carry)
	return int64(high) >= 0 && high|low != 0
}

// multiply returns the product in two's complement.
func multiply(positive, signed int64) (high, low uint64) {
	high, low = bits.Mul64(uint64(positive), uint64(signed))
	return high - uint64(positive&(signed>>63)), low
}

// crossing returns the grid point at which ab and cd cross. It lies in the
// bounding boxes of both, so bending them through it adds nothing to their
// length along the axes. That is why repeated splitting always ends.
func crossing(a, b, c, d Point) Point {
	before, after := Side(c, d, a), Side(c, d, b)
	share := float64(before) / float64(before-after)
	axis := func(a, b, c, d int32) int32 {
		at := a + int32(math.Round(share*float64(b-a)))
		return min(max(at, min(c, d)), max(c, d))
	}
	return Point{axis(a.X, b.X, c.X, d.X), axis(a.Y, b.Y, c.Y, d.Y)}
}
