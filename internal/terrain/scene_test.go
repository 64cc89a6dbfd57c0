package terrain

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"picket/geo"
	"picket/internal/terrain/plan"
	"picket/internal/terrain/sight"
	"picket/mind"
)

// drawnPlan has two houses of two storeys, 10 m apart, each with a stairwell to the west of one room. Their windows
// face each other at y = 4. The first has its street door to the south, and a low wall and a tall one beyond that.
func drawnPlan() *plan.Plan {
	p := &plan.Plan{Barriers: []plan.Barrier{wall(1, 0, -10, 5, -10), wall(4, 5, -10, 12, -10)}}
	for _, site := range []struct{ west, window float64 }{{0, 12}, {22, 22}} {
		x, b := site.west, house(site.west, 0, site.west+12, 8)
		b.Levels, b.Height, b.Interior = 2, 6, &plan.Interior{}
		for level := range 2 {
			b.Interior.Floors = append(b.Interior.Floors, plan.Floor{
				Level:   level,
				Rooms:   []plan.Room{{Kind: "stairwell", Polygon: rectangle(x, 0, x+4, 8)}, {Kind: "room", Polygon: rectangle(x+4, 0, x+12, 8)}},
				Doors:   []plan.Door{{At: at(x+4, 4), State: plan.Open}},
				Windows: []plan.Door{{At: at(site.window, 4)}},
			})
		}
		ground := &b.Interior.Floors[0]
		ground.Stairs, ground.Doors = line(x+2, 6), append(ground.Doors, plan.Door{At: at(x+8, 0), State: plan.Open})
		p.Buildings = append(p.Buildings, b)
	}
	return p
}

func on(building int32, storey int, x, y float64) geo.Spot {
	return geo.Spot{Vec: at(x, y), Floor: mind.FloorOf(building, storey)}
}

func outdoors(x, y float64) geo.Spot { return geo.Spot{Vec: at(x, y)} }

func TestLinesThroughDrawnHouses(t *testing.T) {
	s := quarterAround(t, build(t, drawnPlan()), 0)
	for _, c := range []struct {
		name       string
		from, to   geo.Spot
		height     float64
		open, shut bool // whether it shows with the doors so
		walls      int  // with the doors shut
	}{
		{"in one room", on(0, 0, 5, 1), on(0, 0, 11, 7), 0.3, true, true, 0},
		{"through a door", on(0, 0, 2, 4), on(0, 0, 9, 4), 0.3, true, false, 1},
		{"through a wall", on(0, 0, 2, 1), on(0, 0, 9, 1), 1.7, false, false, 1},
		{"in at the street door", outdoors(8, -5), on(0, 0, 8, 6), 0.3, true, false, 1},
		{"standing at a window", outdoors(18, 4), on(0, 0, 11, 4), 1.7, true, true, 0},
		{"prone under a window", outdoors(18, 4), on(0, 0, 11, 4), 0.4, false, false, 0},
		{"at an upper window", outdoors(18, 4), on(0, 1, 11.5, 4), 1.7, true, true, 0},
		{"deep in an upper room", outdoors(15, 4), on(0, 1, 7, 4), 1.7, false, false, 0},
		{"from house to house", on(0, 1, 11, 4), on(1, 1, 23, 4), 1.7, true, true, 0},
		{"from house to house by a door", on(0, 1, 11, 4), on(1, 1, 30, 4), 1.7, true, false, 1},
		{"through a ceiling", on(0, 0, 6, 4), on(0, 1, 9, 4), 1.7, false, false, 2},
		{"up the stairs", on(0, 0, 2, 4.5), on(0, 1, 2, 7), 1.7, true, true, 0},
		{"down the stairs", on(0, 1, 2, 4.5), on(0, 0, 2, 7), 1.7, true, true, 0},
		{"too far from the stairs", on(0, 0, 2, 0.5), on(0, 1, 2, 7), 1.7, false, false, 2},
		{"behind the stairwell's wall", on(0, 0, 4.5, 7), on(0, 1, 2, 7), 1.7, false, false, 3},
	} {
		for state, want := range map[plan.DoorState]bool{plan.Open: c.open, plan.Shut: c.shut, plan.Locked: c.shut} {
			s.setDoors(func() plan.DoorState { return state })
			if got := s.shows(c.from, 1.6, c.to, c.height); got != want {
				t.Errorf("%s, doors %d: shows is %v", c.name, state, got)
			}
			if exposed, hit := s.Shelter(c.from, 1.6, c.to) < c.height, s.arrives(c.from, 1.6, c.to, c.height); exposed != c.open || hit != c.open {
				t.Errorf("%s, doors %d: exposed is %v and hit %v", c.name, state, exposed, hit)
			}
			if there, back := s.Walls(c.from, c.to, 9), s.Walls(c.to, c.from, 9); state != plan.Open && (there != c.walls || back != c.walls) {
				t.Errorf("%s: %d walls there and %d back, want %d", c.name, there, back, c.walls)
			}
		}
	}
}

func TestThrowsInDrawnHouses(t *testing.T) {
	s := quarterAround(t, build(t, drawnPlan()), 0)
	for _, c := range []struct {
		name           string
		doors          plan.DoorState
		from, to, want geo.Spot
	}{
		{"through a door", plan.Open, on(0, 0, 2, 4), on(0, 0, 9, 4), on(0, 0, 9, 4)},
		{"at a shut door", plan.Shut, on(0, 0, 2, 4), on(0, 0, 9, 4), on(0, 0, 3.6, 4)},
		{"at a wall", plan.Open, on(0, 0, 2, 1), on(0, 0, 9, 1), on(0, 0, 3.6, 1)},
		{"in at the street door", plan.Open, outdoors(8, -5), on(0, 0, 8, 6), on(0, 0, 8, 6)},
		{"at the shut street door", plan.Shut, outdoors(8, -5), on(0, 0, 8, 6), outdoors(8, -0.4)},
		{"down from a window", plan.Shut, on(0, 1, 11, 4), outdoors(15, 4), outdoors(15, 4)},
		{"up through a window", plan.Shut, outdoors(18, 4), on(0, 1, 9, 4), on(0, 1, 9, 4)},
		{"wide of a window", plan.Shut, outdoors(18, 7), on(0, 1, 9, 7), outdoors(12.4, 7)},
		{"from house to house", plan.Shut, on(0, 1, 11, 4), on(1, 0, 24, 4), on(1, 0, 24, 4)},
		{"over a house", plan.Shut, outdoors(18, 4), outdoors(-5, 4), outdoors(12.4, 4)},
		{"over a low wall", plan.Shut, outdoors(2, -5), outdoors(2, -11), outdoors(2, -11)},
		{"at a tall wall", plan.Shut, outdoors(8, -5), outdoors(8, -15), outdoors(8, -9.5)},
		{"down the stairs", plan.Shut, on(0, 1, 2, 2), on(0, 0, 2, 7), on(0, 0, 2, 7)},
		{"at the room above", plan.Shut, on(0, 0, 6, 2), on(0, 1, 9, 2), on(0, 0, 9, 2)},
		{"at nothing", plan.Shut, on(0, 0, 6, 2), outdoors(math.NaN(), 0), on(0, 0, 6, 2)},
	} {
		s.setDoors(func() plan.DoorState { return c.doors })
		if got := s.Throw(c.from, 1.8, c.to); got.Floor != c.want.Floor || !(got.Dist(c.want.Vec) < 0.2) {
			t.Errorf("%s: lands at %v, want %v", c.name, got, c.want)
		}
	}
}

func TestRunsKeepTheirOwnInteriors(t *testing.T) {
	m := build(t, drawnPlan())
	first, second := quarterAround(t, m, 0), m.NewScene(nil)
	from, to := outdoors(8, -5), on(0, 0, 8, 6)
	if second.shows(from, 1.6, to, 1.7) || second.Flight(from, 1.5, geo.North, 0, 50) > 5.01 || second.MeshOf(to.Floor) != nil || first.Admit(0) {
		t.Error("admission is not once for each run")
	}
	first.setDoors(func() plan.DoorState { return plan.Locked })
	var snapshot bytes.Buffer
	var changes Changes
	if err := gob.NewEncoder(&snapshot).Encode(first.Changes); err != nil {
		t.Fatal(err)
	}
	if err := gob.NewDecoder(&snapshot).Decode(&changes); err != nil {
		t.Fatal(err)
	}
	if restored := m.NewScene(&changes); restored.shows(from, 1.6, to, 1.7) || !restored.arrives(from, 1.6, to, 1) {
		t.Error("the restored run has lost its interior or its locked door")
	}
	if !second.Admit(0) || !second.shows(from, 1.6, to, 1.7) {
		t.Error("one run's door is locked in another")
	}
}

// eachQuarter checks a property on the drawn houses, a U-shaped block on a steep slope, and parts of a town.
func eachQuarter(t *testing.T, property func(t *rapid.T, s quarter, r *rand.Rand)) {
	block := plan.Building{ID: "block", Height: 9, Levels: 3, Parts: []plan.Polygon{{Outer: line(0, 0, 30, 0, 30, 24, 20, 24, 20, 10, 10, 10, 10, 24, 0, 24)}}}
	slope := &plan.Plan{
		Buildings: []plan.Building{block, house(-18, 0, -6, 12)},
		Barriers:  []plan.Barrier{wall(1.2, -20, -4, 15, -4), {Material: plan.Hedge, Height: 1.8, Line: line(15, -4, 40, -4)}},
		Ground:    &plan.Heights{SouthWest: at(-50, -50), Spacing: at(50, 50), Cols: 3, Rows: 3, Metres: []float32{90, 96, 104, 93, 100, 107, 90, 99, 101}},
	}
	quarters := []quarter{quarterAround(t, build(t, drawnPlan()), 0), quarterAround(t, build(t, slope), 0)}
	for i, town := 0, generated(t, 120); i < 120; i += 20 {
		quarters = append(quarters, quarterAround(t, town, i))
	}
	rapid.Check(t, func(t *rapid.T) {
		s, r := quarters[rapid.IntRange(0, len(quarters)-1).Draw(t, "quarter")], rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		s.setDoors(func() plan.DoorState { return plan.DoorState(r.IntN(3)) })
		for range 40 {
			property(t, s, r)
		}
	})
}

func TestLinesAgreeWithBruteForce(t *testing.T) {
	seen, blocked, blocker := 0, 0, new(sight.Blocker)
	eachQuarter(t, func(t *rapid.T, s quarter, r *rand.Rand) {
		from, to := s.pair(r)
		if r.IntN(2) == 0 {
			from, to = to, from
		}
		eye := 0.3 + 1.4*r.Float64()
		hidden, _ := s.Sight(from, eye, to)
		if again, _ := s.SightPast(from, eye, to, blocker); again != hidden {
			t.Fatalf("%v to %v: a blocker changes %v to %v", from, to, hidden, again)
		}
		if from.Dist(to.Vec) < 0.1 {
			return
		}
		if s.oneStairwell(from, to) { // the oracle has no stairs
			if back, hit := s.shows(to, eye, from, eye), s.arrives(from, eye, to, eye); back != (hidden < eye) || hit != back {
				t.Fatalf("%v to %v at %v by the stairs: hidden %v, seen back %v, hit %v", from, to, eye, hidden, back, hit)
			}
			return
		}
		if free, plain, sure := s.verdict(from, eye, to, eye, true); sure {
			if there, back := hidden < eye, s.shows(to, eye, from, eye); there != back || there != free && (plain || there) {
				t.Fatalf("%v to %v at %v: seen %v, and back %v, want %v", from, to, eye, there, back, free)
			}
			if !free {
				blocked++
			} else if from.Floor != to.Floor {
				seen++
			}
		}
		if free, plain, sure := s.verdict(from, eye, to, eye, false); sure {
			if exposed := s.Shelter(from, eye, to) < eye; exposed != free && (plain || exposed) {
				t.Fatalf("%v to %v at %v: exposed %v, want %v", from, to, eye, exposed, free)
			}
		}
		height := 0.1 + 1.7*r.Float64()
		if free, plain, sure := s.verdict(from, eye, to, height, false); sure {
			if hit := s.arrives(from, eye, to, height); hit != free && (plain || hit) {
				t.Fatalf("%v at %v to %v at %v: hit %v, want %v", from, eye, to, height, hit, free)
			}
		}
	})
	if blocked == 0 || seen < blocked/50 {
		t.Errorf("only %d lines between inside and outside were open, and %d blocked", seen, blocked)
	}
}

func TestThrowsLandOnWalkableGround(t *testing.T) {
	eachQuarter(t, func(t *rapid.T, s quarter, r *rand.Rand) {
		from, to := s.pair(r)
		if r.IntN(2) == 0 {
			from, to = to, from
		}
		rest := s.Throw(from, 1.8, to)
		mesh := s.MeshOf(rest.Floor)
		if spot, ok := mesh.Locate(rest.Vec); !ok || mesh.Region(spot) != mesh.Region(rest) || rest.Floor == 0 && s.Solid(rest.Vec) {
			t.Fatalf("%v to %v: %v is not walkable", from, to, rest)
		}
		if s.oneStairwell(from, to) {
			return
		}
		if rest.Floor != 0 && rest.Floor != from.Floor && mind.BuildingOf(rest.Floor) == mind.BuildingOf(from.Floor) && !s.stage.Apart(0, from.Vec, to.Vec) {
			t.Fatalf("%v to %v: through a floor to %v", from, to, rest)
		}
		if from.Floor != to.Floor || from.Dist(to.Vec) < 0.1 {
			return
		}
		// Within a storey, it passes where a line at chest height does.
		if free, plain, sure := s.verdict(from, 1.3, to, 1.3, true); sure && plain && free != (rest.Floor == to.Floor && rest.Dist(to.Vec) < 0.01) {
			t.Fatalf("%v to %v, open %v: lands at %v", from, to, free, rest)
		}
	})
}

func TestSceneReadsDoNotAllocate(t *testing.T) {
	s, r := quarterAround(t, generated(t, 120), 60), rand.New(rand.NewPCG(1, 1))
	for range 100 {
		from, to := s.pair(r)
		if testing.AllocsPerRun(2, func() {
			s.Sight(from, 1.6, to)
			s.Shelter(to, 1.6, from)
			s.Walls(from, to, 99)
			s.arrives(to, 1.6, from, 1)
			s.Throw(from, 1.8, to)
		}) > 0 {
			t.Fatalf("%v to %v allocates", from, to)
		}
	}
}

// BenchmarkScene asks about pairs in and around a block of three storeys.
func BenchmarkScene(b *testing.B) {
	block := house(-15, -9, 15, 9)
	block.Levels, block.Height = 3, 9
	s, r := quarterAround(b, build(b, &plan.Plan{Buildings: []plan.Building{block}}), 0), rand.New(rand.NewPCG(1, 1))
	ground, upper := mind.FloorOf(0, 0), mind.FloorOf(0, 1)
	for _, c := range []struct {
		name     string
		from, to int32
		oneRoom  bool
	}{{"room", ground, ground, true}, {"storey", ground, ground, false}, {"floors", ground, upper, false}, {"street", upper, 0, false}} {
		var from, to [1024]geo.Spot
		var blockers [len(from)]sight.Blocker
		for i := range from {
			for again := true; again; again = c.oneRoom && s.open[0].RoomOf(from[i]) != s.open[0].RoomOf(to[i]) {
				from[i], to[i] = s.spotOn(r, c.from, geo.Vec{}, 16), s.spotOn(r, c.to, geo.Vec{}, 16)
			}
		}
		run := func(name string, query func(i int)) {
			b.Run(fmt.Sprintf("%s/%s", name, c.name), func(b *testing.B) {
				for i := 0; b.Loop(); i = (i + 1) % len(from) {
					query(i)
				}
			})
		}
		run("Sight", func(i int) { s.Sight(from[i], 1.6, to[i]) })
		run("SightPast", func(i int) { s.SightPast(from[i], 1.6, to[i], &blockers[i]) })
		run("Walls", func(i int) { s.Walls(from[i], to[i], 3) })
		run("Flight", func(i int) { s.Flight(from[i], s.Underfoot(from[i])+1.5, from[i].Toward(to[i].Vec), 0, 500) })
	}
}
