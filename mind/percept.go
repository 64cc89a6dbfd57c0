package mind

import (
	"picket/geo"
	"picket/trace"
)

// Percept is all that reaches a person in one step.
type Percept struct {
	Now Tick
	// Elapsed is the time since he last thought: see Action.ThinkAt.
	Elapsed Tick

	At      geo.Spot
	Facing  geo.Vec
	Posture trace.Posture
	Health  trace.Health
	// Hindered is set when his last step got him little of the way that he meant to go.
	Hindered bool
	// Said is set when he has finished speaking since he last thought.
	Said bool
	// Listening is set while a teammate within earshot is in the middle of a message.
	Listening bool

	// Loaded is the first step in which his weapon can fire again.
	Loaded Tick

	// Reviewed is set when Seen holds everyone whom he has in view, and not only enemies close by.
	Reviewed bool
	Seen     []Sighting
	Sounds   []Sound
	Heard    []Message
	// Tasked is a new mission from higher up, or nil.
	Tasked *Mission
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
	Who      ID
	Floor    int32
	At       geo.Vec
	Velocity geo.Vec
	// Middle is the height above the ground of the middle of what shows of him.
	Middle   float32
	Relation Relation
	Health   trace.Health
}

// Noise is a kind of sound.
type Noise uint8

// The kinds of sound.
const (
	Footsteps Noise = iota
	Voices
	Gunfire
	// NearMiss is a round that passed close by or struck home, with the report of the weapon.
	NearMiss
)

// Sound gives away an enemy. At is the listener's guess, which is worse the farther the source.
type Sound struct {
	Who   ID
	Floor int32
	At    geo.Vec
	Noise Noise
}
