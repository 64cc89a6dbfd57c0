package mind

// Signals is what a person feels of his own body.
type Signals struct {
	// Heat is the body's heat content above neutral, in J/g, and Core its temperature in degrees Celsius.
	Heat float64 `json:"heat,omitzero"`
	Core float64 `json:"core,omitzero"`
	// Dehydration is the net loss of water as a percentage of his mass. Shivering is in W/m².
	Dehydration float64 `json:"dehydration,omitzero"`
	Shivering   float64 `json:"shivering,omitzero"`
	// Muscle is the share of his muscles' store of glucose that is left. Glucose, in his blood, and Lactate are in mmol/L.
	Muscle       float64 `json:"muscle,omitzero"`
	Glucose      float64 `json:"glucose,omitzero"`
	Lactate      float64 `json:"lactate,omitzero"`
	LactateLimit float64 `json:"lactate_limit,omitzero"`
	// Water is the litres that he still carries, and Food the grams of carbohydrate.
	Water float64 `json:"water,omitzero"`
	Food  float64 `json:"food,omitzero"`
	// Walk and Run are the speeds, in metres a second, that his usual effort and his greatest give him when fresh, with his load on this ground.
	Walk float64 `json:"walk,omitzero"`
	Run  float64 `json:"run,omitzero"`
}
