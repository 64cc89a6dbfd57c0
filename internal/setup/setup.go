// Package setup turns a scenario into what a run needs: it builds the map, and
// resolves names, places, conditions and parameters. Its faults join those of
// the scenario's reader in one list.
package setup

import (
	"time"

	"picket/geo"
	"picket/internal/behavior/indoor"
	"picket/internal/behavior/ooda"
	"picket/internal/body"
	"picket/internal/param"
	"picket/internal/terrain"
	"picket/mind"
	"picket/scenario"
)

// MaxPeople is the most people that a scenario may hold.
const MaxPeople = 200_000

// Setup is a scenario that is ready to run. Runs may share one.
type Setup struct {
	Name string
	// File, Text and Sets are what was loaded.
	File  string
	Text  []byte
	Sets  []string
	Seed  uint64
	Start time.Time
	Map   *terrain.Map
	// Where is the map's place on Earth, for the sun.
	Where   geo.LatLon
	Weather Weather
	Heat    []HeatZone
	// Expected asks for one run with the expected outcome in place of chance.
	Expected bool
	// Steps is the duration.
	Steps int32
	// Until, if not nil, ends the run early.
	Until *Condition
	// Sides are in the order in which units first name them, and then those that have no unit.
	Sides []string
	// Stance[a][b] is how side a regards side b.
	Stance [][]Stance
	Units  []Unit
	// Standings is by side. Civilians is nil if there are none.
	Standings []Standing
	Civilians *Population
	// Events are in the order of the file.
	Events []Event
	// Places are the scenario's named places, then the map's names that it uses.
	Places     []Place
	Parameters param.Values
	// Weapons are the standard ones and then the scenario's own.
	Weapons []mind.Weapon
	// Rules are how leaders comprehend a fight.
	Rules *ooda.Rules
	// Files holds the rules, model and events lists that the scenario names, by their paths as written.
	Files map[string][]byte
	// Casualties is false if nobody can be hurt.
	Casualties bool
	// Notes tell the author what he may not expect. They are not errors.
	Notes scenario.Faults

	// meant holds all that is known of each of Places, by its folded name, for later orders.
	meant map[string]found
}

// Stance is how one side regards another.
type Stance uint8

// The stances.
const (
	Friendly Stance = iota
	Neutral
	Hostile
)

// Place is a spot with a name.
type Place struct {
	Name string
	At   geo.Spot
}

// Unit is a group of soldiers as it starts.
type Unit struct {
	Name string
	// Side is an index of Setup.Sides.
	Side int
	Size int
	// Chart is its chain of command. Units of one shape may share it.
	Chart mind.Chart
	// Members has Size entries.
	Members []mind.Member
	// Fatigue, Load and ExpectsContact run from 0 to 1.
	Fatigue, Load, ExpectsContact float64
	// Mortars is the number of barrages that its commander can call, and Smoke the grenades that each fire team's leader carries.
	Mortars, Smoke int
	// Radio is set if its leaders have radios.
	Radio bool
	// Profile, Roles and KnowsMap are as in a mind.Unit. Grenades is how many each member carries.
	Profile  mind.Profile
	Roles    []mind.Role
	KnowsMap bool
	Grenades int
	// Tactics is nil for the standard ones. Units with the same operators share theirs.
	Tactics *indoor.Tactics
	// Person and Kit are every member's.
	Person body.Person
	Kit    body.Kit
	// Grenade and MortarRound are the kinds that it uses.
	Grenade, MortarRound Munition
	// At is where the unit starts: the leader's position, if there are Positions.
	At geo.Spot
	// Positions is nil, or holds a spot for each member.
	Positions []geo.Spot
	// Scatter, if not 0, is the radius around At in which members start at random.
	Scatter float64
	// Formation is coil, line, column or wedge.
	Formation string
	// Facing is a unit vector.
	Facing                            geo.Vec
	Inert                             bool
	Communicate, Synchronise, Monitor float64
	// Mission is nil for a unit that has none.
	Mission *Mission
}

// Mission is what a unit is to do.
type Mission struct {
	// Kind is move, patrol, defend, attack, ambush, clear, sentry or roam.
	Kind string
	// Places is never empty.
	Places []geo.Spot
	Loop   bool
	// Facing is a unit vector, or zero if none was given.
	Facing geo.Vec
	// Formation is "" if the leader is to choose.
	Formation string
	Run       bool
	// Indoors is as in a mind.Mission.
	Indoors *mind.Indoors
}

// Event gives a unit a new mission, or does something to the town, once.
type Event struct {
	// Step is the time of an event that has no condition.
	Step int32
	When *Condition
	Happening
}

// Happening is what an event does.
type Happening struct {
	// Unit is an index of Setup.Units, or -1 for an incident.
	Unit    int
	Mission Mission
	// Incident, if not nil, happens in place of an order.
	Incident *Incident
}
