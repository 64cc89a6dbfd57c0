package nav

import (
	"math/rand/v2"
	"slices"
	"testing"

	"picket/geo"
)

func TestMeshMatchesTheDefinition(t *testing.T) {
	eachLayout(t, 300, func(t *testing.T, rng *rand.Rand, layout Layout, m *Mesh) {
		for range 500 {
			p := randomPoint(rng)
			// A mitre reaches 1.57 times the clearance from its corner.
			if _, free := m.Locate(p); free && blocked(layout, p, 1, -0.001) || !free && !blocked(layout, p, 1.57, 0.02) {
				t.Errorf("%v walkable: %v", p, free)
			}
		}
		for i, region := range m.Regions() {
			if checkSpot(t, m, region.Inside); m.Region(region.Inside) != int32(i) {
				t.Errorf("region %d does not hold its own spot", i)
			}
		}
	})
}

func TestNearestIsNearest(t *testing.T) {
	eachLayout(t, 100, func(t *testing.T, rng *rand.Rand, _ Layout, m *Mesh) {
		for range 30 {
			p, region := randomPoint(rng).Scale(1+float64(rng.IntN(2)*100)), rng.Int32N(int32(len(m.Regions()))+1)-1
			spot, ok := m.Nearest(p, region)
			if checkSpot(t, m, spot); !ok || region != AnyRegion && m.Region(spot) != region {
				t.Errorf("no spot in region %d near %v", region, p)
			}
			for triangle, in := range m.Triangles() {
				// Nobody can stand in the tip of a needle, so needles do not count.
				middle := triangle[0].Lerp(triangle[1], 0.5).Lerp(triangle[2], 1./3)
				if lineDistance(middle, triangle[:], true) < middle.Dist(triangle[0])/200 {
					continue
				}
				if gap := lineDistance(p, triangle[:], true); (in == region || region == AnyRegion) && gap < spot.Dist(p)-0.1 {
					t.Errorf("%v is %g from region %d, not %g", p, gap, region, spot.Dist(p))
				}
			}
		}
	})
}

func TestMovesNeverCrossWalls(t *testing.T) {
	eachLayout(t, 100, func(t *testing.T, rng *rand.Rand, layout Layout, m *Mesh) {
		spot := randomSpot(rng, m, AnyRegion)
		region := m.Region(spot)
		for range 50 {
			aim := randomPoint(rng)
			end, clear := m.Cast(spot, aim)
			if checkSpot(t, m, end); clear != (end.Vec == aim) {
				t.Errorf("cast to %v ends at %v, clear: %v", aim, end, clear)
			}
			if p := spot.Lerp(end.Vec, rng.Float64()); blocked(layout, p, 1, -0.001) {
				t.Errorf("cast from %v to %v crosses %v", spot, end, p)
			}
			for range 100 {
				next := m.Slide(spot, spot.Along(spot.Toward(aim), 0.3))
				if checkSpot(t, m, next); m.Region(next) != region || next.Dist(spot.Vec) > 0.301 {
					t.Errorf("slid from %v to %v", spot, next)
				}
				spot = next
			}
		}
	})
}

// checkRoute walks each leg in one cast and in small steps, and returns the length.
func checkRoute(t *testing.T, m *Mesh, from geo.Spot, route []geo.Spot) (length float64) {
	t.Helper()
	for _, next := range route {
		checkSpot(t, m, next)
		length += from.Dist(next.Vec)
		for walker := from; walker.Vec != next.Vec; {
			if _, clear := m.Cast(walker, next.Vec); !clear {
				t.Errorf("the leg from %v to %v is blocked for a walker at %v", from, next, walker)
				return length
			}
			walker = m.Slide(walker, walker.Lerp(next.Vec, min(1, 0.4/walker.Dist(next.Vec))))
			if walker.Dist(next.Vec) < 1e-9 {
				break
			}
		}
		from = next
	}
	return length
}

func TestRoutesCanBeWalked(t *testing.T) {
	eachLayout(t, 300, func(t *testing.T, rng *rand.Rand, _ Layout, m *Mesh) {
		router := m.NewRouter()
		for range 100 {
			from := randomSpot(rng, m, AnyRegion)
			to := randomSpot(rng, m, m.Region(from))
			route, ok := router.Route(from, to, nil)
			if !ok || route[len(route)-1] != to {
				t.Errorf("no route from %v to %v", from, to)
			}
			checkRoute(t, m, from, route)
		}
	})
}

func TestRoutesAreShortAndRepeatable(t *testing.T) {
	eachLayout(t, 60, func(t *testing.T, rng *rand.Rand, layout Layout, m *Mesh) {
		router := m.NewRouter()
		for range 5 {
			from := randomSpot(rng, m, AnyRegion)
			to := randomSpot(rng, m, m.Region(from))
			route, _ := router.Route(from, to, nil)
			if length, best := checkRoute(t, m, from, route), shortest(m, from, to); length > 1.02*best+berth {
				t.Errorf("from %v to %v is %g, but %g is possible", from, to, length, best)
			}
			if fresh, _ := mustBuild(t, layout).NewRouter().Route(from, to, nil); !slices.Equal(route, fresh) {
				t.Errorf("a used router gives %v and a new one %v", route, fresh)
			}
		}
	})
}
