package interior

import (
	"iter"
	"math"
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
	"picket/internal/terrain/sight/grid"
	"picket/mind"
)

const (
	// widestGap is the widest strip between drawn rooms, in metres, that is taken for the thickness of a wall.
	widestGap = 1.0
	// doorSnap is how far, in metres, a drawn door, window or stair may be moved.
	doorSnap = 1.5
	// squeezedDoor is the width in metres of a drawn one that does not fit beside its neighbours as it is.
	squeezedDoor = 0.6
)

var kinds = map[string]mind.RoomKind{"hallway": mind.Hallway, "stairwell": mind.Stairwell}

// sketch is a drawn room.
type sketch struct {
	*label
	rim rim
	// near surrounds the room and any gap beside it.
	near geo.Box
}

// trace returns the labelled cells of a drawn storey. Where rooms overlap the smaller one wins.
func (d *draft) trace(s *storey) []cell {
	rooms := slices.Clone(s.Rooms)
	sortBy(rooms, func(r plan.Room) float64 { return math.Abs(r.Area()) })
	var sketches []sketch
	var edges rim
	for _, r := range rooms {
		l := &label{name: r.Name, kind: kinds[r.Kind], drawn: true, open: r.Open}
		k := sketch{l, rimOf(r.Polygon), geo.BoxOf(r.Outer...).Pad(widestGap)}
		sketches, d.sketched = append(sketches, k), append(d.sketched, sketched{l, s, k.near.Centre()})
		for _, e := range k.rim {
			// Running on past each corner cuts the gaps up, so that each piece lies beside one room.
			edges = append(edges, edge{e.a.Along(e.along(), -widestGap), e.b.Along(e.along(), widestGap)})
		}
	}
	sortBy(edges, func(e edge) float64 { return -e.length() })
	index := indexOf(d.box, sketches, func(k sketch) geo.Box { return k.near })
	cells, spare := d.score(d.inside, edges, shaving), &label{kind: mind.Hallway, spare: true, open: true}
	for i, c := range cells {
		if cells[i].label = sketchAt(index, c.middle()); cells[i].label == nil {
			cells[i].label = d.besideGap(index, c.middle(), spare)
		}
	}
	return cells
}

// indexOf files items, in order, by the boxes round them.
func indexOf[T any](bounds geo.Box, items []T, box func(T) geo.Box) *grid.Index[T] {
	lattice := grid.NewLattice(bounds.Pad(doorSnap), max(8, bounds.Size().Len()/64))
	return grid.NewIndex(lattice, items, func(item T) iter.Seq[grid.Cell] { return lattice.InBox(box(item)) })
}

func sketchAt(index *grid.Index[sketch], p geo.Vec) *label {
	for _, k := range index.In(index.CellAt(p)) {
		if k.near.Contains(p) && k.rim.holds(p) {
			return k.label
		}
	}
	return nil
}

// besideGap returns the room that takes in the gap at p, or spare if p is in no gap. It is the first
// that has a wall along the gap, so that the whole of a strip goes one way.
func (d *draft) besideGap(index *grid.Index[sketch], p geo.Vec, spare *label) *label {
	found := spare
	for _, k := range index.In(index.CellAt(p)) {
		if !k.near.Contains(p) || len(k.rim) == 0 {
			continue
		}
		from := k.rim.nearest(p)
		beyond := from.Along(from.Toward(p), widestGap)
		if from.Dist(p) > widestGap || sketchAt(index, beyond) == nil && anyContains(d.Parts, beyond) {
			continue
		}
		if !slices.ContainsFunc(k.rim, func(e edge) bool { return e.a.Dist(from) < hair }) {
			return k.label
		}
		found = k.label
	}
	return found
}
