package nav

import (
	"math"

	"picket/geo"
	"picket/internal/terrain/nav/cdt"
)

const (
	// perMetre is the finest power of two at which MaxSpan fits 31 bits, so that
	// cdt.Side is exact. A grid unit is 0.06 mm.
	perMetre = 1 << 14
	// gridMargin is how far, in metres, the grid reaches beyond the bounds.
	gridMargin = 2
)

// grid maps metres to the integers on which every decision is made. Vertices
// have even coordinates and spots odd ones, so nobody ever stands on a vertex.
type grid struct{ geo.Box }

func newGrid(bounds geo.Box) grid {
	box := bounds.Pad(gridMargin)
	box.Min = geo.Vec{X: math.Floor(box.Min.X), Y: math.Floor(box.Min.Y)}
	return grid{box}
}

// coarse returns the vertex nearest to p, with its coordinates halved.
func (g *grid) coarse(p geo.Vec) cdt.Point {
	p = p.Sub(g.Min).Scale(perMetre / 2)
	return cdt.Point{X: int32(p.X + 0.5), Y: int32(p.Y + 0.5)}
}

// point returns the grid point that stands for p, which the grid must contain.
func (g *grid) point(p geo.Vec) cdt.Point {
	return cdt.Point{X: int32((p.X-g.Min.X)*perMetre) | 1, Y: int32((p.Y-g.Min.Y)*perMetre) | 1}
}

// vec returns p in metres.
func (g *grid) vec(p cdt.Point) geo.Vec { return g.Min.Add(offset(cdt.Point{}, p)) }

// offset returns b - a in metres.
func offset(a, b cdt.Point) geo.Vec {
	return geo.Vec{X: float64(b.X - a.X), Y: float64(b.Y - a.Y)}.Scale(1.0 / perMetre)
}

// distance returns the metres from a to b.
func distance(a, b cdt.Point) float64 {
	return float64(math.Sqrt(float64(cdt.Ahead(a, b, b))) * (1.0 / perMetre))
}

// limit returns the point at which the line from inside to p leaves the grid,
// or p if it does not. A p that is not finite gives inside.
func (g *grid) limit(inside, p geo.Vec) geo.Vec {
	if g.Contains(p) {
		return p
	}
	span, box := p.Sub(inside), g.Pad(-gridMargin/2)
	share := 1.0
	if span.X != 0 {
		share = min(share, max((box.Min.X-inside.X)/span.X, (box.Max.X-inside.X)/span.X))
	}
	if span.Y != 0 {
		share = min(share, max((box.Min.Y-inside.Y)/span.Y, (box.Max.Y-inside.Y)/span.Y))
	}
	if p = inside.Along(span, share); g.Contains(p) {
		return p
	}
	return inside
}
