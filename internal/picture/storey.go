package picture

import (
	"fmt"
	"image/color"
	"maps"
	"slices"

	"picket/geo"
	"picket/internal/record/story"
	"picket/trace"
)

// drawStorey draws what happened on one storey. The one at street level also shows who was just outside.
func (r *Run) drawStorey(h *house, storey int, size geo.Vec, tracks []track) *canvas {
	v, log := newStoreyView(r.plan, h.Interior, storey, h.doors, size), &h.storeys[storey]
	notes := map[int]string{}
	for i, c := range h.cleared {
		if room := &h.Rooms[c.room]; room.Middle.Floor == v.floor {
			v.fill(clearedTint, v.path(room.Outline))
			notes[c.room] = fmt.Sprintf("#%d %s", i+1, story.Clock(c.step))
		}
	}
	s := &scene{view: v.view, run: r, radius: geo.Clamp(0.25*v.scale, 4.5, 8)}
	if v.atStreetLevel() {
		s.drawTracks(tracks)
	}
	s.drawStays(log.stays)
	s.drawShots(log.shots.kept)
	for _, e := range log.positions.kept {
		s.markPosition(s.at(e.To), r.colourOf(e.Who))
	}
	s.drawThrows(log.throws.kept)
	labels := s.drawOccupants(r.occupants(v))
	v.nameRooms(notes)
	for _, l := range labels {
		s.place(l)
	}
	return v.canvas
}

func (r *Run) colourOf(who int32) color.NRGBA {
	if p := r.cast.told.Outsider(who); p != nil {
		return r.cast.colourOfOutsider(p)
	}
	if !r.cast.has(who) {
		return civilianInk
	}
	return r.cast.unitOf[who].colour
}

// occupants returns the poses of those who ended in a view of a storey.
func (r *Run) occupants(v *storeyView) map[int32]trace.Pose {
	poses := map[int32]trace.Pose{}
	for who, p := range r.poses {
		if p.Floor == 0 && v.atStreetLevel() && v.box.Contains(p.At) {
			poses[int32(who)] = p
		}
	}
	for who, s := range r.stays.latest {
		// A dead civilian may have lost his body, and lies there still.
		if s.pose.Floor == v.floor && (s.seen == r.step || !s.pose.Health.Alive()) {
			poses[who] = s.pose
		}
	}
	return poses
}

func (s *scene) drawStays(stays []*stay) {
	const arrowSpacing = 110 // pixels
	// A side that has been everywhere is drawn faintly, or it would hide the one that hardly moved.
	metres := map[color.NRGBA]float64{}
	for _, stay := range stays {
		metres[s.run.colourOf(stay.who)] += lengthOf(stay.way)
	}
	for _, stay := range stays {
		line, colour := s.path(stay.way), s.run.colourOf(stay.who)
		opacity := geo.Clamp(150/(metres[colour]+1), 0.22, 0.75)
		s.stroke(pen{colour: faded(colour, opacity), width: 0.9 + opacity}, line)
		travelled := float64(stay.who * 37 % arrowSpacing) // so that those who share a way do not share arrows
		for i := 1; i < len(line); i++ {
			if travelled += line[i].Dist(line[i-1]); travelled > arrowSpacing {
				back, side := line[i].Toward(line[i-1]).Scale(7), line[i].Toward(line[i-1]).Right().Scale(3)
				s.fill(faded(colour, opacity+0.2), []geo.Vec{line[i], line[i].Add(back).Add(side), line[i].Add(back).Sub(side)})
				travelled = 0
			}
		}
		if stay.began && lengthOf(stay.way) > 0.6 && line != nil {
			s.markStart(line[0], colour)
			s.reserve(around(line[0], 7))
		}
	}
}

func (s *scene) drawThrows(throws []trace.Event) {
	for _, e := range throws {
		at, colour := s.at(e.To), s.run.colourOf(e.Who)
		if e.Kind == trace.Throw {
			s.markThrow(s.at(e.At), at, e.Detail, colour)
		} else if s.box.Contains(e.To) {
			radius := geo.Clamp(0.6*s.scale, 8, 18)
			s.markImpact(at, radius, colour)
			s.reserve(around(at, 0.7*radius))
		}
	}
}

// drawOccupants returns their labels, unless they are too many to name.
func (s *scene) drawOccupants(poses map[int32]trace.Pose) (labels []label) {
	for _, who := range slices.Sorted(maps.Keys(poses)) {
		p, text := poses[who], s.run.cast.name(who)
		at, facing, colour := s.at(p.At), xy(p.Facing.X, -p.Facing.Y), s.run.colourOf(who)
		s.markPerson(at, facing, p.Health, s.radius, colour)
		s.reserve(around(at, s.radius+1))
		if p.Health.Active() {
			s.reserve(around(at.Along(facing, 2*s.radius), 2))
			if p.Posture != trace.Standing {
				text += " " + p.Posture.String()
			}
		}
		labels = append(labels, label{text: text, at: at, style: personText, colour: colour, gap: s.radius + 4, reach: 72})
	}
	if len(labels) > 2*maxNamedPeople {
		return nil
	}
	return labels
}

func (c *canvas) markPosition(at geo.Vec, colour color.NRGBA) {
	c.fill(colour, regular(at, 6, 3))
	c.fill(paper, regular(at, 3, 3))
}

// markThrow draws a dotted line to a solid grenade or a hollow rock.
func (c *canvas) markThrow(from, to geo.Vec, thing string, colour color.NRGBA) {
	c.stroke(pen{colour: colour, width: 2, dashes: []float64{2, 3}}, []geo.Vec{from, to})
	if !c.reach.Contains(to) {
		return
	}
	c.fill(ink, regular(to, 4.5, 5))
	if thing == "rock" {
		c.fill(paper, regular(to, 2.8, 5))
	}
}
