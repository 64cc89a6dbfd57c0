// Package grid finds things by position, in square cells.
package grid

import (
	"iter"

	"picket/geo"
)

// Cell is a column and a row.
type Cell struct{ X, Y int }

// Lattice lays square cells over a box.
type Lattice struct {
	// Cols and Rows count the cells.
	Cols, Rows int
	origin     geo.Vec
	perMetre   float64
}

// NewLattice covers bounds with cells of the given side.
func NewLattice(bounds geo.Box, side float64) Lattice {
	size := bounds.Size()
	return Lattice{int(size.X/side) + 1, int(size.Y/side) + 1, bounds.Min, 1 / side}
}

// Scaled returns p in cells from the south-west corner.
func (l *Lattice) Scaled(p geo.Vec) geo.Vec { return p.Sub(l.origin).Scale(l.perMetre) }

// CellAt returns the cell that holds p, or the nearest one.
func (l *Lattice) CellAt(p geo.Vec) Cell {
	p = l.Scaled(p)
	return Cell{Within(p.X, l.Cols), Within(p.Y, l.Rows)}
}

// Middle returns the point at the middle of a cell.
func (l *Lattice) Middle(c Cell) geo.Vec {
	return l.origin.Along(geo.Vec{X: float64(c.X) + 0.5, Y: float64(c.Y) + 0.5}, 1/l.perMetre)
}

// Within rounds x down to a whole number from 0 to n-1.
func Within(x float64, n int) int {
	if x >= float64(n) {
		return n - 1
	}
	if x > 0 {
		return int(x)
	}
	return 0
}

// InBox yields the cells that the box touches.
func (l *Lattice) InBox(box geo.Box) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		first, last := l.CellAt(box.Min), l.CellAt(box.Max)
		for y := first.Y; y <= last.Y; y++ {
			for x := first.X; x <= last.X; x++ {
				if !yield(Cell{x, y}) {
					return
				}
			}
		}
	}
}

// Beside yields every cell within margin metres of the segment from a to b, and a few more.
func (l *Lattice) Beside(a, b geo.Vec, margin float64) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		low, high, pad := l.Scaled(a), l.Scaled(b), float64(margin*l.perMetre)
		if low.Y > high.Y {
			low, high = high, low
		}
		rise := high.Y - low.Y
		for y, top := Within(low.Y-pad, l.Rows), Within(high.Y+pad, l.Rows); y <= top; y++ {
			west, east := low.X, high.X
			if rise > 0 {
				west = low.Lerp(high, geo.Clamp((float64(y)-pad-low.Y)/rise, 0, 1)).X
				east = low.Lerp(high, geo.Clamp((float64(y+1)+pad-low.Y)/rise, 0, 1)).X
			}
			if west > east {
				west, east = east, west
			}
			for x, last := Within(west-pad, l.Cols), Within(east+pad, l.Cols); x <= last; x++ {
				if !yield(Cell{x, y}) {
					return
				}
			}
		}
	}
}
