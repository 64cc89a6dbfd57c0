package scenario

import "picket/mind"

// Limits on a drawn floor.
const (
	maxRooms    = 500
	maxOpenings = 2000 // of each kind
)

// lowestStorey is the least height in metres of a floor that people can use.
const lowestStorey = 2.2

// Building is a footprint, and perhaps what is inside it. A Height or Levels of 0 means the default.
type Building struct {
	Area
	Height float64 `json:"height" range:"0.1 1000" doc:"Metres. The default is 3 for each level, or else 6."`
	Levels int     `json:"levels" range:"1 64" doc:"The number of storeys. The default is the number of floors, or else one for each 3 m of height."`
	Seed   uint64  `json:"seed" range:"0 999999999999999" doc:"Chooses among the interiors that could be generated for it."`
	Floors []Floor `json:"floors" doc:"Its interior, from the ground floor up, in the map's coordinates."`
}

func (b *Building) read(d *decoder, n *node, path string) {
	given := d.fields(n, path, b)
	d.exclusive(path, given, "seed", "floors")
	d.atMost(mind.MaxStoreys, given, path, "floors")
	switch storeys := max(b.Levels, len(b.Floors)); {
	case b.Levels > 0 && b.Levels < len(b.Floors):
		d.fault(given["levels"], join(path, "levels"), "this building has %s drawn, so levels cannot be %d", count(len(b.Floors), "floor"), b.Levels)
	case b.Height > 0 && b.Height < lowestStorey*float64(storeys):
		d.fault(given["height"], join(path, "height"), "a height of %g m is too low for %s; allow %g m for each", b.Height, count(storeys, "storey"), lowestStorey)
	}
}

// Floor is one storey of a drawn building.
type Floor struct {
	Rooms   []Room  `json:"rooms" required:"true" doc:"Its rooms, hallways and stairwells."`
	Doors   []Door  `json:"doors" doc:"Each is in the wall that is nearest to its point."`
	Windows []Point `json:"windows" doc:"Each is in the wall that is nearest to its point."`
	Stairs  []Point `json:"stairs" doc:"The points from which stairs lead to the floor above."`
}

func (f *Floor) read(d *decoder, n *node, path string) {
	given := d.fields(n, path, f)
	d.atMost(maxRooms, given, path, "rooms")
	d.atMost(maxOpenings, given, path, "doors", "windows", "stairs")
}

// atMost reports lists that are too long.
func (d *decoder) atMost(limit int, given map[string]*node, path string, keys ...string) {
	for _, key := range keys {
		if n := given[key]; n != nil && len(n.items) > limit {
			d.fault(n, join(path, key), "there are %d %s here, and the limit is %d", len(n.items), key, limit)
		}
	}
}

// Room is an area with walls round it. Its Name is not a name on the map.
type Room struct {
	Area
	Kind string `json:"kind" oneof:"room" doc:"The default is room."`
}

// Door is a way through a wall. A State of "" means shut, and a Width of 0 the usual.
type Door struct {
	At    Point   `json:"at" required:"true" doc:"A point on or near the wall."`
	State string  `json:"state" oneof:"door" doc:"The default is shut. A gap has no door in it."`
	Width float64 `json:"width" range:"0.6 20" doc:"Metres."`
}

func (door *Door) read(d *decoder, n *node, path string) {
	if n.kind == mapping && n.find("x") < 0 {
		d.fields(n, path, door)
	} else {
		d.into(n, path, &door.At)
	}
}
