package trace

import (
	"math"

	"picket/geo"
)

// Town is what is fixed about a run's civilians. Civilian i is named
// "civilian/i+1", and events and decisions know him as person len(roster)+i.
type Town struct {
	// Model is the text of their model, and Variables, Goals and Actions are its names, in its order.
	Model                     string
	Variables, Goals, Actions []string
	Groups, Sides             []string
	// Points are the corners of all walks.
	Points    []geo.Vec
	Sites     []Site
	Districts []District
	Residents []Resident
	// Weights holds len(Goals) for each resident.
	Weights []float32
}

// Site is a place where civilians stay: a building, or a square or market in the open.
type Site struct {
	// Name may be empty. Use is a word such as "home", "shop" or "square".
	Name, Use string
	At        geo.Vec
	// Radius is that of the open ground over which people stand. It is 0 for a building.
	Radius   float64
	District int32
}

// Standing returns where a civilian is while he is at the site.
func (s *Site) Standing(who int32) geo.Vec {
	if s.Radius == 0 {
		return s.At
	}
	const goldenAngle, plastic = 137.50776405003785, 0.7548776662466927
	_, out := math.Modf(float64(float64(who) * plastic))
	return s.At.Along(geo.Heading(math.Mod(float64(float64(who)*goldenAngle), 360)), s.Radius*math.Sqrt(out))
}

// District is the ground that is nearer to its centre than to any other's.
type District struct {
	Name   string
	Centre geo.Vec
}

// Resident is one civilian. Home, Work and Start are sites; he is at Start when the run begins.
type Resident struct {
	Home, Work, Start int32
	Group, Horizon    uint8
}

// Trip is a walk at a steady speed, from a position by way of some of the town's points to a site.
// It holds until that civilian's next trip or sighting. After its end he is at the site.
type Trip struct {
	// Who is an index of Town.Residents.
	Who, Step int32
	From      geo.Vec
	// Path is empty if he is there at once. It must not be changed.
	Path  []int32
	Speed float32
	// To is a site, or -1 if he stays at the end of the walk.
	To int32
}

// Choice is the inputs of one decision by a civilian's policy, from which its scores can be computed again.
// One is given off when his action, its place or his beliefs have changed.
type Choice struct {
	Who, Step int32
	// Action is an index of Town.Actions, and Open has a bit for each action that he had a place for.
	Action int32
	Open   uint32
	// Inputs is by variable, and Attitudes by side.
	Inputs, Attitudes []float32
	Beliefs           []Belief
}

// Belief is a piece of news, as one civilian holds it.
type Belief struct {
	// Kind is "hazard", "gunfire", "repair" or "soldiers". Source is "saw", "heard" or "was told".
	Kind, Source string
	At           geo.Vec
	// Risk is what he now takes it to be within Radius, and TrueRisk what it really is at the middle.
	Radius, Risk, TrueRisk float32
	// Side is whom he holds responsible or has seen, or -1. Learned is the step in which he came to know.
	Side, Learned int32
}

// Walker is a civilian on a trip, at one moment.
type Walker struct {
	Who int32
	At  geo.Vec
}

// Bystander is a civilian who has a full mind and body for the time being.
type Bystander struct {
	Who int32
	Pose
}

// Census counts the civilians at one moment.
type Census struct {
	// Doing counts those who are at the place of each action. Walking, Fleeing (with full minds), Sheltering and Dead are the rest.
	Doing                              []int32
	Walking, Fleeing, Sheltering, Dead int32
	// AtSite counts those at each site, and Walkers holds everyone else's position.
	AtSite    []int32
	Walkers   []geo.Vec
	Districts []DistrictCensus
}

// DistrictCensus is the state of a district.
type DistrictCensus struct {
	Residents, Occupancy int32
	// Risk is the greatest in it.
	Risk float64
	// Attitudes is its residents' mean, by side.
	Attitudes []float64
}
