package fuzzy

import "math"

// spline is a membership function made of up to five parabolas or lines. The
// common shapes all fit it, and it is evaluated without a branch.
type spline struct {
	// ends[i] is the last x of pieces[i]. Ends lie a tolerance off the corners,
	// so that an x at a corner falls on the same side as in fuzzylite.
	ends   [4]float64
	pieces [5]piece
}

// piece is level + slope·d + bend·d², where d is x − origin.
type piece struct{ origin, level, slope, bend float64 }

var floor, ceiling = piece{}, piece{level: 1}

func (s *spline) at(x float64) float64 {
	p := &s.pieces[count(x > s.ends[0])+count(x > s.ends[1])+count(x > s.ends[2])+count(x > s.ends[3])]
	d := x - p.origin
	return p.level + float64(d*(p.slope+float64(d*p.bend)))
}

func newSpline(ends []float64, pieces ...piece) spline {
	var s spline
	copy(s.pieces[:], pieces)
	last := math.Inf(-1)
	for i := range s.ends {
		s.ends[i] = math.Inf(1)
		if i < len(ends) {
			// A vertical edge leaves its piece empty.
			last = max(last, ends[i])
			s.ends[i] = last
		}
	}
	return s
}

func (s spline) scaled(height float64) spline {
	for i, p := range s.pieces {
		s.pieces[i] = piece{p.origin, p.level * height, p.slope * height, p.bend * height}
	}
	return s
}

// edge is the line from 0 at foot to 1 at top. A foot at infinity makes a shoulder.
func edge(foot, top float64) piece {
	if math.IsInf(foot, 0) {
		return ceiling
	}
	return piece{origin: foot, slope: 1 / (top - foot)}
}

func triangle(p []float64) spline {
	return newSpline([]float64{min(p[0], p[1]-tolerance), p[1] - tolerance, p[1] + tolerance, p[2]},
		floor, edge(p[0], p[1]), ceiling, edge(p[2], p[1]), floor)
}

func trapezoid(p []float64) spline {
	return newSpline([]float64{min(p[0], p[1]-tolerance), p[1] - tolerance, p[2] + tolerance, p[3] - tolerance},
		floor, edge(p[0], p[1]), ceiling, edge(p[3], p[2]), floor)
}

func rectangle(p []float64) spline {
	return newSpline([]float64{p[0] - tolerance, p[1] + tolerance}, floor, ceiling, floor)
}

func ramp(p []float64) spline {
	foot, top := p[0], p[1]
	if foot < top {
		return newSpline([]float64{foot + tolerance, top - tolerance}, floor, edge(foot, top), ceiling)
	}
	return newSpline([]float64{top + tolerance, foot - tolerance}, ceiling, edge(foot, top), floor)
}

func binary(p []float64) spline {
	start, direction := p[0], p[1]
	if direction > start {
		return newSpline([]float64{start - tolerance}, floor, ceiling)
	}
	return newSpline([]float64{start + tolerance}, ceiling, floor)
}

func sShape(p []float64) spline { return ease(p[0], p[1], 0, 1) }
func zShape(p []float64) spline { return ease(p[0], p[1], 1, 0) }

// ease goes from one level to another along two parabolas.
func ease(start, end, from, to float64) spline {
	bend := 2 * (to - from) / ((end - start) * (end - start))
	return newSpline([]float64{start + tolerance, float64((start + end) / 2), end - tolerance},
		piece{level: from}, piece{origin: start, level: from, bend: bend}, piece{origin: end, level: to, bend: -bend}, piece{level: to})
}
