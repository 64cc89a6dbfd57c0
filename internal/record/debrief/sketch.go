package debrief

import (
	"bytes"
	"encoding/base64"
	"html/template"
	"image/png"
	"slices"

	"picket/geo"
	"picket/internal/picture"
	"picket/internal/record"
)

const mapWidth, mapHeight = 1200, 760

// sketch is the map of a debrief. Its positions are pixels.
type sketch struct {
	Title         string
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
	// On a military map a diamond is hostile, so red has it wherever it is listed.
	sides := slices.Clone(p.Sides)
	if red := slices.Index(sides, "red"); red >= 0 && len(sides) > 1 {
		sides[red], sides[1] = sides[1], sides[red]
	}
	return shapes[max(slices.Index(sides, side), 0)%len(shapes)]
}

// sheet is what one sketch shows. It frames a part that is drawn elsewhere, and leaves out the moments there.
type sheet struct {
	title string
	// floor is 0 for the ground, with every floor that has no sheet.
	floor            int32
	shown, elsewhere geo.Box
}

// draw shows the ground of the key moments, a close-up if most of them lie together, and the other floors that people were on.
func (p *page) draw(rec *record.Recording) error {
	trails, err := p.follow(rec)
	if err != nil {
		return err
	}
	interiors, err := rec.Interiors()
	if err != nil {
		return err
	}
	p.Drawn, p.Present = len(trails), len(p.Roster)+len(p.Outsiders)
	sheets := []sheet{{shown: p.extent(trails), elsewhere: geo.BoxOf()}}
	if knot, tight := p.knot(sheets[0].shown); tight {
		sheets = append(sheets, sheet{title: "Close-up", shown: knot, elsewhere: geo.BoxOf()})
		sheets[0].elsewhere = knot
	}
	p.floors, p.FloorsOverlaid = otherFloors(interiors, trails)
	for _, floor := range p.floors {
		sheets = append(sheets, p.planOf(interiors, floor))
	}
	for i, m := range p.Moments {
		// A moment stays on the ground if it is nobody's, or of someone who has gone, or is outside his building.
		if m.Mind != "" && m.At != nil && p.floors != nil {
			if pose, _ := rec.PoseOf(m.Who, m.Step); slices.Contains(p.floors, pose.Floor) && p.planOf(interiors, pose.Floor).shown.Contains(*m.At) {
				p.Moments[i].floor = pose.Floor
			}
		}
	}
	for _, sheet := range sheets {
		s, err := p.sketch(sheet, interiors, trails)
		if err != nil {
			return err
		}
		p.Maps = append(p.Maps, s)
	}
	return nil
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

func (p *page) sketch(of sheet, interiors record.Interiors, trails []trail) (*sketch, error) {
	shown, elsewhere := of.shown, of.elsewhere
	shows := func(floor int32) bool { return floor == of.floor || of.floor == 0 && !slices.Contains(p.floors, floor) }
	ground, pixel := picture.Backdrop(p.Plan, shown, mapWidth, mapHeight)
	var file bytes.Buffer
	if err := png.Encode(&file, ground); err != nil {
		return nil, err
	}
	s := &sketch{Title: of.title, Width: mapWidth, Height: mapHeight, Ground: template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(file.Bytes()))}
	if a, b := elsewhere.Min, elsewhere.Max; elsewhere.Contains(a) {
		s.Frame = points([]geo.Vec{a, {X: a.X, Y: b.Y}, b, {X: b.X, Y: a.Y}}, pixel)
	}
	for building := range int32(len(p.Plan.Buildings)) {
		for i := 0; interiors[building] != nil && i < len(interiors[building].Rooms); i++ {
			if room := interiors[building].Rooms[i]; room.Middle.Floor == of.floor || of.floor == 0 && level(interiors, room.Middle.Floor) == 0 {
				s.Rooms = append(s.Rooms, points(room.Outline, pixel))
			}
		}
	}
	p.addPeople(s, trails, shows, pixel)
	for _, m := range p.Moments {
		if m.At != nil && shows(m.floor) && shown.Contains(*m.At) && !elsewhere.Contains(*m.At) {
			s.addPin(pixel(*m.At), m.Number)
		}
	}
	return s, nil
}

func (p *page) extent(trails []trail) geo.Box {
	box, fought := geo.BoxOf(), false
	for _, m := range p.Moments {
		if m.At != nil {
			box, fought = box.Extend(*m.At), fought || m.Theme == "fire"
		}
	}
	for i := 0; !fought && i < len(trails); i++ {
		for _, pose := range trails[i].poses {
			box = box.Extend(pose.At)
		}
	}
	if len(trails) == 0 {
		return p.Plan.Bounds
	}
	return box
}
