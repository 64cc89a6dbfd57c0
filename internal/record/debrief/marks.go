package debrief

import (
	"fmt"
	"slices"
	"strings"

	"picket/geo"
	"picket/trace"
)

// addPeople draws every soldier of a small run, and an even sample and each unit's first member of a large one.
func (p *page) addPeople(s *sketch, samples [][]trace.Pose, pixel func(geo.Vec) geo.Vec) {
	const most = 300
	for who, person := range p.Roster {
		first := who == 0 || p.Roster[who-1].Unit != person.Unit
		if who%(len(p.Roster)/most+1) != 0 && (!first || len(p.Outcome.Units) > most) {
			continue
		}
		var way []geo.Vec
		for _, poses := range samples {
			way = append(way, poses[who].At)
		}
		end := samples[len(samples)-1][who]
		f := figure{Vec: pixel(end.At), Side: person.Side, Shape: p.Shape(person.Side), Name: person.Name + ", " + end.Health.String(), Hurt: end.Health != trace.Unhurt}
		if !end.Health.Alive() {
			f.Shape = "cross"
		}
		if first && len(p.Outcome.Units) <= mostUnits {
			f.Label = person.Unit
		}
		s.Tracks, s.People = append(s.Tracks, track{person.Side, points(way, pixel)}), append(s.People, f)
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
