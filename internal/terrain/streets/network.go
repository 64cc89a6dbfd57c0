// Package streets is the one connected network on which civilians walk, and its router.
//
// The network has three layers. Dead ends and the paths to doors are trees. They hang off
// chains, which run from junction to junction. Every junction has a label of hubs, from
// which the shortest walk between any two is read without a search.
package streets

import (
	"slices"

	"picket/geo"
	"picket/internal/terrain"
	"picket/internal/terrain/nav/cdt"
	"picket/internal/terrain/sight/grid"
)

const (
	// perMetre is the unit of length. Whole numbers make sums and ties the same everywhere.
	perMetre  = 100
	unreached = 1 << 30
	// None stands for no point.
	None = -1
)

// Network never changes, so goroutines and runs may share it.
type Network struct {
	// Points can all be reached from each other. Those near each other mostly have close indexes.
	Points []geo.Vec
	// Crossroads are the points at which three or more streets meet.
	Crossroads []int32

	terrain *terrain.Map
	index   *grid.Index[int32]
	core
	hierarchy
	labels
}

// Build makes the network of a map, and returns the point of each lot's door.
// That is None for a lot that cannot be reached from the map's main region.
func Build(m *terrain.Map, lots []Lot) (*Network, []int32) {
	d := newDraft(m)
	d.layStreets()
	d.joinCrossings()
	d.joinFragments()
	degrees := d.degrees()
	doors := d.addDoors(lots)

	n := &Network{terrain: m}
	number := n.number(d, len(degrees))
	for i, door := range doors {
		if door != None {
			doors[i] = number[door]
		}
	}
	for v, degree := range degrees {
		if degree > 2 {
			n.Crossroads = append(n.Crossroads, number[v])
		}
	}
	neighbours := make([][]int32, len(n.Points))
	for _, e := range d.edges {
		if a, b := number[e.a], number[e.b]; a != b && !slices.Contains(neighbours[a], b) {
			neighbours[a], neighbours[b] = append(neighbours[a], b), append(neighbours[b], a)
		}
	}
	n.findCore(neighbours)
	n.contract()
	n.label()
	n.index = indexOf(m.Plan.Bounds, len(n.Points), func(p int32) (a, b geo.Vec) { return n.Points[p], n.Points[p] })
	return n, doors
}

// number fills Points and returns the index of each vertex. The first streetVertices come before
// those of doors, which paths pass by, so that the steps between a path's indexes are small.
func (n *Network) number(d *draft, streetVertices int) []int32 {
	degrees, number := d.degrees(), make([]int32, len(d.spots))
	for _, span := range [][2]int{{0, streetVertices}, {streetVertices, len(d.spots)}} {
		var cells []cdt.Point
		for _, spot := range d.spots[span[0]:span[1]] {
			at := spot.Sub(d.Plan.Bounds.Min)
			cells = append(cells, cdt.Point{X: int32(at.X), Y: int32(at.Y)})
		}
		for _, i := range cdt.HilbertOrder(cells) {
			if v := span[0] + int(i); degrees[v] > 0 {
				number[v] = int32(len(n.Points))
				n.Points = append(n.Points, d.spots[v].Vec)
			}
		}
	}
	return number
}

// span is the length of the leg between two points. It is never 0.
func (n *Network) span(a, b int32) int32 {
	return max(1, int32(float64(n.Points[a].Dist(n.Points[b])*perMetre)+0.5))
}

// Nearest returns the point at which someone standing at p rejoins the streets:
// the nearest to which he can walk straight, if one is close, or else the nearest.
func (n *Network) Nearest(p geo.Vec) int32 {
	const tries = 48
	spot, _ := n.terrain.Usable(p)
	found := nearest(n.index, spot.Vec, tries, func(i int32) float64 { return n.Points[i].Dist(spot.Vec) })
	for _, candidate := range found {
		if _, straight := n.terrain.Mesh.Cast(spot, n.Points[candidate.item]); straight {
			return candidate.item
		}
	}
	return found[0].item
}
