package streets

import (
	"math"

	"picket/geo"
)

// Zone is a disc of ground to keep out of.
type Zone struct {
	At     geo.Vec
	Radius float64
}

// haste is how many metres a walker adds to his way to spare one inside a zone that he must cross.
const haste = 20

// hazard is a zone as one walk sees it.
type hazard struct {
	Zone
	// crossable is set if it holds an end of the walk.
	crossable bool
}

func (z Zone) holds(p geo.Vec) bool { return z.At.Dist2(p) <= z.Radius*z.Radius }

// inside returns the metres of the segment ab that lie in the zone.
func (z Zone) inside(a, b geo.Vec) float64 {
	if z.At.Dist2(a.Lerp(b, z.At.ShareAlong(a, b))) >= z.Radius*z.Radius {
		return 0
	}
	along, offset := a.Toward(b), z.At.Sub(a)
	middle, aside := offset.Dot(along), offset.Cross(along)
	half := math.Sqrt(max(0, float64(z.Radius*z.Radius)-float64(aside*aside)))
	return max(0, min(middle+half, a.Dist(b))-max(middle-half, 0))
}

// toll returns what the hazards add to the cost of a way of at most so many metres, or unreached if one forbids it.
func (r *Router) toll(way []int32, metres float64) int32 {
	total := 0.0
	for _, h := range r.detour.hazards {
		if !(Zone{h.At, h.Radius + metres}).holds(r.Points[way[0]]) {
			continue
		}
		for i := 1; i < len(way); i++ {
			inside := h.inside(r.Points[way[i-1]], r.Points[way[i]])
			if inside > 0 && !h.crossable {
				return unreached
			}
			total += inside
		}
	}
	return int32(min(math.Ceil(total*haste*perMetre), unreached/4))
}
