// Package geo is the plane geometry that all of Picket shares. Distances are
// metres, X points east and Y north.
//
// Every result is the same on every processor. Go may fuse a*b+c into one
// instruction on some of them, which rounds differently, so each product that
// feeds a sum is written float64(a*b), which forbids that.
package geo

import "math"

// Vec is a point or a displacement.
type Vec struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// North is the unit vector of bearing 0.
var North = Vec{0, 1}

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale returns v times s.
func (v Vec) Scale(s float64) Vec { return Vec{float64(v.X * s), float64(v.Y * s)} }

// Along returns the point reached from v by s times direction.
func (v Vec) Along(direction Vec, s float64) Vec { return v.Add(direction.Scale(s)) }

// Lerp returns the point a share t of the way from v to w.
func (v Vec) Lerp(w Vec, t float64) Vec { return v.Along(w.Sub(v), t) }

// Dot returns the scalar product.
func (v Vec) Dot(w Vec) float64 { return float64(v.X*w.X) + float64(v.Y*w.Y) }

// Cross is positive when w points to the left of v.
func (v Vec) Cross(w Vec) float64 { return float64(v.X*w.Y) - float64(v.Y*w.X) }

// Len returns the length.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Dist returns the distance to w.
func (v Vec) Dist(w Vec) float64 { return math.Sqrt(v.Dist2(w)) }

// Dist2 returns the squared distance to w.
func (v Vec) Dist2(w Vec) float64 {
	x, y := v.X-w.X, v.Y-w.Y
	return float64(x*x) + float64(y*y)
}

// Unit returns v at length 1. The zero vector stays zero.
func (v Vec) Unit() Vec {
	length := v.Len()
	if length == 0 {
		return Vec{}
	}
	return v.Scale(1 / length)
}

// Toward returns the unit vector from v to w, or zero if they coincide.
func (v Vec) Toward(w Vec) Vec { return w.Sub(v).Unit() }

// Right returns v turned a quarter clockwise.
func (v Vec) Right() Vec { return Vec{v.Y, -v.X} }

// Turn returns v turned clockwise by the bearing of the unit vector by.
func (v Vec) Turn(by Vec) Vec { return v.Scale(by.Y).Along(v.Right(), by.X) }

// Heading returns the unit vector of a bearing in degrees clockwise from north.
func Heading(degrees float64) Vec {
	sin, cos := SinCos(degrees)
	return Vec{sin, cos}
}

// Bearing returns v's direction in degrees clockwise from north, in [0, 360).
func (v Vec) Bearing() float64 {
	degrees := Atan2(v.X, v.Y)
	if degrees < 0 {
		degrees += 360
	}
	if degrees >= 360 {
		return 0
	}
	return degrees
}

// ShareAlong returns how far along the segment from a to b, from 0 to 1, the
// point nearest to v lies.
func (v Vec) ShareAlong(a, b Vec) float64 {
	span := b.Sub(a)
	length2 := span.Dot(span)
	if length2 == 0 {
		return 0
	}
	return Clamp(v.Sub(a).Dot(span)/length2, 0, 1)
}

// Spot is a place where someone can stand.
type Spot struct {
	Vec
	// Floor is the walkable surface: 0 is the ground outdoors, and each storey
	// of an interior has a number of its own.
	Floor int32 `json:"floor,omitzero"`
	// Cell locates the spot in that floor's mesh. Only the terrain reads it, and JSON leaves it out.
	Cell int32 `json:"-"`
}
