package setup

import (
	"math"
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
	"picket/scenario"
)

// maxCorners bounds the search for crossings, which compares each pair of edges.
const maxCorners = 2000

// polygon returns a drawn area as a plan wants it. kind is its tag, if it has a name.
func (d *drawer) polygon(area scenario.Area, kind string) plan.Polygon {
	outline := Corners(area)
	box := d.fit(area.Source, outline)
	d.name(area.Name, kind, box.Centre(), box)
	polygon := plan.Polygon{Outer: anticlockwise(outline)}
	corners := len(polygon.Outer)
	for _, points := range area.Holes {
		hole := anticlockwise(vectors(points))
		slices.Reverse(hole)
		polygon.Holes = append(polygon.Holes, hole)
		corners += len(hole)
	}
	if corners > maxCorners {
		d.Add(area.Source, "this shape is past the limit of %d corners; put it in a GeoJSON map", maxCorners)
	} else if flaw := flawOf(polygon); flaw != "" {
		d.Add(area.Source, "%s", flaw)
	}
	return polygon
}

func anticlockwise(ring plan.Ring) plan.Ring {
	if last := len(ring) - 1; last > 0 && ring[0] == ring[last] {
		ring = ring[:last]
	}
	if twiceArea(ring) < 0 {
		slices.Reverse(ring)
	}
	return ring
}

func twiceArea(ring plan.Ring) float64 {
	sum := 0.0
	for i := 2; i < len(ring); i++ {
		sum += ring[i-1].Sub(ring[0]).Cross(ring[i].Sub(ring[0]))
	}
	return sum
}

// flawOf says what is wrong with a polygon, or returns "".
func flawOf(p plan.Polygon) string {
	for _, ring := range append([]plan.Ring{p.Outer}, p.Holes...) {
		if cross(ring, ring) {
			return "an outline of this shape crosses itself; list its corners in order around it"
		}
		if math.Abs(twiceArea(ring)) < 1e-6 {
			return "an outline of this shape encloses nothing"
		}
	}
	for _, hole := range p.Holes {
		if cross(p.Outer, hole) || !slices.ContainsFunc(hole, func(corner geo.Vec) bool { return encloses(p.Outer, corner) }) {
			return "a hole of this shape is not inside it; holes are measured from the map's centre too"
		}
	}
	return ""
}

// cross reports whether an edge of one ring passes through an edge of the other.
func cross(first, second plan.Ring) bool {
	straddles := func(a, b, c, d geo.Vec) bool { return b.Sub(a).Cross(c.Sub(a))*b.Sub(a).Cross(d.Sub(a)) < 0 }
	for i, a := range first {
		b := first[(i+1)%len(first)]
		for j, c := range second {
			if d := second[(j+1)%len(second)]; straddles(a, b, c, d) && straddles(c, d, a, b) {
				return true
			}
		}
	}
	return false
}

func encloses(ring plan.Ring, p geo.Vec) bool {
	inside := false
	for i, a := range ring {
		b := ring[(i+1)%len(ring)]
		if (a.Y > p.Y) != (b.Y > p.Y) && (b.Sub(a).Cross(p.Sub(a)) > 0) == (b.Y > a.Y) {
			inside = !inside
		}
	}
	return inside
}
