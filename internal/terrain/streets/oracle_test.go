package streets

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"picket/geo"
	"picket/internal/terrain"
	"picket/internal/terrain/plan"
)

// randomNetwork has streets that cross, touch, repeat, loop and run into buildings and a pond.
func randomNetwork(t *rapid.T) *Network {
	point := rapid.Custom(func(t *rapid.T) geo.Vec {
		return at(float64(rapid.IntRange(-9, 9).Draw(t, "x"))*20, float64(rapid.IntRange(-9, 9).Draw(t, "y"))*20)
	})
	p := &plan.Plan{Bounds: geo.Box{}.Pad(200), Water: []plan.Polygon{square(point.Draw(t, "pond"), 33)}}
	for _, line := range rapid.SliceOfN(rapid.SliceOfN(point, 2, 5), 1, 12).Draw(t, "streets") {
		p.Streets = append(p.Streets, plan.Street{Line: line, Width: 4})
	}
	for _, middle := range rapid.SliceOfN(point, 0, 20).Draw(t, "houses") {
		p.Buildings = append(p.Buildings, plan.Building{Parts: []plan.Polygon{square(middle.Add(at(7, 9)), 6)}, Height: 6})
	}
	n, _ := build(t, p)
	return n
}

// legs lists every edge of the network.
func (n *Network) legs() (legs [][2]int32) {
	for p, at := range n.places {
		if at.parent != None {
			legs = append(legs, [2]int32{int32(p), at.parent})
		}
	}
	for _, c := range n.chains {
		for i := 1; i < len(c); i++ {
			legs = append(legs, [2]int32{c[i-1], c[i]})
		}
	}
	return legs
}

// dijkstra returns the least cost from a point to every other.
func (n *Network) dijkstra(from int32, cost func(a, b geo.Vec) float64) []float64 {
	neighbours := make([][]int32, len(n.Points))
	for _, leg := range n.legs() {
		neighbours[leg[0]], neighbours[leg[1]] = append(neighbours[leg[0]], leg[1]), append(neighbours[leg[1]], leg[0])
	}
	least, done := slices.Repeat([]float64{math.Inf(1)}, len(n.Points)), make([]bool, len(n.Points))
	least[from] = 0
	for next := int(from); next >= 0; {
		done[next] = true
		for _, q := range neighbours[next] {
			least[q] = min(least[q], least[next]+cost(n.Points[next], n.Points[q]))
		}
		next = -1
		for p := range least {
			if !done[p] && (next < 0 || least[p] < least[next]) {
				next = p
			}
		}
	}
	return least
}

func (n *Network) costOf(path []int32, cost func(a, b geo.Vec) float64) (sum float64) {
	for i := 1; i < len(path); i++ {
		sum += cost(n.Points[path[i-1]], n.Points[path[i]])
	}
	return sum
}

// checkPath fails unless the path has the stated ends and length, and keeps to walkable ground.
func (n *Network) checkPath(t rapid.TB, path []int32, from, to int32, metres float64) {
	if path[0] != from || path[len(path)-1] != to || math.Abs(n.costOf(path, geo.Vec.Dist)-metres) > 1+metres/500 {
		t.Fatalf("%v, of %v m, is no path of %v m from %d to %d", path, n.costOf(path, geo.Vec.Dist), metres, from, to)
	}
	for i := 1; i < len(path); i++ {
		a, b := n.Points[path[i-1]], n.Points[path[i]]
		for along := 0.0; along <= a.Dist(b); along++ {
			p := a.Along(a.Toward(b), along)
			if _, off := n.terrain.Usable(p); off > terrain.Clearance || n.terrain.Solid(p) {
				t.Fatalf("the leg from %v to %v leaves the ground at %v", a, b, p)
			}
		}
	}
}

func TestRoutesMatchDijkstra(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := randomNetwork(t)
		r, from := n.NewRouter(), rapid.Int32Range(0, int32(len(n.Points)-1)).Draw(t, "from")
		for i, want := range n.dijkstra(from, geo.Vec.Dist) {
			to := int32(i)
			path, metres, ok := r.Route(from, to, []int32{None})
			if !ok || path[0] != None || math.Abs(metres-want) > 0.3 || r.Metres(to, from) != metres {
				t.Fatalf("to %d: %v, %v m, and %v m back; want %v m", to, ok, metres, r.Metres(to, from), want)
			}
			if i%5 == 0 {
				n.checkPath(t, path[1:], from, to, metres)
			}
		}
	})
}

func TestDetoursMatchDijkstra(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := randomNetwork(t)
		r, point := n.NewRouter(), rapid.Int32Range(0, int32(len(n.Points)-1))
		for range 10 {
			from, to := point.Draw(t, "from"), point.Draw(t, "to")
			var zones []Zone
			for _, p := range rapid.SliceOfN(point, 1, 3).Draw(t, "zones") {
				zones = append(zones, Zone{n.Points[p].Add(at(0.37, 0.11)), float64(rapid.IntRange(5, 70).Draw(t, "radius"))})
			}
			cost := func(a, b geo.Vec) float64 {
				sum := a.Dist(b)
				for _, z := range zones {
					if z.inside(a, b) > 0 && !z.holds(n.Points[from]) && !z.holds(n.Points[to]) {
						return math.Inf(1)
					}
					sum += haste * z.inside(a, b)
				}
				return sum
			}
			least, limit := n.dijkstra(from, cost)[to], patienceFactor*r.Metres(from, to)+patienceMetres
			path, metres, ok := r.Around(from, to, zones, nil)
			if !ok {
				if least*(1+1./greed) < limit {
					t.Fatalf("found no way, but one costs %v", least)
				}
				continue
			}
			n.checkPath(t, path, from, to, metres)
			// Where the limit binds, a dearer way may have to do.
			if got := n.costOf(path, cost); math.IsInf(got, 1) || metres > limit || least < limit && got > least*(1+1./greed)+haste*sway*2 {
				t.Fatalf("the way of %v m costs %v; the best costs %v", metres, got, least)
			}
			if again, _, _ := n.NewRouter().Around(from, to, zones, nil); !slices.Equal(again, path) {
				t.Fatalf("a new router gives %v, not %v", again, path)
			}
		}
	})
}
