// Package trace is what a run gives off, as plain data: who took part, where
// they were, what happened and what each of them decided. Recordings store it
// and pictures draw it. Its words are strings, so that they keep their meaning
// from one release to the next.
package trace

import "picket/geo"

// StepsPerSecond is the rate of the simulation's clock.
const StepsPerSecond = 10

// Nobody stands where a person's index would.
const Nobody = -1

// Person is one member of a run. Everything else refers to him by his index in the roster.
type Person struct {
	Name string `json:"name"` // such as "alpha/3"
	Unit string `json:"unit"`
	Side string `json:"side"`
}

// Pose is a person's outward state at the end of a step.
type Pose struct {
	At      geo.Vec
	Floor   int32
	Facing  geo.Vec // a unit vector
	Posture Posture
	Health  Health
}

// Frame is one step of a run. Step 0 is the start, before anyone has acted.
// Its slices are reused by the next step.
type Frame struct {
	Step      int32
	Poses     []Pose // in roster order
	Events    []Event
	Decisions []Decision
	// Readings come every 0.8 s from each unit's commander while he is in a fight. Recordings do not store them.
	Readings []Reading

	// Vitals holds everyone who has a body and lives, every 10 s. It is empty at other steps. Who is as in an event.
	Vitals []Vitals
	// Opened lists the buildings whose interiors came into the run in this step.
	Opened []int32

	// Trips and Choices are those that civilians began or made in this step. Bystanders are all who have bodies.
	Trips      []Trip
	Choices    []Choice
	Bystanders []Bystander
	// Census is nil except at the start, at the end and at intervals between.
	Census *Census

	// Outsiders are the entities of other simulators that are present. Met names those that came for the first time in this step.
	Outsiders []Outsider
	Met       []Person
}

// Command is an instruction from outside the scenario, kept so that the run can be repeated.
type Command struct {
	Step int32  `json:"step"`
	Kind string `json:"kind"`
	Body string `json:"body"` // JSON
}
