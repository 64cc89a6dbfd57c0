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
	plan.Heights
	perMetre geo.Vec
}

func newGround(heights *plan.Heights) ground {
	if heights == nil {
		return ground{}
	}
	return ground{*heights, geo.Vec{X: 1 / heights.Spacing.X, Y: 1 / heights.Spacing.Y}}
}

func (g *ground) flat() bool { return g.Cols == 0 }

func (g *ground) scaled(p geo.Vec) geo.Vec {
	return geo.Vec{X: float64((p.X - g.SouthWest.X) * g.perMetre.X), Y: float64((p.Y - g.SouthWest.Y) * g.perMetre.Y)}
}

// patch is the surface over one cell: base + east*x + north*y + twist*x*y.
type patch struct{ base, east, north, twist float64 }

func (g *ground) patch(c grid.Cell) patch {
	west, east := min(max(c.X, 0), g.Cols-1), min(max(c.X+1, 0), g.Cols-1)
	south, north := min(max(c.Y, 0), g.Rows-1)*g.Cols, min(max(c.Y+1, 0), g.Rows-1)*g.Cols
	sw, se := float64(g.Metres[south+west]), float64(g.Metres[south+east])
	nw, ne := float64(g.Metres[north+west]), float64(g.Metres[north+east])
	return patch{sw, se - sw, nw - sw, ne - nw - se + sw}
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
	c := grid.Cell{X: grid.Within(p.X, g.Cols), Y: grid.Within(p.Y, g.Rows)}
	return g.patch(c).at(geo.Clamp(p.X-float64(c.X), 0, 1), geo.Clamp(p.Y-float64(c.Y), 0, 1))
}

// profile is the elevation along a line within one cell: a + b*t + c*t*t, where
// t is the share of the whole line.
type profile struct{ a, b, c float64 }

func (p profile) at(t float64) float64 { return p.a + float64((p.b+float64(p.c*t))*t) }

// profile takes the line's start and span in cells.
func (g *ground) profile(c grid.Cell, start, span geo.Vec) profile {
	p, x, y := g.patch(c), start.X-float64(c.X), start.Y-float64(c.Y)
	slope := geo.Vec{X: p.east + float64(p.twist*y), Y: p.north + float64(p.twist*x)}
	return profile{p.at(x, y), slope.Dot(span), float64(p.twist * span.X * span.Y)}
}

// crest returns the height above the ground at to that the ground hides from an eye at elevation z.
func (g *ground) crest(from geo.Vec, z float64, to geo.Vec) float64 {
	start, end := g.scaled(from), g.scaled(to)
	span := end.Sub(start)
	// A line that grazes the ground at t has climbed (ground - z)/t by its end.
	steepest, last := math.Inf(-1), 0.0
	for step := range grid.Walk(start, end) {
		p := g.profile(step.Cell, start, span)
		p.a -= z
		if step.Leave == 0 {
			continue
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
