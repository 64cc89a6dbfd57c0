package debrief

import (
	"bytes"
	"encoding/base64"
	"html/template"
	"image/png"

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
	// Frame surrounds the ground of the close-up.
	Frame  string
	Rooms  []string
	Tracks []track
	People []figure
	Pins   []pin
}

type track struct{ Side, Points string }

// figure is where someone ended. Shape is his side's id in the template.
type figure struct {
	geo.Vec
	Side, Shape, Name, Label string
	Hurt, Dead               bool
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

// draw shows the ground of the key moments, and a close-up if most of them lie together.
func (p *page) draw(rec *record.Recording) ([]*sketch, error) {
	samples, err := p.sample(rec)
	if err != nil {
		return nil, err
	}
	whole := p.extent(samples)
	knot, tight := p.knot(whole)
	if !tight {
		only, err := p.sketch(rec, samples, whole, geo.BoxOf())
		return []*sketch{only}, err
	}
	overview, err := p.sketch(rec, samples, whole, knot)
	if err != nil {
		return nil, err
	}
	closeUp, err := p.sketch(rec, samples, knot, geo.BoxOf())
	return []*sketch{overview, closeUp}, err
}

// knot returns the ground of the most moments that lie within an eighth of the map's size of one of them, and whether those are many.
func (p *page) knot(whole geo.Box) (knot geo.Box, many bool) {
	const smallest, few = 100, 5
	size, most := max(whole.Size().X, whole.Size().Y), 0
	for _, middle := range p.Moments {
		box, count := geo.BoxOf(), 0
		for _, m := range p.Moments {
			if middle.At != nil && m.At != nil && m.At.Dist(*middle.At) < size/8 {
				box, count = box.Extend(*m.At), count+1
			}
		}
		if count > most {
			knot, most = box.Pad(2), count
		}
	}
	return knot, size > smallest && most > max(few, len(p.Moments)/3)
}

// sketch draws some ground. It frames a part that is drawn elsewhere, and leaves out the moments there.
func (p *page) sketch(rec *record.Recording, samples [][]trace.Pose, shown, elsewhere geo.Box) (*sketch, error) {
	ground, pixel := picture.Backdrop(p.Plan, shown, mapWidth, mapHeight)
	var file bytes.Buffer
	if err := png.Encode(&file, ground); err != nil {
		return nil, err
	}
	s := &sketch{Width: mapWidth, Height: mapHeight, Ground: template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(file.Bytes()))}
	if a, b := elsewhere.Min, elsewhere.Max; elsewhere.Contains(a) {
		s.Frame = points([]geo.Vec{a, {X: a.X, Y: b.Y}, b, {X: b.X, Y: a.Y}}, pixel)
	}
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
		if m.At != nil && shown.Contains(*m.At) && !elsewhere.Contains(*m.At) {
			s.addPin(pixel(*m.At), m.Number)
		}
	}
	return s, err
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
