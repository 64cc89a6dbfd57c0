package landuse

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"picket/geo"
	"picket/internal/shareddata"
	"picket/internal/terrain"
	"picket/internal/terrain/osm"
	"picket/internal/terrain/plan"
	"picket/internal/terrain/town"
)

func at(x, y float64) geo.Vec { return geo.Vec{X: x, Y: y} }

func square(x, y, side float64) plan.Polygon {
	return plan.Polygon{Outer: plan.Ring{at(x, y), at(x+side, y), at(x+side, y+side), at(x, y+side)}}
}

func building(use string, x, y, side float64, levels int) plan.Building {
	return plan.Building{ID: fmt.Sprint(x, y), Use: use, Parts: []plan.Polygon{square(x, y, side)}, Height: 6, Levels: levels}
}

func mapOf(tb rapid.TB, p *plan.Plan, err error) *terrain.Map {
	if err != nil {
		tb.Fatal(err)
	}
	m, err := terrain.New(p)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

func realMap(tb testing.TB, file string) *terrain.Map {
	p, err := osm.Load(shareddata.Path(tb, "maps/"+file))
	return mapOf(tb, p, err)
}

// check holds a town to what the simulation relies on.
func check(t rapid.TB, m *terrain.Map, town *Town) {
	var total Site
	gathers, names := map[int32]bool{}, map[string]bool{"": true}
	for _, s := range town.Sites {
		total.Homes, total.Jobs, total.Errands, total.Seats = total.Homes+s.Homes, total.Jobs+s.Jobs, total.Errands+s.Errands, total.Seats+s.Seats
		gathers[s.District] = gathers[s.District] || s.Gathering
		door := town.Streets.Points[s.Door]
		if _, off := m.Usable(door); off > 0.01 || m.Solid(door) || s.Radius > 0 && door != s.At {
			t.Fatalf("%+v has its door at %v", s, door)
		}
		if min(s.Homes, s.Jobs, s.Errands, s.Seats) < 0 || s.Jobs > 0 && s.Working.Close <= s.Working.Open || s.Errands+s.Seats > 0 && s.Serving.Close <= s.Serving.Open {
			t.Fatalf("%+v lacks hours or has less than no room", s)
		}
	}
	if min(total.Homes, total.Jobs, total.Errands, total.Seats) <= 0 || len(town.Districts) > mostDistricts {
		t.Fatalf("%d districts hold %+v", len(town.Districts), total)
	}
	for i, d := range town.Districts {
		if names[d.Name] || !gathers[int32(i)] {
			t.Fatalf("district %q has no name of its own, or no gathering place", d.Name)
		}
		names[d.Name] = true
	}
	r, dice := town.Streets.NewRouter(), rand.New(rand.NewPCG(1, 2))
	for range min(40, len(town.Sites)) {
		path, _, ok := r.Route(town.Sites[dice.IntN(len(town.Sites))].Door, town.Sites[dice.IntN(len(town.Sites))].Door, nil)
		if !ok {
			t.Fatal("two doors have no route")
		}
		for i := 1; i < len(path); i++ {
			a, b := town.Streets.Points[path[i-1]], town.Streets.Points[path[i]]
			for along := 0.0; along < a.Dist(b); along += 2 {
				p := a.Along(a.Toward(b), along)
				if _, off := m.Usable(p); off > terrain.Clearance || m.Solid(p) {
					t.Fatalf("a walk leaves the ground at %v", p)
				}
			}
		}
	}
}

func TestRealMaps(t *testing.T) {
	files := []string{"village-neudrossenfeld.osm", "indoor-tu-dortmund.osm", "indoor-massy-station.osm.pbf"}
	if !testing.Short() {
		files = append(files, "town-monaco.osm.pbf", "city-queens-village.osm.pbf", "city-vancouver.osm.pbf")
	}
	for _, file := range files {
		t.Run(file, func(t *testing.T) {
			m := realMap(t, file)
			check(t, m, Of(m))
		})
	}
}

func TestGeneratedTowns(t *testing.T) {
	for _, size := range []int{1, 12, 600} {
		p, err := town.Generate(size, 3)
		m := mapOf(t, p, err)
		first, second := Of(m), Of(m)
		check(t, m, first)
		if !slices.Equal(first.Sites, second.Sites) || !reflect.DeepEqual(first.Districts, second.Districts) || !slices.Equal(first.Streets.Points, second.Streets.Points) {
			t.Errorf("a town of %d comes out in two ways", size)
		}
	}
}

func TestDrawnMaps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		half := rapid.SampledFrom([]float64{2, 20, 120}).Draw(t, "half")
		p := &plan.Plan{Bounds: geo.Box{}.Pad(half)}
		place := rapid.Custom(func(t *rapid.T) geo.Vec {
			return at(float64(rapid.IntRange(-9, 9).Draw(t, "x")), float64(rapid.IntRange(-9, 9).Draw(t, "y"))).Scale(half / 10)
		})
		for _, corner := range rapid.SliceOfN(place, 0, 6).Draw(t, "buildings") {
			use := rapid.SampledFrom([]string{"", "house", "garage", "office", "retail"}).Draw(t, "use")
			p.Buildings = append(p.Buildings, building(use, corner.X, corner.Y, half/8, 0))
		}
		for _, line := range rapid.SliceOfN(rapid.SliceOfN(place, 2, 3), 0, 2).Draw(t, "streets") {
			p.Streets = append(p.Streets, plan.Street{Line: line, Width: 3})
		}
		for _, p0 := range rapid.SliceOfN(place, 0, 3).Draw(t, "places") {
			kind := rapid.SampledFrom([]string{"place=square", "amenity=marketplace", "amenity=townhall", "amenity=cafe", "place=suburb"}).Draw(t, "kind")
			p.Places = append(p.Places, plan.Place{Kind: kind, At: p0, Extent: geo.BoxOf(p0)})
		}
		m := mapOf(t, p, nil)
		check(t, m, Of(m))
	})
}

func TestUsesComeFromTags(t *testing.T) {
	p := &plan.Plan{
		Bounds:  geo.Box{}.Pad(300),
		Streets: []plan.Street{{Line: []geo.Vec{at(-250, -8), at(250, -8)}, Width: 5}},
		Areas:   []plan.Area{{Use: "industrial", Polygon: square(90, -5, 40)}},
		Buildings: []plan.Building{
			building("yes", -200, 0, 10, 2), building("yes", -150, 0, 5, 1), building("garage", -100, 0, 12, 1), building("apartments", -50, 0, 20, 4),
			building("office", 0, 0, 30, 10), building("yes", 100, 0, 10, 2), building("civic", 200, 0, 20, 2),
		},
		Places: []plan.Place{
			{Names: []string{"Rosa"}, Kind: "amenity=restaurant", At: at(-45, 5), Hours: "Tu-Su 18:00-01:00"},
			{Kind: "amenity=bar", At: at(5, 5)}, {Kind: "amenity=bench", At: at(-195, 5)}, {Kind: "amenity=townhall", At: at(210, -2)},
		},
	}
	sites := Of(mapOf(t, p, nil)).Sites
	var uses []string
	for _, s := range sites[:6] {
		uses = append(uses, s.Use)
	}
	if want := []string{Home, Eatery, Eatery, Industry, Civic, Square}; !slices.Equal(uses, want) {
		t.Fatalf("got %v, want %v", uses, want)
	}
	if flats := sites[1]; flats.Name != "Rosa" || flats.Serving != (Hours{18, 25}) || flats.Seats == 0 || flats.Homes < 5*sites[0].Homes {
		t.Errorf("flats over a restaurant: %+v", flats)
	}
	if block := sites[2]; block.Serving.Open < 16 || block.Working.Open > 10 {
		t.Errorf("offices over a bar: %+v", block)
	}
	if before := sites[5]; !before.Gathering || before.At.Dist(sites[4].At) > forecourt {
		t.Errorf("before the town hall: %+v", before)
	}
}
