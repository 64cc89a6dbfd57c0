package grid

import (
	"iter"
	"slices"
)

const (
	blockShift = 6
	blockCells = 1 << blockShift
)

// Index holds a copy of each item in every cell that it touches.
type Index[T any] struct {
	Directory
	// Items runs cell by cell along each row, so that a stretch of a row is one slice.
	Items []T
}

// Directory says where each cell's items start. It lists the cells of a row in blocks,
// and only blocks that hold something take memory, so a large empty map costs little.
type Directory struct {
	Lattice
	blockCols int
	blocks    []block
	offsets   []uint32 // from the block's start to each cell's
}

// block gives places in Items and in offsets. Empty blocks share the first offsets, which are 0.
type block struct{ start, offsets uint32 }

// Start returns the place in Items at which a cell's items start, and those of its western
// neighbour end. The column may be one past the last.
func (d *Directory) Start(x, y int) int {
	b := d.blocks[y*d.blockCols+x>>blockShift]
	return int(b.start + d.offsets[int(b.offsets)+x&(blockCells-1)])
}

// NewIndex files each item under the cells that cellsOf gives for it.
func NewIndex[T any](lattice Lattice, items []T, cellsOf func(T) iter.Seq[Cell]) *Index[T] {
	d := Directory{Lattice: lattice, blockCols: lattice.Cols>>blockShift + 1}
	d.blocks = make([]block, d.blockCols*lattice.Rows)
	type entry struct{ block, offset, item uint32 }
	entries := make([]entry, 0, 2*len(items))
	var item, offsets uint32 = 0, blockCells
	file := func(c Cell) bool {
		i := c.Y*d.blockCols + c.X>>blockShift
		if d.blocks[i].offsets == 0 {
			d.blocks[i].offsets = offsets
			offsets += blockCells
		}
		entries = append(entries, entry{uint32(i), d.blocks[i].offsets + uint32(c.X&(blockCells-1)), item})
		return true
	}
	for ; int(item) < len(items); item++ {
		cellsOf(items[item])(file)
	}

	d.offsets = make([]uint32, offsets)
	for _, e := range entries {
		d.offsets[e.offset]++
	}
	d.accumulate()
	filed := make([]T, len(entries))
	for _, e := range slices.Backward(entries) {
		d.offsets[e.offset]--
		filed[d.blocks[e.block].start+d.offsets[e.offset]] = items[e.item]
	}
	return &Index[T]{d, filed}
}

// accumulate turns each cell's count of items into the offset of its end.
func (d *Directory) accumulate() {
	var start uint32
	for i, b := range d.blocks {
		d.blocks[i].start = start
		if b.offsets == 0 {
			continue
		}
		cells := d.offsets[b.offsets:][:blockCells]
		for x := 1; x < blockCells; x++ {
			cells[x] += cells[x-1]
		}
		start += cells[blockCells-1]
	}
}

// In returns the items of a cell of the lattice, in the order given to NewIndex.
func (ix *Index[T]) In(c Cell) []T { return ix.Items[ix.Start(c.X, c.Y):ix.Start(c.X+1, c.Y)] }
