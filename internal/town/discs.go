package town

import (
	"iter"

	"picket/geo"
	"picket/internal/terrain/sight/grid"
)

// Disc is some ground.
type Disc struct {
	At     geo.Vec
	Radius float64
}

// discs finds which of many discs hold a point. It is filled afresh for each search of the walkers.
type discs struct {
	lattice grid.Lattice
	all     []Disc
	cells   [][]int32
	used    []int
}

func newDiscs(bounds geo.Box) discs {
	const cell, mostCells = 128, 256
	size := bounds.Size()
	lattice := grid.NewLattice(bounds, max(cell, max(size.X, size.Y)/mostCells))
	return discs{lattice: lattice, cells: make([][]int32, lattice.Cols*lattice.Rows)}
}

func (d *discs) clear() {
	for _, cell := range d.used {
		d.cells[cell] = d.cells[cell][:0]
	}
	d.all, d.used = d.all[:0], d.used[:0]
}

func (d *discs) add(disc Disc) {
	for c := range d.lattice.InBox(geo.BoxOf(disc.At).Pad(disc.Radius)) {
		cell := c.Y*d.lattice.Cols + c.X
		if len(d.cells[cell]) == 0 {
			d.used = append(d.used, cell)
		}
		d.cells[cell] = append(d.cells[cell], int32(len(d.all)))
	}
	d.all = append(d.all, disc)
}

// holding yields the discs that hold a point, by the order in which they were added.
func (d *discs) holding(p geo.Vec) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		c := d.lattice.CellAt(p)
		for _, i := range d.cells[c.Y*d.lattice.Cols+c.X] {
			if disc := &d.all[i]; disc.At.Dist2(p) <= disc.Radius*disc.Radius && !yield(i) {
				return
			}
		}
	}
}

func (d *discs) hold(p geo.Vec) bool {
	for range d.holding(p) {
		return true
	}
	return false
}

// within returns the living without bodies who are in a disc. The next call reuses the list.
func (t *Town) within(disc Disc) []int32 {
	found := t.found[:0]
	for site := range t.sitesWithin(disc.At, disc.Radius) {
		found = append(found, t.Present[site]...)
	}
	now, points := float64(t.Now), t.land.Streets.Points
	for i := range t.Walkers {
		if w := &t.Walkers[i]; w.at(now, points).Dist2(disc.At) <= disc.Radius*disc.Radius {
			found = append(found, w.Who)
		}
	}
	t.found = found
	return found
}
