package interior

import (
	"math"
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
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
	cells, spare := d.score(d.inside, edges, shaving), &label{kind: mind.Hallway, spare: true, open: true}
	for i, c := range cells {
		if cells[i].label = sketchAt(sketches, c.middle()); cells[i].label == nil {
			cells[i].label = d.besideGap(sketches, c.middle(), spare)
		}
	}
	return cells
}

func sketchAt(sketches []sketch, p geo.Vec) *label {
	for _, k := range sketches {
		if k.near.Contains(p) && k.rim.holds(p) {
			return k.label
		}
	}
	return nil
}

// besideGap returns the room that takes in the gap at p, or spare if p is in no gap. It is the first
// that has a wall along the gap, so that the whole of a strip goes one way.
func (d *draft) besideGap(sketches []sketch, p geo.Vec, spare *label) *label {
	found := spare
	for _, k := range sketches {
		if !k.near.Contains(p) || len(k.rim) == 0 {
			continue
		}
		from := k.rim.nearest(p)
		beyond := from.Along(from.Toward(p), widestGap)
		if from.Dist(p) > widestGap || sketchAt(sketches, beyond) == nil && anyContains(d.Parts, beyond) {
			continue
		}
		if !slices.ContainsFunc(k.rim, func(e edge) bool { return e.a.Dist(from) < hair }) {
			return k.label
		}
		found = k.label
	}
	return found
}

// fitDrawn makes the doors, windows and doorways of a drawn storey.
func (d *draft) fitDrawn(s *storey) {
	for _, door := range s.Doors {
		kind := mind.Door
		if door.State == plan.NoLeaf {
			kind = mind.Doorway
		}
		d.snap(s, door, kind)
	}
	for _, window := range s.Windows {
		d.snap(s, window, mind.Window)
	}
	for _, w := range s.walls {
		if a, b := w.rooms[0], w.rooms[1]; b != nil && a.open && b.open && a.drawn && b.drawn {
			d.pierce(w, mind.Doorway, w.length()/2, w.length())
		}
	}
}

// snap puts a drawn door or window in the nearest wall that will take it.
func (d *draft) snap(s *storey, door plan.Door, kind mind.OpeningKind) {
	away := func(w *wall) float64 { return w.nearest(door.At).Dist(door.At) }
	walls := slices.DeleteFunc(slices.Clone(s.walls), func(w *wall) bool { return !(away(w) <= doorSnap) })
	if len(walls) == 0 {
		d.note(s, "dropped the %s at %s: there is no wall within %g m", kind, where(door.At), doorSnap)
		return
	}
	sortBy(walls, away)
	for _, w := range walls {
		if away(w) > away(walls[0])+endDepth {
			break
		}
		along := line{w.a, w.along()}.along(door.At)
		o := d.pierceNear(w, kind, along, door.Width)
		if o == nil {
			o = d.pierceNear(w, kind, along, squeezedDoor)
		}
		if o != nil {
			if o.drawn = true; kind == mind.Door {
				o.state = door.State
			}
			return
		}
	}
	d.note(s, "dropped the %s at %s: there is no free place to stand on one side of it", kind, where(door.At))
}

// fitStairs makes the stairs that are drawn from a storey to the one above.
func (d *draft) fitStairs(s, above *storey) {
	for _, at := range s.Stairs {
		if above == nil {
			d.note(s, "dropped the stairs at %s: there is no floor above", where(at))
		} else if o := d.stairsNear(s, above, at); o == nil {
			d.note(s, "dropped the stairs at %s: there is no landing on both floors within %g m", where(at), doorSnap)
		} else {
			o.drawn = true
		}
	}
}

// stairsNear keeps to the rooms that hold the point, if it can.
func (d *draft) stairsNear(s, above *storey, at geo.Vec) *opening {
	for _, strict := range []bool{true, false} {
		for step := range 4 {
			for turn := range max(1, 8*step) {
				p := at.Along(geo.Heading(float64(45*turn)/float64(max(step, 1))), float64(step)*doorSnap/3)
				within := p
				if strict {
					within = at
				}
				if o := d.climb(s.roomAt(within), above.roomAt(within), p); o != nil {
					return o
				}
			}
		}
	}
	return nil
}
