package interior_test

import (
	"math"
	"reflect"
	"slices"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"picket/geo"
	"picket/internal/terrain/interior"
	"picket/internal/terrain/plan"
	"picket/mind"
)

func TestTheStandardBuilding(t *testing.T) {
	layouts, states := map[string]bool{}, map[plan.DoorState]int{}
	for seed := range uint64(50) {
		building := standard()
		building.Seed = seed
		b := sound(t, mapOf(t, nil, building))
		kinds, rooms, entrances := map[mind.OpeningKind]int{}, map[mind.RoomKind]int{}, 0
		for i, o := range b.Openings {
			if kinds[o.Kind]++; o.Kind == mind.Door {
				states[b.Doors[i]]++
				if o.Rooms[1] == mind.Outside {
					entrances++
				}
			}
			if ground := mind.StoreyOf(o.Ends[0].Floor) == 0; o.Kind == mind.Window && o.Passable != ground {
				t.Errorf("seed %d: the window at %v has Passable %t", seed, o.Ends[0], o.Passable)
			}
			if o.Kind == mind.Stairs && (b.Rooms[o.Rooms[0]].Kind != mind.Stairwell || b.Rooms[o.Rooms[1]].Kind != mind.Stairwell) {
				t.Errorf("seed %d: the stairs at %v are not in the stairwell", seed, o.At)
			}
		}
		for _, r := range b.Rooms {
			if rooms[r.Kind]++; len(r.Posts) < 4 && r.Kind == mind.Chamber {
				t.Errorf("seed %d: %s has %d posts", seed, r.Name, len(r.Posts))
			}
		}
		loops := len(b.Openings) - kinds[mind.Window] - len(b.Rooms)
		if rooms[mind.Hallway] != 3 || rooms[mind.Stairwell] != 3 || rooms[mind.Chamber] < 15 || entrances != 2 || loops < 2 || kinds[mind.Window] < 20 {
			t.Errorf("seed %d: rooms %v, openings %v, %d entrances, %d loops", seed, rooms, kinds, entrances, loops)
		}
		layouts[ways(b)] = true
	}
	if len(layouts) < 50 || states[plan.Locked] == 0 || 4*states[plan.Locked] > min(states[plan.Open], states[plan.Shut]) {
		t.Errorf("%d layouts; doors by state %v", len(layouts), states)
	}
}

func TestACourtyardIsLeftOpen(t *testing.T) {
	block := standard()
	block.Parts = []plan.Polygon{rectangle(0, 0, 50, 40)}
	block.Parts[0].Holes = []plan.Ring{polygon(12, 12, 12, 28, 38, 28, 38, 12).Outer}
	b := sound(t, mapOf(t, nil, block))
	area, kinds := 0.0, map[mind.RoomKind]int{}
	for _, r := range b.Rooms {
		area += r.Area
		kinds[r.Kind]++
	}
	if math.Round(area) != 3*(2000-416) || kinds[mind.Hallway] != 3*4 || kinds[mind.Stairwell] != 3*2 || len(b.Rooms) > 3*40 {
		t.Errorf("%g square metres; rooms by kind %v", area, kinds)
	}
}

func TestNoWindowIsBuriedInAHillside(t *testing.T) {
	building := standard()
	slope := func(p geo.Vec) float64 { return 100 + p.Y/2 }
	m := mapOf(t, nil, building)
	b := interior.Build(interior.Site{Building: &building, Clearance: 0.3, Outdoors: m.Mesh.Locate, Solid: m.Solid, Ground: slope})
	var uphill [3]int
	for _, o := range b.Openings {
		if o.Kind == mind.Window && o.At.Y > 11.9 {
			uphill[mind.StoreyOf(o.Ends[0].Floor)]++
		}
	}
	if uphill[0] > 0 || uphill[2] == 0 || b.Storeys[0].Base != slope(b.Openings[b.Outer[0]].At) {
		t.Errorf("uphill windows by storey: %v; the ground floor is at %g m", uphill, b.Storeys[0].Base)
	}
}

func TestPartyWallsAndPassages(t *testing.T) {
	neighbour := plan.Building{Parts: []plan.Polygon{rectangle(20, 0, 30, 12)}, Height: 9}
	passage := plan.Street{Line: []geo.Vec{at(10, -5), at(10, 17)}, Width: 3, Crossing: plan.Passage}
	b := sound(t, mapOf(t, []plan.Street{passage}, standard(), neighbour))
	for _, index := range b.Outer {
		if o := b.Openings[index]; o.At.X > 19.99 {
			t.Errorf("a %s at %v is in the party wall", o.Kind, o.At)
		}
	}
	var areas [3]float64
	for _, r := range b.Rooms {
		areas[mind.StoreyOf(r.Middle.Floor)] += r.Area
	}
	if math.Round(areas[0]) != 204 || math.Round(areas[1]) != 240 {
		t.Errorf("the storeys have areas %v; want the passage out of the ground floor only", areas)
	}
}

func TestBuildingNearSkipsWhatCannotBeEntered(t *testing.T) {
	roof := plan.Building{Parts: []plan.Polygon{rectangle(30, 0, 40, 10)}, Height: 5, Clearance: 4}
	sliver := plan.Building{Parts: []plan.Polygon{rectangle(42, 0, 42.5, 10)}, Height: 5}
	enclosed := plan.Building{Parts: []plan.Polygon{rectangle(5, 4, 9, 8)}, Height: 5}
	m := mapOf(t, nil, enclosed, roof, sliver, standard())
	for p, want := range map[geo.Vec]float64{at(6, 5): 0, at(35, 5): 15, at(42.2, 5): 22.2, at(5000, 5): 4980} {
		if building, metres := m.BuildingNear(p); building != 3 || math.Abs(metres-want) > 1e-9 {
			t.Errorf("near %v: building %d at %g m; want 3 at %g m", p, building, metres, want)
		}
	}
	if building, _ := mapOf(t, nil, roof).BuildingNear(at(35, 5)); building != -1 {
		t.Errorf("found building %d", building)
	}
}

func TestEveryoneGetsTheSameInterior(t *testing.T) {
	m := mapOf(t, nil, standard())
	var got [4]*interior.Building
	var askers sync.WaitGroup
	for i := range got {
		askers.Go(func() { got[i] = m.Interior(0) })
	}
	if askers.Wait(); got[0] == nil || len(slices.Compact(got[:])) != 1 {
		t.Error("the interior was not built exactly once")
	}
}

// anyPolygon is a star or, on a half-metre grid where lines often coincide, a rectangle.
func anyPolygon(t *rapid.T, size float64) plan.Polygon {
	number := func(low, high float64) float64 {
		return low + (high-low)*float64(rapid.IntRange(0, 9973).Draw(t, "share")*7919%9974)/9973
	}
	centre := at(number(-size, size), number(-size, size)).Scale(0.7)
	if rapid.Bool().Draw(t, "square") {
		snap := func(x float64) float64 { return math.Round(2*x) / 2 }
		return rectangle(snap(centre.X), snap(centre.Y), snap(centre.X+number(1, size)), snap(centre.Y+number(1, size)))
	}
	var p plan.Polygon
	for n, i := rapid.IntRange(3, 24).Draw(t, "corners"), 0; i < n; i++ {
		p.Outer = append(p.Outer, centre.Along(geo.Heading(-360*(float64(i)+number(0, 0.4))/float64(n)), number(size/8, size)))
	}
	return p
}

func TestAnyBuildingKeepsItsPromises(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := float64(rapid.IntRange(4, 30).Draw(t, "size"))
		shape := rapid.Custom(func(t *rapid.T) plan.Polygon { return anyPolygon(t, size) })
		point := rapid.Custom(func(t *rapid.T) geo.Vec { return anyPolygon(t, size).Outer[0] })
		building := plan.Building{Height: 9, Levels: rapid.IntRange(0, 3).Draw(t, "levels"), Seed: rapid.Uint64().Draw(t, "seed")}
		building.Parts = append(rapid.SliceOfN(shape, 0, 2).Draw(t, "parts"), rectangle(-2, -2, 2, 2))
		building.Interior = &plan.Interior{}
		for level := range rapid.IntRange(0, 3).Draw(t, "floors") {
			floor := plan.Floor{Level: 2*level - 1, Stairs: rapid.SliceOfN(point, 0, 2).Draw(t, "stairs")}
			for _, p := range rapid.SliceOfN(shape, 0, 6).Draw(t, "rooms") {
				floor.Rooms = append(floor.Rooms, plan.Room{Name: "same", Polygon: p, Open: rapid.Bool().Draw(t, "open")})
				floor.Doors = append(floor.Doors, plan.Door{At: p.Outer[0].Lerp(p.Outer[1], 0.4), Width: float64(rapid.IntRange(0, 5).Draw(t, "width"))})
			}
			building.Interior.Floors = append(building.Interior.Floors, floor)
		}
		var streets []plan.Street
		if line := rapid.SliceOfN(point, 0, 3).Draw(t, "passage"); len(line) > 1 {
			streets = append(streets, plan.Street{Line: line, Width: 2, Crossing: plan.Passage})
		}
		m := mapOf(t, streets, building)
		if m.Interior(0) == nil && streets != nil {
			return // the passage took all the ground floor
		}
		if b, again := sound(t, m), mapOf(t, streets, building).Interior(0); !reflect.DeepEqual(b.Building, again.Building) || !reflect.DeepEqual(b.Walls, again.Walls) {
			t.Fatal("a second build differs")
		}
	})
}

func BenchmarkBuild(b *testing.B) {
	large := standard()
	large.Parts, large.Levels, large.Height = []plan.Polygon{rectangle(0, 0, 120, 40)}, 12, 36
	for name, building := range map[string]plan.Building{"standard": standard(), "largest": large} {
		m := mapOf(b, nil, building)
		site := interior.Site{Building: &building, Clearance: 0.3, Outdoors: m.Mesh.Locate, Solid: m.Solid, Ground: m.Ground}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				interior.Build(site)
			}
		})
	}
}
