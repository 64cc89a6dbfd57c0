package setup

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"picket/geo"
	"picket/internal/terrain"
	"picket/internal/terrain/plan"
	"picket/scenario"
)

// Surveyor checks one scenario again and again while it is edited. It imports
// the map only when its files change, and builds it only when the drawing does.
type Surveyor struct {
	// source identifies what base came from.
	source      string
	base, drawn *plan.Plan
	built       *terrain.Map
}

// Survey is as much of a scenario as could be resolved, whatever its faults.
type Survey struct {
	// Setup must not be run if there are faults. Its Map is nil if none could be built.
	Setup         *Setup
	Faults, Notes scenario.Faults
	// Due is nil unless haste left the map as it was before the drawing last changed.
	Due *Rebuilding

	resolver *resolver
}

// Rebuilding is the building of a map with a new drawing over it.
type Rebuilding struct {
	base, drawn *plan.Plan
	built       *terrain.Map
}

// Run builds the map. It touches no Surveyor, so that edits can go on meanwhile.
func (b *Rebuilding) Run() {
	b.built, _ = terrain.New(overlay(b.base, b.drawn)) // with no map, the next survey tries again and reports why
}

// Adopt takes the map of a rebuilding that has been run.
func (v *Surveyor) Adopt(b *Rebuilding) {
	if b.base == v.base {
		v.drawn, v.built = b.drawn, b.built
	}
}

// Survey resolves a scenario that was parsed with faults, or without. A drawn shape with a fault is left off the map.
// With haste, a change to the drawing over a real or generated map is not built yet: see Due.
func (v *Surveyor) Survey(file string, s *scenario.Scenario, faults scenario.Faults, haste bool) *Survey {
	r := newResolver(s, file, faults)
	r.files.dir, r.surveying = filepath.Dir(file), true
	r.loadEventLists(s)
	survey := &Survey{Setup: &r.out, resolver: r}
	r.out.Map, survey.Due = v.mapOf(r, s, haste)
	_, _ = r.resolve(s, nil, nil) // its faults stay in r
	survey.Faults, survey.Notes = slices.Concat(r.Sorted(), r.elsewhere), slices.Clone(r.notes.Sorted())
	return survey
}

// Locate returns the point that a place stands for, and its geo.Spot.Floor. A place with a fault is found if it has coordinates.
func (s *Survey) Locate(p *scenario.Place) (at geo.Spot, ok bool) {
	r := s.resolver
	if place := r.find(p, nil); place.ok {
		return geo.Spot{Vec: place.point, Floor: place.Floor}, true
	}
	if p.Building != nil {
		p = p.Building
	}
	at.Vec, ok = r.point(p)
	return at, ok
}

func (v *Surveyor) mapOf(r *resolver, s *scenario.Scenario, haste bool) (*terrain.Map, *Rebuilding) {
	if s.Map == nil || s.Map.File != nil && s.Map.File.Broken {
		return nil, nil
	}
	if source := sourceOf(s, r.files.dir); source != v.source {
		before := len(r.Faults)
		base, ok := r.basePlan(s, r.files.dir)
		if *v = (Surveyor{base: base}); !ok {
			return nil, nil
		}
		// A fault in the elevation has to be found again next time.
		if len(r.Faults) == before {
			v.source = source
		}
	}
	drawn, drawing := r.drawSound(s, v.base)
	if v.base == nil && drawn == nil {
		return nil, nil
	}
	if v.built == nil || !reflect.DeepEqual(drawn, v.drawn) {
		if haste && v.built != nil && v.base != nil {
			return v.built, &Rebuilding{base: v.base, drawn: drawn}
		}
		v.drawn, v.built = drawn, r.terrainOf(s.Map, overlay(v.base, drawn))
	}
	r.checkInteriors(drawing, v.built)
	return v.built, nil
}

// sourceOf describes all that basePlan reads.
func sourceOf(s *scenario.Scenario, dir string) string {
	source := fmt.Sprint(s.Map.Generate, " ", s.Map.Buildings, " ", s.Map.Seed)
	if s.Map.File == nil {
		return source
	}
	for _, path := range append([]scenario.Path{*s.Map.File}, s.Elevation...) {
		if info, err := os.Stat(Within(dir, path)); err == nil {
			source += fmt.Sprint(" ", info.Size(), " ", info.ModTime())
		}
		source += fmt.Sprintf(" %q", Within(dir, path))
	}
	return source
}

// drawSound draws the shapes that have no fault, and returns those too.
func (r *resolver) drawSound(s *scenario.Scenario, base *plan.Plan) (*plan.Plan, *scenario.Drawing) {
	if s.Map.Draw == nil {
		return nil, nil
	}
	sound, given, drawing := *s, *s.Map, *s.Map.Draw
	sound.Map, given.Draw = &given, &drawing
	if size := drawing.Size; size != nil && (size.Width == 0 || size.Height == 0) {
		drawing.Size = nil
	}
	for {
		faulty := map[string]bool{}
		for _, f := range r.Faults {
			if steps := strings.Split(f.Path, "."); len(steps) >= 4 {
				faulty[strings.Join(steps[:4], ".")] = true
			}
		}
		drawing.Buildings = without(drawing.Buildings, func(b scenario.Building) bool { return b.Broken || faulty[b.Path] })
		drawing.Streets = without(drawing.Streets, func(s scenario.Street) bool { return s.Broken || faulty[s.Path] })
		for _, list := range []*[]scenario.Barrier{&drawing.Walls, &drawing.Fences, &drawing.Hedges} {
			*list = without(*list, func(b scenario.Barrier) bool { return b.Broken || faulty[b.Path] })
		}
		for _, list := range []*[]scenario.Area{&drawing.Water, &drawing.Woods} {
			*list = without(*list, func(a scenario.Area) bool { return a.Broken || faulty[a.Path] })
		}
		before := len(r.Faults)
		if p := r.draw(&sound, base); len(r.Faults) == before {
			return p, &drawing
		}
	}
}

func without[T any](list []T, unwanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), unwanted)
}

// Corners returns the outline of a drawn area as it was written, or that of its rectangle.
func Corners(area scenario.Area) []geo.Vec {
	if area.Outline != nil {
		return vectors(area.Outline)
	}
	centre, half := geo.Vec{X: area.X, Y: area.Y}, geo.Vec{X: area.Width, Y: area.Depth}.Scale(0.5)
	low, high := centre.Sub(half), centre.Add(half)
	return []geo.Vec{low, {X: high.X, Y: low.Y}, high, {X: low.X, Y: high.Y}}
}
