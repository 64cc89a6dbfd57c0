package terrain

import (
	"math/rand/v2"
	"testing"

	"picket/geo"
	"picket/internal/terrain/plan"
)

func TestGoingIsThatOfTheEasiestSurface(t *testing.T) {
	m := build(t, &plan.Plan{
		Woods: []plan.Polygon{rectangle(10, -40, 40, 40)},
		Streets: []plan.Street{
			{Class: "track", Line: line(20, -45, 20, 45), Width: 3},
			{Class: "residential", Line: line(-45, 0, 45, 0), Width: 6},
			{Class: "primary", Line: line(-20, -45, -20, 45), Width: 8, Crossing: plan.Tunnel},
		},
	})
	for _, c := range []struct{ x, y, want float64 }{
		{0, 2.9, 1}, {0, -2.9, 1}, {0, 3.1, 1.2}, {20, 0, 1}, {30, 0, 1}, {21, 20, 1.1}, {30, 20, 1.5}, {-20, 20, 1.2}, {-900, 900, 1.2},
	} {
		if got := m.Going(at(c.x, c.y)); got != c.want {
			t.Errorf("at %g, %g the going is %g, not %g", c.x, c.y, got, c.want)
		}
	}
}

func BenchmarkGoing(b *testing.B) {
	m, r := generated(b, 5000), rand.New(rand.NewPCG(1, 2))
	var points [4096]geo.Vec
	for i := range points {
		points[i] = m.nearBuilding(r).Vec
	}
	m.Going(points[0])
	for i := 0; b.Loop(); i++ {
		m.Going(points[i%len(points)])
	}
}
