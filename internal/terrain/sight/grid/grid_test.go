package grid

import (
	"iter"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"picket/geo"
)

func randomPoint(r *rand.Rand, reach float64) geo.Vec {
	p := geo.Vec{X: reach * (2*r.Float64() - 1), Y: reach * (2*r.Float64() - 1)}
	if r.IntN(3) == 0 {
		return geo.Vec{X: math.Round(p.X), Y: math.Round(p.Y)}
	}
	return p
}

func TestWalkTilesTheLine(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 20_000 {
		a, b, reached := randomPoint(r, 4), randomPoint(r, 4), 0.0
		for step := range Walk(a, b) {
			corner := geo.Vec{X: float64(step.X), Y: float64(step.Y)}
			square := geo.BoxOf(corner, corner.Add(geo.Vec{X: 1, Y: 1})).Pad(1e-9)
			if step.Enter != reached || !square.Contains(a.Lerp(b, step.Enter)) || !square.Contains(a.Lerp(b, step.Leave)) {
				t.Fatalf("from %v to %v: %+v after %v", a, b, step, reached)
			}
			reached = step.Leave
		}
		if reached != 1 {
			t.Fatalf("from %v to %v the walk ends at %v", a, b, reached)
		}
	}
}

func TestIndexFindsEverySegmentNearAPoint(t *testing.T) {
	const margin = 3
	r := rand.New(rand.NewPCG(2, 2))
	lattice := NewLattice(geo.Box{}.Pad(127), 2) // its last column ends a block
	var segments [][2]geo.Vec
	for range 60 {
		a := randomPoint(r, 150)
		segments = append(segments, [2]geo.Vec{a, a.Add(randomPoint(r, 40))})
	}
	index := NewIndex(lattice, segments, func(s [2]geo.Vec) iter.Seq[Cell] { return lattice.Beside(s[0], s[1], margin) })
	for range 20_000 {
		p := randomPoint(r, 127)
		filed := index.In(index.CellAt(p))
		for _, s := range segments {
			distance := p.Dist(s[0].Lerp(s[1], p.ShareAlong(s[0], s[1])))
			if has := slices.Contains(filed, s); distance < margin && !has || distance > 10 && has && (geo.Box{}).Pad(120).Contains(p) {
				t.Fatalf("%v is %v from %v, and filed there: %v", s, distance, p, has)
			}
		}
	}
}
