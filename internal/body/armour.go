package body

import (
	"math"

	"picket/internal/param"
)

const nij = "NIJ Standard 0101.04"

// stopsEnergy is by class, from 1. Each is the energy of a test round of that class.
var stopsEnergy = [4]param.Key{
	param.Declare("armour.class_1", 320, 1, 50_000, "J", nij, "Energy under which class 1 stops a round: that of 6.2 g at 322 m/s."),
	param.Declare("armour.class_2", 970, 1, 50_000, "J", nij, "The same for class 2: 10.2 g at 436 m/s."),
	param.Declare("armour.class_3", 3440, 1, 50_000, "J", nij, "The same for class 3: 9.6 g at 847 m/s."),
	param.Declare("armour.class_4", 4160, 1, 50_000, "J", nij, "The same for class 4: 10.8 g at 878 m/s."),
}

// Fragment is the energy to give Stopped for a fragment, which every class stops, and Blast that for a blast, which none does.
const (
	Fragment = 0
	Blast    = math.MaxFloat64
)

// Stopped returns the probability that armour stops a hit that arrives with so many joules.
// On each part of the body the smaller pieces lie within the larger, so the largest that is strong enough counts.
func Stopped(v param.Values, armour []Armour, energy float64) float64 {
	var safe [3]float64
	for _, piece := range armour {
		if energy < v[stopsEnergy[piece.Class-1]] {
			safe[piece.Part] = max(safe[piece.Part], piece.Covers)
		}
	}
	return min(safe[0]+safe[1]+safe[2], 1)
}
