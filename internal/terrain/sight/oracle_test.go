package sight

import (
	"math"
	"math/rand/v2"

	"picket/geo"
	"picket/internal/terrain/plan"
)

// scene is a random world, and the slow and plain way to trace lines through it.
type scene struct {
	*Field
	*rand.Rand
	plan *plan.Plan
	list []Wall
}

func newScene(seed uint64) *scene {
	s := &scene{Rand: rand.New(rand.NewPCG(seed, 1))}
	corner := geo.Vec{X: float64(seed%3) * 20_000, Y: -300}
	s.plan = &plan.Plan{Bounds: geo.Box{Min: corner, Max: corner.Add(geo.Vec{X: 600, Y: 400})}}
	if seed%2 == 1 {
		// The samples stop short of the east and north edges.
		g := &plan.Heights{SouthWest: corner, Spacing: geo.Vec{X: 45, Y: 60}, Cols: 13, Rows: 7}
		for range g.Cols * g.Rows {
			g.Metres = append(g.Metres, 300+3*s.Float32())
		}
		s.plan.Ground = g
	}
	for range 300 {
		a := s.point()
		w := Wall{A: PointAt(a), B: PointAt(s.around(a, 40)), Top: 0.3 + 3*s.Float32()*s.Float32(), Building: NoBuilding, Soft: s.IntN(4) == 0}
		if s.IntN(8) == 0 {
			w.Bottom, w.Top = 3, 9
		}
		s.list = append(s.list, w)
	}
	s.Field = New(s.plan, s.list)
	return s
}

// point is now and then on the corner of a cell, where rounding could lose a wall.
func (s *scene) point() geo.Vec {
	if s.IntN(5) == 0 {
		return s.plan.Bounds.Min.Along(geo.Vec{X: float64(s.IntN(37)), Y: float64(s.IntN(25))}, cellSide)
	}
	return s.plan.Bounds.Min.Add(geo.Vec{X: 600 * s.Float64(), Y: 400 * s.Float64()})
}

// around returns a point on the map within reach of p, now and then due north, east, south or west.
func (s *scene) around(p geo.Vec, reach float64) geo.Vec {
	for {
		bearing := 360 * s.Float64()
		if s.IntN(4) == 0 {
			bearing = float64(90 * s.IntN(4))
		}
		if q := p.Along(geo.Heading(bearing), reach*s.Float64()); s.plan.Bounds.Contains(q) {
			return q
		}
	}
}

// line returns two points that are not on a wall.
func (s *scene) line(reach float64) (from, to geo.Vec) {
	for {
		from = s.point()
		to = s.around(from, reach)
		grazes := false
		for _, w := range s.list {
			a, b := w.A.Vec(), w.B.Vec()
			grazes = grazes || min(gap(from, a, b), gap(to, a, b), gap(a, from, to), gap(b, from, to)) < 1e-3
		}
		if !grazes {
			return from, to
		}
	}
}

func gap(p, a, b geo.Vec) float64 { return p.Dist(a.Lerp(b, p.ShareAlong(a, b))) }

func (s *scene) elevation(p geo.Vec) float64 {
	g := s.plan.Ground
	if g == nil {
		return 0
	}
	x := geo.Clamp((p.X-g.SouthWest.X)/g.Spacing.X, 0, float64(g.Cols-1))
	y := geo.Clamp((p.Y-g.SouthWest.Y)/g.Spacing.Y, 0, float64(g.Rows-1))
	sum := 0.0
	for row := int(y); row <= min(int(y)+1, g.Rows-1); row++ {
		for col := int(x); col <= min(int(x)+1, g.Cols-1); col++ {
			sum += float64(g.Metres[row*g.Cols+col]) * (1 - math.Abs(x-float64(col))) * (1 - math.Abs(y-float64(row)))
		}
	}
	return sum
}

// crossed calls visit with every wall that the line crosses, and the share of the line there.
func (s *scene) crossed(from, to geo.Vec, visit func(w Wall, t float64)) {
	span := to.Sub(from)
	for _, w := range s.list {
		offset, along := w.A.Vec().Sub(from), w.B.Vec().Sub(w.A.Vec())
		t, u := offset.Cross(along)/span.Cross(along), offset.Cross(span)/span.Cross(along)
		if t > 0 && t < 1 && u > 0 && u < 1 {
			visit(w, t)
		}
	}
}

// slowHidden has no upper limit.
func (s *scene) slowHidden(from geo.Vec, eye float64, to geo.Vec, soft bool) float64 {
	z, hidden := s.elevation(from)+eye, 0.0
	shadow := func(t, height float64) float64 {
		return z + (s.elevation(from.Lerp(to, t))+height-z)/t - s.elevation(to)
	}
	s.crossed(from, to, func(w Wall, t float64) {
		if (soft || !w.Soft) && (w.Bottom == 0 || shadow(t, float64(w.Bottom)) <= eye) {
			hidden = max(hidden, shadow(t, float64(w.Top)))
		}
	})
	for i := 1.0; s.plan.Ground != nil && i <= 2000; i++ {
		hidden = max(hidden, shadow(i/2000, 0))
	}
	return hidden
}
