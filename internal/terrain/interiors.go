package terrain

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"sync"

	"picket/geo"
	"picket/internal/terrain/interior"
	"picket/internal/terrain/plan"
	"picket/internal/terrain/sight/grid"
)

// interiors holds each building's interior from the time that it is first needed.
type interiors struct {
	slots     []interiorSlot
	passages  passages
	buildings *grid.Index[int32]
}

type interiorSlot struct {
	once  sync.Once
	built *interior.Building
}

func newInteriors(p *plan.Plan, ps passages) *interiors {
	var indexes []int32
	for i := range p.Buildings {
		if b := &p.Buildings[i]; walled(b) && len(b.Parts) > 0 {
			indexes = append(indexes, int32(i))
		}
	}
	lattice := grid.NewLattice(p.Bounds, searchCell)
	return &interiors{make([]interiorSlot, len(p.Buildings)), ps, grid.NewIndex(lattice, indexes, func(i int32) iter.Seq[grid.Cell] {
		return lattice.InBox(extentOf(&p.Buildings[i]))
	})}
}

func extentOf(b *plan.Building) geo.Box {
	box := geo.BoxOf()
	for _, part := range b.Parts {
		for _, p := range part.Outer {
			box = box.Extend(p)
		}
	}
	return box
}

// Interior returns the inside of a building, or nil if nobody could go in. It is made when first asked for,
// and depends on the plan alone.
func (m *Map) Interior(building int32) *interior.Building {
	all := m.interiors()
	if building < 0 || int(building) >= len(all.slots) {
		return nil
	}
	slot, b := &all.slots[building], &m.Plan.Buildings[building]
	slot.once.Do(func() {
		if !walled(b) || !extentOf(b).Overlaps(m.Plan.Bounds) {
			return
		}
		site := interior.Site{Building: b, Index: building, Clearance: Clearance, Outdoors: m.inMainRegion, Solid: m.Solid, Ground: m.Ground}
		for _, c := range all.passages.near(extentOf(b)) {
			sides := c.outline()
			site.Passages = append(site.Passages, plan.Polygon{Outer: plan.Ring{sides[3].a, sides[2].a, sides[1].a, sides[0].a}})
		}
		slot.built = interior.Build(site)
	})
	return slot.built
}

func (m *Map) inMainRegion(p geo.Vec) (geo.Spot, bool) {
	spot, ok := m.Mesh.Locate(p)
	return spot, ok && m.Mesh.Region(spot) == m.main
}

// BuildingNear returns the building with an interior that holds p or is nearest to it, and its distance. It is -1 if there is none.
func (m *Map) BuildingNear(p geo.Vec) (building int32, metres float64) {
	type candidate struct {
		building int32
		metres   float64
	}
	index, farthest := m.interiors().buildings, p.Dist(m.Plan.Bounds.Centre())+m.Plan.Bounds.Size().Len()
	for radius := 1.0; radius < 4*max(farthest, 1); radius *= 4 {
		var near []candidate
		for cell := range index.InBox(geo.BoxOf(p).Pad(radius)) {
			for _, i := range index.In(cell) {
				if d := distanceTo(&m.Plan.Buildings[i], p); d <= radius {
					near = append(near, candidate{i, d})
				}
			}
		}
		slices.SortFunc(near, func(a, b candidate) int {
			return cmp.Or(cmp.Compare(a.metres, b.metres), cmp.Compare(a.building, b.building))
		})
		for _, c := range near {
			if m.Interior(c.building) != nil {
				return c.building, c.metres
			}
		}
	}
	return -1, math.Inf(1)
}

func distanceTo(b *plan.Building, p geo.Vec) float64 {
	least := math.Inf(1)
	for _, part := range b.Parts {
		if part.Contains(p) {
			return 0
		}
		for from, to := range part.Edges() {
			least = min(least, segment{from, to}.distance(p))
		}
	}
	return least
}
