package picture

import (
	"cmp"
	"image/color"
	"slices"
	"strings"

	"picket/geo"
	"picket/internal/terrain/plan"
)

// label is text that belongs to a pixel.
type label struct {
	text   string
	at     geo.Vec
	style  textStyle
	colour color.NRGBA
	// gap is the least distance from the pixel, and reach how much further it may stray on a leader line.
	gap, reach float64
}

// place writes a label in the nearest free space and reports whether there was any.
func (v *view) place(l label) bool {
	if !v.area().Contains(l.at) {
		return false
	}
	text := v.shorten(l.text, l.style, 230)
	half := xy(v.widthOf(text, l.style)/2+2, l.style.size/2+2)
	// A leader line that crosses something else is a last resort.
	for _, mayCross := range []bool{false, true} {
		for distance := l.gap; distance <= l.gap+l.reach; distance += 12 {
			for _, side := range [...]geo.Vec{xy(1, 0), xy(-1, 0), xy(0, -1), xy(0, 1), xy(1, -1), xy(-1, -1), xy(1, 1), xy(-1, 1)} {
				leader := []geo.Vec{l.at.Along(side.Unit(), l.gap), l.at.Along(side.Unit(), distance)}
				centre := leader[1].Add(xy(side.X*half.X, side.Y*half.Y))
				box := geo.Box{Min: centre.Sub(half), Max: centre.Add(half)}
				if !v.free(box) || !mayCross && slices.ContainsFunc(beads(leader), func(b geo.Box) bool { return !v.free(b) }) {
					continue
				}
				if distance > l.gap {
					v.stroke(pen{colour: ink, width: 0.8}, []geo.Vec{l.at.Lerp(leader[0], 0.5), leader[1]})
					v.reserveLine(leader)
				}
				v.writeOverMap(text, xy(box.Min.X+2, centre.Y), l.style, l.colour)
				v.reserve(box)
				return true
			}
		}
	}
	return false
}

func (v *view) reserve(box geo.Box) { v.taken = append(v.taken, box) }

func (v *view) free(box geo.Box) bool {
	return v.area().Contains(box.Min) && v.area().Contains(box.Max) && !slices.ContainsFunc(v.taken, box.Overlaps)
}

// labelLandmarks names up to limit of the map's own places, the most telling
// first, and spread out so that they do not bury the map.
func (v *view) labelLandmarks(places []plan.Place, limit int) {
	const spacing = 70 // pixels
	var seen []*plan.Place
	for i, p := range places {
		if len(p.Names) > 0 && v.box.Contains(p.At) {
			seen = append(seen, &places[i])
		}
	}
	slices.SortStableFunc(seen, func(a, b *plan.Place) int {
		return cmp.Or(cmp.Compare(rank(a.Kind), rank(b.Kind)), cmp.Compare(b.Extent.Size().Len(), a.Extent.Size().Len()))
	})
	var shown []label
	for _, p := range seen {
		at := v.at(p.At)
		if len(shown) == limit {
			return
		}
		if slices.ContainsFunc(shown, func(l label) bool { return l.at.Dist(at) < spacing }) || !v.free(around(at, 2)) {
			continue
		}
		l := label{text: legible("", p.Names...), at: at, style: smallText, colour: faintInk, gap: 4}
		if l.text == "" || slices.ContainsFunc(shown, func(other label) bool { return other.text == l.text }) {
			continue
		}
		if v.place(l) {
			v.fill(faintInk, disc(at, 2))
			v.reserve(around(at, 2))
			shown = append(shown, l)
		}
	}
}

// rank orders kinds of place by how well they tell a reader where he is.
func rank(kind string) int {
	order := []string{
		"place=", "amenity=townhall", "amenity=place_of_worship", "amenity=hospital", "amenity=fire_station",
		"amenity=police", "amenity=school", "leisure=park", "natural=", "amenity=", "highway=",
	}
	if i := slices.IndexFunc(order, func(prefix string) bool { return strings.HasPrefix(kind, prefix) }); i >= 0 {
		return i
	}
	return len(order)
}

// reserveLine keeps labels off a line.
func (v *view) reserveLine(line []geo.Vec) {
	for _, part := range v.clipped(line) {
		v.taken = append(v.taken, beads(part)...)
	}
}

// beads returns small boxes along a line, closer together than a label is high.
func beads(line []geo.Vec) []geo.Box {
	const spacing = 8 // pixels
	var boxes []geo.Box
	along := spacing / 2.0
	for i := 1; i < len(line); i++ {
		length := line[i-1].Dist(line[i])
		for ; along < length; along += spacing {
			boxes = append(boxes, around(line[i-1].Lerp(line[i], along/length), 2))
		}
		along -= length
	}
	return boxes
}
