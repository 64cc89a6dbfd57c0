// Package plan is a map as plain data. Importers, the town generator and drawn
// maps all produce a Plan; the terrain, pictures and recordings read one.
package plan

import "picket/geo"

// Plan is everything fixed about a map, in metres from its centre.
type Plan struct {
	Name string
	// Credit must be shown wherever the map is.
	Credit string
	// Origin is the position of (0, 0). Drawn and generated maps lie at 0 N, 0 E unless a scenario places them.
	Origin geo.LatLon
	// Bounds is the edge of the world: nobody walks beyond it.
	Bounds    geo.Box
	Buildings []Building
	Streets   []Street
	Barriers  []Barrier
	Water     []Polygon
	Woods     []Polygon
	Places    []Place
	Areas     []Area
	// Ground is nil on a flat map.
	Ground *Heights
	// Skipped counts the objects that could not be used, by reason.
	Skipped map[string]int
}

// Ring is a closed outline whose first point is not repeated at the end.
type Ring []geo.Vec

// Polygon is an anticlockwise outline with clockwise holes.
type Polygon struct {
	Outer Ring
	Holes []Ring
}

// Building is a footprint, solid from Clearance up to Height.
type Building struct {
	// ID is stable across imports, such as "way/123".
	ID    string
	Parts []Polygon
	// Use is the OpenStreetMap building value, such as "house" or "yes".
	Use    string
	Height float64
	Levels int
	// Clearance is the open height under a roof on posts; 0 for a building with walls.
	Clearance float64
	// Interior is nil if nobody has drawn or mapped one. It is then generated when first needed, from the ID and Seed.
	Interior *Interior
	Seed     uint64
}

// Crossing says how a street gets past what lies on its line.
type Crossing uint8

// The ways in which a street meets obstacles.
const (
	AtGrade Crossing = iota // opens a gap in a wall, fence or hedge that it crosses
	Passage                 // also runs through buildings
	Bridge                  // also runs over water; fords and piers count
	Tunnel                  // is underground, and opens nothing
)

// Street is the centre line of a road or path.
type Street struct {
	Name string
	// Class is the OpenStreetMap highway value, such as "residential".
	Class    string
	Line     []geo.Vec
	Width    float64
	Crossing Crossing
	// NoWalking keeps civilians off it.
	NoWalking bool
}

// Material decides what a barrier stops.
type Material uint8

// The kinds of barrier.
const (
	Wall   Material = iota // stops walkers, and sight and shots up to its height
	Fence                  // stops walkers only
	Hedge                  // stops walkers, and sight up to its height
	River                  // stops walkers: a river or canal known only by its line, or a shore
	Stream                 // is waded; it stops nothing
)

// Barrier is a line across the ground. A closed one repeats its first point.
type Barrier struct {
	Material Material
	Line     []geo.Vec
	Height   float64
	Width    float64
	// Gates are points on the line where people can pass.
	Gates []geo.Vec
}

// Place is something with a name, or an amenity, or both.
type Place struct {
	// Names holds the main name first, then other names and translations.
	Names []string
	// Kind is the tag that says what it is, such as "amenity=townhall".
	Kind string
	// At is the point itself, the middle of an area, or a point on a line.
	At geo.Vec
	// Extent surrounds the whole object.
	Extent geo.Box
	// Hours is the OpenStreetMap opening_hours value.
	Hours string
}

// Area is land that is given over to one use.
type Area struct {
	// Use is the OpenStreetMap landuse value, or the amenity value of grounds such as a school's.
	Use string
	Polygon
}

// Heights is ground elevation in metres, on a regular grid that covers the map.
type Heights struct {
	// SouthWest is the position of the first sample.
	SouthWest geo.Vec
	// Spacing is the distance between samples eastward and northward.
	Spacing    geo.Vec
	Cols, Rows int
	// Metres runs west to east, then south to north.
	Metres []float32
}
