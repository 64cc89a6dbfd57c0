package routes

import (
	"math"
	"testing"

	"picket/geo"
	"picket/internal/shareddata"
	"picket/internal/terrain/nav"
)

func build(tb testing.TB, name string) (*problem, *nav.Mesh) {
	tb.Helper()
	p, err := load(shareddata.Path(tb, "paths/"+name))
	if err != nil {
		tb.Fatal(err)
	}
	mesh, err := nav.Build(p.layout())
	if err != nil {
		tb.Fatal(err)
	}
	return p, mesh
}

// touchesWall checks a leg against the grid itself. Touching counts, so a leg
// through a diagonal gap is caught.
func (p *problem) touchesWall(a, b geo.Vec) bool {
	box := geo.BoxOf(a, b)
	for y := int(box.Min.Y); y <= int(box.Max.Y); y++ {
		for x := int(box.Min.X); x <= int(box.Max.X); x++ {
			span, centre := b.Sub(a), geo.Vec{X: float64(x) + 0.5, Y: float64(y) + 0.5}
			if p.rows[y][x] != '.' && math.Abs(span.Cross(centre.Sub(a))) <= (math.Abs(span.X)+math.Abs(span.Y))/2 {
				return true
			}
		}
	}
	return false
}

func TestEveryRouteIsClearAndNearTheGridOptimum(t *testing.T) {
	for _, name := range Maps {
		p, mesh := build(t, name)
		router := mesh.NewRouter()
		for _, q := range p.queries {
			route := q.answer(mesh, router, nil)
			if len(route) == 0 || route[len(route)-1].Vec != q.to {
				t.Fatalf("%s: no route for %v", name, q)
			}
			if metres := length(route); metres > 1.02*q.optimum {
				t.Errorf("%s: the route for %v is %g m long", name, q, metres)
			}
			for i, spot := range route[1:] {
				if _, clear := mesh.Cast(route[i], spot.Vec); !clear || p.touchesWall(route[i].Vec, spot.Vec) {
					t.Errorf("%s: the leg from %v to %v is blocked", name, route[i], spot)
				}
			}
		}
	}
}

func BenchmarkRoute(b *testing.B) {
	for _, name := range Maps {
		p, mesh := build(b, name)
		router := mesh.NewRouter()
		b.Run(name, func(b *testing.B) {
			var route []geo.Spot
			for b.Loop() {
				for _, q := range p.queries {
					route = q.answer(mesh, router, route)
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(p.queries)), "ns/route")
		})
	}
}
