package sight

import (
	"iter"
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
	"picket/internal/terrain/sight/grid"
	"picket/mind"
)

// Measures in metres.
const (
	indoorCell = 3.0
	// overlap lengthens each sheet at both ends, so that rounding opens no chink where one meets another.
	overlap = 0.002
	// skin is how far apart an outer wall may seem to be from its twin among the field's walls.
	skin = 0.05
)

// A storey's sheets are Walls whose Building is the index of an opening, or one of these.
// An opening's Bottom and Top bound its gap, from the floor.
const (
	innerWall = -1
	outerWall = -2
)

// Partition is a stretch of wall from floor to ceiling.
type Partition struct {
	A, B  geo.Vec
	Outer bool
}

// Inside is a building's interior in one run.
type Inside struct {
	*mind.Building
	// Doors says how each opening stands.
	Doors []plan.DoorState

	footprint []plan.Polygon
	storeys   []storey
	roof      float64
}

type storey struct {
	*Inside
	floor         int32
	base, ceiling float64
	// sheets are measured from origin, which keeps them exact far from the map's centre.
	sheets *grid.Index[Wall]
	origin geo.Vec
	stairs []*mind.Opening
}

// NewInside takes each storey's walls, with gaps at the openings. It keeps doors, and sees later changes to them.
func NewInside(b *mind.Building, footprint []plan.Polygon, walls [][]Partition, doors []plan.DoorState) *Inside {
	in := &Inside{Building: b, Doors: doors, footprint: footprint, storeys: make([]storey, len(b.Storeys))}
	box := geo.BoxOf()
	for _, part := range footprint {
		for _, p := range part.Outer {
			box = box.Extend(p)
		}
	}
	sheets := make([][]Wall, len(b.Storeys))
	add := func(storey int, from, to geo.Vec, w Wall) {
		along := from.Toward(to)
		w.A, w.B = PointAt(from.Sub(box.Min).Along(along, -overlap)), PointAt(to.Sub(box.Min).Along(along, overlap))
		sheets[storey] = append(sheets[storey], w)
	}
	for i, list := range walls {
		for _, w := range list {
			kind := Wall{Building: innerWall}
			if w.Outer {
				kind.Building = outerWall
			}
			add(i, w.A, w.B, kind)
		}
	}
	for i := range b.Openings {
		o := &b.Openings[i]
		at := mind.StoreyOf(o.Ends[0].Floor)
		if o.Kind == mind.Stairs {
			for _, end := range o.Ends {
				s := &in.storeys[mind.StoreyOf(end.Floor)]
				s.stairs = append(s.stairs, o)
			}
			continue
		}
		half := o.Through.Right().Scale(o.Width / 2)
		add(at, o.At.Sub(half), o.At.Add(half), Wall{Bottom: float32(o.Sill), Top: float32(min(o.Head, b.Storeys[at].Height)), Building: int32(i)})
	}
	lattice := grid.NewLattice(geo.Box{Max: box.Size()}, indoorCell)
	for i, level := range b.Storeys {
		s := &in.storeys[i]
		s.Inside, s.floor, s.base, s.ceiling, s.origin = in, mind.FloorOf(b.Index, i), level.Base, level.Base+level.Height, box.Min
		s.sheets = grid.NewIndex(lattice, sheets[i], func(w Wall) iter.Seq[grid.Cell] {
			return lattice.Beside(w.A.Vec(), w.B.Vec(), cellMargin)
		})
		in.roof = s.ceiling
	}
	return in
}

// storeyAt returns the storey that holds an elevation, or nil.
func (in *Inside) storeyAt(z float64) *storey {
	for i := range in.storeys {
		if s := &in.storeys[i]; z >= s.base && z <= s.ceiling {
			return s
		}
	}
	return nil
}

func (in *Inside) covers(p geo.Vec) bool {
	return slices.ContainsFunc(in.footprint, func(part plan.Polygon) bool { return part.Contains(p) })
}

// outer reports whether a sheet has the open air on one side.
func (in *Inside) outer(w *Wall) bool {
	return w.Building == outerWall || w.Building >= 0 && in.Openings[w.Building].Rooms[1] == mind.Outside
}

// closed reports whether a sheet is a wall, or a door that is not open.
func (in *Inside) closed(w *Wall) bool {
	if w.Building < 0 {
		return true
	}
	state := in.Doors[w.Building]
	return (state == plan.Shut || state == plan.Locked) && in.Openings[w.Building].Kind == mind.Door
}

func (s *storey) aim(r *ray, from, to geo.Vec) { r.aim(s.sheets, from.Sub(s.origin), to.Sub(s.origin)) }

// oneRoom reports whether the line between two points meets no wall and no opening.
func (s *storey) oneRoom(from, to geo.Vec) bool {
	var r ray
	s.aim(&r, from, to)
	w, _ := r.next()
	return w == nil
}
