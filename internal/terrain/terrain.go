// Package terrain builds the fixed map that runs share: where people can walk,
// what they can see, where rounds stop, where there is cover and what places are called.
package terrain

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"

	"picket/geo"
	"picket/internal/terrain/nav"
	"picket/internal/terrain/plan"
	"picket/internal/terrain/sight"
	"picket/internal/terrain/sight/grid"
)

// Clearance is the distance in metres that a walker's centre keeps from obstacles.
const Clearance = 0.3

// Map never changes, so goroutines and runs may share it.
type Map struct {
	Plan *plan.Plan
	Mesh *nav.Mesh

	field     *sight.Field
	main      int32
	solids    func() *solids
	gazetteer func() *gazetteer
	interiors func() *interiors
	surfaces  func() *grid.Index[surface]
	derived   sync.Map
}

// Derived returns what a package above this one works out from a map alone. It does so once for each type and map.
func Derived[T any](m *Map, derive func(*Map) *T) *T {
	once, _ := m.derived.LoadOrStore((*T)(nil), sync.OnceValue(func() *T { return derive(m) }))
	return once.(func() *T)()
}

// New builds the map of a plan, which must not change afterwards.
func New(p *plan.Plan) (*Map, error) {
	if err := check(p); err != nil {
		return nil, err
	}
	passages, barriers := newPassages(p), openBarriers(p)
	m := &Map{
		Plan:      p,
		solids:    sync.OnceValue(func() *solids { return newSolids(p, passages) }),
		gazetteer: sync.OnceValue(func() *gazetteer { return newGazetteer(p) }),
		interiors: sync.OnceValue(func() *interiors { return newInteriors(p, passages) }),
		surfaces:  sync.OnceValue(func() *grid.Index[surface] { return newSurfaces(p) }),
	}
	var building sync.WaitGroup
	building.Go(func() { m.field = sight.New(p, walls(p, passages, barriers)) })
	mesh, err := nav.Build(layout(p, passages, barriers))
	building.Wait()
	if err != nil {
		return nil, fmt.Errorf("finding the walkable ground: %w", err)
	}
	m.Mesh = mesh
	regions := mesh.Regions()
	if len(regions) == 0 {
		return nil, errors.New("the map has no ground to walk on")
	}
	for i, region := range regions {
		if region.Area > regions[m.main].Area {
			m.main = int32(i)
		}
	}
	return m, nil
}

// Ground returns the elevation at p.
func (m *Map) Ground(p geo.Vec) float64 { return m.field.Ground(p) }

// InWood reports whether trees stand at p, to the nearest 2 m.
func (m *Map) InWood(p geo.Vec) bool { return m.field.InWood(p) }

// Sight looks from an eye so many metres above the ground at from. hidden is the height
// above the ground at to below which a target cannot be seen, and foliage is the metres
// of wood that the line runs through. Once hidden exceeds 2 m the answer is +Inf and 0.
func (m *Map) Sight(from geo.Spot, eye float64, to geo.Spot) (hidden, foliage float64) {
	return m.field.Sight(from.Vec, eye, to.Vec)
}

// SightPast is Sight, sooner if the wall that the blocker last met is in the way again.
func (m *Map) SightPast(from geo.Spot, eye float64, to geo.Spot, blocker *sight.Blocker) (hidden, foliage float64) {
	return m.field.SightPast(from.Vec, eye, to.Vec, blocker)
}

// Shelter is Sight's hidden height for rounds: hedges and woods do not count.
func (m *Map) Shelter(from geo.Spot, muzzle float64, to geo.Spot) float64 {
	return m.field.Shelter(from.Vec, muzzle, to.Vec)
}

// Flight follows a straight round from elevation z along the unit vector dir, rising by
// slope per metre. It returns the distance, at most reach, at which a wall, a building,
// the ground or the edge of the map stops it.
func (m *Map) Flight(from geo.Spot, z float64, dir geo.Vec, slope, reach float64) float64 {
	return m.field.Flight(from.Vec, z, dir, slope, reach)
}

// Walls counts the solid walls at least 1.5 m high between two spots, up to most.
// A building in the way counts twice.
func (m *Map) Walls(from, to geo.Spot, most int) int { return m.field.Walls(from.Vec, to.Vec, most) }

// Covers appends to buf, nearest first and up to its capacity, standing places within
// radius of near and in its region that protect from a threat.
func (m *Map) Covers(near geo.Spot, radius float64, threat geo.Vec, buf []geo.Cover) []geo.Cover {
	region := m.Mesh.Region(near)
	return m.field.Covers(near.Vec, radius, threat, func(p geo.Vec) (geo.Spot, bool) {
		spot, ok := m.Mesh.Locate(p)
		return spot, ok && m.Mesh.Region(spot) == region
	}, buf)
}

// MainRegion returns the largest walkable region.
func (m *Map) MainRegion() int32 { return m.main }

// Usable returns the nearest spot to p in the main region, and its distance from p.
func (m *Map) Usable(p geo.Vec) (geo.Spot, float64) {
	spot, _ := m.Mesh.Nearest(p, m.main) // the main region is never empty
	return spot, spot.Dist(p)
}

// Pocket is walkable ground that cannot be reached from the main region.
type Pocket struct {
	// Area is in square metres.
	Area float64
	// At is a point inside.
	At geo.Vec
}

// CutOff lists the walkable regions other than the main one, largest first.
// It leaves out slivers of under a square metre.
func (m *Map) CutOff() []Pocket {
	var pockets []Pocket
	for i, region := range m.Mesh.Regions() {
		if int32(i) != m.main && region.Area >= 1 {
			pockets = append(pockets, Pocket{region.Area, region.Inside.Vec})
		}
	}
	slices.SortStableFunc(pockets, func(a, b Pocket) int { return cmp.Compare(b.Area, a.Area) })
	return pockets
}

// Solid reports whether p is inside a building's walls. Passages and the ground under
// open roofs are not. It reads the plan's polygons, so it can check the mesh.
func (m *Map) Solid(p geo.Vec) bool { return m.solids().contain(p) }
