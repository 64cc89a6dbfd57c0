package streets

import (
	"cmp"
	"math"
	"slices"

	"picket/geo"
	"picket/internal/terrain"
	"picket/internal/terrain/nav"
	"picket/internal/terrain/sight/grid"
)

const (
	// longestEdge, in metres, gives someone on a long straight street a point nearby to rejoin it at.
	longestEdge = 40.0
	// weld is the distance in metres within which a point on an edge is taken to be its end.
	weld = 0.05
)

// draft is the network while it is drawn. Every edge can be walked straight in the main region.
type draft struct {
	*terrain.Map
	router *nav.Router
	spots  []geo.Spot
	byAt   map[geo.Vec]int32
	edges  []edge
	// index holds the edges as they were at the last settle.
	index *grid.Index[int32]
	cuts  []cut
}

type edge struct{ a, b int32 }

// cut is a vertex on an edge, at which the next settle will part it.
type cut struct {
	edge, vertex int32
	along        float64
}

func newDraft(m *terrain.Map) *draft {
	return &draft{Map: m, router: m.Mesh.NewRouter(), byAt: map[geo.Vec]int32{}}
}

func (d *draft) vertex(spot geo.Spot) int32 {
	v, known := d.byAt[spot.Vec]
	if !known {
		v = int32(len(d.spots))
		d.byAt[spot.Vec], d.spots = v, append(d.spots, spot)
	}
	return v
}

func (d *draft) connect(a, b int32) {
	if a != b {
		d.edges = append(d.edges, edge{a, b})
	}
}

// way returns the corners of a walk on the mesh, with its end, and its length. That is infinite if there is none.
func (d *draft) way(from, to geo.Spot) ([]geo.Spot, float64) {
	corners, ok := d.router.Route(from, to, nil)
	if !ok {
		return nil, math.Inf(1)
	}
	length := 0.0
	for _, corner := range corners {
		length, from = length+from.Dist(corner.Vec), corner
	}
	return corners, length
}

// lay adds the edges of a walk.
func (d *draft) lay(from geo.Spot, corners []geo.Spot) {
	last := d.vertex(from)
	for _, corner := range corners {
		pieces := math.Ceil(from.Dist(corner.Vec) / longestEdge)
		for i := 1.0; i < pieces; i++ {
			if spot, straight := d.Mesh.Cast(d.spots[last], from.Lerp(corner.Vec, i/pieces)); straight {
				next := d.vertex(spot)
				d.connect(last, next)
				last = next
			}
		}
		next := d.vertex(corner)
		d.connect(last, next)
		last, from = next, corner
	}
}

// foot returns the point of an edge that is nearest to p.
func (d *draft) foot(e int32, p geo.Vec) geo.Vec {
	a, b := d.spots[d.edges[e].a].Vec, d.spots[d.edges[e].b].Vec
	return a.Lerp(b, p.ShareAlong(a, b))
}

// spotOn returns the spot of an edge that is nearest to p.
func (d *draft) spotOn(e int32, p geo.Vec) geo.Spot {
	at := d.foot(e, p)
	for _, end := range [...]int32{d.edges[e].a, d.edges[e].b} {
		if d.spots[end].Dist(at) < weld {
			return d.spots[end]
		}
	}
	spot, _ := d.Mesh.Cast(d.spots[d.edges[e].a], at)
	return spot
}

// cut makes a spot on an edge one of its vertices.
func (d *draft) cut(e int32, spot geo.Spot) {
	if v := d.vertex(spot); v != d.edges[e].a && v != d.edges[e].b {
		d.cuts = append(d.cuts, cut{e, v, d.spots[d.edges[e].a].Dist2(spot.Vec)})
	}
}

// settle parts the edges at their cuts, and indexes them anew.
func (d *draft) settle() {
	slices.SortFunc(d.cuts, func(a, b cut) int {
		return cmp.Or(int(a.edge-b.edge), cmp.Compare(b.along, a.along), int(a.vertex-b.vertex))
	})
	for _, c := range d.cuts {
		d.connect(c.vertex, d.edges[c.edge].b)
		d.edges[c.edge].b = c.vertex
	}
	d.cuts = nil
	d.index = indexOf(d.Plan.Bounds, len(d.edges), func(e int32) (a, b geo.Vec) {
		return d.spots[d.edges[e].a].Vec, d.spots[d.edges[e].b].Vec
	})
}

func (d *draft) degrees() []int32 {
	degrees := make([]int32, len(d.spots))
	for _, e := range d.edges {
		degrees[e.a]++
		degrees[e.b]++
	}
	return degrees
}
