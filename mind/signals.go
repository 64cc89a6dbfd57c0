package mind

// Signals is what a person feels of his own body.
type Signals struct {
	// Heat is the body's heat content above neutral, in J/g, and Core its temperature in degrees Celsius.
	Heat, Core float64
	// Dehydration is the net loss of water as a percentage of his mass. Shivering is in W/m².
	Dehydration, Shivering float64
	// Muscle is the share of his muscles' store of glucose that is left. Glucose, in his blood, and Lactate are in mmol/L.
	Muscle, Glucose, Lactate, LactateLimit float64
	// Water is the litres that he still carries, and Food the grams of carbohydrate.
	Water, Food float64
	// Walk and Run are the speeds, in metres a second, that his usual effort and his greatest give him when fresh, with his load on this ground.
	Walk, Run float64
}
