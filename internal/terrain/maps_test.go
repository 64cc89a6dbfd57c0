package terrain

import (
	"math/rand/v2"
	"testing"

	"picket/geo"
	"picket/internal/shareddata"
	"picket/internal/terrain/osm"
	"picket/internal/terrain/plan"
	"picket/internal/terrain/srtm"
)

// realMap is a map in the shared data, and its elevation tile if there is one.
type realMap struct{ file, tile string }

var (
	village   = realMap{"village-neudrossenfeld.osm", "N50E011.hgt.zip"}
	monaco    = realMap{"town-monaco.osm.pbf", "N43E007.hgt.zip"}
	vancouver = realMap{file: "city-vancouver.osm.pbf"}
	queens    = realMap{file: "city-queens-village.osm.pbf"}
)

func (r realMap) load(tb testing.TB) *plan.Plan {
	tb.Helper()
	if testing.Short() && r != village {
		tb.Skip("a large map")
	}
	p, err := osm.Load(shareddata.Path(tb, "maps/"+r.file))
	if err == nil && r.tile != "" {
		p.Ground, err = srtm.Load([]string{shareddata.Path(tb, "maps/"+r.tile)}, p.Origin, p.Bounds)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

// streetsInMain returns the share of the streets above ground, by length, that the main region holds.
func (m *Map) streetsInMain() float64 {
	var reached, all float64
	for _, street := range m.Plan.Streets {
		for _, s := range segments(street.Line) {
			if street.Crossing == plan.Tunnel || !m.Plan.Bounds.Contains(s.at(0.5)) {
				continue
			}
			all += s.a.Dist(s.b)
			if _, moved := m.Usable(s.at(0.5)); moved <= street.Width/2 {
				reached += s.a.Dist(s.b)
			}
		}
	}
	return reached / all
}

// blindShare returns how often the ground alone keeps two people 10 to 50 m apart from seeing each other.
func (m *Map) blindShare(tb testing.TB) float64 {
	const pairs = 5000
	bare, r, blind := build(tb, &plan.Plan{Bounds: m.Plan.Bounds, Ground: m.Plan.Ground}), rand.New(rand.NewPCG(1, 1)), 0.0
	for range pairs {
		from := m.nearBuilding(r).Vec
		if !bare.sees(from, from.Along(geo.Heading(360*r.Float64()), 10+40*r.Float64())) {
			blind++
		}
	}
	return blind / pairs
}

func TestRealMaps(t *testing.T) {
	for _, source := range []realMap{village, monaco, vancouver, queens} {
		t.Run(source.file, func(t *testing.T) {
			m := build(t, source.load(t))
			streets, blind := m.streetsInMain(), m.blindShare(t)
			t.Logf("%.2f %% of streets in the main region; the ground parts %.2f %% of near pairs", 100*streets, 100*blind)
			if streets < 0.98 || blind > 0.01 {
				t.Error("want 98 % of streets, and 1 % of pairs at most")
			}
			r := rand.New(rand.NewPCG(1, 1))
			for range 20_000 {
				from := m.nearBuilding(r)
				to, _ := m.Mesh.Cast(from, from.Along(geo.Heading(360*r.Float64()), 30))
				if m.Solid(to.Vec) || m.Walls(from, to, 1) > 0 {
					t.Fatalf("the walk from %v to %v enters a wall", from, to)
				}
			}
		})
	}
}
