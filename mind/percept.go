package mind

import (
	"picket/geo"
	"picket/trace"
)

// Percept is all that reaches a person in one step.
type Percept struct {
	Now Tick `json:"now"`
	// Elapsed is the time since he last thought: see Action.ThinkAt.
	Elapsed Tick `json:"elapsed,omitzero"`

	At      geo.Spot      `json:"at"`
	Facing  geo.Vec       `json:"facing"`
	Posture trace.Posture `json:"posture,omitzero"`
	Health  trace.Health  `json:"health,omitzero"`
	// Body must not be changed.
	Body *Signals `json:"body,omitzero"`
	// Hindered is set when his last step got him little of the way that he meant to go.
	Hindered bool `json:"hindered,omitzero"`
	// Said is set when he has finished speaking since he last thought.
	Said bool `json:"said,omitzero"`
	// Listening is set while a teammate within earshot is in the middle of a message.
	Listening bool `json:"listening,omitzero"`

	// Fired is when he last shot, and Volley when he last heard a friend close by do so.
	Fired  Tick `json:"fired"`
	Volley Tick `json:"volley"`
	// Rounds, Smoke and Grenades are what he has left, wherever he carries it.
	Rounds   int32    `json:"rounds,omitzero"`
	Smoke    int32    `json:"smoke,omitzero"`
	Grenades int32    `json:"grenades,omitzero"`
	Stoppage Stoppage `json:"stoppage,omitzero"`
	// Busy is set during a deed. Did is one that he has finished since he last thought, and Balked is set if a locked door defeated it.
	Busy   bool `json:"busy,omitzero"`
	Balked bool `json:"balked,omitzero"`
	Did    Deed `json:"did,omitzero"`
	// Room is the one that he is in, or Outside. Ways is by its openings; it is empty except at a review or after a deed.
	Room int32 `json:"room"`
	Ways []Way `json:"ways,omitempty"`
	// Beside is the most senior of his own leaders who is close by, or Nobody.
	Beside ID `json:"beside"`

	// Reviewed is set when Seen holds everyone whom he has in view, and not only enemies close by.
	Reviewed bool       `json:"reviewed,omitzero"`
	Seen     []Sighting `json:"seen,omitempty"`
	Sounds   []Sound    `json:"sounds,omitempty"`
	Heard    []Message  `json:"heard,omitempty"`
	// Tasked is a new mission from higher up, or nil.
	Tasked *Mission `json:"tasked,omitzero"`
}

// Fading returns the share of something that is left since he last thought, if
// it fades step by step with a time constant of so many seconds.
func (p *Percept) Fading(seconds float64) float64 {
	left, each := 1.0, 1-StepSeconds/seconds
	for range p.Elapsed {
		left = float64(left * each)
	}
	return left
}

// Relation is what another person is to this one.
type Relation uint8

// The relations, from closest to most distant.
const (
	Teammate Relation = iota
	Friend
	Neutral
	Enemy
)

func (r Relation) String() string { return [...]string{"teammate", "friend", "neutral", "enemy"}[r] }

// Sighting is another person in view.
type Sighting struct {
	Who      ID      `json:"who"`
	Floor    int32   `json:"floor,omitzero"`
	At       geo.Vec `json:"at"`
	Velocity geo.Vec `json:"velocity,omitzero"`
	// Middle is the height above the ground of the middle of what shows of him.
	Middle   float32      `json:"middle,omitzero"`
	Relation Relation     `json:"relation"`
	Health   trace.Health `json:"health,omitzero"`
}

// Noise is a kind of sound.
type Noise uint8

// The kinds of sound.
const (
	Footsteps Noise = iota
	Voices
	Gunfire
	// Incoming is a burst at the ground where he is, with the report of the weapon.
	Incoming
	// NearMiss is one that passed close by or struck home.
	NearMiss
	// Blast is a grenade or a mortar round, close by or called for by himself. Thrown is something landing in his view. Their Who is Nobody.
	Blast
	Thrown
)

// Sound gives away an enemy. At is the listener's guess, which is worse the farther the source.
type Sound struct {
	Who   ID      `json:"who"`
	Floor int32   `json:"floor,omitzero"`
	At    geo.Vec `json:"at"`
	Noise Noise   `json:"noise"`
	// For fire at him, Weapon is an index of Unit.Weapons, Weight is his share of
	// the fire's suppressive energy after cover, and Accuracy is how well aimed it seemed, on the scale of skill.
	Weapon   uint16  `json:"weapon,omitzero"`
	Weight   float32 `json:"weight,omitzero"`
	Accuracy float32 `json:"accuracy,omitzero"`
}

// AtHim reports whether the sound is of small arms fired at him.
func (s *Sound) AtHim() bool { return s.Noise == Incoming || s.Noise == NearMiss }
