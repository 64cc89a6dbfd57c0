package team

import (
	"math"
	"sort"

	"picket/geo"
)

// Route is the line that a formation marches along, measured from its start.
type Route struct {
	Corners []geo.Spot
	// Along holds the distance to each corner.
	Along []float64
}

func (r *Route) measure() {
	r.Along = append(r.Along[:0], 0)
	for i := 1; i < len(r.Corners); i++ {
		r.Along = append(r.Along, r.Along[i-1]+r.Corners[i].Dist(r.Corners[i-1].Vec))
	}
}

func (r *Route) length() float64 { return r.Along[len(r.Along)-1] }

// leg returns the index of the corner that ends the leg at a distance.
func (r *Route) leg(along float64) int {
	return min(max(sort.SearchFloat64s(r.Along, along), 1), len(r.Along)-1)
}

// at returns the point at a distance, held within the route, and the direction there.
func (r *Route) at(along float64) (point, direction geo.Vec) {
	along = geo.Clamp(along, 0, r.length())
	i := r.leg(along)
	direction = r.Corners[i-1].Toward(r.Corners[i].Vec)
	return r.Corners[i-1].Along(direction, along-r.Along[i-1]), direction
}

// project returns the distance, between from and to, at which the route comes
// closest to p, and how far off p is there.
func (r *Route) project(p geo.Vec, from, to float64) (along, off float64) {
	from, to = geo.Clamp(from, 0, r.length()), geo.Clamp(to, 0, r.length())
	off = math.Inf(1)
	for i := r.leg(from); i < len(r.Corners) && r.Along[i-1] <= to; i++ {
		a, b, start := r.Corners[i-1].Vec, r.Corners[i].Vec, r.Along[i-1]
		span := r.Along[i] - start
		s := geo.Clamp(start+float64(p.ShareAlong(a, b)*span), from, to)
		if d := p.Dist2(a.Lerp(b, (s-start)/max(span, 1e-9))); d < off {
			along, off = s, d
		}
	}
	return along, math.Sqrt(off)
}
