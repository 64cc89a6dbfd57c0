// Package engine is what another simulator and Picket say to each other when Picket supplies minds only.
// The engine sends a Batch of percepts and gets a Reply of intents. See picket.Simulation.Cede, and docs/minds.md.
package engine

import (
	"picket/geo"
	"picket/mind"
	"picket/trace"
)

// Duties are what an engine does itself. It always moves the bodies, decides who sees whom and deals out
// the wounds. Picket stands in for whatever else is left unset, on the terrain that the scenario describes.
type Duties struct {
	// Fire is set if the engine reports every shot and blast. Otherwise each burst that is asked for is taken to have been fired.
	Fire bool `json:"fire,omitzero"`
	// Hearing is set if the engine reports every sound, incoming fire included. Otherwise they follow from shots, blasts and movement.
	Hearing bool `json:"hearing,omitzero"`
	// Messages is set if the engine delivers speech and signals. Otherwise they reach whomever Picket's voice and radio would.
	Messages bool `json:"messages,omitzero"`
}

// Batch is the engine's news at one moment.
type Batch struct {
	// Time is the engine's clock, in seconds from 0. Without it, each batch comes 0.1 s after the last.
	Time     *float64  `json:"time,omitzero"`
	Percepts []Percept `json:"percepts,omitempty"`
	Shots    []Shot    `json:"shots,omitempty"`
	Blasts   []Blast   `json:"blasts,omitempty"`
}

// Percept is the news of one person. From At to Hindered, whatever it leaves out stands as it was last given.
type Percept struct {
	// Who is his index in the roster.
	Who *mind.ID `json:"who"`
	At  *Place   `json:"at,omitzero"`
	// Sees is everyone whom he has in view.
	Sees   []mind.ID     `json:"sees,omitzero"`
	Health *trace.Health `json:"health,omitzero"`
	// Until Facing and Posture are first given, they follow his intent.
	Facing  *geo.Vec       `json:"facing,omitzero"`
	Posture *trace.Posture `json:"posture,omitzero"`
	// Rounds, Smoke and Grenades are what he has left. Picket counts down from the number last given.
	Rounds   *int32         `json:"rounds,omitzero"`
	Smoke    *int32         `json:"smoke,omitzero"`
	Grenades *int32         `json:"grenades,omitzero"`
	Stoppage *mind.Stoppage `json:"stoppage,omitzero"`
	// Body overrides some of the keys of mind.Signals. The rest come from Picket's physiology and how he has moved.
	Body map[string]float64 `json:"body,omitempty"`
	// Until Hindered is first given, he is hindered when he has meant to move for a second and has not.
	Hindered *bool `json:"hindered,omitzero"`

	// HitBy is who caused a change in Health, for the record.
	HitBy *mind.ID `json:"hit_by,omitzero"`
	// Seen is for an engine with its own model of what shows of whom. Each counts for one step.
	Seen   []mind.Sighting `json:"seen,omitempty"`
	Sounds []mind.Sound    `json:"sounds,omitempty"`
	// Heard delivers messages, by their IDs. Listening says whether a teammate's is under way, where Picket would judge by distance.
	Heard     []int64 `json:"heard,omitempty"`
	Listening *bool   `json:"listening,omitzero"`
	// Alert makes him think at once.
	Alert bool `json:"alert,omitzero"`
}

// Place is where a body is. Without Floor, he is on the same one as before.
type Place struct {
	geo.Vec
	Floor *int32 `json:"floor,omitzero"`
}

// Shot is a burst that the engine has fired.
type Shot struct {
	Who mind.ID `json:"who"`
	// At is where it ended, Height above the ground or that floor.
	At     geo.Spot `json:"at"`
	Height float64  `json:"height,omitzero"`
	// Target is whom it was meant for. A burst that flew on past him still suppresses those round him.
	Target *mind.ID `json:"target,omitzero"`
	// Rounds is 1 if left out.
	Rounds int32 `json:"rounds,omitzero"`
}

// Blast is a grenade, or a Mortar round, that Who threw or called for.
type Blast struct {
	Who    mind.ID  `json:"who"`
	At     geo.Spot `json:"at"`
	Mortar bool     `json:"mortar,omitzero"`
}
