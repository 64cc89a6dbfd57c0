package record

import (
	"maps"
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
)

// codePlan is the stored layout of a map. It keeps every bit, so that a run
// repeated from a recording meets the same walls.
func codePlan(c *coder, p *plan.Plan) {
	c.text(&p.Name)
	c.text(&p.Credit)
	c.exact(&p.Origin.Lat)
	c.exact(&p.Origin.Lon)
	codeBox(c, &p.Bounds)
	list(c, &p.Buildings, codeBuilding)
	list(c, &p.Streets, codeStreet)
	list(c, &p.Barriers, codeBarrier)
	list(c, &p.Water, codePolygon)
	list(c, &p.Woods, codePolygon)
	list(c, &p.Places, codePlace)
	list(c, &p.Areas, codeArea)
	optional(c, &p.Ground, codeGround)
	codeCounts(c, &p.Skipped)
}

func codePoint(c *coder, v *geo.Vec) {
	c.exact(&v.X)
	c.exact(&v.Y)
}

func codeBox(c *coder, b *geo.Box) {
	codePoint(c, &b.Min)
	codePoint(c, &b.Max)
}

func codeRing(c *coder, r *plan.Ring) { list(c, r, codePoint) }

func codePolygon(c *coder, p *plan.Polygon) {
	codeRing(c, &p.Outer)
	list(c, &p.Holes, codeRing)
}

func codeBuilding(c *coder, b *plan.Building) {
	c.text(&b.ID)
	list(c, &b.Parts, codePolygon)
	c.text(&b.Use)
	c.exact(&b.Height)
	integer(c, &b.Levels)
	c.exact(&b.Clearance)
	optional(c, &b.Interior, codeDrawnInterior)
	integer(c, &b.Seed)
}

func codeStreet(c *coder, s *plan.Street) {
	c.text(&s.Name)
	c.text(&s.Class)
	list(c, &s.Line, codePoint)
	c.exact(&s.Width)
	integer(c, &s.Crossing)
	c.flag(&s.NoWalking)
}

func codeBarrier(c *coder, b *plan.Barrier) {
	integer(c, &b.Material)
	list(c, &b.Line, codePoint)
	c.exact(&b.Height)
	c.exact(&b.Width)
	list(c, &b.Gates, codePoint)
}

func codePlace(c *coder, p *plan.Place) {
	list(c, &p.Names, (*coder).text)
	c.text(&p.Kind)
	codePoint(c, &p.At)
	codeBox(c, &p.Extent)
	c.text(&p.Hours)
}

func codeArea(c *coder, a *plan.Area) {
	c.text(&a.Use)
	codePolygon(c, &a.Polygon)
}

func codeGround(c *coder, h *plan.Heights) {
	codePoint(c, &h.SouthWest)
	codePoint(c, &h.Spacing)
	integer(c, &h.Cols)
	integer(c, &h.Rows)
	list(c, &h.Metres, (*coder).single)
}

func codeCounts(c *coder, counts *map[string]int) {
	keys := slices.Sorted(maps.Keys(*counts))
	list(c, &keys, func(c *coder, key *string) {
		c.text(key)
		n := (*counts)[*key]
		integer(c, &n)
		if c.reading {
			if *counts == nil {
				*counts = map[string]int{}
			}
			(*counts)[*key] = n
		}
	})
}
