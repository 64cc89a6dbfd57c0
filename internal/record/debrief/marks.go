package debrief

import (
	"fmt"
	"slices"
	"strings"

	"picket/geo"
	"picket/trace"
)

// addPeople draws the stretches of each trail that are on the sketch's floors, and those who ended there.
func (p *page) addPeople(s *sketch, trails []trail, shows func(floor int32) bool, pixel func(geo.Vec) geo.Vec) {
	for _, t := range trails {
		person := p.Person(t.who)
		var way []geo.Vec
		for i, pose := range t.poses {
			if shows(pose.Floor) {
				way = append(way, pose.At)
			}
			if way != nil && (i+1 == len(t.poses) || !shows(t.poses[i+1].Floor)) {
				s.Tracks, way = append(s.Tracks, track{person.Side, points(way, pixel)}), nil
			}
		}
		end := t.poses[len(t.poses)-1]
		if !shows(end.Floor) {
			continue
		}
		f := figure{Vec: pixel(end.At), Side: person.Side, Shape: p.Shape(person.Side), Name: person.Name + ", " + end.Health.String(), Hurt: end.Health != trace.Unhurt}
		f.Dead = !end.Health.Alive()
		if p.leads(t.who) && len(p.Outcome.Units) <= mostUnits {
			f.Label = person.Unit
		} else if t.who >= trace.FirstOutsider && len(p.Outsiders) <= mostUnits {
			f.Label = person.Name
		}
		s.People = append(s.People, f)
	}
}

func points(line []geo.Vec, pixel func(geo.Vec) geo.Vec) string {
	var all []string
	for _, point := range line {
		at := pixel(point)
		all = append(all, fmt.Sprintf("%.0f,%.0f", at.X, at.Y))
	}
	return strings.Join(slices.Compact(all), " ")
}

// addPin spirals outward to a place that is clear of people and of other numbers.
func (s *sketch) addPin(at geo.Vec, number int) {
	const apart, goldenAngle = 28, 137.5
	sheet, label := geo.Box{Max: geo.Vec{X: mapWidth, Y: mapHeight}}.Pad(-apart/2), at
	for try := range 400 {
		label = at.Along(geo.Heading(goldenAngle*float64(try)+135), apart+float64(try)/2)
		if sheet.Contains(label) && !slices.ContainsFunc(s.Pins, func(other pin) bool { return other.Label.Dist(label) < apart }) &&
			!slices.ContainsFunc(s.People, func(f figure) bool {
				return f.Dist(label) < 20 || f.Label != "" && f.Add(geo.Vec{Y: -18}).Dist(label) < 38
			}) {
			break
		}
	}
	s.Pins = append(s.Pins, pin{at, label, number})
}
