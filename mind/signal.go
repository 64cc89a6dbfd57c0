package mind

import "picket/geo"

// Signal is a message between leaders. Exactly one of Plan, Sitrep and Barrage is set. It is shared and must not be changed.
type Signal struct {
	// Element is the command that it concerns, in the unit's chart.
	Element int32
	Radio   bool
	// Brief is set for a mere acknowledgement.
	Brief  bool
	Plan   *Plan
	Sitrep *Sitrep
	// Barrage is where the mortars are asked to fire.
	Barrage *geo.Vec
}

// Plan is a commander's word to all the parts of his element.
type Plan struct {
	// Rank is -1 for the appointed commander, and for a successor the part that he came from.
	Rank int32
	// Mission is the element's own, so that a successor can carry on.
	Mission Mission
	Parts   []Assignment
}

// Assignment is the piece of a plan that concerns one part.
type Assignment struct {
	Mission Mission
	// Answered is the date of the last report that the commander has had from it, and Asked is set if he wants another.
	Answered Tick
	Asked    bool
}

// Sitrep is a leader's report to his commander.
type Sitrep struct {
	// Part is his place among the commander's parts.
	Part int32
	Sent Tick
	// Urgent asks for an answer.
	Urgent bool
	Standing
	Situation
}

// Standing is how an element is getting on with its mission. Any change in it is worth a report.
type Standing struct {
	Outcome
	// Arrived is set once it is gathered at the mission's place, and Closing once an assault is on its last bound.
	Arrived, Closing bool
	// Outfought is set while its leader has found that he cannot win the firefight as things stand.
	Outfought bool
}

// Situation is a leader's belief about his element and its fight.
type Situation struct {
	At geo.Spot
	// Strength counts the living, and Armed those who can shoot.
	Strength, Armed int
	// Engaged is set while there is an enemy within range, and only then do the other fields hold.
	Engaged bool
	// Sensed is when that enemy was last seen or heard, Exchanged when either side last fired, and Fired when his own did.
	Sensed, Exchanged, Fired Tick
	EnemyAt                  geo.Vec
	Enemies                  int
	// Suppression is his own people's, and EnemySuppression his estimate of the other side's.
	Suppression, EnemySuppression float64
	// Firepower is the scaled energy that the enemy's known weapons could put out in a second, at their muzzles.
	Firepower float64
}
