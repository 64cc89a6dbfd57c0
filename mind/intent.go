package mind

import (
	"picket/geo"
	"picket/trace"
)

// Intent is all that a person asks of his body in one step. Action is cleared
// before he thinks; the rest stands until he changes it.
type Intent struct {
	Action
	// Face is the unit vector to turn toward.
	Face geo.Vec
	// Posture applies while he is still: he stands to move.
	Posture trace.Posture
	// Outcome is his word to those above him on how his mission has ended.
	Outcome Outcome
	// Message is what he says while Speech is not Silent.
	Message Message
}

// Action is the part of an Intent that lasts for one step.
type Action struct {
	// Toward is the point to walk straight at, with Speed in metres a second.
	Toward geo.Vec
	Speed  float64
	Speech Speech
	// Rest says that he need not think again until he perceives something.
	Rest bool
	Fire bool
	Aim  Aim
}

// Aim is where a shot is meant to go.
type Aim struct {
	// Target is for the record; the round goes to At, Height above the ground.
	Target ID
	At     geo.Vec
	Height float64
	// Steadiness is 1 at his best; the error of his aim is divided by it.
	Steadiness float64
}

// Speech is the state of a person's voice.
type Speech uint8

// A message gets through only if its speaker begins it and then goes on until Percept.Said.
const (
	Silent Speech = iota
	Begin
	GoOn
)
