package setup

import (
	"picket/geo"
	"picket/internal/terrain/landuse"
	"picket/mind"
	"picket/mind/policy"
)

// MaxCivilians is the most civilians that a scenario may hold.
const MaxCivilians = 5_000_000

// Population is a scenario's civilians.
type Population struct {
	Count int
	Life  *mind.Life
	// ModelText is the file of Life, or the standard one.
	ModelText []byte
	// Groups is never empty, and their counts add up to Count.
	Groups []Group
	// Land is where they live.
	Land *landuse.Town

	policies policies
}

// Group is civilians who are drawn from the same spreads.
type Group struct {
	Name  string
	Count int
	// Their homes are within Radius of Near, unless Radius is 0.
	Near   geo.Vec
	Radius float64
	// Employed is the share who have a job. The rest have errands.
	Employed float64
	// Goals is by the model's goal, and Attitudes by side.
	Goals, Attitudes []policy.Spread
	Horizon          policy.Spread
}

// Standing is what a side starts with among the civilians.
type Standing struct {
	// Office is where people can always find it, or nil.
	Office                 *geo.Spot
	Resources, Information float64
}

// IncidentKind is what an event does to the town.
type IncidentKind uint8

// The kinds of incident.
const (
	Hazard IncidentKind = iota
	Repair
	Rumour
	// Change adds to the variables of the civilians who are there.
	Change
)

// Incident is an event in the town.
type Incident struct {
	Kind         IncidentKind
	At           geo.Vec
	Radius, Risk float64
	// For is the steps over which a hazard, or the one that a rumour tells of, fades.
	For int32
	// By is the side that does it, or that a rumour blames, or -1. Cost comes out of that side's resources; without enough, nothing happens.
	By   int
	Cost float64
	// A rumour starts with the Told civilians who are nearest to From.
	From geo.Vec
	Told int
	// Changes is by the model's variable.
	Changes []float64
}

// TownFacts is what a condition can ask about the civilians. Each answer is worked out when it is asked for.
type TownFacts interface {
	// Risk is the true risk at a point, and Occupancy the civilians within a distance of it.
	Risk(at geo.Vec) float64
	Occupancy(at geo.Vec, radius float64) int
	// Attitude is the mean over the living.
	Attitude(side int) float64
	Resources(side int) float64
	Information(side int) float64
	// Mean is that of one of the model's own variables, over the living.
	Mean(variable int) float64
	// Doing counts those whose present action is this one.
	Doing(action int) int
	Wounded() int
	Dead() int
}
