package interior

import (
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
	"picket/internal/terrain/sight/grid"
	"picket/mind"
)

// fitDrawn makes the doors, windows and doorways of a drawn storey.
func (d *draft) fitDrawn(s *storey) {
	walls := indexOf(d.box, s.walls, func(w *wall) geo.Box { return geo.BoxOf(w.a, w.b).Pad(doorSnap) })
	for _, door := range s.Doors {
		kind := mind.Door
		if door.State == plan.NoLeaf {
			kind = mind.Doorway
		}
		d.snap(s, walls, door, kind)
	}
	for _, window := range s.Windows {
		d.snap(s, walls, window, mind.Window)
	}
	for _, w := range s.walls {
		if a, b := w.rooms[0], w.rooms[1]; b != nil && a.open && b.open && a.drawn && b.drawn {
			d.pierce(w, mind.Doorway, w.length()/2, w.length())
		}
	}
}

// snap puts a drawn door or window in the nearest wall that will take it.
func (d *draft) snap(s *storey, index *grid.Index[*wall], door plan.Door, kind mind.OpeningKind) {
	away := func(w *wall) float64 { return w.nearest(door.At).Dist(door.At) }
	walls := slices.DeleteFunc(slices.Clone(index.In(index.CellAt(door.At))), func(w *wall) bool { return !(away(w) <= doorSnap) })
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
	why := "there is no free place to stand on one side of it"
	if walls[0].rooms[1] == nil && s.Level != 0 && kind != mind.Window {
		why = "only the ground floor opens to the outside"
	}
	d.note(s, "dropped the %s at %s: %s", kind, where(door.At), why)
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
