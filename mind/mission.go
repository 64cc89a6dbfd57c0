package mind

import "picket/geo"

// Task is a kind of mission.
type Task uint8

// The kinds of mission. A unit with none holds its ground. Those from Support
// on are battle drills, which only a commander gives to an element under him.
const (
	Hold Task = iota
	Move
	Patrol
	Defend
	Attack
	Clear
	Sentry
	Roam
	Ambush
	Support
	Reserve
	Assault
	Withdraw
)

func (t Task) String() string {
	return [...]string{"hold", "move", "patrol", "defend", "attack", "clear", "sentry", "roam", "ambush", "support", "reserve", "assault", "withdraw"}[t]
}

// Mission is what a unit or an element has been told to do, and how far it has got.
type Mission struct {
	// Serial differs for each mission of the same element, and rises for those of a whole unit.
	Serial int32 `json:"serial,omitzero"`
	Task   Task  `json:"task,omitzero"`
	Loop   bool  `json:"loop,omitzero"`
	Run    bool  `json:"run,omitzero"`
	// Marching is the formation to move in, if Forced.
	Marching Formation `json:"marching,omitzero"`
	Forced   bool      `json:"forced,omitzero"`
	// Suppress keeps fire on the ground round Enemy whether or not anyone shows there, at the Rapid rate or not.
	Suppress bool `json:"suppress,omitzero"`
	Rapid    bool `json:"rapid,omitzero"`
	// Staging makes an assault stop at its last place, to gather for a rush that is ordered apart.
	Staging bool `json:"staging,omitzero"`
	// Regardless is set by a commander who knows of the enemy, and means the move to go on in spite of him.
	Regardless bool `json:"regardless,omitzero"`
	// After is the step before which it is not to set off.
	After Tick `json:"after,omitzero"`
	// Places is shared and must not be changed.
	Places []geo.Spot `json:"places,omitempty"`
	// Indoors is set for Clear, Sentry and Roam, and for Defend in a building. Places is then one spot outside an entrance.
	Indoors *Indoors `json:"indoors,omitzero"`
	// Facing is the final direction, or zero.
	Facing geo.Vec `json:"facing,omitzero"`
	// Enemy is where a battle drill expects him.
	Enemy geo.Vec `json:"enemy,omitzero"`

	// Leg indexes the place that is next.
	Leg    int32  `json:"leg,omitzero"`
	Status Status `json:"status,omitzero"`
}

// Pursued returns its task while it is active. One whose mission has ended holds its ground.
func (m *Mission) Pursued() Task {
	if m.Status != Active {
		return Hold
	}
	return m.Task
}

// Place returns where it leads next, or led last.
func (m *Mission) Place() geo.Spot { return m.Places[m.Leg] }

// End returns its last place.
func (m *Mission) End() geo.Spot { return m.Places[len(m.Places)-1] }

// LastLeg reports whether the next place is the last in the list.
func (m *Mission) LastLeg() bool { return int(m.Leg) == len(m.Places)-1 }

// Charging reports whether an assault is on its last rush.
func (m *Mission) Charging() bool { return m.Task == Assault && m.LastLeg() && !m.Staging }

// Reached moves on from the present place: to the next, or to being done.
func (m *Mission) Reached() {
	if m.LastLeg() && !m.Loop {
		m.Status = Done
	} else {
		m.Leg = (m.Leg + 1) % int32(len(m.Places))
	}
}

// Status is how a mission stands.
type Status uint8

// The states of a mission.
const (
	Active Status = iota
	Done
	Failed
)

func (s Status) String() string { return [...]string{"active", "done", "failed"}[s] }

// Outcome is the status of the mission with a given Serial.
type Outcome struct {
	Serial int32  `json:"serial,omitzero"`
	Status Status `json:"status,omitzero"`
}
