package mind

import "picket/geo"

// Unit is what every member knows of his unit before the run begins. It is shared and must not be changed.
type Unit struct {
	// First is the ID of its commander. A member's place in it is his ID less that.
	First   ID
	Chart   Chart
	Members []Member
	// Starts is where each element's leader was at the start.
	Starts []geo.Spot
	// Weapons are all those of the run: anyone can tell them apart by their sound.
	Weapons []Weapon
	// Fatigue, Load and ExpectsContact run from 0 to 1.
	Fatigue, Load, ExpectsContact float64
	// Mortars is the number of barrages that its commander can call.
	Mortars int
	Radio   bool
	// Profile is how they fight indoors, and Roles are the parts that some have been given there.
	Profile Profile
	Roles   []Role
	// KnowsMap is set if they have been shown the inside of any building that a mission takes them into.
	KnowsMap bool
	// Dice are for what they have all agreed beforehand.
	Dice Dice
}

// Member is how one person of a unit differs from another.
type Member struct {
	// Skill and Morale run from 0, the worst, to 3.
	Skill, Morale int
	// Weapon is an index of the run's weapons, and Rounds what he starts with.
	Weapon, Rounds int
}

// Quality returns the value of a level of skill or morale, from Morrissey's Table 6-1.
func Quality(level int) float64 { return [...]float64{0.5, 0.625, 0.7, 0.75}[level] }
