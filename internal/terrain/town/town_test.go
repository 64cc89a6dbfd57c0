package town_test

import (
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"picket/geo"
	"picket/internal/terrain"
	"picket/internal/terrain/plan"
	"picket/internal/terrain/town"
)

func generate(t testing.TB, buildings int, seed uint64) *plan.Plan {
	t.Helper()
	p, err := town.Generate(buildings, seed)
	if err != nil {
		t.Fatal(err)
	}
	if len(p.Buildings) != buildings {
		t.Fatalf("seed %d: %d buildings, want %d", seed, len(p.Buildings), buildings)
	}
	return p
}

// eachTown checks towns on both sides of every size at which the generator changes.
func eachTown(t *testing.T, check func(p *plan.Plan, m *terrain.Map, fail func(string, ...any))) {
	seeds := uint64(8)
	if testing.Short() {
		seeds = 1
	}
	for _, size := range []int{1, 2, 19, 20, 21, 59, 60, 150, 299, 300, 800} {
		for seed := range seeds {
			seed += uint64(size)
			p := generate(t, size, seed)
			m, err := terrain.New(p)
			if err != nil {
				t.Fatal(err)
			}
			check(p, m, func(format string, args ...any) {
				t.Errorf("%d buildings, seed %d: "+format, append([]any{size, seed}, args...)...)
			})
		}
	}
}

func TestSizeLimits(t *testing.T) {
	for _, size := range []int{-1, 0, town.MaxBuildings + 1} {
		if _, err := town.Generate(size, 1); err == nil || !strings.Contains(err.Error(), "from 1 to 500000") {
			t.Errorf("%d buildings: got %v", size, err)
		}
	}
}

func TestSeedDecidesTheTown(t *testing.T) {
	if !reflect.DeepEqual(generate(t, 400, 7), generate(t, 400, 7)) {
		t.Error("one seed gave two towns")
	}
	if reflect.DeepEqual(generate(t, 400, 7).Buildings, generate(t, 400, 8).Buildings) {
		t.Error("two seeds gave one town")
	}
}

func TestLandmarksCanBeReached(t *testing.T) {
	eachTown(t, func(p *plan.Plan, m *terrain.Map, fail func(string, ...any)) {
		names := []string{"Market Square", "North Gate", "East Gate", "South Gate", "West Gate"}
		if len(p.Buildings) >= 20 {
			names = append(names, "Town Hall", "Fire Station", "Church", "School", "Station")
		}
		for i, name := range names {
			at, err := m.Find(name)
			if _, moved := m.Usable(at); err != nil || moved > 0 {
				fail("%s is %.1f m from usable ground (%v)", name, moved, err)
			}
			if 1 <= i && i <= 4 && at.Unit().Dot(geo.Heading(float64(90*(i-1)))) < 0.7 {
				fail("%s lies at %v", name, at)
			}
		}
	})
}

func TestStreetsAndYardsAreOpen(t *testing.T) {
	eachTown(t, func(p *plan.Plan, m *terrain.Map, fail func(string, ...any)) {
		for _, street := range p.Streets {
			for i := 1; i < len(street.Line); i++ {
				a, b := street.Line[i-1], street.Line[i]
				if inner := p.Bounds.Pad(-1); !inner.Contains(a) || !inner.Contains(b) {
					continue
				}
				from, moved := m.Usable(a)
				if _, ok := m.Mesh.Cast(from, b); moved > 0 || !ok {
					fail("%s %q is blocked at %v", street.Class, street.Name, a)
				}
			}
		}
		if pockets := m.CutOff(); len(pockets) > 0 && pockets[0].Area > 100 {
			fail("%.0f square metres are cut off at %v", pockets[0].Area, pockets[0].At)
		}
	})
}

func TestBuildingsStandInsideTheFields(t *testing.T) {
	eachTown(t, func(p *plan.Plan, _ *terrain.Map, fail func(string, ...any)) {
		for _, b := range p.Buildings {
			ring, area := b.Parts[0].Outer, 0.0
			for i, at := range ring {
				area += at.Cross(ring[(i+1)%len(ring)]) / 2
				if !p.Bounds.Pad(-150).Contains(at) {
					fail("%s stands in the fields", b.ID)
				}
			}
			if area < 15 {
				fail("%s has an anticlockwise area of %.1f", b.ID, area)
			}
		}
	})
}

func TestEveryTownHasHomesWorkAndFood(t *testing.T) {
	for _, size := range []int{20, 100, 1000} {
		p := generate(t, size, 1)
		for _, kind := range []string{"shop=", "office=", "amenity=restaurant"} {
			if !slices.ContainsFunc(p.Places, func(place plan.Place) bool { return strings.HasPrefix(place.Kind, kind) }) {
				t.Errorf("%d buildings: no %s", size, kind)
			}
		}
		if !slices.ContainsFunc(p.Buildings, func(b plan.Building) bool { return b.Use == "house" }) {
			t.Errorf("%d buildings: no house", size)
		}
	}
}

func TestLargeTown(t *testing.T) {
	p := generate(t, 30_000, math.MaxUint64)
	if len(p.Water) == 0 || len(p.Woods) == 0 || !slices.ContainsFunc(p.Streets, func(s plan.Street) bool { return s.Crossing == plan.Bridge }) {
		t.Error("want a river, a bridge and woods")
	}
	seen := map[string]bool{}
	for _, place := range p.Places {
		for _, name := range place.Names {
			if seen[name] && place.Kind != "highway=primary" {
				t.Errorf("two places are called %q", name)
			}
			seen[name] = true
		}
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, size := range []int{800, 50_000, town.MaxBuildings} {
		b.Run(strconv.Itoa(size), func(b *testing.B) {
			for b.Loop() {
				generate(b, size, 1)
			}
		})
	}
}
