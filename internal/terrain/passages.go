package terrain

import (
	"iter"
	"math"
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
	"picket/internal/terrain/sight/grid"
)

// Assumed measures of openings, in metres.
const (
	narrowestOpening = 1.5
	passageHeight    = 3.0
	// overshoot carries an opening past the end of its street, which is often drawn just short of the wall.
	overshoot = 0.5
	// headroom is the open height from which people walk under a building.
	headroom = 2.0
)

// corridor is the rectangle that one segment of a passage takes out of buildings.
// It reaches halfWidth beyond both ends, which joins it to the next.
type corridor struct {
	segment
	halfWidth float64
}

// outline runs clockwise, which leaves what is solid on its left.
func (c corridor) outline() [4]segment {
	along := c.a.Toward(c.b).Scale(c.halfWidth)
	back, front, right := c.a.Sub(along), c.b.Add(along), along.Right()
	p := [4]geo.Vec{back.Sub(right), front.Sub(right), front.Add(right), back.Add(right)}
	return [4]segment{{p[0], p[1]}, {p[1], p[2]}, {p[2], p[3]}, {p[3], p[0]}}
}

func (c corridor) box() geo.Box { return geo.BoxOf(c.a, c.b).Pad(2 * c.halfWidth) }

// holds reports whether p is inside, and not merely on the outline.
func (c corridor) holds(p geo.Vec) bool {
	along, offset, reach := c.a.Toward(c.b), p.Sub(c.a.Lerp(c.b, 0.5)), c.halfWidth-1e-6
	return math.Abs(offset.Cross(along)) < reach && math.Abs(offset.Dot(along)) < float64(c.a.Dist(c.b)/2)+reach
}

// passages are the ways through buildings.
type passages struct {
	corridors []corridor
	index     *grid.Index[corridor]
}

func newPassages(p *plan.Plan) passages {
	var corridors []corridor
	for _, street := range p.Streets {
		if street.Crossing != plan.Passage {
			continue
		}
		for _, s := range segments(overshot(street.Line)) {
			corridors = append(corridors, corridor{s, max(street.Width, narrowestOpening) / 2})
		}
	}
	lattice := grid.NewLattice(p.Bounds, searchCell)
	return passages{corridors, grid.NewIndex(lattice, corridors, func(c corridor) iter.Seq[grid.Cell] {
		return lattice.Beside(c.a, c.b, 2*c.halfWidth)
	})}
}

// overshot returns a copy of the line that is a little longer at both ends.
func overshot(line []geo.Vec) []geo.Vec {
	line = slices.Compact(slices.Clone(line))
	if last := len(line) - 1; last > 0 {
		line[0] = line[0].Along(line[1].Toward(line[0]), overshoot)
		line[last] = line[last].Along(line[last-1].Toward(line[last]), overshoot)
	}
	return line
}

// near returns the corridors that may enter the box.
func (ps passages) near(box geo.Box) []corridor {
	var found []corridor
	for cell := range ps.index.InBox(box) {
		for _, c := range ps.index.In(cell) {
			if c.box().Overlaps(box) && !slices.Contains(found, c) {
				found = append(found, c)
			}
		}
	}
	return found
}

func anyHolds(corridors []corridor, p geo.Vec) bool {
	return slices.ContainsFunc(corridors, func(c corridor) bool { return c.holds(p) })
}

// walled reports whether the building stands on the ground, and is not a roof on posts.
func walled(b *plan.Building) bool { return b.Clearance < headroom }

// solids finds the building at a point.
type solids struct {
	parts    *grid.Index[*plan.Polygon]
	passages passages
}

func newSolids(p *plan.Plan, ps passages) *solids {
	var parts []*plan.Polygon
	for i := range p.Buildings {
		if b := &p.Buildings[i]; walled(b) {
			for j := range b.Parts {
				parts = append(parts, &b.Parts[j])
			}
		}
	}
	lattice := grid.NewLattice(p.Bounds, searchCell)
	return &solids{grid.NewIndex(lattice, parts, func(part *plan.Polygon) iter.Seq[grid.Cell] {
		return lattice.InBox(geo.BoxOf(part.Outer...))
	}), ps}
}

func (s *solids) contain(p geo.Vec) bool {
	cell := s.parts.CellAt(p)
	return slices.ContainsFunc(s.parts.In(cell), func(part *plan.Polygon) bool { return part.Contains(p) }) &&
		!anyHolds(s.passages.index.In(cell), p)
}
