package interior

import (
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
	"picket/mind"
)

func (r *room) kept() bool { return r.index != mind.Outside }

func (o *opening) kept() bool { return o.rooms[0].kept() && (o.rooms[1] == nil || o.rooms[1].kept()) }

// choose numbers the rooms that can be reached, leaving out spare ground that leads nowhere.
func (d *draft) choose() {
	for _, r := range d.rooms {
		if !d.joined.apart(r.id, 0) {
			r.index = 0
		}
	}
	for pruned := true; pruned; {
		pruned = false
		for _, r := range d.rooms {
			if r.spare && r.kept() && r.deadEnd() {
				r.index, pruned = mind.Outside, true
			}
		}
	}
	next := int32(0)
	for _, r := range d.rooms {
		if r.kept() {
			r.index, next = next, next+1
		}
	}
}

func (r *room) deadEnd() bool {
	ways := 0
	for _, o := range r.openings {
		if o.drawn {
			return false
		}
		if o.kept() {
			ways++
		}
	}
	return ways < 2
}

func (d *draft) finish() *Building {
	b := &Building{Building: mind.Building{Index: d.Index}}
	names := d.names()
	for _, s := range d.storeys {
		if slices.ContainsFunc(s.rooms, (*room).kept) {
			b.Storeys = append(b.Storeys, mind.Storey{Level: s.Level, Base: d.base(s), Height: d.height})
			b.addStorey(s, names)
		}
	}
	for _, o := range d.openings {
		if o.kept() {
			b.addOpening(o)
		}
	}
	for _, r := range d.rooms {
		if r.kept() {
			b.Rooms[r.index].Posts, b.Rooms[r.index].Sweep = b.posts(r), b.sweep(r)
		}
	}
	if d.Interior != nil {
		d.noteChanges(b)
		b.Notes = d.notes
	}
	return b
}

func (b *Building) addStorey(s *storey, names []string) {
	rooms := slices.DeleteFunc(slices.Clone(s.rooms), func(r *room) bool { return !r.kept() })
	regions := make([]int32, len(rooms))
	for i, r := range rooms {
		regions[i] = r.regions[0]
	}
	mesh, roomOf := s.mesh.Part(mind.FloorOf(b.Index, len(b.Meshes)), regions), make([]int32, len(rooms))
	for _, r := range rooms {
		middle, _ := mesh.Locate(r.sample()[0])
		roomOf[mesh.Region(middle)], r.rings = r.index, r.rim.loops()
		b.Rooms = append(b.Rooms, mind.Room{Name: names[r.index], Kind: r.kind, Outline: best(r.rings, plan.Ring.Area), Area: r.area, Middle: middle})
		b.rims, b.boxes = append(b.rims, r.rim), append(b.boxes, r.rim.box().Pad(1))
	}
	var walls []Wall
	for _, w := range s.walls {
		walls = append(walls, w.stretches()...)
	}
	b.Meshes, b.roomOf, b.Walls = append(b.Meshes, mesh), append(b.roomOf, roomOf), append(b.Walls, walls)
}

// spotIn returns the spot at p, if someone in the room can stand there.
func (b *Building) spotIn(r *room, p geo.Vec) (geo.Spot, bool) {
	spot, ok := b.Meshes[mind.StoreyOf(b.Rooms[r.index].Middle.Floor)].Locate(p)
	return spot, ok && b.RoomOf(spot) == r.index
}

func (b *Building) addOpening(o *opening) {
	index := int32(len(b.Openings))
	for side, r := range o.rooms {
		if r == nil {
			o.Rooms[side], b.Outer = mind.Outside, append(b.Outer, index)
			continue
		}
		o.Rooms[side] = r.index
		o.Ends[side], _ = b.spotIn(r, o.Ends[side].Vec)
		b.Rooms[r.index].Openings = append(b.Rooms[r.index].Openings, index)
	}
	b.Openings, b.Doors = append(b.Openings, o.Opening), append(b.Doors, o.state)
}
