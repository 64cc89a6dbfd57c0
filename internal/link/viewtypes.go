package link

import (
	"picket/geo"
	"picket/trace"
)

// Bounds is a rectangle, in metres east and north of the map's centre.
type Bounds struct {
	West  float64 `json:"west"`
	South float64 `json:"south"`
	East  float64 `json:"east"`
	North float64 `json:"north"`
}

func boundsOf(b geo.Box) Bounds { return Bounds{b.Min.X, b.Min.Y, b.Max.X, b.Max.Y} }

func (b Bounds) box() geo.Box {
	return geo.BoxOf(geo.Vec{X: b.West, Y: b.South}, geo.Vec{X: b.East, Y: b.North})
}

// ViewParams asks for one picture's worth of a run.
type ViewParams struct {
	Run string `json:"run"`
	// Step is by default a live run's present step, or a recording's last.
	Step *int32 `json:"step,omitempty"`
	// Bounds is what is visible; by default, the whole map.
	Bounds *Bounds `json:"bounds,omitempty"`
	// Layers are any of soldiers, events, smoke, missions, doors, civilians, density (civilians, never as dots), districts and
	// hazards. The default is all but density and districts.
	Layers []string `json:"layers,omitempty"`
	// As names people or units. The view then holds only them, and what they perceive or believe.
	As []string `json:"as,omitempty"`
}

// View is what is to be drawn at one step. A layer that is empty or was not asked for is left out.
type View struct {
	// Step is the one shown, and Info says how far the run has got.
	Step int32   `json:"step"`
	Info RunInfo `json:"info"`
	// Soldiers holds all of them, visible or not, in the order of the roster; with As, only those named.
	Soldiers *Poses `json:"soldiers,omitempty"`
	// Outsiders are the entities of other simulators, in the layer soldiers. Strangers says who each is, in the same order.
	Outsiders *Poses         `json:"outsiders,omitempty"`
	Strangers []trace.Person `json:"strangers,omitempty"`
	// Contacts is, with As, what they believe about others.
	Contacts []Belief `json:"contacts,omitempty"`
	// Events are the visible ones of the last three seconds, oldest first, up to 200.
	Events   []Event   `json:"events,omitempty"`
	Smoke    []Cloud   `json:"smoke,omitempty"`
	Missions []Mission `json:"missions,omitempty"`
	// Doors are the visible ones that have been opened, shut or breached since the start.
	Doors []DoorChange `json:"doors,omitempty"`
	// Civilians holds the visible ones, if they make at most 4,000 dots, and otherwise Density does. Bystanders, who are not
	// in either, are the visible civilians who are hurt, or taking cover.
	Civilians  *Dots          `json:"civilians,omitempty"`
	Density    *Density       `json:"density,omitempty"`
	Bystanders *Poses         `json:"bystanders,omitempty"`
	Districts  []DistrictView `json:"districts,omitempty"`
	Hazards    []Hazard       `json:"hazards,omitempty"`
}

// Poses has one item for each person in every array, and two in XY.
type Poses struct {
	// Who is an index of the roster. The number after the last soldier's is civilian/1, and so on.
	Who Ints   `json:"who"`
	XY  Floats `json:"xy"`
	// Floor is 0 out of doors, and otherwise 1 + 64 × the building's index + the index of its storey.
	Floor Ints `json:"floor"`
	// Facing is clockwise from north, in 256ths of a turn.
	Facing Bytes `json:"facing"`
	// Posture is 0 standing, 1 kneeling or 2 prone.
	Posture Bytes `json:"posture"`
	// Health is 0 unhurt, or a sum of 1 cannot move well, 2 cannot fire, 4 dead and 8 surrendered.
	Health Bytes `json:"health"`
}

// Dots are people with nothing but a position. Who and XY are as in Poses.
type Dots struct {
	Who Ints   `json:"who"`
	XY  Floats `json:"xy"`
	// Count is how many are at each dot, as all in one building are. Who is the first of them.
	Count Ints `json:"count"`
}

// Density counts civilians in square cells, which keep their places as the bounds move.
type Density struct {
	SouthWest geo.Vec `json:"south_west"`
	// Cell is the side of one, in metres.
	Cell float64 `json:"cell"`
	Cols int     `json:"cols"`
	Rows int     `json:"rows"`
	// Counts runs west to east, then south to north.
	Counts Ints `json:"counts"`
}

// Belief is where someone is thought to be.
type Belief struct {
	Who   int32   `json:"who"`
	At    geo.Vec `json:"at"`
	Floor int32   `json:"floor"`
	// Relation is teammate, friend, neutral or enemy, and Source is seen, heard or told.
	Relation string `json:"relation"`
	Source   string `json:"source"`
	Health   string `json:"health"`
	// Step is when the knowledge dates from.
	Step int32 `json:"step"`
}

// Event is one thing that happened to or was done by Who, who stood at At. docs/recordings.md lists the kinds.
type Event struct {
	Step int32  `json:"step"`
	Kind string `json:"kind"`
	// Who and Other are as in Poses, or -1.
	Who    int32   `json:"who"`
	Other  int32   `json:"other"`
	At     geo.Vec `json:"at"`
	To     geo.Vec `json:"to"`
	Detail string  `json:"detail,omitempty"`
}

// Cloud is smoke that nobody sees through.
type Cloud struct {
	At     geo.Vec `json:"at"`
	Radius float64 `json:"radius"`
}

// Mission is the latest that a unit was given.
type Mission struct {
	Unit string `json:"unit"`
	Kind string `json:"kind"`
	// Status is active, done or failed.
	Status string `json:"status"`
	// Since is the step at which it was given, and To where it ends.
	Since int32   `json:"since"`
	To    geo.Vec `json:"to"`
	// Route is x and y of each corner of the shortest walk from where it was given, through its places, while it is active.
	// The unit may choose another way.
	Route Floats `json:"route,omitempty"`
}

// DoorChange is how the door at a point now stands.
type DoorChange struct {
	At geo.Vec `json:"at"`
	// State is opened, shut or breached.
	State string `json:"state"`
	// Level is that of its storey: 0 for the ground floor.
	Level int `json:"level"`
}

// DistrictView is the state of the ground that is nearer to Centre than to any other district's.
type DistrictView struct {
	Name      string  `json:"name"`
	Centre    geo.Vec `json:"centre"`
	Residents int32   `json:"residents"`
	Occupancy int32   `json:"occupancy"`
	// Risk runs from 0 to 1.
	Risk float64 `json:"risk"`
	// Attitudes is by the roster's sides, from -1 to 1.
	Attitudes List[float64] `json:"attitudes"`
}

// Hazard is dangerous ground.
type Hazard struct {
	At     geo.Vec `json:"at"`
	Radius float64 `json:"radius"`
	Risk   float64 `json:"risk"`
}
