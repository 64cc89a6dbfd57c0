package setup

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"picket/geo"
	"picket/internal/terrain/interior"
	"picket/internal/terrain/plan"
	"picket/scenario"
)

const (
	// worthANote is how far in metres a place may move without a word.
	worthANote = 1
	// wellOutside is how far in metres past the map's edge a place becomes a fault.
	wellOutside = 50
	// After tooManyFaults, new names are not looked up: each is a search of the whole map.
	tooManyFaults = 500
)

// found is a resolved place. If it is not ok, the reason has been reported.
type found struct {
	geo.Spot
	// point is the place itself, which may be inside a building.
	point geo.Vec
	ok    bool
	// move is the note about a spot that is away from its point.
	move scenario.Faults
	// asPoint is set on a key of places once it has been used as a point.
	asPoint bool
	// building is nil out of doors. rooms are the part of it that is meant, or nil for all of it.
	building *interior.Building
	rooms    []int32
}

// lookup is the map's answer for a name.
type lookup struct {
	at  geo.Vec
	err error
	// exact means that the name is a whole name on the map, not a part of one.
	exact bool
	// used is set once the name has become a spot.
	used *found
}

func (r *resolver) definePlaces(places scenario.Named[scenario.Place]) {
	// Keys are added afterwards: a bare word in a definition is a name on the map.
	spots := make([]found, len(places))
	for i := range places {
		if p := &places[i].Value; p.Building == nil {
			spots[i] = r.find(p, nil)
		}
	}
	r.out.Places = nil
	clear(r.onMap)
	clear(r.out.meant)
	for i, entry := range places {
		r.addKey(entry.Name, spots[i])
	}
	// A building may be given by any outdoor key, or by an indoor one above.
	for i, entry := range places {
		if p := entry.Value; p.Building != nil {
			if j := r.keys.find(p.Building.Word); j >= i && places[j].Value.Building != nil {
				p.Building = &scenario.Place{Source: p.Building.Source, Name: p.Building.Word}
			}
			spot := r.find(&p, nil)
			r.spots[i], r.out.Places[i].At, r.out.meant[scenario.Fold(entry.Name)] = spot, spot.Spot, spot
		}
	}
}

func (r *resolver) addKey(name string, spot found) {
	if r.keys.add(name) == len(r.spots) {
		r.spots = append(r.spots, spot)
		r.addPlace(name, spot)
	}
}

// addPlace lists a place in the setup. A key of places, which comes first, hides a name on the map.
func (r *resolver) addPlace(name string, spot found) {
	r.out.Places = append(r.out.Places, Place{name, spot.Spot})
	if _, taken := r.out.meant[scenario.Fold(name)]; !taken {
		r.out.meant[scenario.Fold(name)] = spot
	}
}

func (r *resolver) places(places []scenario.Place) []geo.Spot {
	var spots []geo.Spot
	for i := range places {
		spots = append(spots, r.place(&places[i]).Spot)
	}
	return spots
}

// place returns the usable spot that p stands for. others are further words
// that a misspelt one may have been meant to be.
func (r *resolver) place(p *scenario.Place, others ...string) found {
	spot := r.find(p, others)
	r.notes.Faults = append(r.notes.Faults, spot.move...)
	return spot
}

// centre returns the point that p stands for. Nobody has to stand there, so it does not move.
func (r *resolver) centre(p *scenario.Place) (at geo.Vec, ok bool) {
	spot := r.asPoint(p)
	return spot.point, spot.ok
}

// asPoint finds a place without a note about its moving.
func (r *resolver) asPoint(p *scenario.Place) found {
	if i := r.keys.find(p.Word); i >= 0 {
		r.spots[i].asPoint = true
	}
	return r.find(p, nil)
}

// noteMovedKeys gives the notes on the scenario's places, but for those that serve only as points.
func (r *resolver) noteMovedKeys() {
	for _, spot := range r.spots {
		if !spot.asPoint {
			r.notes.Faults = append(r.notes.Faults, spot.move...)
		}
	}
}

func (r *resolver) find(p *scenario.Place, others []string) found {
	if i := r.keys.find(p.Word); i >= 0 && p.Word != "" {
		return r.spots[i]
	}
	if p.Broken || r.out.Map == nil && p.Word == "" || p.Word != "" && r.lost("places", p.Word) {
		return found{}
	}
	if p.Indoors() {
		return r.indoorPlace(p)
	}
	if at, ok := r.point(p); ok {
		return r.usable(p, at)
	}
	return r.named(p, others)
}

// point returns the position of a place that is given by coordinates.
func (r *resolver) point(p *scenario.Place) (geo.Vec, bool) {
	switch {
	case p.X != nil && p.Y != nil:
		return geo.Vec{X: *p.X, Y: *p.Y}, true
	case p.Lat != nil && p.Lon != nil && r.out.Map != nil:
		return r.project(*p.Lat, *p.Lon), true
	}
	return geo.Vec{}, false
}

func (r *resolver) project(lat, lon float64) geo.Vec {
	return geo.NewFrame(r.out.Map.Plan.Origin).Project(geo.LatLon{Lat: lat, Lon: lon})
}

// named finds a name on the map.
func (r *resolver) named(p *scenario.Place, others []string) found {
	if r.out.Map == nil {
		// A name cannot be checked, but a near miss of a key still looks like one.
		if guess := r.Closest(p.Word, r.keys.list); guess != "" {
			r.Add(p.Source, "%q is not one of the scenario's places%s", p.Word, scenario.DidYouMean(guess, nil))
		}
		return found{}
	}
	name := cmp.Or(p.Word, p.Name)
	folded := scenario.Fold(name)
	answer, asked := r.onMap[folded]
	if !asked && len(r.Faults) >= tooManyFaults {
		return found{}
	}
	if !asked {
		answer.at, answer.err = r.out.Map.Find(name)
		answer.exact = slices.ContainsFunc(r.out.Map.Plan.Places, func(place plan.Place) bool {
			return slices.ContainsFunc(place.Names, func(other string) bool { return strings.EqualFold(other, name) })
		})
		r.onMap[folded] = answer
	}
	// The map also answers to parts of names, which would hide a slip in a key.
	if p.Word != "" && !answer.exact {
		if guess := cmp.Or(r.Closest(name, r.keys.list), r.Closest(name, others)); guess != "" {
			r.Add(p.Source, "unknown place %q; did you mean %q? (For a name on the map, write {name: ...}.)", name, guess)
			return found{}
		}
	}
	if answer.err != nil {
		if p.Word != "" && len(r.keys.list) > 0 {
			r.Add(p.Source, "%q is not one of the scenario's places, and %v", name, answer.err)
		} else {
			r.Add(p.Source, "%v", answer.err)
		}
		return found{}
	}
	if answer.used == nil {
		spot := r.usable(p, answer.at)
		answer.used = &spot
		r.onMap[folded] = answer
		r.addPlace(name, spot)
	}
	return *answer.used
}

// usable moves a place's point to the nearest spot that can be reached.
func (r *resolver) usable(p *scenario.Place, at geo.Vec) found {
	m := r.out.Map
	near := m.Plan.Bounds.Pad(wellOutside)
	if p.Pair && m.Plan.Origin != (geo.LatLon{}) && (near.Contains(r.project(at.X, at.Y)) || near.Contains(r.project(at.Y, at.X))) {
		r.Add(p.Source, "[%g, %g] could be degrees or metres; write {lat: ..., lon: ...} or {x: ..., y: ...}", at.X, at.Y)
		return found{}
	}
	if !near.Contains(at) {
		r.Add(p.Source, "%s is outside the map%s", describe(p), r.extent(p, near))
		return found{}
	}
	spot, moved := m.Usable(at)
	note := scenario.Report{File: r.File}
	if moved > worthANote {
		points := scenario.Compass()
		direction := points[int(at.Toward(spot.Vec).Bearing()+22.5)/45%len(points)]
		note.Add(p.Source, "%s is %s, so it moves %.1f m %s to x %.1f, y %.1f", describe(p), r.obstacle(at), moved, direction, spot.X, spot.Y)
	}
	return found{Spot: spot, point: at, ok: true, move: note.Faults}
}

func (r *resolver) obstacle(at geo.Vec) string {
	switch m := r.out.Map; {
	case !m.Plan.Bounds.Contains(at):
		return "past the map's edge"
	case m.Solid(at):
		return "inside a building"
	}
	return "out of reach on foot"
}

// extent ends the message about a place outside the map, in that place's terms.
func (r *resolver) extent(p *scenario.Place, near geo.Box) string {
	bounds, origin := r.out.Map.Plan.Bounds, r.out.Map.Plan.Origin
	switch {
	case p.Lat == nil:
		return fmt.Sprintf(", which spans x %.0f to %.0f and y %.0f to %.0f", bounds.Min.X, bounds.Max.X, bounds.Min.Y, bounds.Max.Y)
	case origin == geo.LatLon{}:
		return "; on a drawn or generated map, use {x: ..., y: ...}"
	case near.Contains(r.project(*p.Lon, *p.Lat)):
		return fmt.Sprintf("; lat and lon look swapped: did you mean {lat: %g, lon: %g}?", *p.Lon, *p.Lat)
	}
	frame := geo.NewFrame(origin)
	low, high := frame.Unproject(bounds.Min), frame.Unproject(bounds.Max)
	return fmt.Sprintf(", which spans lat %.5f to %.5f and lon %.5f to %.5f", low.Lat, high.Lat, low.Lon, high.Lon)
}

func describe(p *scenario.Place) string {
	switch {
	case p.Room != "":
		return fmt.Sprintf("the room %q", p.Room)
	case p.Building != nil:
		return "the building at " + describe(p.Building)
	case p.X != nil:
		return fmt.Sprintf("{x: %g, y: %g}", *p.X, *p.Y)
	case p.Lat != nil:
		return fmt.Sprintf("{lat: %g, lon: %g}", *p.Lat, *p.Lon)
	}
	return fmt.Sprintf("%q", cmp.Or(p.Word, p.Name))
}
