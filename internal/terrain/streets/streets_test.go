package streets

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"picket/geo"
	"picket/internal/terrain"
	"picket/internal/terrain/plan"
)

func at(x, y float64) geo.Vec { return geo.Vec{X: x, Y: y} }

func square(middle geo.Vec, half float64) plan.Polygon {
	return plan.Polygon{Outer: plan.Ring{middle.Add(at(-half, -half)), middle.Add(at(half, -half)), middle.Add(at(half, half)), middle.Add(at(-half, half))}}
}

func street(line ...geo.Vec) plan.Street { return plan.Street{Line: line, Width: 4} }

func houses(middles ...geo.Vec) (all []plan.Building) {
	for _, middle := range middles {
		all = append(all, plan.Building{Parts: []plan.Polygon{square(middle, 5)}, Height: 6})
	}
	return all
}

// build gives every building a door.
func build(tb rapid.TB, p *plan.Plan) (*Network, []int32) {
	p.Bounds = geo.Box{}.Pad(200)
	m, err := terrain.New(p)
	if err != nil {
		tb.Fatal(err)
	}
	var lots []Lot
	for _, b := range p.Buildings {
		lots = append(lots, Lot{b.Parts[0].Middle(), b.Parts[0].Outer})
	}
	return Build(m, lots)
}

func TestAPathHoldsOnlyItsBends(t *testing.T) {
	n, doors := build(t, &plan.Plan{
		Streets:   []plan.Street{street(at(-150, 0), at(150, 0))},
		Buildings: houses(at(-100, 15), at(-50, 15), at(0, -15), at(100, -15)),
	})
	path, metres, _ := n.NewRouter().Route(doors[0], doors[3], nil)
	if len(path) != 4 || math.Abs(metres-218.8) > 0.05 || n.Points[doors[0]].Dist(at(-100, 10-doorstep)) > 0.01 {
		t.Errorf("got %v, of %v m, from %v", path, metres, n.Points[doors[0]])
	}
}

func TestHowStreetsJoin(t *testing.T) {
	closed, motorway := street(at(-100, 0), at(0, 100)), street(at(-100, 0), at(0, 100))
	closed.NoWalking, motorway.Class = true, "motorway"
	for name, c := range map[string]struct {
		others []plan.Street
		metres float64
	}{
		"crossing":  {[]plan.Street{street(at(0, 100), at(0, -50))}, 200},
		"near miss": {[]plan.Street{street(at(0, 100), at(0, 3)), street(at(0, 100), at(100, 0))}, 200},
		"fragment":  {[]plan.Street{street(at(0, 100), at(0, 60))}, 200},
		"shortcut":  {[]plan.Street{street(at(0, 100), at(0, 0)), street(at(-100, 0), at(0, 100))}, 141.4},
		"closed":    {[]plan.Street{street(at(0, 100), at(0, 0)), closed, motorway}, 200},
	} {
		n, _ := build(t, &plan.Plan{Streets: append(c.others, street(at(-100, 0), at(100, 0)))})
		if got := n.NewRouter().Metres(n.Nearest(at(-100, 0)), n.Nearest(at(0, 100))); math.Abs(got-c.metres) > 0.1 {
			t.Errorf("%s: %v m, want %v", name, got, c.metres)
		}
	}
}

func TestAnIslandIsLeftOut(t *testing.T) {
	lake := square(at(0, 100), 80)
	lake.Holes = []plan.Ring{square(at(0, 100), 20).Outer}
	_, doors := build(t, &plan.Plan{
		Streets: []plan.Street{street(at(-100, 0), at(100, 0)), street(at(-10, 88), at(10, 88))},
		Water:   []plan.Polygon{lake}, Buildings: houses(at(0, 100), at(0, -20)),
	})
	if doors[0] != None || doors[1] == None {
		t.Errorf("got doors %v", doors)
	}
}

func TestNearestPrefersAPointInPlainView(t *testing.T) {
	n, _ := build(t, &plan.Plan{
		Streets:  []plan.Street{street(at(-100, 0), at(0, 0), at(100, 0), at(100, 20), at(0, 20))},
		Barriers: []plan.Barrier{{Material: plan.Fence, Line: []geo.Vec{at(-90, 3), at(90, 3)}, Width: 0.1}},
	})
	if got := n.Points[n.Nearest(at(0, 5))]; got != at(0, 20) {
		t.Errorf("got %v", got)
	}
}

func TestAroundLeavesAZoneByTheShortestWay(t *testing.T) {
	n, _ := build(t, &plan.Plan{Streets: []plan.Street{street(at(-50, 0), at(150, 0), at(150, 100), at(-70, 100), at(-70, 0), at(-50, 0))}})
	r, from, to := n.NewRouter(), n.Nearest(at(-50, 0)), n.Nearest(at(150, 0))
	for _, c := range []struct {
		zones  []Zone
		metres float64
	}{
		{nil, 200}, {[]Zone{{at(0, 0), 55}}, 440}, {[]Zone{{at(50, 0), 20}}, 440}, {[]Zone{{at(50, 100), 20}}, 200}, {[]Zone{{at(50, 50), 60}}, 0},
	} {
		if _, metres, ok := r.Around(from, to, c.zones, nil); ok != (c.metres > 0) || math.Abs(metres-c.metres) > 0.1 {
			t.Errorf("%v: %v m, %v; want %v m", c.zones, metres, ok, c.metres)
		}
	}
}

func TestMetresInsideAZone(t *testing.T) {
	for _, c := range [][4]float64{{-20, 20, 3, 8}, {0, 20, 3, 4}, {-1, 1, 0, 2}, {-20, 20, 6, 0}, {6, 20, 0, 0}} {
		if got := (Zone{Radius: 5}).inside(at(c[0], c[2]), at(c[1], c[2])); math.Abs(got-c[3]) > 1e-9 {
			t.Errorf("%v: got %v", c, got)
		}
	}
}
