package picture

import (
	"picket/geo"
	"picket/trace"
)

// Above these numbers in sight, labels would hide more than they tell.
const (
	maxNamedPeople = 20
	maxNamedPlaces = 40
	maxNamedUnits  = 16
	maxTimedUnits  = 6
)

// scene is a view of a run.
type scene struct {
	*view
	run *Run
	// inSight lists the people who ended out of doors within the view, and radius is the size of their marks.
	inSight []int
	radius  float64
}

// drawView draws the run on a piece of the map, and outlines the close-up if there is one.
func (r *Run) drawView(ground geo.Box, size geo.Vec, tracks []track, caption string, closeUp *view) *view {
	s := &scene{view: newView(r.plan, ground, int(size.X), int(size.Y)), run: r}
	for who, p := range r.poses {
		if s.box.Contains(p.At) && p.Floor == 0 {
			s.inSight = append(s.inSight, who)
		}
	}
	s.radius = geo.Clamp(1.6*s.scale, 4, 6.5)
	if len(s.inSight) > maxTracks {
		s.radius = 2.4
		// Marks this small are lost among the buildings unless the map is paler.
		s.fill(faded(paper, 0.45), corners(s.area()))
	}
	if r.onlyCivilians() {
		s.drawDensity(r.town)
		caption = "Density: where civilians were, over the whole run"
	} else if r.town != nil {
		s.drawIncidents(r.town)
		s.drawBystanders(&r.town.bystanders)
	}
	houseLabels := s.drawHouses()
	s.drawShots(r.shots.kept)
	s.drawTracks(tracks)
	if closeUp != nil {
		edge := closed(s.path(corners(closeUp.box)))
		s.stroke(pen{colour: ink, width: 1.5, dashes: []float64{7, 4}}, edge)
		s.reserveLine(edge)
	}
	guides := s.guides(tracks)
	s.drawCourses(guides)
	s.drawBursts()
	s.drawThrows(r.throws.kept)
	taskLabels := s.drawTasks()
	houseLabels = append(houseLabels, s.drawOutsiders()...)
	s.drawPeople()
	s.drawScale()
	s.drawNorth()
	s.drawCaption(caption)

	s.labelPlaces()
	for _, l := range houseLabels {
		s.place(l)
	}
	if closeUp == nil {
		for _, l := range taskLabels {
			s.place(l)
		}
	}
	switch roomy := closeUp == nil && s.scale >= 2; {
	case roomy && len(s.inSight) <= maxNamedPeople:
		s.labelPeople(s.inSight)
	case roomy:
		s.labelUnits()
		s.labelPeople(s.leaders())
	default:
		s.labelUnits()
	}
	if r.town != nil {
		s.labelIncidents(r.town)
	}
	s.labelCourses(guides)
	if closeUp != nil {
		s.place(label{text: "close-up", at: s.at(closeUp.box.Max), style: smallText, colour: ink, gap: 6, reach: 24})
	}
	s.labelLandmarks(r.plan.Places, int(size.X*size.Y/90_000))
	return s.view
}

const captionHeight = 28

func (v *view) drawCaption(caption string) {
	if caption == "" {
		return
	}
	box := geo.Box{Max: xy(v.widthOf(caption, nameText)+20, captionHeight)}
	v.fill(faded(ink, 0.85), corners(box))
	v.write(caption, xy(10, captionHeight/2), nameText, paper)
	v.reserve(box)
}

func (s *scene) drawTracks(tracks []track) {
	width, opacity := 1.6, 0.5
	if len(tracks) > maxNamedPeople {
		width = 1
		// Among many, the tracks would hide the plan that they follow.
		if len(s.run.tasks) > 0 {
			opacity = 0.25
		}
	}
	for _, t := range tracks {
		for _, part := range t.outdoors() {
			s.stroke(pen{colour: faded(s.run.cast.unitOf[t.who].colour, opacity), width: width}, s.path(part))
		}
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
