package terrain

import (
	"math"
	"math/rand/v2"
	"testing"

	"picket/geo"
	"picket/internal/terrain/plan"
)

func (m *Map) coversAt(p geo.Vec, radius float64, threat geo.Vec) []geo.Cover {
	near, _ := m.Usable(p)
	return m.Covers(near, radius, threat, make([]geo.Cover, 0, 64))
}

func TestALowWallCoversSeveral(t *testing.T) {
	m := build(t, &plan.Plan{Barriers: []plan.Barrier{wall(1, -10, 0, 10, 0)}})
	covers := m.coversAt(at(0, 3), 15, at(0, 45))
	if len(covers) != 10 {
		t.Errorf("%d places along 20 m, want 10", len(covers))
	}
	for _, c := range covers {
		if c.Y > 0 || c.Y < -1 || !c.Fire || c.Side != 0 || math.Abs(c.Height-1) > 0.05 {
			t.Errorf("%+v is not a place to fire from behind the wall", c)
		}
	}
}

func TestABuildingGivesTwoCornersAndHidesTheRest(t *testing.T) {
	m := build(t, &plan.Plan{Buildings: []plan.Building{house(-5, -5, 5, 5)}})
	for bearing := 0.0; bearing < 360; bearing += 5 {
		threat, corners, hidden := geo.Heading(bearing).Scale(20), 0, 0
		for _, c := range m.coversAt(at(0, -6), 20, threat) {
			if c.Side == 0 && c.Height == 2 && !c.Fire {
				hidden++
				continue
			}
			corners++
			shoulder := c.Toward(threat).Right().Scale(0.1)
			if !c.Fire || c.Height != 0 || math.Abs(c.Side-0.5) > 0.1 || m.sees(threat, c.Add(shoulder)) == m.sees(threat, c.Sub(shoulder)) {
				t.Errorf("threat at %v: %+v is not half behind a corner", threat, c)
			}
		}
		// A threat that looks almost along a wall leaves no room at that corner.
		wantCorners := 2
		if math.Abs(min(math.Abs(threat.X), math.Abs(threat.Y))-5) < 3 {
			wantCorners = 1
		}
		if corners < wantCorners || corners > 2 || hidden < 2 {
			t.Errorf("threat at %v: %d corners and %d hidden places", threat, corners, hidden)
		}
	}
}

func TestNoCoverFromHedgesOrBeyondAFence(t *testing.T) {
	hedge, fence := wall(2, -10, 5, 10, 5), wall(1, -50, -5, 50, -5)
	hedge.Material, fence.Material = plan.Hedge, plan.Fence
	m := build(t, &plan.Plan{Barriers: []plan.Barrier{hedge, fence, wall(1, -10, -8, 10, -8)}})
	if covers := m.coversAt(at(0, 0), 15, at(0, 45)); len(covers) > 0 {
		t.Errorf("got %+v", covers)
	}
}

func TestACrestCovers(t *testing.T) {
	ridge := &plan.Heights{SouthWest: at(0, -50), Spacing: at(1, 50), Cols: 1, Rows: 3, Metres: []float32{0, 4, 0}}
	m := build(t, &plan.Plan{Ground: ridge})
	covers := m.coversAt(at(0, 0), 10, at(0, 45))
	for _, c := range covers {
		if c.Y >= 0 || !c.Fire {
			t.Errorf("%+v is not just behind the crest", c)
		}
	}
	if len(covers) == 0 {
		t.Error("no cover behind the crest")
	}
}

func TestCoversInATownKeepTheirPromises(t *testing.T) {
	m, r, total := generated(t, 400), rand.New(rand.NewPCG(3, 4)), 0
	for range 2000 {
		near, threat := m.nearBuilding(r), m.nearBuilding(r)
		kept := geo.Cover{Height: -1}
		covers := m.Covers(near, 12, threat.Vec, append(make([]geo.Cover, 0, 9), kept))
		if covers[0] != kept || cap(covers) != 9 {
			t.Fatal("the buffer was not appended to")
		}
		last := 0.0
		for _, c := range covers[1:] {
			spot, walkable := m.Mesh.Locate(c.Vec)
			if !walkable || m.Mesh.Region(spot) != m.main || m.Solid(c.Vec) || c.Dist(near.Vec) < last || c.Dist(near.Vec) > 12 {
				t.Fatalf("%+v is out of place near %v", c, near)
			}
			if math.Abs(c.Height-min(2, m.Shelter(threat, 1.5, c.Spot))) > 0.001 || c.Height == 0 && c.Side == 0 || c.Fire && !m.sees(c.Vec, threat.Vec) {
				t.Fatalf("%+v is wrong about the threat at %v", c, threat)
			}
			last = c.Dist(near.Vec)
			total++
		}
	}
	if total < 5000 {
		t.Errorf("only %d places found", total)
	}
}

func TestQueriesDoNotAllocate(t *testing.T) {
	m, r, buf := generated(t, 400), rand.New(rand.NewPCG(5, 6)), make([]geo.Cover, 0, 8)
	if n := testing.AllocsPerRun(200, func() {
		from, to := m.nearBuilding(r), m.nearBuilding(r)
		m.Sight(from, 1.6, to)
		m.Shelter(from, 1.5, to)
		m.Flight(from, m.Ground(from.Vec)+1.5, from.Toward(to.Vec), 0, 300)
		m.Walls(from, to, 3)
		m.Covers(from, 10, to.Vec, buf)
	}); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
