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

// upOrDown follows a round that is fired at the stairs and passes by them into another storey. There the steps or
// the stairwell's sides stop it, so that it hits nobody whom byStairs hides.
func (s *storey) upOrDown(c *course, reach float64) (distance float64, floor int32, passes bool) {
	for _, stairs := range s.stairs {
		beyond := stairs.Ends[1]
		if c.slope < 0 {
			beyond = stairs.Ends[0]
		}
		if beyond.Floor == s.floor || c.slope == 0 || c.z-s.base <= stairShadow {
			continue
		}
		next, offset := &s.storeys[mind.StoreyOf(beyond.Floor)], beyond.Sub(c.from)
		slab, wide := (max(s.base, next.base)-c.z)/c.slope, offset.Cross(c.dir)
		// end is not a number if the line never comes within reach of the stairs.
		end := min(reach, toEdge(c.z, c.slope, next.base, next.ceiling), offset.Dot(c.dir)+math.Sqrt(stairReach*stairReach-float64(wide*wide)))
		if slab > 0 && slab < end && s.atStairs(stairs, c.from) && s.oneRoom(c.from, c.at(slab)) && next.oneRoom(c.at(slab), beyond.Vec) {
			distance, _, _ = next.run(c, slab, end, false, func(*Wall, float64) bool { return false })
			return distance, next.floor, true
		}
	}
	return 0, 0, false
}
