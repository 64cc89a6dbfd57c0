package sight

import (
	"math"

	"picket/geo"
	"picket/internal/terrain/plan"
	"picket/internal/terrain/sight/grid"
)

// ground is the bilinear surface through a plan's elevation samples. It carries
// on level beyond the outermost ones. With no samples it is flat, at 0.
type ground struct {
	// metres repeats the outermost samples all round, so that every cell has four corners.
	metres           []float32
	cols, rows       int // of cells
	origin, perMetre geo.Vec
}

func newGround(h *plan.Heights) ground {
	if h == nil {
		return ground{}
	}
	metres := make([]float32, 0, (h.Cols+2)*(h.Rows+2))
	for y := -1; y <= h.Rows; y++ {
		row := h.Metres[min(max(y, 0), h.Rows-1)*h.Cols:][:h.Cols]
		metres = append(append(append(metres, row[0]), row...), row[h.Cols-1])
	}
	return ground{metres, h.Cols + 1, h.Rows + 1, h.SouthWest.Sub(h.Spacing), geo.Vec{X: 1 / h.Spacing.X, Y: 1 / h.Spacing.Y}}
}

func (g *ground) flat() bool { return g.cols == 0 }

func (g *ground) scaled(p geo.Vec) geo.Vec {
	return geo.Vec{X: float64((p.X - g.origin.X) * g.perMetre.X), Y: float64((p.Y - g.origin.Y) * g.perMetre.Y)}
}

// patch is the surface over one cell: base + east*x + north*y + twist*x*y.
type patch struct{ base, east, north, twist float64 }

// patch takes the index in metres of the cell's south-west corner.
func (g *ground) patch(corner int) patch {
	m := g.metres[corner:]
	sw, se, nw := float64(m[0]), float64(m[1]), float64(m[g.cols+1])
	return patch{sw, se - sw, nw - sw, float64(m[g.cols+2]) - nw - se + sw}
}

func (p patch) at(x, y float64) float64 {
	return p.base + float64(p.east*x) + float64((p.north+float64(p.twist*x))*y)
}

func (g *ground) at(p geo.Vec) float64 {
	if g.flat() {
		return 0
	}
	return g.sample(p)
}

func (g *ground) sample(p geo.Vec) float64 {
	p = g.scaled(p)
	x, y := grid.Within(p.X, g.cols), grid.Within(p.Y, g.rows)
	return g.patch(y*(g.cols+1)+x).at(p.X-float64(x), p.Y-float64(y))
}

// profile is the elevation along a line within one cell: a + b*t + c*t*t, where
// t is the share of the whole line.
type profile struct{ a, b, c float64 }

func (p profile) at(t float64) float64 { return p.a + float64((p.b+float64(p.c*t))*t) }

// profile takes the line's start and span in cells.
func (g *ground) profile(c grid.Cell, start, span geo.Vec) profile {
	p := g.patch(min(max(c.Y, 0), g.rows-1)*(g.cols+1) + min(max(c.X, 0), g.cols-1))
	x, y := start.X-float64(c.X), start.Y-float64(c.Y)
	slope := geo.Vec{X: p.east + float64(p.twist*y), Y: p.north + float64(p.twist*x)}
	return profile{p.at(x, y), slope.Dot(span), float64(p.twist * span.X * span.Y)}
}

// crest returns the height above the ground at to that the ground hides from an eye so high above it.
// The ground before the share first of the line does not count.
func (g *ground) crest(from geo.Vec, eye float64, to geo.Vec, first float64) float64 {
	start, end := g.scaled(from), g.scaled(to)
	span := end.Sub(start)
	// A line that grazes the ground at t has climbed (ground - z)/t by its end.
	steepest, last, z := math.Inf(-1), 0.0, 0.0
	for step := range grid.Walk(start, end) {
		p := g.profile(step.Cell, start, span)
		if step.Enter == 0 {
			z = p.a + eye
		}
		p.a -= z
		if step.Leave <= first {
			continue
		}
		if step.Enter < first {
			step.Enter = first
		}
		last = p.at(step.Leave) / step.Leave
		climb := last
		// On a patch that bulges, the line may graze between the edges, at t*t = a/c.
		if p.a < p.c*step.Enter*step.Enter && p.a > p.c*step.Leave*step.Leave {
			climb = p.b - float64(2*math.Sqrt(p.a*p.c))
		}
		if climb > steepest {
			steepest = climb
		}
	}
	return steepest - last
}

// strike returns the share of the line at which a round meets the ground, or 1.
// The round starts at elevation z and has risen by climb at the line's end.
func (g *ground) strike(from geo.Vec, z float64, to geo.Vec, climb float64) float64 {
	if g.flat() {
		return profile{-z, -climb, 0}.surfaces(0, 1)
	}
	start, end := g.scaled(from), g.scaled(to)
	for step := range grid.Walk(start, end) {
		p := g.profile(step.Cell, start, end.Sub(start))
		if t := (profile{p.a - z, p.b - climb, p.c}).surfaces(step.Enter, step.Leave); t < 1 {
			return t
		}
	}
	return 1
}

// surfaces returns the first t from enter to leave at which the profile is above zero, or 1.
func (p profile) surfaces(enter, leave float64) float64 {
	gap, slope := p.at(enter), p.b+float64(2*p.c*enter)
	if gap > 0 {
		return enter
	}
	// This form of the quadratic formula holds for a straight profile too.
	if square := float64(slope*slope) - float64(4*p.c*gap); square >= 0 {
		if rate := slope + math.Sqrt(square); rate > 0 {
			if t := enter - 2*gap/rate; t <= leave {
				return t
			}
		}
	}
	return 1
}
