package msdl

import (
	"cmp"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"picket/geo"
	"picket/internal/setup"
	"picket/internal/terrain/plan"
	"picket/scenario"
)

// Open ground holds the units within farthest metres of the middle one, with spare metres around them.
const farthest, spare = 25_000, 500

// site is where on Earth a scenario is, and the size of its open ground.
type site struct {
	centre geo.LatLon
	size   geo.Vec
}

// settle returns the units that fit on the map and within a scenario's limits, each with its name and shape.
func (r *reader) settle(all []*unit, p *plan.Plan) (units []*unit, s site) {
	if len(all) == 0 {
		return nil, s
	}
	var bounds geo.Box
	var outside string
	if p != nil {
		s.centre, bounds, outside = p.Origin, p.Bounds, fmt.Sprintf("off the map, whose centre is at lat %.5f, lon %.5f", p.Origin.Lat, p.Origin.Lon)
	} else {
		s.centre, bounds, outside = middle(all), geo.BoxOf(geo.Vec{}).Pad(farthest), fmt.Sprintf("over %d km from most of the others", farthest/1000)
	}
	frame, held, taken, people, sides := geo.NewFrame(s.centre), geo.BoxOf(), names{}, 0, 0
	for _, u := range all {
		switch at := frame.Project(u.at); {
		case !bounds.Contains(at):
			r.note(u.element, "the unit %q is left out: at lat %.5f, lon %.5f it is %s", nameOf(u.element), u.at.Lat, u.at.Lon, outside)
		case p == nil && math.Abs(u.at.Lat) > scenario.MaxPlacedLatitude:
			r.note(u.element, "the unit %q is left out: it is too near a pole for a flat map", nameOf(u.element))
		case people+sizes["company"] > setup.MaxPeople || u.side.units == 0 && sides == setup.MaxSides:
			r.note(u.element, "the unit %q is left out: a scenario holds up to %d people on %d sides", nameOf(u.element), setup.MaxPeople, setup.MaxSides)
		default:
			r.shape(u)
			if u.side.units++; u.side.units == 1 {
				sides++
			}
			u.name = taken.claim(nameOf(u.element), cmp.Or(nameOf(u.superior), fmt.Sprintf("%.*s", longestName, u.side.name)), "unit")
			units, held, people = append(units, u), held.Extend(at), people+sizes[u.kind]
		}
	}
	if p == nil && len(units) > 0 {
		centre := frame.Unproject(held.Centre())
		s.centre = geo.LatLon{Lat: math.Round(centre.Lat*1e5) / 1e5, Lon: math.Round(centre.Lon*1e5) / 1e5}
		for _, u := range units {
			at := geo.NewFrame(s.centre).Project(u.at)
			s.size = geo.Vec{X: max(s.size.X, 2*(math.Abs(at.X)+spare)), Y: max(s.size.Y, 2*(math.Abs(at.Y)+spare))}
		}
	}
	return units, s
}

// middle returns the position of the unit nearest to the median of all, which a few strays do not move.
func middle(units []*unit) geo.LatLon {
	median := func(part func(geo.Geocentric) float64) float64 {
		var values []float64
		for _, u := range units {
			values = append(values, part(u.at.Geocentric(0)))
		}
		slices.Sort(values)
		return values[(len(values)-1)/2]
	}
	centre := geo.Geocentric{
		X: median(func(g geo.Geocentric) float64 { return g.X }), Y: median(func(g geo.Geocentric) float64 { return g.Y }), Z: median(func(g geo.Geocentric) float64 { return g.Z }),
	}
	distance := func(u *unit) float64 { return u.at.Geocentric(0).Along(centre, -1).Len() }
	return slices.MinFunc(units, func(a, b *unit) int { return cmp.Compare(distance(a), distance(b)) }).at
}

func (r *reader) write(root *element, units []*unit, s site, ground Ground) []byte {
	title := strings.TrimSpace(strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return ' '
		}
		return r
	}, fmt.Sprintf("%.100s", cmp.Or(root.find("ScenarioID").value("name"), filepath.Base(r.file)))))
	text := fmt.Appendf(nil, "# A Picket scenario, made from MSDL. \"picket check\" finds its faults, and \"picket run\" runs it.\nformat: 1\nname: %q\n", cmp.Or(title, "MSDL"))
	if ground.Plan != nil {
		text = fmt.Appendf(text, "map: %s\n", ground.Key)
	} else {
		text = fmt.Appendf(text, "map: {draw: {size: [%.0f, %.0f]}}   # open ground; for a map file, also remove the next two lines\nlatitude: %.5f\nlongitude: %.5f\n",
			s.size.X, s.size.Y, s.centre.Lat, s.centre.Lon)
	}
	if start, ok := r.start(root, s.centre); ok {
		text = fmt.Appendf(text, "start: %s\n", start.Format(time.DateTime))
	}
	text = append(text, "duration: 10m\n"...)
	text = append(text, r.relations()...)
	text = append(text, "\n# MSDL has no missions, so each unit holds its ground. Give one as mission: {attack: {lat: ..., lon: ...}}.\nunits:\n"...)
	for _, u := range units {
		text = fmt.Appendf(text, "  %q:\n    side: %q\n    type: %s\n    at: {lat: %.7f, lon: %.7f}\n", u.name, u.side.name, u.kind, u.at.Lat, u.at.Lon)
		if u.facing != nil {
			text = fmt.Appendf(text, "    facing: %.0f\n", *u.facing)
		}
		if u.formation != "" {
			text = fmt.Appendf(text, "    formation: %s\n", u.formation)
		}
	}
	return text
}

func (r *reader) relations() (text string) {
	for i, a := range r.sides {
		var parts []string
		for _, wanted := range []stance{friendly, neutral} {
			var others []string
			for _, b := range r.sides[i+1:] {
				if r.stances[[2]*side{a, b}] == wanted {
					others = append(others, fmt.Sprintf("%q", b.name))
				}
			}
			if others != nil {
				parts = append(parts, fmt.Sprintf("%v: [%s]", wanted, strings.Join(others, ", ")))
			}
		}
		if parts != nil {
			text = cmp.Or(text, "\nsides:   # all others are hostile to each other\n") + fmt.Sprintf("  %q: {%s}\n", a.name, strings.Join(parts, ", "))
		}
	}
	return text
}

// start returns the local time. One in UTC moves by an hour for each 15 degrees of longitude, so that the sun is where it should be.
func (r *reader) start(root *element, centre geo.LatLon) (time.Time, bool) {
	given := root.word("ScenarioTime")
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05", "2006-01-02T15:04Z07:00", "2006-01-02T15:04"} {
		t, err := time.Parse(layout, strings.Replace(given, " ", "T", 1))
		if err != nil || t.Year() < 1900 || t.Year() > 2200 {
			continue
		}
		if _, offset := t.Zone(); offset == 0 && strings.HasSuffix(layout, "Z07:00") {
			t = t.Add(time.Duration(math.Round(centre.Lon/15)) * time.Hour)
		}
		return t, true
	}
	if given != "" {
		r.note(root.find("ScenarioTime"), "the time %.40q is not used: it is not one such as 2027-06-14T07:30:00Z", given)
	}
	return time.Time{}, false
}
