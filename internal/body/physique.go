package body

import (
	"picket/geo"
	"picket/internal/param"
	"picket/mind"
)

// Sources that were read second hand.
const (
	iso7933  = "ISO 7933:2023, as coded in pythermalcomfort 3.9.1"
	gagge    = "Gagge 1986, as coded in pythermalcomfort 3.9.1"
	solarCal = "SolarCal, as coded in pythermalcomfort 3.9.1"
)

var (
	leastOxygen = param.Declare("energy.vo2max_unfit", 30, 15, 60, "ml/kg/min", param.Assumed, "Greatest oxygen uptake at fitness 0.")
	oxygenGain  = param.Declare("energy.vo2max_gain", 30, 0, 60, "ml/kg/min", param.Assumed, "What fitness 1 adds to it.")
)

// Physique is what never changes about one person and his kit.
type Physique struct {
	// Rest is his metabolic rate when standing with his load, and Most the highest that he can meet with oxygen, in watts.
	Rest, Most float64

	person Person
	kit    Kit
	// laden is his mass with the kit, and perLitre the percentage of his own mass that a litre of water is.
	// insulation is the kit's in still air.
	laden, perLitre, insulation float64
	thermostat                  thermostat
	stores                      stores
}

// NewPhysique works out a person's constants under a run's parameters.
func NewPhysique(p Person, k Kit, v param.Values) Physique {
	const joulesPerMlOxygen = 20.1
	laden, burden := p.Mass+k.Mass, k.Mass/p.Mass
	most := (v[leastOxygen] + float64(v[oxygenGain]*p.Fitness)) * p.Mass * joulesPerMlOxygen / 60
	return Physique{
		Rest: float64(1.5*p.Mass) + float64(2*laden*burden*burden), // Pandolf's standing term
		Most: most, person: p, kit: k, laden: laden, perLitre: 100 / p.Mass, insulation: k.stillInsulation(),
		thermostat: newThermostat(p, v), stores: newStores(p, most, v),
	}
}

// State is what changes in one body.
type State struct {
	// Core, Skin and PeakCore are in degrees Celsius, and SetPoint is how far work has raised the temperature that the body defends.
	Core, Skin, PeakCore, SetPoint float64
	// Lost and Drunk are litres of water so far.
	Lost, Drunk float64
	// Eaten is grams of carbohydrate so far, of which Gut is not yet absorbed. Muscle and Liver are the grams in store.
	Eaten, Gut, Muscle, Liver float64
	// Lactate is in mmol/L.
	Lactate float64
}

// Fresh returns a body that is rested, fed and neither warm nor cold.
func (p *Physique) Fresh() State {
	return State{
		Core: neutralCore, Skin: neutralSkin, PeakCore: neutralCore,
		Muscle: p.stores.muscle, Liver: p.stores.liver, Lactate: restingLactate,
	}
}

// longestStep is in seconds. Euler's method is stable at it in any climate.
const longestStep = 10

// Advance carries a body through so many seconds at a metabolic rate in watts, a speed in metres
// a second and a grade in per cent. A span of over 10 s is taken in equal steps of at most that.
func (p *Physique) Advance(s *State, c *Climate, power, speed, grade, seconds float64) {
	if !(seconds > 0) {
		return
	}
	steps := int(seconds / longestStep)
	if float64(steps*longestStep) < seconds {
		steps++
	}
	step := seconds / float64(steps)
	demand, lifting := p.stores.demand(power, p.Most), atMost(p.lifting(speed, grade), plus(power-p.Rest))
	var around exposure
	around.set(p, c, speed)
	work, lifting := power/p.thermostat.area, lifting/p.thermostat.area
	for range steps {
		p.warm(s, &around, work, lifting, step)
		p.stores.burn(s, demand, step)
	}
}

// Drink takes so many litres from the kit, or what is left.
func (p *Physique) Drink(s *State, litres float64) {
	s.Drunk = min(s.Drunk+max(litres, 0), p.kit.Water)
}

// Eat takes so many grams of carbohydrate from the kit, or what is left.
func (p *Physique) Eat(s *State, grams float64) {
	eaten := min(s.Eaten+max(grams, 0), p.kit.Food)
	s.Eaten, s.Gut = eaten, s.Gut+(eaten-s.Eaten)
}

// Feel fills in all the signals but Walk and Run, which depend on the ground.
func (p *Physique) Feel(s *State, into *mind.Signals) {
	into.Heat, into.Core = tissueHeat/1000*(s.mean()-neutralMean), s.Core
	into.Dehydration, into.Shivering = p.dehydration(s), p.thermostat.shivering(s)
	into.Muscle, into.Glucose = s.Muscle/p.stores.muscle, p.stores.glucose(s)
	into.Lactate, into.LactateLimit = s.Lactate, p.stores.lactateLimit
	into.Water, into.Food = p.kit.Water-s.Drunk, p.kit.Food-s.Eaten
}

// dehydration is the net loss of water as a percentage of body mass.
func (p *Physique) dehydration(s *State) float64 { return float64(plus(s.Lost-s.Drunk) * p.perLitre) }

// plus is x where that is positive, and otherwise 0.
func plus(x float64) float64 { return atLeast(x, 0) }

// atLeast and atMost are max and min as branches. A body stays long on one side
// of a limit, so the processor guesses them and need not wait for the comparison.
func atLeast(x, least float64) float64 {
	if x > least {
		return x
	}
	return least
}

func atMost(x, most float64) float64 {
	if x < most {
		return x
	}
	return most
}

// raise returns a positive x to the power y.
func raise(x, y float64) float64 { return geo.Exp(float64(y * geo.Log(x))) }
