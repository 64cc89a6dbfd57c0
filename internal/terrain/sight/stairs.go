package sight

import (
	"math"

	"picket/geo"
	"picket/mind"
)

// Assumed measures of stairs, in metres.
const (
	// stairReach is how near to the stairs two people must be to see each other up or down them.
	stairReach = 3.0
	// stairShadow is how much of each the steps hide. An eye below it sees nothing of the other floor.
	stairShadow = 0.8
)

// atStairs reports whether p is near this storey's end of the stairs, and in the same room.
func (s *storey) atStairs(stairs *mind.Opening, p geo.Vec) bool {
	for i := range stairs.Ends {
		if end := &stairs.Ends[i]; end.Floor == s.floor {
			return p.Dist2(end.Vec) <= stairReach*stairReach && s.oneRoom(p, end.Vec)
		}
	}
	return false
}

// joined reports whether two points on different storeys are at the two ends of one flight of stairs.
func (s *storey) joined(from geo.Vec, other *storey, to geo.Vec) bool {
	for _, stairs := range s.stairs {
		if (stairs.Ends[0].Floor == other.floor || stairs.Ends[1].Floor == other.floor) && s.atStairs(stairs, from) && other.atStairs(stairs, to) {
			return true
		}
	}
	return false
}

// byStairs returns the hidden height of someone on another storey of the same building.
func (s *storey) byStairs(from geo.Vec, eye float64, other *storey, to geo.Vec) float64 {
	if eye <= stairShadow || !s.joined(from, other, to) {
		return math.Inf(1)
	}
	slab := from.Lerp(to, geo.Clamp((max(s.base, other.base)-s.base-eye)/(other.base-s.base), 0, 1))
	if !s.oneRoom(from, slab) || !other.oneRoom(slab, to) {
		return math.Inf(1)
	}
	return stairShadow
}

// wellAhead returns the storey into which a round passes by the stairs at which it was fired, and how far it has
// then gone; or nil.
func (s *storey) wellAhead(c *course) (*storey, float64) {
	for _, stairs := range s.stairs {
		lower, upper := stairs.Ends[0], stairs.Ends[1]
		beyond := upper
		if c.slope < 0 {
			beyond = lower
		}
		if beyond.Floor == s.floor || c.slope == 0 || c.z-s.base <= stairShadow {
			continue
		}
		distance := (s.storeys[mind.StoreyOf(upper.Floor)].base - c.z) / c.slope
		p := c.at(distance)
		if distance > 0 && p.Dist2(lower.Lerp(upper.Vec, p.ShareAlong(lower.Vec, upper.Vec))) <= stairReach*stairReach && s.atStairs(stairs, c.from) {
			return &s.storeys[mind.StoreyOf(beyond.Floor)], distance
		}
	}
	return nil, 0
}
