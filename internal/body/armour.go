package body

import (
	"math"

	"picket/internal/param"
)

// stopsEnergy is by class, from 1. Each is about the energy of a round that the NIJ class is rated against.
var stopsEnergy = [4]param.Key{
	param.Declare("armour.class_1", 320, 1, 50_000, "J", param.Assumed, "Energy under which class 1 stops a round: about that of a .380 pistol."),
	param.Declare("armour.class_2", 970, 1, 50_000, "J", param.Assumed, "The same for class 2: a .357 Magnum."),
	param.Declare("armour.class_3", 3440, 1, 50_000, "J", param.Assumed, "The same for class 3: a 7.62 mm rifle."),
	param.Declare("armour.class_4", 4160, 1, 50_000, "J", param.Assumed, "The same for class 4: a .30-06 armour-piercing round."),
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
