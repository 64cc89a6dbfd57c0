package draft

import "picket/geo"

// Layout is all that an editor shows of a draft. Every Path is one that an Edit takes.
type Layout struct {
	// Title is the scenario's name, or else its file's.
	Title string `json:"title"`
	// Provisional means that places were checked on the map as it was before the last change to the drawing.
	Provisional bool `json:"provisional,omitempty"`
	// Fields holds each word and number that the file gives, by its path, but for the points of drawn shapes.
	Fields map[string]string `json:"fields,omitempty"`
	// Choices holds the names that can be used: types, kits, weapons, sides and variables.
	Choices map[string][]string `json:"choices,omitempty"`
	Units   []Unit              `json:"units,omitempty"`
	Places  []Place             `json:"places,omitempty"`
	Shapes  []Shape             `json:"shapes,omitempty"`
	// Areas are the places with a climate of their own, and the groups of civilians.
	Areas  []Item   `json:"areas,omitempty"`
	Events []Item   `json:"events,omitempty"`
	Faults []Remark `json:"faults,omitempty"`
	Notes  []Remark `json:"notes,omitempty"`
	// Listed counts the further events that come from events lists.
	Listed int `json:"listed,omitempty"`
}

// Spot is where a place that is written at Path lies on the map.
type Spot struct {
	geo.Vec
	Path string `json:"path"`
	// Name is the name that it is given by, if any.
	Name string `json:"name,omitempty"`
	// Level is that of its floor, indoors.
	Level *int `json:"level,omitempty"`
	// Lost means that it could not be found, so x and y mean nothing.
	Lost bool `json:"lost,omitempty"`
}

// Unit is one as it starts, with what it takes from its type.
type Unit struct {
	Path   string `json:"path"`
	Name   string `json:"name"`
	Side   string `json:"side"`
	Type   string `json:"type"`
	Size   int    `json:"size"`
	Skill  string `json:"skill"`
	Morale string `json:"morale"`
	// Stance is friend, neutral or hostile, as seen by blue, or else by the first side that is not red.
	Stance string `json:"stance"`
	At     Spot   `json:"at"`
	// Members is given if each has a position of his own.
	Members []Spot `json:"members,omitempty"`
	// Facing is in degrees clockwise from north.
	Facing  float64  `json:"facing"`
	Scatter float64  `json:"scatter,omitempty"`
	Mission *Mission `json:"mission,omitempty"`
}

// Mission is a unit's, or an order's.
type Mission struct {
	// Kind is its key, such as patrol.
	Kind  string `json:"kind"`
	Spots []Spot `json:"spots,omitempty"`
	Loop  bool   `json:"loop,omitempty"`
}

// Place is one of the scenario's own.
type Place struct {
	Path string `json:"path"`
	Name string `json:"name"`
	At   Spot   `json:"at"`
}

// Shape is something drawn.
type Shape struct {
	Path string `json:"path"`
	// Kind is the key of its list: buildings, water, woods, walls, fences, hedges, streets, rooms, doors, windows or stairs.
	Kind   string    `json:"kind"`
	Name   string    `json:"name,omitempty"`
	Points []geo.Vec `json:"points,omitempty"`
	// Key is outline or line, under which its points are written. A rectangle or a single point has none.
	Key string `json:"key,omitempty"`
	// Level is the floor of something indoors, and Floors the number that a building has drawn.
	Level  *int `json:"level,omitempty"`
	Floors int  `json:"floors,omitempty"`
}

// Item is an event, a heat or a group of civilians.
type Item struct {
	Path string `json:"path"`
	// Kind is order, hazard, repair, rumour, change, heat or group. It is empty for an event that says none.
	Kind string `json:"kind"`
	// Name is a group's, or that of an order's unit.
	Name    string   `json:"name,omitempty"`
	At      *Spot    `json:"at,omitempty"`
	Radius  float64  `json:"radius,omitempty"`
	Mission *Mission `json:"mission,omitempty"`
}

// Remark is a fault or a note.
type Remark struct {
	Path    string `json:"path"`
	Message string `json:"message"`
	// File is given if it is in another file than the scenario.
	File string `json:"file,omitempty"`
	Line int    `json:"line"`
	// At is where on the map it is, if anywhere.
	At *geo.Vec `json:"at,omitempty"`
}
