package mind

import "picket/geo"

// Direction is what a trainee points out to a person whom he has taken over. The person finds
// his own way and aims for himself, as well as his body and nerve allow. What it leaves out stands as it was.
type Direction struct {
	// Go is where to walk, or to Run. It is on Floor, which is 0 out of doors.
	Go    *geo.Vec `json:"go,omitempty"`
	Floor int32    `json:"floor,omitempty"`
	Run   bool     `json:"run,omitempty"`
	// Stop halts him. Follow has him keep his place in his team's formation, as he also does when he is given a mission.
	Stop   bool `json:"stop,omitempty"`
	Follow bool `json:"follow,omitempty"`
	// Face is a point to watch. Until he is given one, and after each Go, he looks where he is going.
	Face *geo.Vec `json:"face,omitempty"`
	// Posture is "standing", "kneeling" or "prone". It applies while he is still.
	Posture string `json:"posture,omitempty"`
	// Fire is a point for one burst. It is aimed if he has an enemy in view there.
	Fire *geo.Vec `json:"fire,omitempty"`
	// Weapons is "free", for him to fire at the enemies that he sees, or "hold", as he does at first.
	Weapons string `json:"weapons,omitempty"`
	// Grenade and Smoke are points at which to throw one.
	Grenade *geo.Vec `json:"grenade,omitempty"`
	Smoke   *geo.Vec `json:"smoke,omitempty"`
}
