package body

import (
	"picket/geo"
	"picket/internal/param"
)

var (
	legShare    = param.Declare("fuel.leg_share", 0.214, 0.1, 0.4, "share", "Rapoport 2010, as coded in a public running simulator", "Share of the body's mass that is leg muscle.")
	muscleStore = param.Declare("fuel.muscle_unfit", 70, 20, 150, "kcal/kg", param.Assumed, "Glycogen in that muscle at fitness 0.")
	muscleGain  = param.Declare("fuel.muscle_gain", 40, 0, 100, "kcal/kg", param.Assumed, "What fitness 1 adds to it.")
	liverStore  = param.Declare("fuel.liver", 1.25, 0.2, 3, "g/kg", param.Assumed, "Glycogen in a full liver, for each kilogram of body mass.")
	liverShare  = param.Declare("fuel.liver_share", 0.25, 0, 1, "share", param.Assumed, "Share of the carbohydrate burnt that comes from the liver and not the muscles.")
	liverDrain  = param.Declare("fuel.liver_drain", 4, 0, 10, "g/h", param.Assumed, "What the liver gives up besides, at any effort.")
	liverLow    = param.Declare("fuel.liver_low", 0.25, 0.01, 1, "share", param.Assumed, "Share of the liver's store below which blood glucose falls, from 5 mmol/L to 2.5 when it is empty.")
	burnSlope   = param.Declare("fuel.carbohydrate_slope", 1.07, 0.5, 2, "share", param.Assumed, "Carbohydrate's share of the energy used is this times the effort, less 0.2, and from 0.1 to 1.")
	absorption  = param.Declare("fuel.absorption", 60, 10, 120, "g/h", param.Assumed, "Fastest uptake of carbohydrate that has been eaten.")

	threshold     = param.Declare("lactate.threshold_unfit", 0.55, 0.3, 0.7, "share", param.Assumed, "Effort above which lactate builds up, at fitness 0.")
	thresholdGain = param.Declare("lactate.threshold_gain", 0.25, 0, 0.3, "share", param.Assumed, "What fitness 1 adds to it.")
	anaerobic     = param.Declare("lactate.anaerobic_share", 0.4, 0, 1, "share", param.Assumed, "Share of the power between the threshold and full effort that makes lactate. All power beyond does.")
	lactateYield  = param.Declare("lactate.yield", 60, 20, 200, "J/kg per mmol/L", param.Assumed, "Anaerobic energy that goes with a rise in blood lactate.")
	clearance     = param.Declare("lactate.clearance", 900, 60, 3600, "s", param.Assumed, "Time constant of its removal.")
	lactateLimit  = param.Declare("lactate.limit_unfit", 10, 5, 20, "mmol/L", param.Assumed, "Most that a person can bear at fitness 0.")
	limitGain     = param.Declare("lactate.limit_gain", 4, 0, 10, "mmol/L", param.Assumed, "What fitness 1 adds to it.")
)

const restingLactate = 1

// stores is one person's capacity for fuel and for lactate. Amounts are in grams and rates are by the second.
type stores struct {
	muscle, liver, liverLow                       float64
	liverShare, liverDrain, burnSlope, absorption float64
	// threshold is in watts, and perJoule in mmol/L.
	threshold, anaerobic, perJoule, clearance, lactateLimit float64
}

func newStores(p Person, most float64, v param.Values) stores {
	const kcalPerGram, hour = 4, 3600
	byFitness := func(unfit, gain param.Key) float64 { return v[unfit] + float64(v[gain]*p.Fitness) }
	return stores{
		muscle: v[legShare] * p.Mass * byFitness(muscleStore, muscleGain) / kcalPerGram,
		liver:  v[liverStore] * p.Mass, liverLow: v[liverLow],
		liverShare: v[liverShare], liverDrain: v[liverDrain] / hour, burnSlope: v[burnSlope], absorption: v[absorption] / hour,
		threshold: most * byFitness(threshold, thresholdGain), anaerobic: v[anaerobic], perJoule: 1 / (v[lactateYield] * p.Mass),
		clearance: 1 / v[clearance], lactateLimit: byFitness(lactateLimit, limitGain),
	}
}

// demand is what one work rate takes from each store, and the lactate that it makes, in a second.
type demand struct{ muscle, liver, lactate float64 }

func (f *stores) demand(power, most float64) demand {
	const joulesPerGram = 16700
	burnt := float64(power * geo.Clamp(f.burnSlope*power/most-0.2, 0.1, 1) * (1.0 / joulesPerGram))
	fromLiver := float64(f.liverShare * burnt)
	return demand{
		muscle: burnt - fromLiver, liver: fromLiver + f.liverDrain,
		lactate: float64(f.perJoule * (float64(f.anaerobic*plus(atMost(power, most)-f.threshold)) + plus(power-most))),
	}
}

// burn takes one Euler step. Food fills the liver first, then the muscles, and waits while both are full.
func (f *stores) burn(s *State, d demand, seconds float64) {
	s.Muscle, s.Liver = plus(s.Muscle-float64(seconds*d.muscle)), plus(s.Liver-float64(seconds*d.liver))
	if s.Gut > 0 {
		offered := min(s.Gut, float64(seconds*f.absorption))
		toLiver := min(offered, plus(f.liver-s.Liver))
		toMuscle := min(offered-toLiver, plus(f.muscle-s.Muscle))
		s.Gut, s.Liver, s.Muscle = plus(s.Gut-toLiver-toMuscle), s.Liver+toLiver, s.Muscle+toMuscle
	}
	s.Lactate += float64(seconds * (d.lactate - float64(f.clearance*(s.Lactate-restingLactate))))
}

// glucose is the level in the blood, in mmol/L.
func (f *stores) glucose(s *State) float64 {
	const usual, least = 5, 2.5
	return least + float64((usual-least)*min(1, s.Liver/(f.liverLow*f.liver)))
}
