package picket

import (
	"time"

	"picket/geo"
	"picket/internal/setup"
	"picket/mind"
	"picket/trace"
)

// Stage is what another simulator needs to know of a run in order to take part.
type Stage struct {
	// Origin is the position of (0, 0), and Reach the ground on which outside entities may be.
	Origin geo.LatLon
	Reach  geo.Box
	Start  time.Time
	// Expected is set in expected-outcome mode, which takes no outside entities.
	Expected bool
	// Relations is by side, and then by the other side.
	Sides     []string
	Relations [][]mind.Relation
	// Carries gives each soldier's index in Weapons.
	Weapons []mind.Weapon
	Carries []int
}

// Stage returns the run's. Callers must not change it.
func (r *Simulation) Stage() Stage {
	s := r.scenario.setup
	stage := Stage{Origin: s.Map.Plan.Origin, Reach: r.world.Reach(), Start: s.Start, Expected: s.Expected, Sides: s.Sides, Weapons: s.Weapons}
	for side, stances := range s.Stance {
		stage.Relations = append(stage.Relations, nil)
		for _, stance := range stances {
			relation := [...]mind.Relation{setup.Friendly: mind.Friend, setup.Neutral: mind.Neutral, setup.Hostile: mind.Enemy}[stance]
			stage.Relations[side] = append(stage.Relations[side], relation)
		}
	}
	for id := range r.Roster() {
		stage.Carries = append(stage.Carries, int(r.world.Bodies[id].Weapon))
	}
	return stage
}

// Figures appends every soldier and civilian, by his index in events. A civilian who has no
// body faces nowhere, and one who has been dead for some seconds is shown where he was going.
func (r *Simulation) Figures(figures []trace.Figure) []trace.Figure { return r.world.Figures(figures) }

// Elevation returns that of the ground, or of a floor that someone is on, in metres above sea level.
func (r *Simulation) Elevation(at geo.Vec, floor int32) float64 { return r.world.Underfoot(at, floor) }

// Outsiders names every outside entity so far, by his index less trace.FirstOutsider. Frame says who is present.
func (r *Simulation) Outsiders() []trace.Person { return r.world.Outside.Roster }
