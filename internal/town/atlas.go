package town

import (
	"iter"
	"math"
	"sort"

	"picket/geo"
	"picket/internal/terrain/landuse"
	"picket/internal/terrain/sight/grid"
)

// atlas finds sites. It holds only what anyone who lives in the town knows.
type atlas struct {
	land    *landuse.Town
	byPlace *grid.Index[int32]
	// eateries and gatherings list those sites. nearEateries holds the nearest few to each cell of blocks, once asked for.
	eateries, gatherings []int32
	blocks               grid.Lattice
	nearEateries         [][]eatery
}

// eatery is as much of such a site as it takes to choose among them.
type eatery struct {
	at      geo.Vec
	serving landuse.Hours
	site    int32
}

func newAtlas(land *landuse.Town, bounds geo.Box) atlas {
	const cell, block, mostBlocks = 64, 200, 256
	size := bounds.Size()
	a := atlas{land: land, blocks: grid.NewLattice(bounds, max(block, max(size.X, size.Y)/mostBlocks))}
	a.nearEateries = make([][]eatery, a.blocks.Cols*a.blocks.Rows)
	all := make([]int32, len(land.Sites))
	for i := range land.Sites {
		if all[i] = int32(i); land.Sites[i].Seats > 0 {
			a.eateries = append(a.eateries, int32(i))
		}
		if land.Sites[i].Gathering {
			a.gatherings = append(a.gatherings, int32(i))
		}
	}
	lattice := grid.NewLattice(bounds, cell)
	a.byPlace = grid.NewIndex(lattice, all, func(i int32) iter.Seq[grid.Cell] { return lattice.InBox(geo.BoxOf(land.Sites[i].At)) })
	return a
}

// sitesWithin yields the sites whose middles are within a distance of a point.
func (a *atlas) sitesWithin(p geo.Vec, radius float64) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for cell := range a.byPlace.InBox(geo.BoxOf(p).Pad(radius)) {
			for _, site := range a.byPlace.In(cell) {
				if a.land.Sites[site].At.Dist2(p) <= radius*radius && !yield(site) {
					return
				}
			}
		}
	}
}

// nearest brings the few sites that are nearest to a point to the front of a list, in order, and returns them.
func (a *atlas) nearest(sites []int32, p geo.Vec, count int) []int32 {
	count = min(count, len(sites))
	for i := range count {
		best, least := i, math.Inf(1)
		for j := i; j < len(sites); j++ {
			if distance2 := a.land.Sites[sites[j]].At.Dist2(p); distance2 < least || distance2 == least && sites[j] < sites[best] {
				best, least = j, distance2
			}
		}
		sites[i], sites[best] = sites[best], sites[i]
	}
	return sites[:count]
}

// eateriesNear returns the few that are nearest to the block that holds a point.
func (a *atlas) eateriesNear(p geo.Vec) []eatery {
	const few = 5
	cell := a.blocks.CellAt(p)
	near := &a.nearEateries[cell.Y*a.blocks.Cols+cell.X]
	if *near == nil {
		*near = make([]eatery, 0, few)
		for _, site := range a.nearest(a.eateries, a.blocks.Middle(cell), few) {
			*near = append(*near, eatery{a.land.Sites[site].At, a.land.Sites[site].Serving, site})
		}
	}
	return *near
}

// lottery draws sites in proportion to a capacity.
type lottery struct {
	sites []int32
	// totals is the running sum of their capacities.
	totals []float64
}

func (a *atlas) lottery(capacity func(*landuse.Site) float32) (l lottery) {
	total := 0.0
	for i := range a.land.Sites {
		if room := capacity(&a.land.Sites[i]); room > 0 {
			total += float64(room)
			l.sites, l.totals = append(l.sites, int32(i)), append(l.totals, total)
		}
	}
	return l
}

func (l *lottery) draw(uniform float64) int32 {
	return l.sites[min(sort.SearchFloat64s(l.totals, uniform*l.totals[len(l.totals)-1]), len(l.sites)-1)]
}
