package scenario

import (
	"reflect"
	"slices"
	"strings"
)

// Place is somewhere on the map. Exactly one way of saying where is filled in.
type Place struct {
	Source `json:"-"`
	// Word is a bare word: a key of the scenario's places, or else a name on the map.
	Word string
	// Pair means that X and Y were written as [x, y].
	Pair bool
	Name string   `json:"name" form:"name" doc:"The name of something on the map."`
	Lat  *float64 `json:"lat" form:"earth" range:"-90 90" doc:"Degrees north."`
	Lon  *float64 `json:"lon" form:"earth" range:"-180 180" doc:"Degrees east."`
	X    *float64 `json:"x" form:"grid" range:"-100000 100000" doc:"Metres east of the map's centre."`
	Y    *float64 `json:"y" form:"grid" range:"-100000 100000" doc:"Metres north of the map's centre."`

	Building *Place `json:"building" form:"building" doc:"The inside of the building that is at or nearest to this place."`
	Floor    *int   `json:"floor" range:"-64 200" doc:"A floor of the building here. 0 is the ground floor."`
	Room     string `json:"room" doc:"The name of a room in the building here."`
}

// Indoors reports whether the place is written as one inside a building.
func (p *Place) Indoors() bool { return p.Building != nil || p.Floor != nil || p.Room != "" }

func (p *Place) read(d *decoder, n *node, path string) {
	switch {
	case n.kind == scalar && n.text != "":
		p.Word = n.text
	case isPair(n):
		var point Point
		d.into(n, path, &point)
		p.X, p.Y, p.Pair = &point.X, &point.Y, true
	case n.kind == mapping:
		given := d.fields(n, path, p)
		if name := given["name"]; name != nil && name.kind == scalar && name.text == "" {
			d.wrong(name, join(path, "name"), "a name on the map")
		}
		if room := given["room"]; room != nil && room.kind == scalar && room.text == "" {
			d.wrong(room, join(path, "room"), "the name of a room")
		}
	default:
		d.wrong(n, path, "one place: a name, {lat: ..., lon: ...} or {x: ..., y: ...}")
	}
}

func (p *Place) define(d *decoder, name string, n *node, path string) {
	d.into(n, path, p)
	d.places[Fold(name)] = true
}

// isPair reports whether n is a list of two numbers.
func isPair(n *node) bool {
	return n.kind == list && len(n.items) == 2 && !slices.ContainsFunc(n.items, func(item *node) bool {
		_, isNumber := parseNumber(item.text)
		return !isNumber
	})
}

// Route is one place or several, in order.
type Route []Place

func (r *Route) read(d *decoder, n *node, path string) {
	switch {
	// Two numbers are a point, unless places are numbered as waypoints often are.
	case n.kind != list || isPair(n) && !d.places[Fold(n.items[0].text)]:
		*r = make(Route, 1)
		d.into(n, path, &(*r)[0])
	case len(n.items) == 0:
		d.fault(n, path, "%s needs at least one place", label(path))
	default:
		d.items(n, path, reflect.ValueOf(r).Elem())
	}
}

// Facing is a direction: toward Place if there is one, or else a bearing.
type Facing struct {
	Source `json:"-"`
	// Degrees count clockwise from north.
	Degrees float64
	Place   *Place
}

// Compass returns the words for directions, clockwise from north.
func Compass() []string {
	return []string{"north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"}
}

var (
	compassInitials = []string{"n", "ne", "e", "se", "s", "sw", "w", "nw"}
	bearingRule     = rule{bounded: true, least: -360, most: 360}
)

func (f *Facing) read(d *decoder, n *node, path string) {
	word := strings.ReplaceAll(standardKey(n.text), "_", "")
	degrees := *n
	degrees.text = strings.TrimSuffix(n.text, "°")
	_, isNumber := parseNumber(degrees.text)
	switch point := max(slices.Index(Compass(), word), slices.Index(compassInitials, word)); {
	case point >= 0:
		f.Degrees = float64(45 * point)
	case isNumber:
		d.number(&degrees, path, reflect.ValueOf(&f.Degrees).Elem(), bearingRule)
	default:
		d.into(n, path, &f.Place)
	}
}
