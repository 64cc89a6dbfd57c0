package link

import (
	"picket/geo"
	"picket/internal/record"
	"picket/internal/terrain/plan"
	"picket/mind"
)

// InteriorParams names a building by its index in the map.
type InteriorParams struct {
	Run      string `json:"run"`
	Building int32  `json:"building"`
}

// Interior is the inside of a building. One that cannot be entered has no storeys.
type Interior struct {
	Building int32 `json:"building"`
	// ID is stable across imports, such as way/123.
	ID      string       `json:"id"`
	Storeys List[Storey] `json:"storeys"`
}

// Storey is one floor of a building.
type Storey struct {
	// Floor is as in Poses, and Level is 0 for the ground floor.
	Floor int32 `json:"floor"`
	Level int   `json:"level"`
	// Walls is x and y of one end and then of the other, for each wall.
	Walls    Floats        `json:"walls"`
	Rooms    List[Room]    `json:"rooms"`
	Openings List[Opening] `json:"openings"`
}

// Room is a room, a hallway or a stairwell.
type Room struct {
	// Index is among the whole building's rooms, as in a percept.
	Index   int           `json:"index"`
	Name    string        `json:"name"`
	Kind    string        `json:"kind"`
	Outline List[geo.Vec] `json:"outline"`
	Middle  geo.Vec       `json:"middle"`
}

// Opening is a door, a doorway, stairs or a window.
type Opening struct {
	// Index is among the whole building's openings.
	Index int    `json:"index"`
	Kind  string `json:"kind"`
	// At is its middle, and Through the unit vector across it.
	At      geo.Vec `json:"at"`
	Through geo.Vec `json:"through"`
	Width   float64 `json:"width"`
	// State is how a door stands at the start: shut, open or locked.
	State string `json:"state,omitempty"`
}

func init() {
	RegisterQuery("interior", "Returns the floors of one building.", func(c *Client, p InteriorParams) (Interior, error) {
		run, err := c.Hub.Run(p.Run)
		if err != nil {
			return Interior{}, err
		}
		buildings := run.Header.Plan.Buildings
		if p.Building < 0 || int(p.Building) >= len(buildings) {
			return Interior{}, record.BadInput("there is no building %d: the map has %d", p.Building, len(buildings))
		}
		in, err := run.interior(p.Building)
		return Interior{p.Building, buildings[p.Building].ID, storeysOf(in)}, err
	})
}

// interior prefers the one in a recording, since another release might generate it differently.
func (r *Run) interior(building int32) (in *record.Interior, err error) {
	if r.Kind == Recorded {
		err = r.Recording(func(recording *record.Recording) error {
			all, err := recording.Interiors()
			in = all[building]
			return err
		})
	}
	if in == nil && r.Scenario != nil {
		if built := internals.Setup(r.Scenario).Map.Interior(building); built != nil {
			in = record.InteriorOf(r.Header.Plan, built)
		}
	}
	return in, err
}

func storeysOf(in *record.Interior) (storeys []Storey) {
	if in == nil {
		return nil
	}
	for i, storey := range in.Storeys {
		var ends []float32
		for _, wall := range in.Walls[i] {
			ends = append(ends, float32(wall.A.X), float32(wall.A.Y), float32(wall.B.X), float32(wall.B.Y))
		}
		storeys = append(storeys, Storey{Floor: mind.FloorOf(in.Index, i), Level: storey.Level, Walls: pack(ends)})
	}
	storeyOf := func(room int32) *Storey { return &storeys[mind.StoreyOf(in.Rooms[room].Middle.Floor)] }
	for i, room := range in.Rooms {
		shown := Room{Index: i, Name: room.Name, Kind: room.Kind.String(), Middle: centimetres(room.Middle.Vec)}
		for _, corner := range room.Outline {
			shown.Outline = append(shown.Outline, centimetres(corner))
		}
		storeyOf(int32(i)).Rooms = append(storeyOf(int32(i)).Rooms, shown)
	}
	states := map[plan.DoorState]string{plan.Shut: "shut", plan.Open: "open", plan.Locked: "locked"}
	for i, o := range in.Openings {
		shown := Opening{Index: i, Kind: o.Kind.String(), At: centimetres(o.At), Through: o.Through, Width: o.Width}
		if o.Kind == mind.Door {
			shown.State = states[in.Doors[i]]
		}
		storeyOf(o.Rooms[0]).Openings = append(storeyOf(o.Rooms[0]).Openings, shown)
		if o.Rooms[1] != mind.Outside && storeyOf(o.Rooms[1]) != storeyOf(o.Rooms[0]) {
			storeyOf(o.Rooms[1]).Openings = append(storeyOf(o.Rooms[1]).Openings, shown)
		}
	}
	return storeys
}
