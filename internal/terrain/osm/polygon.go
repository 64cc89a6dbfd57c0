package osm

import (
	"cmp"
	"math"
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
)

// smallestArea, in square metres, separates a ring from a line drawn there and back.
const smallestArea = 0.01

func areaOf(polygons []plan.Polygon) float64 {
	sum := 0.0
	for _, ring := range ringsOf(polygons) {
		sum += ring.Area()
	}
	return sum
}

func ringsOf(polygons []plan.Polygon) (rings []plan.Ring) {
	for _, p := range polygons {
		rings = append(append(rings, p.Outer), p.Holes...)
	}
	return rings
}

// closedLines returns the rings with their first points repeated.
func closedLines(rings []plan.Ring) (lines [][]geo.Vec) {
	for _, ring := range rings {
		lines = append(lines, slices.Concat(ring, ring[:1]))
	}
	return lines
}

// encloses reports whether p is inside an odd number of the rings.
func encloses(rings []plan.Ring, p geo.Vec) bool {
	return len(rings) > 0 && plan.Polygon{Outer: rings[0], Holes: rings[1:]}.Contains(p)
}

func holds(outer, inner geo.Box) bool { return outer.Contains(inner.Min) && outer.Contains(inner.Max) }

// nest sorts rings into outlines and holes by what lies in what, and turns
// them the right way. The largest polygon comes first.
func nest(rings []plan.Ring) []plan.Polygon {
	type nested struct {
		ring plan.Ring
		area float64
		box  geo.Box
		// polygon is the index of the polygon that the ring outlines, or -1 for a hole.
		polygon int
	}
	all := make([]nested, 0, len(rings))
	for _, ring := range rings {
		if area := ring.Area(); math.Abs(area) >= smallestArea {
			all = append(all, nested{ring, area, geo.BoxOf(ring...), -1})
		}
	}
	slices.SortStableFunc(all, func(a, b nested) int { return cmp.Compare(math.Abs(b.area), math.Abs(a.area)) })
	var polygons []plan.Polygon
	for i := range all {
		r, owner := &all[i], -1
		for k := i - 1; k >= 0; k-- {
			if holds(all[k].box, r.box) && encloses([]plan.Ring{all[k].ring}, plan.Polygon{Outer: r.ring}.Middle()) {
				owner = all[k].polygon
				break
			}
		}
		if isHole := owner >= 0; isHole == (r.area > 0) {
			slices.Reverse(r.ring[1:])
		}
		if owner >= 0 {
			polygons[owner].Holes = append(polygons[owner].Holes, r.ring)
		} else {
			r.polygon = len(polygons)
			polygons = append(polygons, plan.Polygon{Outer: r.ring})
		}
	}
	return polygons
}
