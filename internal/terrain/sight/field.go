// Package sight traces straight lines through walls, woods and the ground: what
// an eye sees, where a round stops, and where to stand so that it does not arrive.
//
// The world is 2.5-D. A wall is an upright sheet whose bottom and top follow the ground.
package sight

import (
	"iter"

	"picket/geo"
	"picket/internal/terrain/plan"
	"picket/internal/terrain/sight/grid"
)

// NoBuilding is the Building of a wall or hedge that stands alone.
const NoBuilding = -1

const (
	cellSide = 16.0 // metres
	// cellMargin files a wall under the cells that it nearly touches, so that rounding opens no chink.
	cellMargin = 0.02
)

// Wall is an upright sheet.
type Wall struct {
	A, B Point
	// Bottom and Top are metres above the ground. A lintel has a Bottom above 0.
	Bottom, Top float32
	// Building is an index into the plan's buildings. Its inside is to the left of the line from A to B.
	Building int32
	// Centimetres is the thickness. Lines ignore it, but people stand clear of it.
	Centimetres uint16
	// Soft walls stop sight but not rounds.
	Soft bool
}

// Point is a position stored in half the space, good to 4 mm at 50 km from the centre.
type Point struct{ X, Y float32 }

// PointAt returns the Point nearest to v.
func PointAt(v geo.Vec) Point { return Point{float32(v.X), float32(v.Y)} }

// Vec returns the position.
func (p Point) Vec() geo.Vec { return geo.Vec{X: float64(p.X), Y: float64(p.Y)} }

// Field is all that can stand in the way of a line. It never changes, so goroutines may share it.
type Field struct {
	bounds geo.Box
	walls  *grid.Index[Wall]
	ground ground
	woods  woods
}

// New takes the bounds, woods and ground from p.
func New(p *plan.Plan, walls []Wall) *Field {
	lattice := grid.NewLattice(p.Bounds, cellSide)
	return &Field{
		bounds: p.Bounds,
		walls: grid.NewIndex(lattice, walls, func(w Wall) iter.Seq[grid.Cell] {
			return lattice.Beside(w.A.Vec(), w.B.Vec(), cellMargin)
		}),
		ground: newGround(p.Ground),
		woods:  newWoods(p.Bounds, p.Woods),
	}
}

// Ground returns the elevation at p.
func (f *Field) Ground(p geo.Vec) float64 { return f.ground.at(p) }
