package terrain

import (
	"cmp"
	"math"
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
)

// touch is the distance in metres within which two things are taken to meet.
const touch = 0.05

// contact is a point where a street or a gate meets a barrier.
type contact struct {
	along       float64 // metres from the barrier's start
	width       float64 // of the gap that it would open
	left, right bool    // the sides of the barrier to which it leads
}

// fenceLine is a wall, fence or hedge, and what meets it.
type fenceLine struct {
	plan.Barrier
	along    []float64 // metres from the start to each point
	contacts []contact
}

// openBarriers returns the walls, fences and hedges, cut into the pieces that
// stand between their gates and the streets that cross them.
func openBarriers(p *plan.Plan) []plan.Barrier {
	var fences []fenceLine
	var bands []band
	for _, b := range p.Barriers {
		b.Line = slices.Compact(slices.Clone(b.Line))
		if b.Material == plan.River || b.Material == plan.Stream || len(b.Line) < 2 {
			continue
		}
		along := make([]float64, len(b.Line))
		for i, s := range segments(b.Line) {
			along[i+1] = along[i] + s.a.Dist(s.b)
			bands = append(bands, band{s, touch, len(fences), i})
		}
		fences = append(fences, fenceLine{Barrier: b, along: along})
	}
	index := indexBands(p.Bounds, bands)
	for _, street := range p.Streets {
		if street.Crossing == plan.Tunnel {
			continue
		}
		for _, s := range segments(street.Line) {
			for b := range touching(index, s) {
				fences[b.owner].meet(b, s, street.Width)
			}
		}
	}
	// A gate opens every barrier that it stands on, such as a fence drawn along a hedge.
	for _, owner := range p.Barriers {
		for _, gate := range owner.Gates {
			for b := range touching(index, segment{gate, gate}) {
				f := &fences[b.owner]
				f.contacts = append(f.contacts, contact{f.along[b.index] + b.a.Dist(gate), narrowestOpening, true, true})
			}
		}
	}
	var pieces []plan.Barrier
	for i := range fences {
		pieces = fences[i].appendPieces(pieces)
	}
	return pieces
}

func (f *fenceLine) closed() bool { return f.Line[0] == f.Line[len(f.Line)-1] }

// meet notes where a segment of a street touches a segment of the barrier.
func (f *fenceLine) meet(b band, street segment, width float64) {
	points := []geo.Vec{street.a, street.b, b.a, b.b}
	if t, ok := b.crossing(street); ok {
		points = append(points, b.at(t))
	}
	// The more a street runs along a barrier, the less it takes out of it.
	width = max(narrowestOpening, width*math.Abs(street.a.Toward(street.b).Cross(b.a.Toward(b.b))))
	for _, at := range points {
		if b.distance(at) <= touch && street.distance(at) <= touch {
			first, second := f.side(b, at, street.a), f.side(b, at, street.b)
			f.contacts = append(f.contacts, contact{f.along[b.index] + b.a.Dist(at), width, max(first, second) > touch, min(first, second) < -touch})
		}
	}
}

// side returns how far p is to the left of the barrier, as seen from the point at on it.
// At a bend both arms have a say, so that a street which brushes a corner stays outside it.
func (f *fenceLine) side(b band, at, p geo.Vec) float64 {
	in, out, last := b.a.Toward(b.b), b.a.Toward(b.b), len(f.Line)-1
	if at.Dist(b.a) <= touch && (b.index > 0 || f.closed()) {
		in = f.Line[(b.index+last-1)%last].Toward(b.a)
	} else if at.Dist(b.b) <= touch && (b.index+1 < last || f.closed()) {
		out = b.b.Toward(f.Line[(b.index+1)%last+1])
	}
	if in.Cross(out) > 0 {
		return min(in.Cross(p.Sub(at)), out.Cross(p.Sub(at)))
	}
	return max(in.Cross(p.Sub(at)), out.Cross(p.Sub(at)))
}

// gaps returns the stretches to remove, in order: wherever contacts at one point lead to both sides.
func (f *fenceLine) gaps() [][2]float64 {
	length := f.along[len(f.along)-1]
	slices.SortStableFunc(f.contacts, func(a, b contact) int { return cmp.Compare(a.along, b.along) })
	var gaps [][2]float64
	for i := 0; i < len(f.contacts); {
		all := f.contacts[i]
		for ; i < len(f.contacts) && f.contacts[i].along <= all.along+4*touch; i++ {
			c := f.contacts[i]
			all = contact{all.along, max(all.width, c.width), all.left || c.left, all.right || c.right}
		}
		if !all.left || !all.right {
			continue
		}
		// A barrier's thickness rounds its cut ends, and a gap in a corner is narrower than it is long.
		half := float64((all.width + f.Width) / 2)
		gaps = append(gaps, [2]float64{all.along - half, all.along + half})
		if f.closed() {
			gaps = append(gaps, [2]float64{all.along - half - length, all.along + half - length}, [2]float64{all.along - half + length, all.along + half + length})
		}
	}
	slices.SortStableFunc(gaps, func(a, b [2]float64) int { return cmp.Compare(a[0], b[0]) })
	return gaps
}

func (f *fenceLine) appendPieces(pieces []plan.Barrier) []plan.Barrier {
	start, length := 0.0, f.along[len(f.along)-1]
	for _, gap := range append(f.gaps(), [2]float64{length, length}) {
		if end := min(gap[0], length); end > start {
			first, from := f.point(start)
			last, to := f.point(end)
			line := slices.Concat([]geo.Vec{from}, f.Line[first:last], []geo.Vec{to})
			pieces = append(pieces, plan.Barrier{Material: f.Material, Line: slices.Compact(line), Height: f.Height, Width: f.Width})
		}
		start = max(start, gap[1])
	}
	return pieces
}

// point returns the point so many metres along, and the index of the first vertex that is not before it.
func (f *fenceLine) point(along float64) (int, geo.Vec) {
	i, exact := slices.BinarySearch(f.along, along)
	if exact {
		return i, f.Line[i]
	}
	return i, f.Line[i-1].Lerp(f.Line[i], (along-f.along[i-1])/(f.along[i]-f.along[i-1]))
}
