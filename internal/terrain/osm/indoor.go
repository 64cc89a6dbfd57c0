package osm

import (
	"cmp"
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
)

// All in metres.
const (
	// doorReach is how far outside a footprint its doors may lie.
	doorReach = 1.0
	// Flights closer than sameStairs are one, and landing is how far past the end of its steps a flight is looked for.
	sameStairs, landing = 2.0, 0.7
)

// mappedRoom is a room and the levels that it is on.
type mappedRoom struct {
	plan.Room
	middle geo.Vec
	levels []float64
	lift   bool
	// source is the object that it came from, such as "way/123".
	source string
}

// addInteriors gives the buildings their mapped rooms, and then the doors, windows and stairs on those floors.
func (b *builder) addInteriors(features []feature) {
	rooms := b.mappedRooms(features)
	if rooms == nil {
		return
	}
	mapped := len(b.plan.Buildings)
	b.shelter(rooms, features)
	sites := newSites(b.plan)
	// A room on a half level is kept only where the level below has none, so it comes last.
	slices.SortStableFunc(rooms, func(a, b mappedRoom) int { return cmp.Compare(halfLevel(a.levels), halfLevel(b.levels)) })
	for _, room := range rooms {
		if building := sites.holding(room.middle, 0); building == nil {
			b.skip(skipHomeless)
		} else {
			b.addRoom(building, room)
		}
	}
	for i := mapped; i < len(b.plan.Buildings); i++ {
		if shelter := &b.plan.Buildings[i]; shelter.Interior != nil {
			floors := shelter.Interior.Floors
			shelter.Levels = max(1, floors[len(floors)-1].Level+1)
			shelter.Height = float64(shelter.Levels) * storeyHeight
		}
	}
	for _, room := range rooms {
		if room.Kind == "stairwell" {
			addStairwell(sites.holding(room.middle, 0), room)
		}
	}
	for i := range features {
		if f := &features[i]; len(f.runs) > 0 && (f.kind == nodeKind || !isRoom(f.tags)) {
			b.addFitting(sites, f)
		}
	}
}

func (b *builder) mappedRooms(features []feature) (rooms []mappedRoom) {
	for i := range features {
		f := &features[i]
		if f.kind == nodeKind || !isRoom(f.tags) {
			continue
		}
		polygons, _ := b.outline(f, b.linesOf(f))
		if polygons == nil {
			b.skip(skipOpenRoom)
		}
		for _, polygon := range polygons {
			room := mappedRoom{roomOf(f.tags), polygon.Middle(), levelsOf(f.tags), isLift(f.tags), f.name()}
			room.Polygon = polygon
			rooms = append(rooms, room)
		}
	}
	return rooms
}

// halfLevel is 1 if all of some levels lie between floors, and otherwise 0.
func halfLevel(levels []float64) int {
	if levels == nil || slices.Contains(levels, float64(storeysOf(levels)[0])) {
		return 0
	}
	return 1
}

func (b *builder) addRoom(building *plan.Building, room mappedRoom) {
	for _, level := range storeysOf(room.levels) {
		floor := floorAt(building, level)
		switch {
		case b.roomsKept == maxRooms, floor != nil && len(floor.Rooms) == maxFloorRooms:
			b.skip(skipTooManyRooms)
		case floor != nil && halfLevel(room.levels) == 1 && roomAt(floor, room.middle) != nil:
			b.skip(skipHalfLevel)
		case floor != nil:
			floor.Rooms, b.roomsKept = append(floor.Rooms, room.Room), b.roomsKept+1
		default:
			building.Interior = cmp.Or(building.Interior, new(plan.Interior))
			floors := append(building.Interior.Floors, plan.Floor{Level: level, Rooms: []plan.Room{room.Room}})
			slices.SortFunc(floors, func(a, b plan.Floor) int { return a.Level - b.Level })
			building.Interior.Floors, b.roomsKept = floors, b.roomsKept+1
		}
	}
}

// floorAt returns a mapped floor, or nil. So may the building be.
func floorAt(building *plan.Building, level int) *plan.Floor {
	if building == nil || building.Interior == nil {
		return nil
	}
	if i := slices.IndexFunc(building.Interior.Floors, func(f plan.Floor) bool { return f.Level == level }); i >= 0 {
		return &building.Interior.Floors[i]
	}
	return nil
}

func roomAt(floor *plan.Floor, p geo.Vec) *plan.Room {
	if i := slices.IndexFunc(floor.Rooms, func(r plan.Room) bool { return r.Contains(p) }); i >= 0 {
		return &floor.Rooms[i]
	}
	return nil
}

// addFitting adds a door, a window, steps or a lift to the mapped floors that it is on.
func (b *builder) addFitting(sites sites, f *feature) {
	door, window := isDoor(f.tags), f.tags.has("window")
	if !climbs(f.tags) && (f.enclosing || !door && !window) {
		return
	}
	line := b.linesOf(f)[0]
	at := line[0]
	if f.enclosing {
		at = geo.BoxOf(line...).Centre()
	} else if len(line) > 1 {
		at = halfway(line)
	}
	building, levels := sites.holding(at, doorReach), levelsOf(f.tags)
	if !door && !window {
		first, last := line[0], line[len(line)-1]
		addStairs(building, levels, at, first.Along(at.Toward(first), landing), last.Along(at.Toward(last), landing))
		return
	}
	opening := doorOf(f.tags)
	opening.At = at
	for _, level := range storeysOf(levels) {
		switch floor := floorAt(building, level); {
		case floor == nil:
		case len(floor.Doors)+len(floor.Windows) == maxFloorOpenings:
			b.skip(skipTooManyRooms)
		case door:
			floor.Doors = append(floor.Doors, opening)
		default:
			floor.Windows = append(floor.Windows, opening)
		}
	}
}
