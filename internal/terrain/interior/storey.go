package interior

import (
	"math"
	"slices"

	"picket/geo"
	"picket/internal/terrain/nav"
	"picket/internal/terrain/plan"
	"picket/mind"
)

const (
	// leastStanding is the walkable area, in square metres, that a room needs, and leastAnnex what earns a cut-off part of it a room of its own.
	leastStanding, leastAnnex = 0.1, 1.0
	mostNecks                 = 3 // rounds of walling off necks
)

// label says what cells are for.
type label struct {
	name string
	kind mind.RoomKind
	// drawn is false for the generator's rooms and for spare ground, which no drawn room covers.
	drawn, open, spare bool
}

// tooSmall takes an area and a width, which is twice the area over the perimeter.
func (l *label) tooSmall(area, width float64) bool {
	if l.drawn {
		return width < 0.4
	}
	return area < 5 || width < widestGap
}

// storey is one floor while it is being built.
type storey struct {
	plan.Floor
	cells []cell
	// roomOf is by cell, and nil outside.
	roomOf []*room
	rooms  []*room
	walls  []*wall
	mesh   *nav.Mesh
}

func (s *storey) generated() bool { return len(s.Rooms) == 0 }

// room is a piece of a storey. It is left solid if there is nowhere to stand in it, or no way to it.
type room struct {
	*label
	storey *storey
	// id is its place among all rooms, from 1; index is its place among those that are kept.
	id    int
	index int32
	rim   rim
	rings []plan.Ring
	box   geo.Box
	area  float64
	// regions are those of the storey's mesh that lie in it, largest first. Only the first is used.
	regions  []int32
	openings []*opening
	samples  []geo.Vec
}

func (r *room) walkable() bool { return len(r.regions) > 0 }

// stands reports whether someone in the room can stand at p.
func (r *room) stands(p geo.Vec) bool {
	spot, ok := r.storey.mesh.Locate(p)
	return ok && r.walkable() && r.storey.mesh.Region(spot) == r.regions[0]
}

// wall has a room to its left, and to its right another or, if that is nil, the outside.
type wall struct {
	edge
	line  int32
	rooms [2]*room
	gaps  []*opening
}

// raise turns the storey's cells into rooms, walls and a mesh.
func (d *draft) raise(s *storey) error {
	for round := 0; ; round++ {
		d.partition(s)
		var walls nav.Layer
		for _, w := range s.walls {
			walls.Strokes = append(walls.Strokes, nav.Stroke{Line: []geo.Vec{w.a, w.b}})
		}
		var err error
		if s.mesh, err = nav.Build(nav.Layout{Bounds: d.box, Clearance: d.Clearance, Layers: []nav.Layer{walls}}); err != nil {
			return err
		}
		s.shareRegions()
		if round == mostNecks || !d.wallOffNecks(s) {
			return nil
		}
	}
}

func (d *draft) partition(s *storey) {
	borders, most := d.borders(s.cells), math.MaxInt
	if s.generated() {
		most = mostRooms
	}
	pieces := group(s.cells, borders, most)
	s.rooms, s.walls, s.roomOf = nil, nil, make([]*room, len(s.cells))
	for i, c := range s.cells {
		if pieces[i] == i && c.label != nil {
			s.roomOf[i] = &room{label: c.label, storey: s, box: c.box, index: mind.Outside}
			s.rooms = append(s.rooms, s.roomOf[i])
		}
	}
	for i, c := range s.cells {
		if r := s.roomOf[pieces.find(i)]; r != nil {
			s.roomOf[i], s.cells[i].label = r, r.label
			r.area, r.box = r.area+c.area(), r.box.Extend(c.box.Min).Extend(c.box.Max)
		}
	}
	for _, b := range borders {
		rooms := [2]*room{s.roomOf[b.left], s.roomOf[b.right]}
		if rooms[0] == rooms[1] {
			continue
		}
		if n := len(s.walls) - 1; n >= 0 && s.walls[n].line == b.line && s.walls[n].rooms == rooms && s.walls[n].b.Dist(b.a) < hair {
			s.walls[n].b = b.b
		} else {
			s.walls = append(s.walls, &wall{edge: b.edge, line: b.line, rooms: rooms})
		}
	}
	for _, w := range s.walls {
		if w.rooms[0] == nil {
			w.edge, w.rooms = edge{w.b, w.a}, [2]*room{w.rooms[1]}
		}
		w.rooms[0].rim = append(w.rooms[0].rim, w.edge)
		if beyond := w.rooms[1]; beyond != nil {
			beyond.rim = append(beyond.rim, edge{w.b, w.a})
		}
	}
}

func (s *storey) roomAt(p geo.Vec) *room {
	if i := slices.IndexFunc(s.rooms, func(r *room) bool { return r.box.Contains(p) && r.rim.holds(p) }); i >= 0 {
		return s.rooms[i]
	}
	return nil
}

func (s *storey) shareRegions() {
	regions := s.mesh.Regions()
	for i, region := range regions {
		if r := s.roomAt(region.Inside.Vec); r != nil && region.Area >= leastStanding {
			r.regions = append(r.regions, int32(i))
		}
	}
	for _, r := range s.rooms {
		sortBy(r.regions, func(i int32) float64 { return -regions[i].Area })
	}
}

// wallOffNecks divides each room that is too narrow somewhere to walk through, and reports whether there was one.
func (d *draft) wallOffNecks(s *storey) (found bool) {
	for _, r := range s.rooms {
		if len(r.regions) < 2 || s.mesh.Regions()[r.regions[1]].Area < leastAnnex {
			continue
		}
		near, far := geo.Spot{}, s.mesh.Regions()[r.regions[1]].Inside
		for range 4 {
			near, _ = s.mesh.Nearest(far.Vec, r.regions[0])
			far, _ = s.mesh.Nearest(near.Vec, r.regions[1])
		}
		across, annex := line{near.Lerp(far.Vec, 0.5), near.Toward(far.Vec).Right()}, *r.label
		for i, owner := range s.roomOf {
			if owner != r {
				continue
			}
			halves := slices.Concat(d.split(s.cells[i:i+1], across))
			for j, c := range halves {
				main, _ := s.mesh.Nearest(c.middle(), r.regions[0])
				if other, _ := s.mesh.Nearest(c.middle(), r.regions[1]); other.Dist2(c.middle()) < main.Dist2(c.middle()) {
					halves[j].label = &annex
				}
			}
			s.cells = append(s.cells, halves[1:]...)
			s.cells[i] = halves[0]
		}
		if found = true; r.drawn {
			d.note(s, "split %s at %s, where it is too narrow to walk through", r.title(), where(across.at))
		}
	}
	return found
}
