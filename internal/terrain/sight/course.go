package sight

import (
	"math"

	"picket/geo"
)

// course is a straight line from elevation z along the unit vector dir, rising by slope per metre.
type course struct {
	from, dir geo.Vec
	z, slope  float64
}

func (c *course) at(distance float64) geo.Vec { return c.from.Along(c.dir, distance) }

func (c *course) elevation(distance float64) float64 { return c.z + float64(c.slope*distance) }

// run follows a course through a storey, between two distances. It returns where it meets the first sheet that it
// does not pass or that leads outside, and whether it goes out there. If it is entering, it starts just outside
// and is refused unless it passes an outer opening at once.
func (s *storey) run(c *course, start, end float64, entering bool, passes func(w *Wall, distance float64) bool) (stop float64, out, refused bool) {
	var r ray
	s.aim(&r, c.at(start), c.at(end))
	blocked, exit, admitted := end, end, !entering
	for w, t := r.next(); w != nil; w, t = r.next() {
		distance := start + float64(t*(end-start))
		switch {
		case distance >= blocked:
		case w.Building < 0 || !passes(w, distance):
			blocked = distance
			r.stopAt(c.at(distance).Sub(s.origin))
		case !s.outer(w):
		case entering && distance < start+2*skin:
			admitted = true
		default:
			exit = min(exit, distance)
		}
	}
	return min(blocked, exit), exit < blocked, !admitted
}

// fly is run for a round, which the floor and the ceiling stop too.
func (s *storey) fly(c *course, start, end float64, entering bool) (stop float64, out, refused bool) {
	end = min(end, toEdge(c.z, c.slope, s.base, s.ceiling))
	if !(end > start) {
		return start, false, entering
	}
	return s.run(c, start, end, entering, func(w *Wall, distance float64) bool { return s.inGap(w, c.elevation(distance)) })
}

func (s *storey) inGap(opening *Wall, z float64) bool {
	return z >= s.base+float64(opening.Bottom) && z <= s.base+float64(opening.Top)
}

// Flight is the field's, through interiors. It also returns the floor on which the round ends.
func (s *Stage) Flight(from geo.Spot, z float64, dir geo.Vec, slope, reach float64) (distance float64, floor int32) {
	c := course{from.Vec, dir, z, slope}
	on := s.storey(from.Floor)
	if on == nil && from.Floor != 0 || !(reach > 0) {
		return 0, from.Floor
	}
	size := s.field.bounds.Size()
	start, reach := 0.0, min(reach, size.X+size.Y)
	if on != nil {
		if distance, floor, passes := on.upOrDown(&c, reach); passes {
			return distance, floor
		}
		var out bool
		if distance, out, _ = on.fly(&c, 0, reach, false); !out {
			return distance, from.Floor
		}
		start = max(distance-skin, 0)
	}
	flown, struck := s.field.fly(course{c.at(start), dir, c.elevation(start), slope}, reach-start, on.building(), s)
	flown += start
	if in := s.Inside(struck); in != nil {
		// As with sight, one floor of a building is not reached from another by way of the open air.
		if next := in.storeyAt(c.elevation(flown)); next != nil && (next == on || struck != on.building()) {
			if stop, _, refused := next.fly(&c, max(flown-skin, 0), reach, true); !refused {
				return stop, next.floor
			}
		}
	}
	if on != nil && flown < distance+skin && flown < reach {
		return distance, from.Floor // something stands against the opening
	}
	return flown, 0
}

// overhead returns the distance at which an interior stops a round that clears its building's wall in the field,
// at so many metres: on a slope the top storey may stand above that wall, and a falling round meets the roof.
func (in *Inside) overhead(c *course, distance float64) float64 {
	if c.elevation(distance) <= in.roof {
		return distance
	}
	if roof := (in.roof - c.z) / c.slope; c.slope < 0 && in.covers(c.at(roof)) {
		return roof
	}
	return math.Inf(1)
}
