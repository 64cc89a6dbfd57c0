// Package grid finds things by position. Its cells are grouped in tiles, and only
// tiles that hold something take memory, so a large empty map costs little.
package grid

import (
	"iter"

	"picket/geo"
)

const (
	tileShift = 4
	tileSide  = 1 << tileShift
	tileCells = tileSide * tileSide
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

// Index holds a copy of each item in every cell that it touches.
type Index[T any] struct {
	Lattice
	tileCols int
	tiles    []uint32 // each tile's place in starts; empty tiles share place 0
	starts   []uint32 // each cell's place in items
	items    []T
}

// NewIndex files each item under the cells that cellsOf gives for it.
func NewIndex[T any](lattice Lattice, items []T, cellsOf func(T) iter.Seq[Cell]) *Index[T] {
	ix := &Index[T]{Lattice: lattice, tileCols: lattice.Cols>>tileShift + 1}
	ix.tiles = make([]uint32, ix.tileCols*(lattice.Rows>>tileShift+1))
	type entry struct{ slot, item uint32 }
	entries := make([]entry, 0, 2*len(items))
	slots := uint32(tileCells)
	var item uint32
	file := func(c Cell) bool {
		if tile := ix.tile(c); *tile == 0 {
			*tile = slots
			slots += tileCells
		}
		entries = append(entries, entry{ix.slot(c), item})
		return true
	}
	for ; int(item) < len(items); item++ {
		cellsOf(items[item])(file)
	}

	ix.starts = make([]uint32, slots+1)
	for _, e := range entries {
		ix.starts[e.slot]++
	}
	for slot := range slots {
		ix.starts[slot+1] += ix.starts[slot]
	}
	ix.items = make([]T, len(entries))
	for i := len(entries) - 1; i >= 0; i-- {
		e := entries[i]
		ix.starts[e.slot]--
		ix.items[ix.starts[e.slot]] = items[e.item]
	}
	return ix
}

func (ix *Index[T]) tile(c Cell) *uint32 {
	return &ix.tiles[c.Y>>tileShift*ix.tileCols+c.X>>tileShift]
}

func (ix *Index[T]) slot(c Cell) uint32 {
	return *ix.tile(c) + uint32(c.Y&(tileSide-1)<<tileShift|c.X&(tileSide-1))
}

// In returns the items of a cell, in the order given to NewIndex. Cells off the lattice are empty.
func (ix *Index[T]) In(c Cell) []T {
	if uint(c.X) >= uint(ix.Cols) || uint(c.Y) >= uint(ix.Rows) {
		return nil
	}
	slot := ix.slot(c)
	return ix.items[ix.starts[slot]:ix.starts[slot+1]]
}
