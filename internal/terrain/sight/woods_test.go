package sight

import (
	"math"
	"runtime"
	"testing"

	"picket/geo"
	"picket/internal/terrain/plan"
)

type disc struct {
	centre geo.Vec
	radius float64
}

func (d disc) ring() plan.Ring {
	var ring plan.Ring
	for bearing := 360.0; bearing > 0; bearing -= 3 {
		ring = append(ring, d.centre.Along(geo.Heading(bearing), d.radius))
	}
	return ring
}

// depth is positive inside the disc.
func (d disc) depth(p geo.Vec) float64 { return d.radius - p.Dist(d.centre) }

func TestWoodsOverlapAndHaveClearings(t *testing.T) {
	s := newScene(0)
	large, clearing, small := disc{geo.Vec{X: 200, Y: -100}, 260}, disc{geo.Vec{X: 60, Y: -40}, 40}, disc{geo.Vec{X: 450, Y: -100}, 90}
	s.plan.Woods = []plan.Polygon{{Outer: large.ring(), Holes: []plan.Ring{clearing.ring()}}, {Outer: small.ring()}}
	f := New(s.plan, nil)
	depth := func(p geo.Vec) float64 { return max(min(large.depth(p), -clearing.depth(p)), small.depth(p)) }
	for range 3000 {
		from, to := s.point(), s.point()
		if d := depth(from); math.Abs(d) > woodPixel && f.InWood(from) != (d > 0) {
			t.Fatalf("InWood is wrong at %v, %v m inside", from, d)
		}
		// The answer lies between those for woods a pixel smaller and a pixel larger, give or take a stride.
		least, most := -woodStride, woodStride
		for share := 0.0005; share < 1; share += 0.001 {
			d := depth(from.Lerp(to, share))
			if d > woodPixel {
				least += from.Dist(to) / 1000
			}
			if d > -woodPixel {
				most += from.Dist(to) / 1000
			}
		}
		if _, got := f.Sight(from, 1.6, to); got < least || got > most {
			t.Fatalf("from %v to %v: %v m of foliage, want %v to %v", from, to, got, least, most)
		}
	}
}

func TestSightClearsTreesInAValley(t *testing.T) {
	valley := &plan.Heights{SouthWest: geo.Vec{X: -400}, Spacing: geo.Vec{X: 400, Y: 1}, Cols: 3, Rows: 1, Metres: []float32{100, 0, 100}}
	f := New(&plan.Plan{Bounds: geo.Box{}.Pad(400), Ground: valley, Woods: []plan.Polygon{{Outer: disc{radius: 100}.ring()}}}, nil)
	_, across := f.Sight(geo.Vec{X: -390}, 1.6, geo.Vec{X: 390})
	_, along := f.Sight(geo.Vec{Y: -390}, 1.6, geo.Vec{Y: 390})
	if across != 0 || math.Abs(along-200) > 5 {
		t.Errorf("foliage is %v m across the valley and %v m along it, want 0 and 200", across, along)
	}
}

func TestAHundredKilometresTakeLittleMemory(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	p := &plan.Plan{Bounds: geo.Box{}.Pad(50_000), Woods: []plan.Polygon{{Outer: disc{radius: 45_000}.ring()}}}
	f := New(p, []Wall{{A: PointAt(p.Bounds.Min), B: PointAt(p.Bounds.Max), Top: 3}})
	runtime.ReadMemStats(&after)
	if megabytes := (after.TotalAlloc - before.TotalAlloc) >> 20; megabytes > 32 {
		t.Errorf("building took %d MB", megabytes)
	}
	if !f.InWood(geo.Vec{X: 30_000}) || f.Walls(geo.Vec{X: 49_000}, geo.Vec{Y: 49_000}, 9) != 1 {
		t.Error("the wood or the wall is missing")
	}
}
