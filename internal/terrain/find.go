package terrain

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"picket/geo"
	"picket/internal/suggest"
	"picket/internal/terrain/plan"
)

const (
	samePlace  = 50 // metres between objects of one name that are still one place
	mostListed = 10 // places named in an error
)

// entry is one name of a place.
type entry struct {
	spelling
	name  string
	place *plan.Place
}

// gazetteer is every name on a map.
type gazetteer []entry

func newGazetteer(p *plan.Plan) *gazetteer {
	var g gazetteer
	for i := range p.Places {
		for _, name := range p.Places[i].Names {
			g = append(g, entry{spell(name), name, &p.Places[i]})
		}
	}
	return &g
}

// Find returns the place with a name, whatever its case, accents, spaces and punctuation.
// Whole names are tried first, then whole words, then parts of words. Matches within 50 m
// of each other are one place; no place, or more than one, is an error.
func (m *Map) Find(name string) (geo.Vec, error) {
	g := *m.gazetteer()
	places := group(g.matches(spell(name).letters))
	switch len(places) {
	case 0:
		return geo.Vec{}, g.unknown(name)
	case 1:
		return places[0].place.At, nil
	}
	frame := geo.NewFrame(m.Plan.Origin)
	var list []string
	for _, e := range places[:min(len(places), mostListed)] {
		at := frame.Unproject(e.place.At)
		list = append(list, fmt.Sprintf("%q (%s) at lat %.5f, lon %.5f", e.name, cmp.Or(e.place.Kind, "place"), at.Lat, at.Lon))
	}
	if len(places) > mostListed {
		list = append(list, fmt.Sprintf("and %d more", len(places)-mostListed))
	}
	return geo.Vec{}, fmt.Errorf("%q matches %d places on the map: %s", name, len(places), strings.Join(list, "; "))
}

// matches returns the entries that are most like the name asked for.
func (g gazetteer) matches(asked string) []entry {
	var found []entry
	best := partOfWord
	for _, e := range g {
		if like := e.likeness(asked); like > best {
			found, best = []entry{e}, like
		} else if like == best {
			found = append(found, e)
		}
	}
	return found
}

func (g gazetteer) unknown(name string) error {
	message := fmt.Sprintf("nothing on the map is called %q", name)
	if len(g) == 0 {
		return errors.New(message + "; the map has no names at all")
	}
	// A slip may be in a whole name, or in the one word of it that was typed.
	var names, words []string
	for _, e := range g {
		names = append(names, e.letters)
		for i := 1; i < len(e.breaks); i++ {
			words = append(words, e.letters[e.breaks[i-1]:e.breaks[i]])
		}
	}
	if meant := g.matches(suggest.Closest(spell(name).letters, append(names, words...))); len(meant) > 0 {
		message += fmt.Sprintf("; did you mean %q?", meant[0].name)
	}
	return errors.New(message)
}

// extent lets a place that is only a point leave its Extent unset.
func (e entry) extent() geo.Box {
	if e.place.Extent == (geo.Box{}) {
		return geo.BoxOf(e.place.At)
	}
	return e.place.Extent
}

// group chains neighbouring entries into places, from west to east, and returns
// the entry nearest to the middle of each.
func group(entries []entry) []entry {
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(a.extent().Min.X, b.extent().Min.X) })
	leader := make([]int, len(entries))
	for i := range leader {
		leader[i] = i
	}
	root := func(i int) int {
		for ; leader[i] != i; i = leader[i] {
			leader[i] = leader[leader[i]]
		}
		return i
	}
	for i, e := range entries {
		for j := i + 1; j < len(entries) && entries[j].extent().Min.X <= e.extent().Max.X+samePlace; j++ {
			if between(e.extent(), entries[j].extent()) <= samePlace {
				a, b := root(i), root(j)
				leader[max(a, b)] = min(a, b)
			}
		}
	}
	members := make([][]entry, len(entries))
	for i, e := range entries {
		members[root(i)] = append(members[root(i)], e)
	}
	var places []entry
	for _, chain := range members {
		if len(chain) > 0 {
			places = append(places, middlemost(chain))
		}
	}
	return places
}

// between returns the distance between two boxes.
func between(a, b geo.Box) float64 {
	return geo.Vec{X: max(0, a.Min.X-b.Max.X, b.Min.X-a.Max.X), Y: max(0, a.Min.Y-b.Max.Y, b.Min.Y-a.Max.Y)}.Len()
}

func middlemost(chain []entry) entry {
	box := geo.BoxOf()
	for _, e := range chain {
		box = box.Extend(e.extent().Min).Extend(e.extent().Max)
	}
	return slices.MinFunc(chain, func(a, b entry) int {
		return cmp.Compare(a.place.At.Dist2(box.Centre()), b.place.At.Dist2(box.Centre()))
	})
}
