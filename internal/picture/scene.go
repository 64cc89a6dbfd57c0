package picture

import (
	"fmt"
	"slices"

	"picket/geo"
	"picket/trace"
)

// Above these numbers in sight, labels would hide more than they tell.
const (
	maxNamedPeople = 40
	maxNamedUnits  = 16
	maxTimedUnits  = 6
)

// scene is a view of a run.
type scene struct {
	*view
	run *Run
	// inSight lists the people who ended within the view, and radius is the size of their marks.
	inSight []int
	radius  float64
}

// drawView draws the run on a piece of the map, and outlines the close-up if there is one.
func (r *Run) drawView(ground geo.Box, size geo.Vec, tracks []track, caption string, closeUp *view) *view {
	s := &scene{view: newView(r.plan, ground, int(size.X), int(size.Y)), run: r}
	for who, p := range r.poses {
		if s.box.Contains(p.At) {
			s.inSight = append(s.inSight, who)
		}
	}
	s.radius = geo.Clamp(1.6*s.scale, 4, 6.5)
	if len(s.inSight) > maxTracks {
		s.radius = 2.4
		// Marks this small are lost among the buildings unless the map is paler.
		s.fill(faded(paper, 0.45), corners(s.area()))
	}
	s.drawShots()
	s.drawTracks(tracks)
	if closeUp != nil {
		edge := closed(s.path(corners(closeUp.box)))
		s.stroke(pen{colour: ink, width: 1.5, dashes: []float64{7, 4}}, edge)
		s.reserveLine(edge)
	}
	guides := s.guides(tracks)
	s.drawCourses(guides)
	s.drawPeople()
	s.drawScale()
	s.drawNorth()
	s.drawCaption(caption)

	s.labelPlaces()
	if closeUp == nil && len(s.inSight) <= maxNamedPeople && s.scale >= 2 {
		s.labelPeople()
	} else {
		s.labelUnits()
	}
	s.labelCourses(guides)
	if closeUp != nil {
		s.place(label{text: "close-up", at: s.at(closeUp.box.Max), style: smallText, colour: ink, gap: 6, reach: 24})
	}
	s.labelLandmarks(r.plan.Places, int(size.X*size.Y/90_000))
	return s.view
}

func (s *scene) drawCaption(caption string) {
	if caption == "" {
		return
	}
	box := geo.Box{Max: xy(s.widthOf(caption, nameText)+20, 28)}
	s.fill(faded(ink, 0.85), corners(box))
	s.write(caption, xy(10, 14), nameText, paper)
	s.reserve(box)
}

func (s *scene) drawShots() {
	shots := s.run.shots.kept
	// The more there are the fainter each is, so that they show where fire was thick.
	opacity := geo.Clamp(60/float64(len(shots)+1), 0.16, 0.45)
	for _, e := range shots {
		p := pen{colour: faded(s.run.cast.unitOf[e.Who].colour, opacity), width: 0.8, dashes: shotDashes}
		if e.Detail == "hit" {
			p.colour, p.width = faded(p.colour, 0.85), 1.2
		}
		s.stroke(p, s.path([]geo.Vec{e.At, e.To}))
	}
}

var shotDashes = []float64{5, 3}

func (s *scene) drawTracks(tracks []track) {
	width := 1.6
	if len(tracks) > maxNamedPeople {
		width = 1
	}
	for _, t := range tracks {
		s.stroke(pen{colour: faded(s.run.cast.unitOf[t.who].colour, 0.5), width: width}, s.path(t.points))
	}
}

// drawPeople draws the casualties last, so that a crowd does not hide them.
func (s *scene) drawPeople() {
	for _, hurt := range []bool{false, true} {
		for _, who := range s.inSight {
			if p := s.run.poses[who]; (p.Health != trace.Unhurt) == hurt {
				facing := xy(p.Facing.X, -p.Facing.Y)
				s.markPerson(s.at(p.At), facing, p.Health, s.radius, s.run.cast.unitOf[who].colour)
				if len(s.inSight) <= maxTracks {
					s.reserve(around(s.at(p.At), s.radius+1))
					if p.Health.Alive() {
						s.reserve(around(s.at(p.At).Along(facing, 2*s.radius), 2))
					}
				}
			}
		}
	}
}

func (s *scene) labelPlaces() {
	places := s.run.places[:min(len(s.run.places), maxNamedPeople)]
	for _, p := range places {
		if s.box.Contains(p.At) {
			s.markPlace(s.at(p.At))
			s.reserve(around(s.at(p.At).Add(xy(4, -9)), 9))
		}
	}
	for i, p := range places {
		text := legible(fmt.Sprintf("place %d", i+1), p.Name)
		s.place(label{text: text, at: s.at(p.At).Add(xy(4, -12)), style: nameText, colour: ink, gap: 11, reach: 72})
	}
}

// labelPeople first names all who have room beside them, so that a stray label takes nobody's space.
func (s *scene) labelPeople() {
	unnamed := slices.Clone(s.inSight)
	for _, reach := range []float64{0, 120} {
		unnamed = slices.DeleteFunc(unnamed, func(who int) bool {
			return s.place(label{
				text: s.run.cast.name(int32(who)), at: s.at(s.run.poses[who].At), style: personText,
				colour: s.run.cast.unitOf[who].colour, gap: s.radius + 4, reach: reach,
			})
		})
	}
}

// labelUnits names each unit at its first member in sight, a living one if it has any.
func (s *scene) labelUnits() {
	var units []*group
	bearer := map[*group]trace.Pose{}
	for _, who := range s.inSight {
		unit, pose := s.run.cast.unitOf[who], s.run.poses[who]
		held, known := bearer[unit]
		if !known {
			units = append(units, unit)
		}
		if !known || !held.Health.Alive() && pose.Health.Alive() {
			bearer[unit] = pose
		}
	}
	if len(units) > maxNamedUnits {
		return
	}
	for _, unit := range units {
		s.place(label{text: unit.name, at: s.at(bearer[unit].At), style: nameText, colour: unit.colour, gap: s.radius + 5, reach: 96})
	}
}
