package setup

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"picket/geo"
	"picket/internal/terrain/interior"
	"picket/mind"
	"picket/scenario"
)

const (
	// farFromBuilding is how far in metres a place may be from its building without a word.
	farFromBuilding = 10
	mostRoomsListed = 40
)

// indoorPlace resolves a place that is written with building, floor or room.
func (r *resolver) indoorPlace(p *scenario.Place) found {
	site := p.Building
	if site == nil {
		site = &scenario.Place{Source: p.Source, Name: p.Name, Lat: p.Lat, Lon: p.Lon, X: p.X, Y: p.Y}
	}
	b := r.buildingOf(site)
	if b == nil {
		return found{}
	}
	floor, ok := r.floorOf(b, p)
	at, isPoint := r.point(p)
	switch {
	case !ok:
		return found{}
	case p.Room != "":
		room := roomCalled(b, p.Room)
		if room < 0 || p.Floor != nil && b.Rooms[room].Middle.Floor != floor {
			r.unknownRoom(p.Source, p.Room, b, floor)
			return found{}
		}
		return inRoom(b, room)
	case isPoint:
		spot := b.Nearest(floor, at)
		if moved := spot.Dist(at); moved > worthANote {
			r.notes.Add(p.Source, "%s is not on open floor, so it moves %.1f m to x %.1f, y %.1f", describe(p), moved, spot.X, spot.Y)
		}
		return found{Spot: spot, point: at, ok: true, building: b, rooms: []int32{b.RoomOf(spot)}}
	case p.Floor == nil:
		return wholeBuilding(b)
	}
	rooms := roomsOn(b, floor)
	place := inRoom(b, mainRoom(b, rooms))
	place.rooms = rooms
	return place
}

// buildingOf returns the building that a place is in or nearest to, or nil after a fault.
func (r *resolver) buildingOf(p *scenario.Place) *interior.Building {
	place := r.asPoint(p)
	if !place.ok || place.building != nil {
		return place.building
	}
	index, metres := r.out.Map.BuildingNear(place.point)
	if index < 0 {
		r.Add(p.Source, "%s should lead to a building, but the map has none that can be entered", describe(p))
	} else if metres > farFromBuilding {
		r.notes.Add(p.Source, "%s means the nearest building that can be entered, which is %.0f m from it", describe(p), metres)
	}
	return r.out.Map.Interior(index)
}

// floorOf returns the geo.Spot.Floor that a place names, or 0 if it names none.
func (r *resolver) floorOf(b *interior.Building, p *scenario.Place) (floor int32, ok bool) {
	if p.Floor == nil {
		return 0, true
	}
	var levels []string
	for i, storey := range b.Storeys {
		if storey.Level == *p.Floor {
			return mind.FloorOf(b.Index, i), true
		}
		levels = append(levels, fmt.Sprint(storey.Level))
	}
	r.Add(p.Source, "this building has no floor %d; it has %s (0 is the ground floor)", *p.Floor, strings.Join(levels, ", "))
	return 0, false
}

func inRoom(b *interior.Building, room int32) found {
	middle := b.Rooms[room].Middle
	return found{Spot: middle, point: middle.Vec, ok: true, building: b, rooms: []int32{room}}
}

// wholeBuilding stands on the floor that is nearest to the ground.
func wholeBuilding(b *interior.Building) found {
	ground := slices.IndexFunc(b.Storeys, func(s mind.Storey) bool { return s.Level >= 0 })
	if ground < 0 {
		ground = len(b.Storeys) - 1
	}
	place := inRoom(b, mainRoom(b, roomsOn(b, mind.FloorOf(b.Index, ground))))
	place.rooms = nil
	return place
}

// roomsOn returns the rooms of a floor, or of all floors if it is 0.
func roomsOn(b *interior.Building, floor int32) (rooms []int32) {
	for i := range b.Rooms {
		if floor == 0 || b.Rooms[i].Middle.Floor == floor {
			rooms = append(rooms, int32(i))
		}
	}
	return rooms
}

// mainRoom returns the largest hallway among some rooms, or else the largest of them.
func mainRoom(b *interior.Building, rooms []int32) int32 {
	hallways := slices.DeleteFunc(slices.Clone(rooms), func(i int32) bool { return b.Rooms[i].Kind != mind.Hallway })
	if len(hallways) > 0 {
		rooms = hallways
	}
	return slices.MaxFunc(rooms, func(i, j int32) int { return cmp.Compare(b.Rooms[i].Area, b.Rooms[j].Area) })
}

// roomCalled returns the index of a room, or -1. b may be nil.
func roomCalled(b *interior.Building, name string) int32 {
	if b == nil {
		return -1
	}
	folded := scenario.Fold(name)
	return int32(slices.IndexFunc(b.Rooms, func(room mind.Room) bool { return scenario.Fold(room.Name) == folded }))
}

func (r *resolver) unknownRoom(at scenario.Source, name string, b *interior.Building, floor int32) {
	var names []string
	for _, room := range roomsOn(b, floor) {
		names = append(names, b.Rooms[room].Name)
	}
	where, advice := "building", scenario.DidYouMean(r.Closest(name, names), nil)
	if floor != 0 {
		where = "floor"
	}
	if more := len(names) - mostRoomsListed; more > 0 {
		names = append(names[:mostRoomsListed], fmt.Sprintf("and %d more that picket map --building lists", more))
	}
	r.Add(at, "this %s has no room %q (it has %s)%s", where, name, strings.Join(names, ", "), advice)
}

// outdoors returns the spot of a place for those who do not go in: for an indoor one, the entrance nearest to from.
func (r *resolver) outdoors(p *scenario.Place, from geo.Vec) geo.Spot {
	place := r.place(p)
	if place.building == nil {
		return place.Spot
	}
	spot := place.building.Entrance(from)
	r.notes.Add(p.Source, "%s is indoors, so here it means the ground outside its entrance, at x %.1f, y %.1f", describe(p), spot.X, spot.Y)
	return spot
}
