package interior

import (
	"cmp"
	"math"
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
)

// edge is a straight piece of a boundary, with the inside to its left.
type edge struct{ a, b geo.Vec }

func (e edge) length() float64           { return e.a.Dist(e.b) }
func (e edge) along() geo.Vec            { return e.a.Toward(e.b) }
func (e edge) nearest(p geo.Vec) geo.Vec { return e.a.Lerp(e.b, p.ShareAlong(e.a, e.b)) }

// leftOf is positive if p lies to the left of the edge's line.
func (e edge) leftOf(p geo.Vec) float64 { return e.b.Sub(e.a).Cross(p.Sub(e.a)) }

func (e edge) crosses(o edge) bool {
	return (e.leftOf(o.a) > 0) != (e.leftOf(o.b) > 0) && (o.leftOf(e.a) > 0) != (o.leftOf(e.b) > 0)
}

// rim is the whole boundary of an area, in any order.
type rim []edge

func rimOf(polygons ...plan.Polygon) rim {
	var r rim
	for _, polygon := range polygons {
		for a, b := range polygon.Edges() {
			if a.Dist(b) > hair {
				r = append(r, edge{a, b})
			}
		}
	}
	return r
}

func (r rim) holds(p geo.Vec) bool {
	// The ends of neighbouring edges may differ by rounding, and a ray level with them would slip between.
	p.Y += math.Pi * hair
	in := false
	for _, e := range r {
		if (e.a.Y > p.Y) != (e.b.Y > p.Y) && (e.leftOf(p) > 0) == (e.b.Y > e.a.Y) {
			in = !in
		}
	}
	return in
}

func (r rim) nearest(p geo.Vec) (at geo.Vec) {
	least := math.Inf(1)
	for _, e := range r {
		if q := e.nearest(p); q.Dist2(p) < least {
			at, least = q, q.Dist2(p)
		}
	}
	return at
}

func (r rim) distance(p geo.Vec) float64 { return r.nearest(p).Dist(p) }

func (r rim) longest() edge { return best(r, edge.length) }

// loops chains the edges into rings, without the points at which they run straight on.
func (r rim) loops() []plan.Ring {
	var rings []plan.Ring
	for left := slices.Clone(r); len(left) > 0; {
		chain := rim{left[0]}
		left = left[1:]
		for len(left) > 0 {
			end, next := chain[len(chain)-1].b, 0
			for i, e := range left {
				if e.a.Dist2(end) < left[next].a.Dist2(end) {
					next = i
				}
			}
			if chain[0].a.Dist2(end) <= left[next].a.Dist2(end) {
				break
			}
			chain, left = append(chain, left[next]), slices.Delete(left, next, next+1)
		}
		var ring plan.Ring
		for i, e := range chain {
			if before := chain[(i+len(chain)-1)%len(chain)]; before.along().Dist(e.along()) > hair {
				ring = append(ring, e.a)
			}
		}
		rings = append(rings, ring)
	}
	return rings
}

// best returns the first item with the highest score, or the zero value if there are none.
func best[T any](items []T, score func(T) float64) (found T) {
	most := math.Inf(-1)
	for _, item := range items {
		if s := score(item); s > most {
			found, most = item, s
		}
	}
	return found
}

// sortBy puts the lowest key first, and keeps ties in order.
func sortBy[T any](items []T, key func(T) float64) {
	type keyed struct {
		item T
		key  float64
	}
	list := make([]keyed, len(items))
	for i, item := range items {
		list[i] = keyed{item, key(item)}
	}
	slices.SortStableFunc(list, func(a, b keyed) int { return cmp.Compare(a.key, b.key) })
	for i := range list {
		items[i] = list[i].item
	}
}

func (r rim) box() geo.Box {
	box := geo.BoxOf()
	for _, e := range r {
		box = box.Extend(e.a)
	}
	return box
}
