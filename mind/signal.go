package mind

import "picket/geo"

// Signal is a message between leaders. Exactly one of Plan, Sitrep and Barrage is set. It is shared and must not be changed.
type Signal struct {
	// Element is the command that it concerns, in the unit's chart.
	Element int32 `json:"element,omitzero"`
	Radio   bool  `json:"radio,omitzero"`
	// Brief is set for a mere acknowledgement.
	Brief  bool    `json:"brief,omitzero"`
	Plan   *Plan   `json:"plan,omitzero"`
	Sitrep *Sitrep `json:"sitrep,omitzero"`
	// Barrage is where the mortars are asked to fire.
	Barrage *geo.Vec `json:"barrage,omitzero"`
}

// Plan is a commander's word to all the parts of his element.
type Plan struct {
	// Rank is -1 for the appointed commander, and for a successor the part that he came from.
	Rank int32 `json:"rank,omitzero"`
	// Mission is the element's own, so that a successor can carry on.
	Mission Mission      `json:"mission,omitzero"`
	Parts   []Assignment `json:"parts,omitempty"`
}

// Assignment is the piece of a plan that concerns one part.
type Assignment struct {
	Mission Mission `json:"mission,omitzero"`
	// Answered is the date of the last report that the commander has had from it, and Asked is set if he wants another.
	Answered Tick `json:"answered,omitzero"`
	Asked    bool `json:"asked,omitzero"`
}

// Sitrep is a leader's report to his commander.
type Sitrep struct {
	// Part is his place among the commander's parts.
	Part int32 `json:"part,omitzero"`
	Sent Tick  `json:"sent,omitzero"`
	// Urgent asks for an answer.
	Urgent bool `json:"urgent,omitzero"`
	Standing
	Situation
}

// Standing is how an element is getting on with its mission. Any change in it is worth a report.
type Standing struct {
	Outcome
	// Arrived is set once it is gathered at the mission's place, and Closing once an assault is on its last bound.
	Arrived bool `json:"arrived,omitzero"`
	Closing bool `json:"closing,omitzero"`
	// Outfought is set while its leader has found that he cannot win the firefight as things stand.
	Outfought bool `json:"outfought,omitzero"`
}

// Situation is a leader's belief about his element and its fight.
type Situation struct {
	At geo.Spot `json:"at,omitzero"`
	// Strength counts the living, and Armed those who can shoot.
	Strength int `json:"strength,omitzero"`
	Armed    int `json:"armed,omitzero"`
	// Engaged is set while there is an enemy within range, and only then do the other fields hold.
	Engaged bool `json:"engaged,omitzero"`
	// Sensed is when that enemy was last seen or heard, Exchanged when either side last fired, and Fired when his own did.
	Sensed    Tick    `json:"sensed,omitzero"`
	Exchanged Tick    `json:"exchanged,omitzero"`
	Fired     Tick    `json:"fired,omitzero"`
	EnemyAt   geo.Vec `json:"enemy_at,omitzero"`
	// EnemyFloor is 0 unless he is in a building.
	EnemyFloor int32 `json:"enemy_floor,omitzero"`
	Enemies    int   `json:"enemies,omitzero"`
	// Suppression is his own people's, and EnemySuppression his estimate of the other side's.
	Suppression      float64 `json:"suppression,omitzero"`
	EnemySuppression float64 `json:"enemy_suppression,omitzero"`
	// Firepower is the scaled energy that the enemy's known weapons could put out in a second, at their muzzles.
	Firepower float64 `json:"firepower,omitzero"`
}
