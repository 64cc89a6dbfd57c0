package streets

import (
	"cmp"
	"iter"
	"slices"

	"picket/geo"
	"picket/internal/terrain/sight/grid"
)

// cellSide is the side in metres of an index's cells.
const cellSide = 32.0

// indexOf files the numbers below count by the segment that each stands for.
func indexOf(bounds geo.Box, count int, segment func(int32) (a, b geo.Vec)) *grid.Index[int32] {
	items := make([]int32, count)
	for i := range items {
		items[i] = int32(i)
	}
	lattice := grid.NewLattice(bounds, cellSide)
	return grid.NewIndex(lattice, items, func(i int32) iter.Seq[grid.Cell] { return lattice.InBox(geo.BoxOf(segment(i))) })
}

// match is an item of an index, and how far away it is.
type match struct {
	item     int32
	distance float64
}

// within returns the items up to radius from p, nearest first.
func within(index *grid.Index[int32], p geo.Vec, radius float64, distance func(int32) float64) []match {
	found := make([]match, 0, 32)
	for cell := range index.InBox(geo.BoxOf(p).Pad(radius)) {
		for _, item := range index.In(cell) {
			if d := distance(item); d <= radius {
				found = append(found, match{item, d})
			}
		}
	}
	slices.SortFunc(found, func(a, b match) int {
		if a.distance != b.distance {
			return cmp.Compare(a.distance, b.distance)
		}
		return int(a.item - b.item)
	})
	return slices.Compact(found)
}

// nearest returns the nearest item to p, and up to most in all that are not much further.
// The index must not be empty.
func nearest(index *grid.Index[int32], p geo.Vec, most int, distance func(int32) float64) []match {
	for radius := cellSide; ; radius *= 2 {
		if found := within(index, p, radius, distance); len(found) > 0 && found[0].distance <= radius/2 {
			return found[:min(most, len(found))]
		}
	}
}
