package terrain

import (
	"iter"

	"picket/geo"
	"picket/internal/terrain/sight/grid"
)

// searchCell is the side in metres of the cells in which the plan's parts find each other.
const searchCell = 64

// segment is one straight piece of a line or an outline.
type segment struct{ a, b geo.Vec }

func (s segment) at(t float64) geo.Vec {
	if t == 1 {
		return s.b // exactly, so that neighbours still meet
	}
	return s.a.Lerp(s.b, t)
}

func (s segment) distance(p geo.Vec) float64 { return p.Dist(s.at(p.ShareAlong(s.a, s.b))) }

// crossing returns the share of s at which it meets o, if it does.
func (s segment) crossing(o segment) (float64, bool) {
	span, other, gap := s.b.Sub(s.a), o.b.Sub(o.a), o.a.Sub(s.a)
	t, u := gap.Cross(other)/span.Cross(other), gap.Cross(span)/span.Cross(other)
	return t, t >= 0 && t <= 1 && u >= 0 && u <= 1
}

// apart returns the least distance between two segments.
func (s segment) apart(o segment) float64 {
	if _, crosses := s.crossing(o); crosses {
		return 0
	}
	return min(s.distance(o.a), s.distance(o.b), o.distance(s.a), o.distance(s.b))
}

// segments yields the pieces of a line that have any length, each with the index of its first point.
func segments(line []geo.Vec) iter.Seq2[int, segment] {
	return func(yield func(int, segment) bool) {
		for i := 0; i+1 < len(line); i++ {
			if line[i] != line[i+1] && !yield(i, segment{line[i], line[i+1]}) {
				return
			}
		}
	}
}

// band is a segment with room on either side, and its place in the list that it came from.
type band struct {
	segment
	margin       float64
	owner, index int
}

func indexBands(bounds geo.Box, bands []band) *grid.Index[band] {
	lattice := grid.NewLattice(bounds, searchCell)
	return grid.NewIndex(lattice, bands, func(b band) iter.Seq[grid.Cell] { return lattice.Beside(b.a, b.b, b.margin) })
}

// touching yields the bands that s enters, some of them more than once.
func touching(bands *grid.Index[band], s segment) iter.Seq[band] {
	return func(yield func(band) bool) {
		box := geo.BoxOf(s.a, s.b)
		for cell := range bands.Beside(s.a, s.b, 0) {
			for _, b := range bands.In(cell) {
				if box.Overlaps(geo.Box{Min: b.a, Max: b.a}.Extend(b.b).Pad(b.margin)) && s.apart(b.segment) <= b.margin && !yield(b) {
					return
				}
			}
		}
	}
}
