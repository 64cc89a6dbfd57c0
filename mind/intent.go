package mind

import (
	"picket/geo"
	"picket/trace"
)

// Intent is all that a person asks of his body. Action is cleared before he
// thinks; the rest stands until he changes it.
type Intent struct {
	Action
	// Face is the unit vector to turn toward.
	Face geo.Vec `json:"face,omitzero"`
	// Posture applies while he is still: he stands to move.
	Posture trace.Posture `json:"posture,omitzero"`
	// Outcome is his word to those above him on how his mission has ended.
	Outcome Outcome `json:"outcome,omitzero"`
	// Message is what he says while Speech is not Silent.
	Message Message `json:"message,omitzero"`
	// Monitors is set while he listens for signals between leaders.
	Monitors bool `json:"monitors,omitzero"`
}

// Action is the part of an Intent that lasts until he next thinks.
type Action struct {
	// Toward is the point to walk straight at, with Speed in metres a second.
	Toward geo.Vec `json:"toward,omitzero"`
	Speed  float64 `json:"speed,omitzero"`
	Speech Speech  `json:"speech,omitzero"`
	// Smoke throws a smoke grenade at SmokeAt, or as near as he can.
	Smoke bool `json:"smoke,omitzero"`
	// Enter takes a civilian off the street: through the door that he stands at, or on along his way.
	Enter bool `json:"enter,omitzero"`
	Deed  Deed `json:"deed,omitzero"`
	// FireAt is the step, now or soon, in which to fire one burst; 0 for none.
	FireAt  Tick    `json:"fire_at,omitzero"`
	Aim     Aim     `json:"aim,omitzero"`
	SmokeAt geo.Vec `json:"smoke_at,omitzero"`
	// Narrowing is his tunnel vision, from 0 to 1.
	Narrowing float64 `json:"narrowing,omitzero"`
	// ThinkAt is when he wants to think again, or 0. He thinks in any case at
	// every review, and at once when he sees an enemy close by, comes under fire, is
	// hit, hears an order or finds his way blocked.
	ThinkAt Tick `json:"think_at,omitzero"`
}

// ThinkBy makes sure that he thinks again no later than a step.
func (a *Action) ThinkBy(step Tick) {
	if a.ThinkAt == 0 || step < a.ThinkAt {
		a.ThinkAt = step
	}
}

// Aim is where a shot is meant to go.
type Aim struct {
	// Target is for the record; the round goes to At, Height above the ground or that Floor.
	Target ID `json:"target"`
	// Blind holds the weapon over his cover while he keeps his head down.
	Blind  bool    `json:"blind,omitzero"`
	At     geo.Vec `json:"at"`
	Floor  int32   `json:"floor,omitzero"`
	Height float64 `json:"height,omitzero"`
	// Steadiness is 1 at his best; the error of his aim is divided by it.
	Steadiness float64 `json:"steadiness,omitzero"`
}

// Speech is the state of a person's voice.
type Speech uint8

// A message gets through only if its speaker begins it and then goes on until Percept.Said.
const (
	Silent Speech = iota
	Begin
	GoOn
)
