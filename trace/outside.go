package trace

import "picket/geo"

// FirstOutsider is the index of the first entity that another simulator brings into a run. The rest follow in
// the order in which they first came. It is above that of any soldier or civilian.
const FirstOutsider = 1 << 24

// SettledOutside is the Detail of a Struck event on such an entity. A Hit follows if his own simulator finds him hurt.
const SettledOutside = "settled outside"

// Outsider is such an entity at the end of a step.
type Outsider struct {
	Who int32
	Pose
}

// Traffic is news from other simulators. Its parts apply in the order of its fields.
type Traffic struct {
	// Gone names the entities that have left.
	Gone []string `json:"gone,omitempty"`
	// Entities are those that have come or changed.
	Entities []Entity `json:"entities,omitempty"`
	Fire     []Fire   `json:"fire,omitempty"`
}

// Entity is someone whose body another simulator owns, as he will be at the end of the next step.
type Entity struct {
	// Name tells him from all others. Label is shown as his unit.
	Name  string `json:"name"`
	Label string `json:"label,omitempty"`
	// Side is one of the scenario's, or empty for a neutral. Any other is hostile to all.
	Side string  `json:"side,omitempty"`
	At   geo.Vec `json:"at"`
	// Height is that of his feet above the ground. It only chooses his floor in a building.
	Height float64 `json:"height,omitempty"`
	// He keeps his Velocity for up to ReckonSteps.
	Velocity geo.Vec `json:"velocity,omitzero"`
	Facing   geo.Vec `json:"facing,omitzero"`
	Posture  Posture `json:"posture,omitempty"`
	Health   Health  `json:"health,omitempty"`
}

// ReckonSteps is how long an entity moves on with no news of him.
const ReckonSteps = 15 * StepsPerSecond

// After returns where he is so many steps later.
func (e *Entity) After(steps int32) geo.Vec {
	return e.At.Along(e.Velocity, float64(min(steps, ReckonSteps))/StepsPerSecond)
}

// FireKind says how much of a shot the other simulator has settled.
type FireKind string

// The kinds of fire.
const (
	// Fired is only the flash and the report.
	Fired FireKind = "fired"
	// Aimed rounds are flown here, with a trained shooter's error, and may hit anyone.
	Aimed FireKind = "aimed"
	// Missed rounds ended at To and hit nobody. OnTarget is the same, but one of them hit the Target.
	Missed   FireKind = "missed"
	OnTarget FireKind = "hit"
	// Grenade and Mortar burst at To.
	Grenade FireKind = "grenade"
	Mortar  FireKind = "mortar"
)

// Fire is a burst or an explosion from an entity.
type Fire struct {
	Kind FireKind `json:"kind"`
	// By names the entity. Side and From are used only if he is not in the run, as a distant gun is not.
	By   string  `json:"by"`
	Side string  `json:"side,omitempty"`
	From geo.Vec `json:"from,omitzero"`
	// To and Height above the ground are where it ended or was aimed.
	To     geo.Vec `json:"to,omitzero"`
	Height float64 `json:"height,omitempty"`
	// Target is the soldier or civilian who was meant, by his index in events.
	Target *int32 `json:"target,omitempty"`
	// Weapon is one of the scenario's, by default the first. Rounds is 1 by default.
	Weapon string `json:"weapon,omitempty"`
	Rounds int    `json:"rounds,omitempty"`
	// Radius replaces that within which a grenade or a mortar round can hit.
	Radius float64 `json:"radius,omitempty"`
}

// Figure is a soldier or a civilian as another simulator is shown him.
type Figure struct {
	Pose
	// Concealed is set for a civilian who is somewhere inside a building. At is then its middle.
	Concealed bool
}
