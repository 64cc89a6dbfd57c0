package body

// Kit is what a person wears and carries.
type Kit struct {
	// Mass is all of it, clothing included, in kilograms.
	Mass float64
	// Clo is its insulation. Permeability is Woodcock's index, and Pumping the share of the usual effect of wind and movement: 1 for a uniform, 0 for a sealed suit.
	Clo, Permeability, Pumping float64
	// Water is in litres and Food in grams of carbohydrate. Both are part of Mass.
	Water, Food float64
	Armour      []Armour
}

// Armour is one piece of ballistic protection.
type Armour struct {
	// Class runs from 1 to 4. Covers is the share of the body, as a target, that it lies over.
	Class  int
	Covers float64
	// Part is 0 for the torso, 1 for the head and 2 for the limbs. Pieces on one part lie over each other.
	Part int
}

// Person is how one body differs from another.
type Person struct {
	// Mass is in kilograms and Height in metres. Fitness runs from 0 to 1.
	Mass, Height, Fitness float64
	// Acclimatised is the days that he has spent in the heat.
	Acclimatised float64
}

// Usual is the soldier of a scenario that says nothing of him.
var Usual = Person{Mass: 80, Height: 1.78, Fitness: 0.5}

// FightingOrder is his kit, which has no armour.
var FightingOrder = Kit{Mass: 19.5, Clo: 1, Permeability: 0.38, Pumping: 1, Water: 2, Food: 100}

// Climate is the air round one person.
type Climate struct {
	// Air and Radiant are temperatures in degrees Celsius, Humidity is relative, in per cent, and Wind is in metres a second.
	Air, Radiant, Humidity, Wind float64
}

// Townsman and Clothes are every civilian's.
var (
	Townsman = Person{Mass: 72, Height: 1.7, Fitness: 0.2}
	Clothes  = Kit{Mass: 2, Clo: 0.8, Permeability: 0.38, Pumping: 1}
)
