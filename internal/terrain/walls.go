package terrain

import (
	"iter"
	"math"
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
	"picket/internal/terrain/sight"
)

// walls returns everything upright that stops sight or rounds.
func walls(p *plan.Plan, ps passages, barriers []plan.Barrier) []sight.Wall {
	list := make(wallList, 0, 6*len(p.Buildings))
	for i := range p.Buildings {
		b := &p.Buildings[i]
		kind := sight.Wall{Top: float32(b.Height), Building: int32(i)}
		for _, part := range b.Parts {
			if walled(b) {
				list.addOutline(part, kind, ps.near(geo.BoxOf(part.Outer...)))
			} else {
				kind.Bottom = float32(b.Clearance)
				list.addOutline(part, kind, nil)
			}
		}
	}
	for _, b := range barriers {
		if b.Material != plan.Wall && b.Material != plan.Hedge {
			continue
		}
		kind := sight.Wall{
			Top: float32(b.Height), Building: sight.NoBuilding, Soft: b.Material == plan.Hedge,
			Centimetres: uint16(geo.Clamp(b.Width*100, 0, math.MaxUint16)),
		}
		for _, s := range segments(b.Line) {
			list.add(s, kind)
		}
	}
	return list
}

type wallList []sight.Wall

func (l *wallList) add(s segment, kind sight.Wall) {
	kind.A, kind.B = sight.PointAt(s.a), sight.PointAt(s.b)
	if kind.A != kind.B && kind.Top > kind.Bottom {
		*l = append(*l, kind)
	}
}

// addOutline adds a footprint's walls. Where corridors run through it they get
// a lintel over each mouth and walls along their sides.
func (l *wallList) addOutline(part plan.Polygon, kind sight.Wall, corridors []corridor) {
	if len(corridors) == 0 {
		for a, b := range part.Edges() {
			l.add(segment{a, b}, kind)
		}
		return
	}
	lintel, side := kind, kind
	lintel.Bottom, side.Top = passageHeight, min(kind.Top, passageHeight)
	var sides, outline []segment
	for _, c := range corridors {
		around := c.outline()
		sides = append(sides, around[:]...)
	}
	for a, b := range part.Edges() {
		outline = append(outline, segment{a, b})
		for piece := range split(segment{a, b}, sides) {
			if anyHolds(corridors, piece.at(0.5)) {
				l.add(piece, lintel)
			} else {
				l.add(piece, kind)
			}
		}
	}
	cutters := append(outline, sides...)
	for _, s := range sides {
		for piece := range split(s, cutters) {
			if middle := piece.at(0.5); part.Contains(middle) && !anyHolds(corridors, middle) {
				l.add(piece, side)
			}
		}
	}
}

// split yields the pieces into which the cutters divide s.
func split(s segment, cutters []segment) iter.Seq[segment] {
	cuts := []float64{0, 1}
	for _, cutter := range cutters {
		// A cutter that ends on s must cut it, however its end was rounded.
		if t, ok := s.crossing(segment{cutter.at(-1e-6), cutter.at(1 + 1e-6)}); ok {
			cuts = append(cuts, t)
		}
	}
	slices.Sort(cuts)
	return func(yield func(segment) bool) {
		for i := 1; i < len(cuts); i++ {
			if !yield(segment{s.at(cuts[i-1]), s.at(cuts[i])}) {
				return
			}
		}
	}
}
