package debrief

import (
	"fmt"
	"slices"
	"strings"

	"picket/geo"
	"picket/internal/record"
	"picket/trace"
)

func (p *page) leads(who int) bool { return who == 0 || p.Roster[who-1].Unit != p.Roster[who].Unit }

// drawn returns every soldier of a small run, and an even sample and each unit's first member of a large one.
func (p *page) drawn() (people []int) {
	const most = 300
	for who := range p.Roster {
		if who%(len(p.Roster)/most+1) == 0 || p.leads(who) && len(p.Outcome.Units) <= most {
			people = append(people, who)
		}
	}
	return people
}

// sample returns the poses of those who are drawn, at even times over the run and between each key moment and the next.
// The action of a long run may all be in a few minutes of it.
func (p *page) sample(rec *record.Recording) (samples [][]trace.Pose, err error) {
	var steps []int32
	spread := func(from, to int32, count int64) {
		for i := range count + 1 {
			steps = append(steps, from+int32(int64(to-from)*i/count))
		}
	}
	spread(0, rec.LastStep(), 200)
	before := int32(0)
	for _, m := range p.Moments {
		spread(before, m.Step, 50)
		before = m.Step
	}
	slices.Sort(steps)
	people := p.drawn()
	for i, step := range steps {
		// One a second is enough.
		if i+1 < len(steps) && steps[i+1]/trace.StepsPerSecond == step/trace.StepsPerSecond {
			continue
		}
		poses, err := rec.Poses(step)
		if err != nil {
			return nil, err
		}
		kept := make([]trace.Pose, len(people))
		for k, who := range people {
			kept[k] = poses[who]
		}
		samples = append(samples, kept)
	}
	return samples, nil
}

func (p *page) addPeople(s *sketch, samples [][]trace.Pose, pixel func(geo.Vec) geo.Vec) {
	for i, who := range p.drawn() {
		person := p.Roster[who]
		var way []geo.Vec
		for _, poses := range samples {
			way = append(way, poses[i].At)
		}
		end := samples[len(samples)-1][i]
		f := figure{Vec: pixel(end.At), Side: person.Side, Shape: p.Shape(person.Side), Name: person.Name + ", " + end.Health.String(), Hurt: end.Health != trace.Unhurt}
		f.Dead = !end.Health.Alive()
		if p.leads(who) && len(p.Outcome.Units) <= mostUnits {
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
