package terrain

import (
	"math/rand/v2"
	"slices"
	"testing"

	"picket/geo"
	"picket/internal/terrain/plan"
	"picket/internal/terrain/town"
)

func at(x, y float64) geo.Vec { return geo.Vec{X: x, Y: y} }

func line(xy ...float64) []geo.Vec {
	var points []geo.Vec
	for pair := range slices.Chunk(xy, 2) {
		points = append(points, at(pair[0], pair[1]))
	}
	return points
}

func rectangle(west, south, east, north float64) plan.Polygon {
	return plan.Polygon{Outer: line(west, south, east, south, east, north, west, north)}
}

func house(west, south, east, north float64) plan.Building {
	return plan.Building{Parts: []plan.Polygon{rectangle(west, south, east, north)}, Height: 8}
}

func wall(height float64, xy ...float64) plan.Barrier {
	return plan.Barrier{Material: plan.Wall, Height: height, Width: 0.3, Line: line(xy...)}
}

// build gives a plan without bounds a square of 100 m.
func build(tb testing.TB, p *plan.Plan) *Map {
	tb.Helper()
	if p.Bounds == (geo.Box{}) {
		p.Bounds = geo.Box{}.Pad(50)
	}
	m, err := New(p)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

func generated(tb testing.TB, buildings int) *Map {
	tb.Helper()
	p, err := town.Generate(buildings, 3)
	if err != nil {
		tb.Fatal(err)
	}
	return build(tb, p)
}

func (m *Map) sees(from, to geo.Vec) bool {
	hidden, _ := m.Sight(geo.Spot{Vec: from}, 1.6, geo.Spot{Vec: to})
	return hidden < 1.6
}

// walksStraight reports whether nothing stands between two points.
func (m *Map) walksStraight(from, to geo.Vec) bool {
	spot, ok := m.Mesh.Locate(from)
	if ok {
		_, ok = m.Mesh.Cast(spot, to)
	}
	return ok
}

// nearBuilding returns a usable spot in the built-up part of a map.
func (m *Map) nearBuilding(r *rand.Rand) geo.Spot {
	for {
		corner := m.Plan.Buildings[r.IntN(len(m.Plan.Buildings))].Parts[0].Outer[0]
		if spot, ok := m.around(r, corner, 20*r.Float64()); ok {
			return spot
		}
	}
}

// around tries one spot at a distance from p.
func (m *Map) around(r *rand.Rand, p geo.Vec, distance float64) (geo.Spot, bool) {
	spot, ok := m.Mesh.Locate(p.Along(geo.Heading(360*r.Float64()), distance))
	return spot, ok && m.Mesh.Region(spot) == m.main
}
