package trace

import "picket/geo"

// Decision is the data that one choice was made from. A person gives one when
// his choice, or a belief that it rests on, changes; it stands until his next.
type Decision struct {
	Step int32 `json:"step"`
	Who  int32 `json:"who"`
	// Mode is "good soldier", "search", "berserk" or "scared"; "inert" for someone who does nothing.
	Mode string `json:"mode"`
	// Demons lists every demon, loudest first.
	Demons    []Demon    `json:"demons"`
	Resources []Resource `json:"resources"`
	// Goals is the goal stack, from the mission down. Out of doors only a leader has one.
	Goals   []Goal  `json:"goals,omitempty"`
	Beliefs Beliefs `json:"beliefs"`
	Gauges  Gauges  `json:"gauges"`
	// Rounds is the ammunition that he has left.
	Rounds int `json:"rounds"`
	// Appraisal is nil unless he is a leader in a fight. Such a leader gives a decision at least every 2.4 s.
	Appraisal *Appraisal `json:"appraisal,omitempty"`
}

// Demon is how one behaviour or stress fared in the competition.
type Demon struct {
	Name string `json:"name"`
	// Level is how loudly it shrieked, from 0 (silent) to about 100.
	Level float64 `json:"level"`
	// Terms are the named figures from which it worked out its level or its action.
	Terms []Term `json:"terms,omitempty"`
	// Parent is the demon that woke this one, if any did.
	Parent string `json:"parent,omitempty"`
	// WokenBy lists the demons that can wake this one; it is empty for one that shrieks by itself.
	WokenBy []string `json:"woken_by,omitempty"`
	// Acted is set when it got its resources and did something.
	Acted bool `json:"acted,omitempty"`
	// Performance is the share of its ideal resources that it acted with.
	Performance float64 `json:"performance,omitempty"`
	// Lacked is the resource that it could not get, or got too little of to do its best, and TakenBy the demon that had used or impaired most of it.
	Lacked  string `json:"lacked,omitempty"`
	TakenBy string `json:"taken_by,omitempty"`
	// Note is the demon's own word, at the time, for what it did or why it held back, such as "friend in the line of fire".
	Note string `json:"note,omitempty"`
}

// Term is one named figure.
type Term struct {
	Name  string  `json:"name"`
	Value float64 `json:"value"`
}

// Resource is one capability, as shares of its full amount.
type Resource struct {
	Name     string  `json:"name"`
	Impaired float64 `json:"impaired"`
	Used     float64 `json:"used"`
}

// Goal is one level of the goal stack.
type Goal struct {
	Name string `json:"name"`
	// Since is the step at which it was chosen.
	Since int32 `json:"since"`
	// Options are all that were weighed at that step, itself included. A score of 0 means that the option did not apply.
	Options []Option `json:"options,omitempty"`
}

// Option is one way that a goal could have been pursued.
type Option struct {
	Name string `json:"name"`
	// Value is its score. Only those with the highest are drawn among, each with the probability Chance.
	Value  float64 `json:"value"`
	Chance float64 `json:"chance"`
	// Failed names the first of its conditions that did not hold, such as "he has a grenade".
	Failed string `json:"failed,omitempty"`
}

// OwnMap is what someone knows of a building.
type OwnMap struct {
	// Building is an index of the map's buildings, and Room the one that he is in, or -1.
	Building int32 `json:"building"`
	Room     int32 `json:"room"`
	// Known and Cleared are rooms. Locked are the openings that he has found to be so, and Deadly those at which he knows of losses.
	Known   []int32 `json:"known"`
	Cleared []int32 `json:"cleared,omitempty"`
	Locked  []int32 `json:"locked,omitempty"`
	Deadly  []int32 `json:"deadly,omitempty"`
	// Duty is his own task, such as "defend" or "sentry", and DutyRoom its room or -1.
	Duty     string `json:"duty"`
	DutyRoom int32  `json:"duty_room"`
	// Watching is the opening by which he expects the enemy, and Predicted the room that he takes a lost enemy to be in; either may be -1.
	Watching  int32 `json:"watching"`
	Predicted int32 `json:"predicted"`
}

// Beliefs is the person's picture of the world, which may be wrong.
type Beliefs struct {
	// Leader is whom he takes to be in charge, perhaps himself.
	Leader int32 `json:"leader"`
	// Target is the enemy he attends to, or Nobody.
	Target int32 `json:"target"`
	// Formation is the one that he is keeping. Ordered is false when it is only the default.
	Formation string `json:"formation"`
	Ordered   bool   `json:"ordered"`
	// Position is his place in the formation, from 1, among TeamSize people.
	Position int `json:"position"`
	TeamSize int `json:"team_size"`
	// Destination is where the formation stands or is going.
	Destination geo.Vec   `json:"destination"`
	Contacts    []Contact `json:"contacts,omitempty"`
	// Map is nil unless he has a task in a building. The formation then means nothing.
	Map *OwnMap `json:"map,omitempty"`
}

// Contact is what he believes about one other person.
type Contact struct {
	Who int32 `json:"who"`
	// Relation is "teammate", "friend", "neutral" or "enemy".
	Relation string  `json:"relation"`
	At       geo.Vec `json:"at"`
	Floor    int32   `json:"floor"`
	Health   string  `json:"health"`
	// Source is how he last learned of him: "seen", "heard" or "told".
	Source string `json:"source"`
	// Step is when that knowledge dates from.
	Step int32 `json:"step"`
	// Missing is set for a teammate who was not where he should have been.
	Missing bool `json:"missing,omitempty"`
}
