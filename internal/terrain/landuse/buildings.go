package landuse

import (
	"iter"

	"picket/geo"
	"picket/internal/terrain/plan"
	"picket/internal/terrain/sight/grid"
)

// Footprints, in m², that say what an untagged building is.
const (
	largestShed  = 40
	largestHouse = 600
)

// cellSide is the side in metres of an index's cells.
const cellSide = 100

// premises is a site while it is worked out.
type premises struct {
	Site
	id        string
	outline   plan.Ring
	footprint float64
	townHall  bool
}

// buildings returns those that anyone uses.
func buildings(p *plan.Plan) []premises {
	tenants := tenantsOf(p)
	areas := byBox(p.Bounds, len(p.Areas), func(i int) geo.Box { return geo.BoxOf(p.Areas[i].Outer...) })
	neighbours := byBox(p.Bounds, len(p.Buildings), func(i int) geo.Box { return cornerOf(&p.Buildings[i]).Pad(cellSide) })
	var all []premises
	for i, b := range p.Buildings {
		site := premises{Site: Site{Building: int32(i)}, id: b.ID}
		largest := 0.0
		for _, part := range b.Parts {
			area := part.Area()
			if site.footprint += area; area > largest {
				largest, site.outline, site.At = area, part.Outer, part.Middle()
			}
		}
		if site.outline == nil {
			continue
		}
		use := buildingUses[b.Use]
		if use == "" {
			use = guess(&b, site.footprint, landAt(p, areas, site.At), len(neighbours.In(neighbours.CellAt(site.At))))
		}
		if site.occupy(use, max(1, b.Levels), tenants[i]); site.Use != unused {
			all = append(all, site)
		}
	}
	return all
}

// cornerOf returns a box round one point of a building, if it has any.
func cornerOf(b *plan.Building) geo.Box {
	for _, part := range b.Parts {
		for a := range part.Edges() {
			return geo.BoxOf(a)
		}
	}
	return geo.Box{}
}

// byBox files the numbers below count by a box round each.
func byBox(bounds geo.Box, count int, box func(int) geo.Box) *grid.Index[int] {
	items, lattice := make([]int, count), grid.NewLattice(bounds, cellSide)
	for i := range items {
		items[i] = i
	}
	return grid.NewIndex(lattice, items, func(i int) iter.Seq[grid.Cell] { return lattice.InBox(box(i)) })
}

// landAt returns the use of the smallest area at a point that implies one.
func landAt(p *plan.Plan, areas *grid.Index[int], at geo.Vec) (use string) {
	var least float64
	for _, i := range areas.In(areas.CellAt(at)) {
		if a := &p.Areas[i]; areaUses[a.Use] != "" && a.Contains(at) {
			if size := a.Area(); use == "" || size < least {
				use, least = areaUses[a.Use], size
			}
		}
	}
	return use
}

// guess gives an untagged building a use, from its size, the land that it stands on, and the buildings in the nine hectares round it.
func guess(b *plan.Building, footprint float64, land string, neighbours int) string {
	const blockOfFlats, builtUp = 3, 20 // storeys, neighbours
	switch {
	case footprint < largestShed || b.Clearance > 0:
		return unused
	case land == farm && footprint > largestHouse/2:
		return Industry
	case land != "" && land != farm:
		return land
	case footprint <= largestHouse || b.Levels >= blockOfFlats:
		return Home
	case neighbours >= builtUp:
		return [...]string{Home, Home, Home, Office, Shop}[lot(b.ID, "use", 5)]
	}
	return [...]string{Industry, Industry, Office}[lot(b.ID, "use", 3)]
}

// occupy shares a building's floor between its tenants and its own use.
func (p *premises) occupy(use string, levels int, tenants []*plan.Place) {
	floor := float64(p.footprint * float64(levels))
	var leading plan.Place
	p.Use = use
	for _, tenant := range tenants {
		own := useOf(tenant.Kind)
		if leading.Kind == "" || trades[own].lead > trades[p.Use].lead || own == p.Use && leading.Hours == "" {
			p.Use, leading = own, *tenant
		}
		p.townHall = p.townHall || tenant.Kind == "amenity=townhall"
		share := min(trades[own].unit, floor)
		if own != Eatery && tenant.Extent.Contains(p.At) && len(tenants) == 1 {
			share = max(share, p.footprint) // the building itself bears the tag
			if own != Shop {
				share = floor
			}
		}
		p.add(own, max(share, trades[own].unit/4))
		floor -= share
	}
	tenantsJobs := p.Jobs
	if use == Shop || use == Eatery { // upper floors serve no customers
		p.add(Office, max(0, floor-p.footprint)/2)
		floor = min(floor, p.footprint)
	}
	p.add(use, floor)
	if len(leading.Names) > 0 {
		p.Name = leading.Names[0]
	}
	p.Working, p.Serving = hoursOf(p.id, p.Use, leading.Kind, leading.Hours)
	if use != p.Use && p.Jobs > 2*tenantsJobs { // an office block does not keep its café's hours
		p.Working, _ = hoursOf(p.id, use, "", "")
	}
}

// add gives so many m² of floor to a use.
func (s *Site) add(use string, floor float64) {
	t, hundreds := trades[use], float32(floor/100)
	s.Homes += float32(t.homes * hundreds)
	s.Jobs += float32(t.jobs * hundreds)
	s.Errands += float32(t.errands * hundreds)
	s.Seats += float32(t.seats * hundreds)
}
