package terrain

import (
	"math"
	"math/rand/v2"
	"testing"

	"picket/geo"
	"picket/internal/terrain/plan"
)

func street(crossing plan.Crossing, xy ...float64) plan.Street {
	return plan.Street{Line: line(xy...), Width: 4, Crossing: crossing}
}

func TestWhatOpensAWall(t *testing.T) {
	for name, c := range map[string]struct {
		streets []plan.Street
		gates   []geo.Vec
		open    bool
	}{
		"nothing":                     {},
		"a gate":                      {gates: line(0, 0), open: true},
		"a street across":             {streets: []plan.Street{street(plan.AtGrade, 0, -9, 0, 9)}, open: true},
		"a slanting street":           {streets: []plan.Street{street(plan.AtGrade, -9, -3, 9, 3)}, open: true},
		"two streets that meet on it": {streets: []plan.Street{street(plan.AtGrade, 0, -9, 0, 0), street(plan.AtGrade, 3, 9, 0, 0)}, open: true},
		"a tunnel":                    {streets: []plan.Street{street(plan.Tunnel, 0, -9, 0, 9)}},
		"a street that ends at it":    {streets: []plan.Street{street(plan.AtGrade, 0, -9, 0, 0)}},
		"a street alongside":          {streets: []plan.Street{street(plan.AtGrade, -40, -0.5, 40, -0.5)}},
		"a street along it":           {streets: []plan.Street{street(plan.AtGrade, -40, 0, 40, 0)}},
		"a street that joins it":      {streets: []plan.Street{street(plan.AtGrade, 0, -9, 0, 0, 40, 0)}},
	} {
		// The wall is straight, has a point at the crossing, or starts and ends there.
		for _, w := range []plan.Barrier{wall(3, -50, 0, 50, 0), wall(3, -50, 0, 0, 0, 50, 0), wall(3, 0, 0, 20, 0, 20, 20, -20, 20, -20, 0, 0, 0)} {
			w.Gates = c.gates
			m := build(t, &plan.Plan{Barriers: []plan.Barrier{w}, Streets: c.streets})
			from, to := at(0, -5), at(0, 5)
			if m.walksStraight(from, to) != c.open || m.sees(from, to) != c.open || (len(m.CutOff()) == 0) != c.open {
				t.Errorf("%s, wall %v: want open = %v", name, w.Line, c.open)
			}
			if m.walksStraight(at(3, -5), at(3, 5)) || m.sees(at(-3, -5), at(-3, 5)) {
				t.Errorf("%s, wall %v: the gap is too wide", name, w.Line)
			}
		}
	}
}

func TestWhatEachBarrierStops(t *testing.T) {
	for material, want := range map[plan.Material][3]bool{
		plan.Wall: {true, true, true}, plan.Hedge: {true, true, false}, plan.Fence: {true}, plan.River: {true}, plan.Stream: {},
	} {
		m := build(t, &plan.Plan{Barriers: []plan.Barrier{{Material: material, Height: 2, Width: 1, Line: line(-20, 0, 20, 0)}}})
		from, to := geo.Spot{Vec: at(0, -5)}, geo.Spot{Vec: at(0, 5)}
		got := [3]bool{!m.walksStraight(from.Vec, to.Vec), !m.sees(from.Vec, to.Vec), m.Shelter(from, 1.5, to) > 0}
		if got != want {
			t.Errorf("material %d stops walkers, sight and rounds: %v, want %v", material, got, want)
		}
	}
}

func TestWhatOpensWater(t *testing.T) {
	for crossing, open := range map[plan.Crossing]bool{plan.Bridge: true, plan.AtGrade: true, plan.Tunnel: false} {
		streets := []plan.Street{street(crossing, 0, -5, 0, 5)}
		for _, p := range []*plan.Plan{
			{Streets: streets, Water: []plan.Polygon{rectangle(-60, -5, 60, 5)}},
			{Streets: streets, Barriers: []plan.Barrier{{Material: plan.River, Width: 10, Line: line(-60, 0, 60, 0)}}},
		} {
			if m := build(t, p); m.walksStraight(at(0, -9), at(0, 9)) != open || m.walksStraight(at(4, -9), at(4, 9)) {
				t.Errorf("crossing %d: want open = %v, and only on the street", crossing, open)
			}
		}
	}
}

func TestAPassageOpensACourtyard(t *testing.T) {
	block := house(-20, -20, 20, 20)
	block.Parts[0].Holes = []plan.Ring{line(-10, -10, -10, 10, 10, 10, 10, -10)}
	closed := build(t, &plan.Plan{Buildings: []plan.Building{block}})
	if pockets := closed.CutOff(); len(pockets) != 1 || math.Abs(pockets[0].Area-19.4*19.4) > 1 || closed.Solid(pockets[0].At) {
		t.Errorf("cut off: %v, want the courtyard", pockets)
	}
	if spot, moved := closed.Usable(at(0, 5)); math.Abs(moved-15.3) > 0.1 || spot.Y < 20 {
		t.Errorf("a place in the courtyard moved %v m to %v", moved, spot)
	}

	m := build(t, &plan.Plan{Buildings: []plan.Building{block}, Streets: []plan.Street{street(plan.Passage, 0, -20, 0, -10)}})
	outside := geo.Spot{Vec: at(0, -30)}
	if !m.walksStraight(outside.Vec, at(0, 0)) || !m.sees(outside.Vec, at(0, 0)) || m.Solid(at(0, -15)) || !m.Solid(at(3, -15)) {
		t.Error("the passage is not open, or is too wide")
	}
	for name, c := range map[string]struct{ got, want float64 }{
		"through":         {m.Flight(outside, 1.5, geo.North, 0, 99), 40},
		"into the lintel": {m.Flight(outside, 4, geo.North, 0, 99), 10},
		"over the roof":   {m.Flight(outside, 9, geo.North, 0, 70), 70},
		"into a side":     {m.Flight(geo.Spot{Vec: at(0, -15)}, 1.5, at(1, 0), 0, 99), 2},
	} {
		if math.Abs(c.got-c.want) > 0.01 {
			t.Errorf("a round %s flies %v m, want %v", name, c.got, c.want)
		}
	}
}

func TestPeopleWalkAndSeeUnderARoof(t *testing.T) {
	roof := house(-5, -5, 5, 5)
	roof.Clearance = 2.5
	m := build(t, &plan.Plan{Buildings: []plan.Building{roof}})
	if !m.walksStraight(at(0, -9), at(0, 9)) || !m.sees(at(0, -9), at(0, 9)) || m.Solid(at(0, 0)) {
		t.Error("the roof is in the way")
	}
	if got := m.Flight(geo.Spot{Vec: at(0, -9)}, 4, geo.North, 0, 50); math.Abs(got-4) > 0.01 {
		t.Errorf("a high round flies %v m, want 4", got)
	}
}

// The mesh, the walls and Solid are made apart, and must agree on crooked passages through overlapping houses.
func TestWalkersSightAndSolidAgree(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	point := func() geo.Vec { return at(60*r.Float64()-30, 60*r.Float64()-30) }
	for range 60 {
		p := &plan.Plan{}
		for range 5 {
			corner := point()
			p.Buildings = append(p.Buildings, house(corner.X-9, corner.Y-7, corner.X+9, corner.Y+7))
		}
		for range 3 {
			p.Streets = append(p.Streets, plan.Street{Line: []geo.Vec{point(), point(), point()}, Width: 5 * r.Float64(), Crossing: plan.Passage})
		}
		m := build(t, p)
		for range 400 {
			from := point()
			to := from.Along(geo.Heading(360*r.Float64()), 15*r.Float64())
			if _, walkable := m.Mesh.Locate(from); !walkable {
				continue
			}
			solid := false
			for share := 0.0; share <= 1; share += 1.0 / 128 {
				solid = solid || m.Solid(from.Lerp(to, share))
			}
			if sees := m.sees(from, to); solid && sees || m.walksStraight(from, to) && (solid || !sees) {
				t.Fatalf("from %v to %v: solid %v, seen %v, in %+v", from, to, solid, sees, p)
			}
		}
	}
}
