package debrief

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html/template"
	"image/png"
	"slices"
	"strings"

	"picket/geo"
	"picket/internal/picture"
	"picket/internal/record"
	"picket/mind"
	"picket/trace"
)

const mapWidth, mapHeight = 1200, 760

// sketch is the map of a debrief. Its positions are pixels.
type sketch struct {
	Width, Height int
	Ground        template.URL
	Rooms         []string
	Tracks        []track
	People        []figure
	Pins          []pin
}

type track struct{ Side, Points string }

// figure is where someone ended. Shape is an id in the template: his side's, or that of the dead.
type figure struct {
	geo.Vec
	Side, Shape, Name, Label string
	Hurt                     bool
}

// pin is the number of a key moment, beside where it happened.
type pin struct {
	At, Label geo.Vec
	Number    int
}

// Shape returns the id of a side's mark, so that sides differ in more than colour.
func (p *page) Shape(side string) string {
	shapes := [...]string{"disc", "diamond", "square", "triangle"}
	for i, s := range p.Outcome.Sides {
		if s.Name == side {
			return shapes[i%len(shapes)]
		}
	}
	return shapes[0]
}

// draw shows the ground of the key moments, or with none, where everyone went.
func (p *page) draw(rec *record.Recording) (*sketch, error) {
	samples, err := sample(rec, p.Moments)
	if err != nil {
		return nil, err
	}
	ground, pixel := picture.Backdrop(p.Plan, p.extent(samples), mapWidth, mapHeight)
	var file bytes.Buffer
	if err := png.Encode(&file, ground); err != nil {
		return nil, err
	}
	s := &sketch{Width: mapWidth, Height: mapHeight, Ground: template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(file.Bytes()))}
	interiors, err := rec.Interiors()
	for building := range int32(len(p.Plan.Buildings)) {
		for i := 0; interiors[building] != nil && i < len(interiors[building].Rooms); i++ {
			if room := interiors[building].Rooms[i]; interiors[building].Storeys[mind.StoreyOf(room.Middle.Floor)].Level == 0 {
				s.Rooms = append(s.Rooms, points(room.Outline, pixel))
			}
		}
	}
	p.addPeople(s, samples, pixel)
	for _, m := range p.Moments {
		if m.At != nil {
			s.addPin(pixel(*m.At), m.Number)
		}
	}
	return s, err
}

// sample returns everyone's pose at even times, at each key moment, and at the end.
func sample(rec *record.Recording, moments []moment) (samples [][]trace.Pose, err error) {
	const even = 400
	last := rec.LastStep()
	var steps []int32
	for i := range int64(even + 1) {
		steps = append(steps, int32(int64(last)*i/even))
	}
	for _, m := range moments {
		steps = append(steps, m.Step)
	}
	slices.Sort(steps)
	for _, step := range slices.Compact(steps) {
		poses, err := rec.Poses(step)
		if err != nil {
			return nil, err
		}
		samples = append(samples, poses)
	}
	return samples, nil
}

func (p *page) extent(samples [][]trace.Pose) geo.Box {
	box, fought := geo.BoxOf(), false
	for _, m := range p.Moments {
		if m.At != nil {
			box, fought = box.Extend(*m.At), fought || m.Theme == "fire"
		}
	}
	for i := 0; !fought && i < len(samples); i++ {
		for _, pose := range samples[i] {
			box = box.Extend(pose.At)
		}
	}
	if len(p.Roster) == 0 {
		return p.Plan.Bounds
	}
	return box
}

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
