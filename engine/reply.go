package engine

import (
	"picket/geo"
	"picket/mind"
	"picket/trace"
)

// Person is someone as the scenario starts him.
type Person struct {
	// ID is his index in the roster, by which every batch and reply refers to him.
	ID mind.ID `json:"id"`
	trace.Person
	At     geo.Spot `json:"at"`
	Facing geo.Vec  `json:"facing"`
	Weapon string   `json:"weapon"`
	// Inert is set if he has no mind here, like a player. The others still see him and react to him.
	Inert bool `json:"inert,omitzero"`
}

// Reply is what the minds ask of the engine.
type Reply struct {
	// Step is the last that was thought. It begins at the batch's time.
	Step mind.Tick `json:"step"`
	// Done is set once the scenario's duration has passed or its `until` has held.
	Done bool `json:"done,omitzero"`
	// Intents are of those who thought, in order. Each replaces the whole of his last.
	Intents []Intent `json:"intents,omitempty"`
	// Fire is the bursts to fire now.
	Fire []Burst `json:"fire,omitempty"`
	// Messages are those whose speakers have just finished.
	Messages []Message `json:"messages,omitempty"`
	// Moved are those whom a door, a window or stairs has taken somewhere else. The engine must put them there.
	Moved []Moved `json:"moved,omitempty"`
	// Events are all that happened, decisions and orders included, but for single rounds.
	Events []trace.Event `json:"events,omitempty"`
}

// Intent is one person's. It has a message only when he begins to speak, and then MessageID names that.
type Intent struct {
	Who mind.ID `json:"who"`
	mind.Intent
	MessageID int64 `json:"message_id,omitzero"`
}

// Burst is a pull of the trigger.
type Burst struct {
	Who    mind.ID  `json:"who"`
	Aim    mind.Aim `json:"aim"`
	Rounds int32    `json:"rounds"`
}

// Message is speech or a signal. An engine delivers it by putting its ID in a listener's Heard, and need not look inside.
type Message struct {
	ID int64 `json:"id"`
	// Voice and Radio are whom it reaches by Picket's own models. They have been given it already, unless that is the engine's duty.
	Voice   []mind.ID    `json:"voice,omitempty"`
	Radio   []mind.ID    `json:"radio,omitempty"`
	From    mind.ID      `json:"from"`
	Content mind.Message `json:"content"`
}

// Moved is a body's new place.
type Moved struct {
	Who mind.ID  `json:"who"`
	At  geo.Spot `json:"at"`
}
