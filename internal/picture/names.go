package picture

import (
	"fmt"
	"slices"

	"picket/trace"
)

func (s *scene) labelPlaces() {
	places := s.run.places[:min(len(s.run.places), maxNamedPlaces)]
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
func (s *scene) labelPeople(people []int) {
	unnamed := slices.Clone(people)
	for _, reach := range []float64{0, 120} {
		unnamed = slices.DeleteFunc(unnamed, func(who int) bool {
			return s.place(label{
				text: s.run.cast.name(int32(who)), at: s.at(s.run.poses[who].At), style: personText,
				colour: s.run.cast.unitOf[who].colour, gap: s.radius + 4, reach: reach,
			})
		})
	}
}

// leaders returns who in sight commands a unit of several elements or leads one of those, unless they are too many to name.
func (s *scene) leaders() []int {
	leaders := slices.DeleteFunc(slices.Clone(s.inSight), func(who int) bool {
		unit := s.run.cast.unitOf[who]
		return len(unit.Elements) == 0 || int32(who) != unit.Commander && !slices.Contains(unit.Elements, int32(who))
	})
	if len(leaders) > maxNamedPeople {
		return nil
	}
	return leaders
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
