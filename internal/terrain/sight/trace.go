package sight

import (
	"math"

	"picket/geo"
	"picket/internal/terrain/sight/grid"
)

const (
	// Overhead is the height in metres above which nobody shows.
	Overhead = 2.0
	// muffling is the height in metres from which a wall stands between a mouth and an ear.
	muffling = 1.5
)

// line is a segment prepared for testing against many walls.
type line struct {
	from, span geo.Vec
	offset     float64
}

func newLine(from, to geo.Vec) line {
	span := to.Sub(from)
	return line{from, span, span.Cross(from)}
}

// straddledBy reports whether the wall's ends lie on either side of the endless line. Walls
// that share an end agree on which side it lies, so no line slips through their joint.
func (l *line) straddledBy(w *Wall) bool {
	return (l.span.Cross(w.A.Vec()) > l.offset) != (l.span.Cross(w.B.Vec()) > l.offset)
}

// meets returns the share of the line at which it crosses a wall that straddles it.
func (l *line) meets(w *Wall) float64 {
	along := w.B.Vec().Sub(w.A.Vec())
	return w.A.Vec().Sub(l.from).Cross(along) / l.span.Cross(along)
}

// look says what a trace is for.
type look uint8

const (
	// withEyes makes soft walls count.
	withEyes look = 1 << iota
	// targetFirst searches from the target's end: the same answer, sooner if the wall is there.
	targetFirst
)

// Sight looks from an eye, so many metres above the ground, toward another point. hidden is
// the height there below which a target cannot be seen, and foliage the metres of wood in
// between. Once hidden exceeds Overhead the answer is +Inf and 0.
func (f *Field) Sight(from geo.Vec, eye float64, to geo.Vec) (hidden, foliage float64) {
	hidden = f.hidden(from, eye, to, withEyes)
	if hidden > Overhead || f.woods.tileAt == nil {
		return hidden, 0
	}
	return hidden, f.foliage(from, to)
}

// Shelter is Sight's hidden height for rounds, which pass through soft walls and woods.
func (f *Field) Shelter(from geo.Vec, muzzle float64, to geo.Vec) float64 {
	return f.hidden(from, muzzle, to, 0)
}

func (f *Field) hidden(from geo.Vec, eye float64, to geo.Vec, how look) float64 {
	l, hidden := newLine(from, to), 0.0
	z := f.ground.at(from) + eye
	first, last := f.walls.Scaled(from), f.walls.Scaled(to)
	if how&targetFirst != 0 {
		first, last = last, first
	}
	for step := range grid.Walk(first, last) {
		walls := f.walls.In(step.Cell)
		for i := range walls {
			w := &walls[i]
			if !l.straddledBy(w) {
				continue
			}
			t := l.meets(w)
			if !(t > 0 && t < 1) || w.Soft && how&withEyes == 0 {
				continue
			}
			foot, drop := f.ground.at(from.Along(l.span, t))-z, z-f.ground.at(to)
			// A lintel hides a target from the top down, which one height cannot express. It
			// counts if it lies between the two pairs of eyes, and so is the same both ways.
			if w.Bottom > 0 && drop+(foot+float64(w.Bottom))/t > eye {
				continue
			}
			if shadow := drop + (foot+float64(w.Top))/t; shadow > Overhead {
				return math.Inf(1)
			} else if shadow > hidden {
				hidden = shadow
			}
		}
	}
	if f.ground.flat() {
		return hidden
	}
	if crest := f.ground.crest(from, z, to); crest > Overhead {
		return math.Inf(1)
	} else if crest > hidden {
		return crest
	}
	return hidden
}

// Flight follows a straight round from elevation z along the unit vector dir, rising by slope
// per metre. It returns the distance, at most reach, at which a wall, the ground or the
// edge of the map stops it.
func (f *Field) Flight(from geo.Vec, z float64, dir geo.Vec, slope, reach float64) float64 {
	reach = min(reach, toEdge(from.X, dir.X, f.bounds.Min.X, f.bounds.Max.X), toEdge(from.Y, dir.Y, f.bounds.Min.Y, f.bounds.Max.Y))
	if !(reach > 0) || !f.bounds.Contains(from) {
		return 0
	}
	to, climb := from.Along(dir, reach), float64(slope*reach)
	l, stop := newLine(from, to), 1.0
	for step := range grid.Walk(f.walls.Scaled(from), f.walls.Scaled(to)) {
		walls := f.walls.In(step.Cell)
		for i := range walls {
			w := &walls[i]
			if !l.straddledBy(w) || w.Soft {
				continue
			}
			if t := l.meets(w); t > 0 && t < stop {
				height := z + float64(climb*t) - f.ground.at(from.Along(l.span, t))
				if height >= float64(w.Bottom) && height <= float64(w.Top) {
					stop = t
				}
			}
		}
		if stop <= step.Leave {
			break
		}
	}
	reach = float64(reach * stop)
	return float64(reach * f.ground.strike(from, z, from.Along(dir, reach), float64(slope*reach)))
}

// toEdge returns how far a point moving at rate goes before it leaves the range from low to high.
func toEdge(at, rate, low, high float64) float64 {
	switch {
	case rate > 0:
		return (high - at) / rate
	case rate < 0:
		return (low - at) / rate
	}
	return math.Inf(1)
}

// Walls counts the solid walls of head height between two points, up to most.
func (f *Field) Walls(from, to geo.Vec, most int) int {
	l, count := newLine(from, to), 0
	for step := range grid.Walk(f.walls.Scaled(from), f.walls.Scaled(to)) {
		walls := f.walls.In(step.Cell)
		for i := range walls {
			w := &walls[i]
			if !l.straddledBy(w) || w.Soft || w.Bottom > 0 || w.Top < muffling {
				continue
			}
			// A wall lies in several cells, and counts in the one where it is met.
			if t := l.meets(w); t > step.Enter && t <= step.Leave {
				count++
			}
		}
		if count >= most {
			return most
		}
	}
	return count
}
