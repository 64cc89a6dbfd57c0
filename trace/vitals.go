package trace

// Strains names the six stresses of the body, as their demons are named.
var Strains = [6]string{"heat", "dehydration", "shivering", "muscle-glucose", "blood-glucose", "lactate"}

// Vitals is the state of one person's body.
type Vitals struct {
	Who int32 `json:"who"`
	// Core and Skin are in degrees Celsius, Heat is the body's heat content in J/g, and Power his metabolic rate in watts.
	Core  float64 `json:"core"`
	Skin  float64 `json:"skin"`
	Heat  float64 `json:"heat"`
	Power float64 `json:"power"`
	// Speed is his mean since the last reading, in metres a second, and Water the litres that he has drunk so far.
	Speed float64 `json:"speed"`
	Water float64 `json:"water"`
	// Stress runs from 0 to 1, by Strains. The share of his work rate that is left is 1 less the largest.
	Stress  [6]float64 `json:"stress"`
	Resting bool       `json:"resting"`
}
