package picture

import (
	"slices"

	"picket/geo"
	"picket/internal/record/story"
	"picket/trace"
)

// course is the track that stands for a unit, and carries its start, direction and times.
type course struct {
	unit *group
	// pixels has a point every Run.samples.every steps, and then the end.
	pixels []geo.Vec
	// outdoors is the ground of the parts that are drawn.
	outdoors [][]geo.Vec
}

// guides returns the courses of the units that moved far enough to show.
func (s *scene) guides(tracks []track) []course {
	const leastPixels, leastMetres = 50, 40
	if len(s.run.cast.units) > maxNamedUnits {
		return nil
	}
	var courses []course
	for _, t := range tracks {
		c := course{s.run.cast.unitOf[t.who], s.path(t.points), t.outdoors()}
		if geo.BoxOf(c.pixels...).Size().Len() < max(leastPixels, leastMetres*s.scale) || c.pixels == nil || c.outdoors == nil {
			continue
		}
		// The leader's track serves, unless he fell early.
		switch i := slices.IndexFunc(courses, func(other course) bool { return other.unit == c.unit }); {
		case i < 0:
			courses = append(courses, c)
		case lengthOf(c.pixels) > 1.3*lengthOf(courses[i].pixels):
			courses[i] = c
		}
	}
	return courses
}

func (s *scene) drawCourses(courses []course) {
	const arrowSpacing = 130 // pixels
	for _, c := range courses {
		for _, part := range c.outdoors {
			s.stroke(pen{colour: c.unit.colour, width: 2}, s.path(part))
		}
		s.reserveLine(c.pixels)
		last, travelled := c.pixels[0], arrowSpacing/2.0
		for _, p := range c.pixels {
			// Steps of a few pixels give a steadier direction than single samples.
			if p.Dist(last) < 6 {
				continue
			}
			if travelled += p.Dist(last); travelled >= arrowSpacing && s.area().Contains(p) {
				s.markArrow(p, last.Toward(p), c.unit.colour)
				travelled = 0
			}
			last = p
		}
		s.markStart(c.pixels[0], c.unit.colour)
		s.reserve(around(c.pixels[0], 7))
	}
}

func (s *scene) labelCourses(courses []course) {
	for _, c := range courses {
		s.place(label{text: c.unit.name + " starts", at: c.pixels[0], style: personText, colour: c.unit.colour, gap: 10, reach: 60})
	}
	if len(courses) > maxTimedUnits {
		return
	}
	for _, c := range courses {
		s.labelTimes(c)
	}
}

// labelTimes marks round times along a course, wherever the unit has moved on since the last.
func (s *scene) labelTimes(c course) {
	const spacing = 30 // pixels
	every := s.run.samples.every
	interval := s.tickInterval(c)
	marked := []geo.Vec{c.pixels[0]}
	for step := interval; step/every+2 < len(c.pixels) && len(marked) <= 2*ticksWanted; step += interval {
		at := c.pixels[step/every].Lerp(c.pixels[step/every+1], float64(step%every)/float64(every))
		if slices.ContainsFunc(marked, func(p geo.Vec) bool { return p.Dist(at) < spacing }) || s.crowded(at, 5) {
			continue
		}
		if s.place(label{text: story.Clock(int32(step)), at: at, style: smallText, colour: c.unit.colour, gap: 8, reach: 36}) {
			s.markTime(at, c.unit.colour)
			marked = append(marked, at)
		}
	}
}

// crowded reports whether anyone's mark comes within a clearance of a pixel.
func (s *scene) crowded(at geo.Vec, clearance float64) bool {
	return slices.ContainsFunc(s.inSight, func(who int) bool { return s.at(s.run.poses[who].At).Dist(at) < s.radius+clearance })
}

const ticksWanted = 8

// tickInterval returns a round number of steps that suits the time for which a unit was moving in sight.
func (s *scene) tickInterval(c course) int {
	const walking = 0.03 // metres a step
	moving, every := 0, s.run.samples.every
	for i := 1; i < len(c.pixels); i++ {
		if s.area().Contains(c.pixels[i]) && c.pixels[i].Dist(c.pixels[i-1]) > walking*float64(every)*s.scale {
			moving += every
		}
	}
	interval := 0
	for _, seconds := range []int{10, 30, 60, 120, 300, 600, 1800, 3600} {
		if interval = seconds * trace.StepsPerSecond; moving <= ticksWanted*interval {
			break
		}
	}
	return interval
}
