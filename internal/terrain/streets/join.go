package streets

import (
	"cmp"
	"math"
	"slices"

	"picket/geo"
	"picket/internal/terrain/sight/grid"
)

// nearMiss is the gap in metres across which a dead end is taken to meet another street.
const nearMiss = 4.0

// joinCrossings makes junctions where streets cross or nearly meet without sharing a point.
// The mesh has one level, so a bridge meets the street beneath it too.
func (d *draft) joinCrossings() {
	for i, e := range d.edges {
		a, b := d.spots[e.a].Vec, d.spots[e.b].Vec
		for cell := range d.index.InBox(geo.BoxOf(a, b)) {
			for _, j := range d.index.In(cell) {
				other := d.edges[j]
				if int(j) <= i || other.a == e.a || other.a == e.b || other.b == e.a || other.b == e.b {
					continue
				}
				if at, ok := crossing(a, b, d.spots[other.a].Vec, d.spots[other.b].Vec); ok && d.index.CellAt(at) == cell {
					if spot := d.spotOn(int32(i), at); spot.Dist(at) < weld {
						d.cut(int32(i), spot)
						d.cut(j, spot)
					}
				}
			}
		}
	}
	d.settle()
	for v, degree := range d.degrees() {
		if degree == 1 {
			d.joinDeadEnd(int32(v))
		}
	}
	d.settle()
}

// crossing returns the point at which the segments ab and pq meet.
func crossing(a, b, p, q geo.Vec) (geo.Vec, bool) {
	first, second := b.Sub(a), q.Sub(p)
	turn := first.Cross(second)
	s, t := p.Sub(a).Cross(second)/turn, p.Sub(a).Cross(first)/turn
	return a.Lerp(b, s), math.Abs(turn) > 1e-6 && s >= 0 && s <= 1 && t >= 0 && t <= 1
}

func (d *draft) joinDeadEnd(v int32) {
	end := d.spots[v]
	found := within(d.index, end.Vec, nearMiss, func(e int32) float64 { return d.foot(e, end.Vec).Dist(end.Vec) })
	own := slices.IndexFunc(found, func(m match) bool { return d.edges[m.item].a == v || d.edges[m.item].b == v })
	behind := d.edges[found[own].item].a + d.edges[found[own].item].b - v
	ahead := d.spots[behind].Toward(end.Vec)
	for i, m := range found {
		spot := d.spotOn(m.item, end.Vec)
		if i == own || spot.Sub(end.Vec).Dot(ahead) < -weld {
			continue
		}
		if _, straight := d.Mesh.Cast(end, spot.Vec); straight {
			d.cut(m.item, spot)
			d.connect(v, d.vertex(spot))
			return
		}
	}
}

// pieces says which vertices are connected: each points towards its piece's representative.
type pieces []int32

func (p pieces) of(v int32) int32 {
	for p[v] != v {
		p[v], v = p[p[v]], p[p[v]]
	}
	return v
}

// pieces also returns how many there are, and the one with the most edges.
func (d *draft) pieces() (p pieces, count int, largest int32) {
	p = make(pieces, len(d.spots))
	for v := range p {
		p[v] = int32(v)
	}
	for _, e := range d.edges {
		p[p.of(e.a)] = p.of(e.b)
	}
	sizes := make([]int, len(p))
	for _, e := range d.edges {
		piece := p.of(e.a)
		if sizes[piece]++; sizes[piece] == 1 {
			count++
		}
		if sizes[piece] > sizes[largest] {
			largest = piece
		}
	}
	return p, count, largest
}

// gap lies between a vertex and an edge of another piece.
type gap struct {
	from int32
	match
}

// joinFragments links the pieces of street through the mesh, across the narrowest gaps first.
func (d *draft) joinFragments() {
	for reach := cellSide / 2; reach < unreached/perMetre; reach *= 2 {
		p, count, largest := d.pieces()
		if count <= 1 {
			return
		}
		for _, g := range d.gaps(p, largest, reach) {
			from, to := p.of(g.from), p.of(d.edges[g.item].a)
			if from == to {
				continue
			}
			spot := d.spotOn(g.item, d.spots[g.from].Vec)
			if corners, length := d.way(d.spots[g.from], spot); length <= detourFactor*reach {
				d.cut(g.item, spot)
				d.lay(d.spots[g.from], corners)
				p[from] = to
			}
		}
		d.settle()
	}
}

// gaps lists, narrowest first, the gaps up to reach wide that lead out of each piece but the largest.
func (d *draft) gaps(p pieces, largest int32, reach float64) []gap {
	// One vertex speaks for those around it, which keeps wide searches few.
	type patch struct {
		piece int32
		grid.Cell
	}
	var gaps []gap
	seen := map[patch]bool{}
	for _, e := range d.edges {
		for _, v := range [...]int32{e.a, e.b} {
			at := d.spots[v].Vec
			here := patch{p.of(v), grid.Cell{X: int(4 * at.X / reach), Y: int(4 * at.Y / reach)}}
			if here.piece == largest || seen[here] {
				continue
			}
			seen[here] = true
			found := within(d.index, at, reach, func(other int32) float64 {
				if p.of(d.edges[other].a) == here.piece {
					return math.Inf(1)
				}
				return d.foot(other, at).Dist(at)
			})
			if len(found) > 0 {
				gaps = append(gaps, gap{v, found[0]})
			}
		}
	}
	slices.SortStableFunc(gaps, func(a, b gap) int { return cmp.Compare(a.distance, b.distance) })
	return gaps
}
