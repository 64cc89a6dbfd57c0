package sim

import (
	"math"

	"picket/geo"
	"picket/mind"
)

const (
	// widestError is the most that a draw of aim can be off, in standard errors.
	widestError = 3.5
	// leastDeviation keeps perfect aim from dividing by 0.
	leastDeviation = 1e-6
	// goldenAngle, in degrees, spreads the points of a spiral most evenly.
	goldenAngle = 137.50776405
)

var forPassing = mind.For("pass close")

// passesClose reports whether a round with no error counts as a near miss. It does so as often as one with that deviation, in metres, would.
func (w *World) passesClose(shooter *Body, deviation float64, round int) bool {
	within := w.rules.params[nearMiss] / max(deviation, leastDeviation)
	eachWay := mind.NormalWithin(-within, within)
	return shooter.Dice.Chance(eachWay*eachWay, forPassing, shooter.Rounds+mind.Tick(round))
}

// spray is a burst in expected-outcome mode. Everyone in its cone loses weight by his chance of being hit.
func (w *World) spray(id mind.ID, laid *round, spread, reach float64, rounds int) {
	weight := w.Bodies[id].Odds.Weight()
	w.scratch.near = w.crowd.beside(laid.from.Vec, laid.direction, reach, float64(widestError*spread*reach)+longestStep+w.rules.build.Width, w.scratch.near[:0])
	for _, who := range w.scratch.near {
		if other := &w.Bodies[who]; who != id && other.Health.Active() {
			injures := w.injures(other, w.shotEffect(&w.Bodies[id], other.At.Dist(laid.from.Vec)))
			each, spared := min(w.hitChance(laid, spread, reach, other)*weight*injures, 1), 1.0
			for range rounds {
				spared *= 1 - each
			}
			w.expose(who, id, laid.from.Vec, 1-spared)
		}
	}
}

// hitChance returns the chance that one round strikes what shows of a person.
// He is taken in upright strips, since a corner may hide some and not others.
func (w *World) hitChance(laid *round, spread, reach float64, other *Body) (chance float64) {
	const strips = 3
	build, offset := &w.rules.build, other.At.Sub(laid.from.Vec)
	along, right := offset.Dot(laid.direction), laid.direction.Right()
	if along <= 0 || along >= reach {
		return 0
	}
	deviation, width := max(spread*along, leastDeviation), build.Width/strips
	muzzle, top := laid.z-w.terrain.Underfoot(laid.from), build.Height[other.Posture]
	height := laid.z + float64(laid.slope*along) - w.terrain.Underfoot(other.At)
	for strip := range strips {
		aside := float64((float64(strip) - (strips-1)/2) * width)
		wide := math.Abs(offset.Dot(right) + aside)
		if across := mind.NormalWithin((wide-float64(width/2))/deviation, (wide+float64(width/2))/deviation); across > 0 {
			hidden := w.terrain.Shelter(laid.from, muzzle, geo.Spot{Vec: other.At.Along(right, aside), Floor: other.At.Floor})
			chance += float64(across * mind.NormalWithin((min(hidden, top)-height)/deviation, (top-height)/deviation))
		}
	}
	return chance
}

// evenFall returns the error of one of a barrage's rounds, counted from 1, in standard errors. With no
// error they would all land on one spot, so they lie on a spiral that is as dense as the scatter at each distance.
func evenFall(round int32, rounds float64) geo.Vec {
	return geo.Heading(goldenAngle * float64(round)).Scale(math.Sqrt(-2 * geo.Log((float64(round)-0.5)/rounds)))
}
