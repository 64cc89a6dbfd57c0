package nav

import (
	"math"
	"math/rand/v2"
	"testing"

	"picket/geo"
)

const testSize = 40

func vec(x, y float64) geo.Vec { return geo.Vec{X: x, Y: y} }

func rectangle(x0, y0, x1, y1 float64) []geo.Vec {
	return []geo.Vec{vec(x0, y0), vec(x1, y0), vec(x1, y1), vec(x0, y1)}
}

func mustBuild(tb testing.TB, layout Layout) *Mesh {
	tb.Helper()
	m, err := Build(layout)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

func randomPoint(rng *rand.Rand) geo.Vec {
	return vec(rng.Float64()*(testSize+4)-2, rng.Float64()*(testSize+4)-2)
}

// dirtyLayout makes obstacles that cross themselves, each other and the bounds.
// Two layouts in three lie on a lattice, exactly or nearly, so that walls
// coincide or leave slivers.
func dirtyLayout(rng *rand.Rand) Layout {
	style := rng.IntN(3)
	place := func(p geo.Vec) geo.Vec {
		if style > 0 {
			p = vec(math.Round(p.X), math.Round(p.Y))
		}
		if style > 1 {
			p = p.Along(vec(rng.NormFloat64(), rng.NormFloat64()), 0.01)
		}
		return p
	}
	scribble := func(around geo.Vec, points int, reach float64) (line []geo.Vec) {
		for range points {
			line = append(line, place(around.Along(vec(rng.Float64()-0.5, rng.Float64()-0.5), reach)))
		}
		return line
	}
	layout := Layout{Bounds: geo.Box{Max: vec(testSize, testSize)}, Clearance: []float64{0, 0.3, 0.5}[rng.IntN(3)]}
	for range 1 + rng.IntN(3) {
		var layer Layer
		for range rng.IntN(12) {
			at := randomPoint(rng)
			shape := Shape{Rings: [][]geo.Vec{scribble(at, rng.IntN(8), 12)}}
			if rng.IntN(4) == 0 {
				shape.Rings = append(shape.Rings, scribble(at, 4, 8))
			}
			at = randomPoint(rng)
			house := rectangle(at.X, at.Y, at.X+3, at.Y+2)
			for i, p := range house {
				house[i] = place(p)
			}
			layer.Shapes = append(layer.Shapes, shape, Shape{Rings: [][]geo.Vec{house}})
		}
		for range rng.IntN(5) {
			layer.Strokes = append(layer.Strokes, Stroke{scribble(randomPoint(rng), rng.IntN(5), 20), float64(rng.IntN(2))})
			layer.Openings = append(layer.Openings, Stroke{scribble(randomPoint(rng), 2, 30), float64(rng.IntN(3))})
		}
		layout.Layers = append(layout.Layers, layer)
	}
	return layout
}

// eachLayout runs a check on many random layouts, which fixed seeds choose.
func eachLayout(t *testing.T, count int, check func(*testing.T, *rand.Rand, Layout, *Mesh)) {
	if testing.Short() {
		count /= 10
	}
	for seed := range uint64(count) {
		rng := rand.New(rand.NewPCG(seed, 1))
		layout := dirtyLayout(rng)
		if check(t, rng, layout, mustBuild(t, layout)); t.Failed() {
			t.Fatalf("with seed %d", seed)
		}
	}
}

func randomSpot(rng *rand.Rand, m *Mesh, region int32) geo.Spot {
	spot, _ := m.Nearest(randomPoint(rng), region)
	return spot
}

func lineDistance(p geo.Vec, line []geo.Vec, closed bool) float64 {
	least := math.Inf(1)
	for i, a := range line {
		b := line[min(i+1, len(line)-1)]
		if closed {
			b = line[(i+1)%len(line)]
		}
		least = min(least, p.Dist(a.Lerp(b, p.ShareAlong(a, b))))
	}
	return least
}

func winds(ring []geo.Vec, p geo.Vec) bool {
	winding := int32(0)
	for i, a := range ring {
		b := ring[(i+1)%len(ring)]
		side := b.Sub(a).Cross(p.Sub(a))
		winding += oneIf(a.Y <= p.Y && b.Y > p.Y && side > 0) - oneIf(a.Y > p.Y && b.Y <= p.Y && side < 0)
	}
	return winding != 0
}

// blocked applies the definition of a layout to one point, with the obstacles'
// margins multiplied by stretch and everything solid grown by slack.
func blocked(layout Layout, p geo.Vec, stretch, slack float64) bool {
	if !layout.Bounds.Pad(-slack).Contains(p) {
		return true
	}
	for _, layer := range layout.Layers {
		solid := false
		for _, shape := range layer.Shapes {
			inside := winds(shape.Rings[0], p)
			for i, ring := range shape.Rings {
				inside = inside && (i == 0 || !winds(ring, p))
				solid = solid || lineDistance(p, ring, true) < layout.Clearance*stretch+slack
			}
			solid = solid || inside
		}
		for _, s := range layer.Strokes {
			solid = solid || lineDistance(p, s.Line, false) < (layout.Clearance+s.Width/2)*stretch+slack
		}
		for _, s := range layer.Openings {
			a, b := s.Line[0], s.Line[1]
			ahead, span := a.Toward(b), p.Sub(a)
			if a != b && math.Abs(ahead.Cross(span)) < s.Width/2-slack && ahead.Dot(span) > slack && ahead.Dot(span) < a.Dist(b)-slack {
				solid = false
			}
		}
		if solid {
			return true
		}
	}
	return false
}

// shortest is Dijkstra's algorithm over every pair of waypoints that Cast joins.
func shortest(m *Mesh, from, to geo.Spot) float64 {
	spots := []geo.Spot{to, from}
	for i := range m.corners {
		spots = append(spots, m.waypoint(&m.corners[i]))
	}
	costs, done := make([]float64, len(spots)), make([]bool, len(spots))
	for i := range costs {
		costs[i] = math.Inf(1)
	}
	costs[1] = 0
	for here := 1; here != 0; {
		done[here] = true
		next := 0
		for i, spot := range spots {
			if cost := costs[here] + spot.Dist(spots[here].Vec); cost < costs[i] {
				if _, clear := m.Cast(spots[here], spot.Vec); clear {
					costs[i] = cost
				}
			}
			if !done[i] && costs[i] < costs[next] {
				next = i
			}
		}
		here = next
	}
	return costs[0]
}

// checkSpot fails unless the spot lies in its cell and Locate agrees.
func checkSpot(t *testing.T, m *Mesh, spot geo.Spot) {
	t.Helper()
	if _, ok := m.Locate(spot.Vec); !ok || !m.cells[spot.Cell].holds(m.grid.point(spot.Vec)) {
		t.Errorf("%v is not in its cell (located: %v)", spot, ok)
	}
}
