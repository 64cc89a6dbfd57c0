package osm

import (
	"cmp"
	"iter"
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
	"picket/internal/terrain/sight/grid"
)

// siteCell is the side in metres of a cell in which buildings and rooms are looked up.
const siteCell = 50

// sites finds the building that something indoors belongs to.
type sites struct{ *grid.Index[*plan.Building] }

func newSites(p *plan.Plan) sites {
	var walled []*plan.Building
	for i := range p.Buildings {
		if p.Buildings[i].Clearance == 0 {
			walled = append(walled, &p.Buildings[i])
		}
	}
	lattice := grid.NewLattice(p.Bounds, siteCell)
	return sites{grid.NewIndex(lattice, walled, func(b *plan.Building) iter.Seq[grid.Cell] {
		return lattice.InBox(boxOfLines(closedLines(ringsOf(b.Parts))).Pad(doorReach))
	})}
}

// holding returns the largest building at p, or nil. Given a reach, it looks that far, and only for buildings with mapped rooms.
func (s sites) holding(p geo.Vec, reach float64) (best *plan.Building) {
	for _, b := range s.In(s.CellAt(p)) {
		if reach > 0 && b.Interior == nil {
			continue
		}
		if slices.ContainsFunc(b.Parts, func(part plan.Polygon) bool { return part.Contains(p) }) {
			if best == nil || reach > 0 || areaOf(b.Parts) > areaOf(best.Parts) {
				best = b
			}
		} else if best == nil && reach > 0 && slices.ContainsFunc(b.Parts, func(part plan.Polygon) bool { return nearEdge(part, p, reach) }) {
			best = b
		}
	}
	return best
}

func nearEdge(polygon plan.Polygon, p geo.Vec, reach float64) bool {
	for a, b := range polygon.Edges() {
		share := p.Sub(a).Dot(b.Sub(a)) / a.Dist2(b)
		if a.Lerp(b, min(max(share, 0), 1)).Dist(p) <= reach {
			return true
		}
	}
	return false
}

// shelter makes buildings for walled rooms on the ground that none holds. It takes the outline
// of the ground level if that is mapped, and otherwise the convex hull of rooms that adjoin.
func (b *builder) shelter(rooms []mappedRoom, features []feature) {
	sites := newSites(b.plan)
	left := slices.DeleteFunc(slices.Clone(rooms), func(r mappedRoom) bool {
		return r.lift || !slices.Contains(storeysOf(r.levels), 0) || sites.holding(r.middle, 0) != nil || !holds(b.plan.Bounds, geo.BoxOf(r.Outer...))
	})
	walled := func(r mappedRoom) bool { return !r.Open }
	if len(left) > maxHomeless {
		return
	}
	for i := range features {
		f := &features[i]
		if !f.enclosing || !f.tags.is("indoor", "level") || !slices.Contains(storeysOf(levelsOf(f.tags)), 0) {
			continue
		}
		parts, _ := b.outline(f, b.linesOf(f))
		inside := func(r mappedRoom) bool { return encloses(ringsOf(parts), r.middle) }
		if slices.ContainsFunc(left, func(r mappedRoom) bool { return walled(r) && inside(r) }) && holds(b.plan.Bounds, boxOfLines(b.linesOf(f))) {
			b.addShelter(f.name(), parts)
			left = slices.DeleteFunc(left, inside)
		}
	}
	for len(left) > 0 {
		group := []mappedRoom{left[0]}
		left = left[1:]
		var corners []geo.Vec
		for i := 0; i < len(group); i++ {
			near := geo.BoxOf(group[i].Outer...).Pad(doorReach)
			corners = append(corners, group[i].Outer...)
			left = slices.DeleteFunc(left, func(r mappedRoom) bool {
				adjoins := near.Overlaps(geo.BoxOf(r.Outer...))
				if adjoins {
					group = append(group, r)
				}
				return adjoins
			})
		}
		if slices.ContainsFunc(group, walled) {
			b.addShelter(group[0].source, []plan.Polygon{{Outer: hull(corners)}})
		}
	}
}

func (b *builder) addShelter(id string, parts []plan.Polygon) {
	b.plan.Buildings = append(b.plan.Buildings, plan.Building{ID: id, Parts: parts, Use: "yes", Height: storeyHeight, Levels: 1})
}

// hull returns the convex outline of some points, anticlockwise.
func hull(points []geo.Vec) (ring plan.Ring) {
	slices.SortFunc(points, func(a, b geo.Vec) int { return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y)) })
	for range 2 {
		var side plan.Ring
		for _, p := range points {
			for n := len(side); n >= 2 && side[n-1].Sub(side[n-2]).Cross(p.Sub(side[n-2])) <= 0; n-- {
				side = side[:n-1]
			}
			side = append(side, p)
		}
		ring = append(ring, side[:len(side)-1]...)
		slices.Reverse(points)
	}
	return ring
}
