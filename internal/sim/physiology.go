package sim

import (
	"math"

	"picket/geo"
	"picket/internal/behavior/stress"
	"picket/internal/body"
	"picket/mind"
	"picket/trace"
)

const (
	// bodiesEvery is short enough for the lactate of a sprint. Shade changes more slowly.
	bodiesEvery, shadeEvery = 2 * mind.Second, 10 * mind.Second
	// usualGoing is the going on which the usual soldier has the speeds of body.Build.
	usualGoing = 1.2
)

// Flesh is the inner state of one body.
type Flesh struct {
	body.State
	Signals mind.Signals
	// He was at From, so high, when it was last brought up to date.
	From      geo.Vec
	Elevation float64
	Shaded    bool
	// Power is his last metabolic rate, and Walked the metres since the last reading of his vitals.
	Power, Walked float64
	Rested        mind.Tick
}

// constitution is what a unit's bodies have in common.
type constitution struct {
	body.Physique
	// walking and running are the metabolic rates of his usual effort and his greatest.
	walking, running float64
}

// newConstitution has everyone work at the same shares of his own capacity: those at which the usual soldier walks and runs.
func (w *World) newConstitution(person body.Person, kit body.Kit) constitution {
	usual, own := body.NewPhysique(body.Usual, body.FightingOrder, w.rules.params), body.NewPhysique(person, kit, w.rules.params)
	effort := func(speed float64) float64 {
		return own.Rest + float64((usual.Power(speed, 0, usualGoing)-usual.Rest)/(usual.Most-usual.Rest)*max(own.Most-own.Rest, 0))
	}
	return constitution{own, effort(w.rules.build.WalkSpeed), effort(w.rules.build.RunSpeed)}
}

// constitutionOf returns a person's. The civilians' comes before the units'.
func (w *World) constitutionOf(b *Body) *constitution { return &w.constitutions[b.Unit+1] }

func (w *World) freshFlesh(b *Body) Flesh {
	c := w.constitutionOf(b)
	f := Flesh{State: c.Fresh(), From: b.At.Vec, Elevation: w.terrain.Underfoot(b.At), Power: c.Rest}
	c.Feel(&f.State, &f.Signals)
	w.setPaces(&f, c, 0, w.going(b))
	return f
}

func (w *World) going(b *Body) float64 {
	if b.At.Floor != 0 {
		return usualGoing
	}
	return w.terrain.Going(b.At.Vec)
}

// setPaces keeps within what legs will do, however easy or hard the ground.
func (w *World) setPaces(f *Flesh, c *constitution, grade, going float64) {
	// At the usual 1.4 m/s, the fastest walk is the fastest for which Pandolf's equation holds.
	const slowest, fastest = 0.3, 1.4
	build := &w.rules.build
	f.Signals.Walk = geo.Clamp(c.Speed(c.walking, grade, going), slowest*build.WalkSpeed, fastest*build.WalkSpeed)
	f.Signals.Run = geo.Clamp(c.Speed(c.running, grade, going), f.Signals.Walk, max(min(fastest*build.RunSpeed, 5), f.Signals.Walk))
}

// exert brings every living body up to date with the work that it has done and the air round it.
func (w *World) exert() {
	const steepest, still = 45, 0.2
	seconds := mind.Seconds(bodiesEvery)
	sun, height := w.setup.Sun(w.Now)
	open := body.Climate{Air: w.setup.Weather.Air, Humidity: w.setup.Weather.Humidity, Wind: w.setup.Weather.Wind}
	open.Radiant = body.Radiant(open.Air, height, w.setup.Weather.Cloud, w.rules.params)
	for i := range w.Bodies {
		b, f := &w.Bodies[i], &w.Flesh[i]
		if !b.Health.Alive() || b.Inert {
			continue
		}
		c, distance, grade := w.constitutionOf(b), b.At.Dist(f.From), 0.0
		if f.Power = c.Rest; distance > still {
			elevation, going := w.terrain.Underfoot(b.At), w.going(b)
			grade = geo.Clamp(100*(elevation-f.Elevation)/distance, -steepest, steepest)
			f.From, f.Elevation, f.Walked, f.Power = b.At.Vec, elevation, f.Walked+distance, c.Power(distance/seconds, grade, going)
			// A flight of stairs says nothing of the next few metres.
			if b.At.Floor != 0 {
				w.setPaces(f, c, 0, going)
			} else {
				w.setPaces(f, c, grade, going)
			}
		} else {
			distance = 0
		}
		if w.Now%shadeEvery == bodiesEvery && height > 0 {
			f.Shaded = w.inShade(b, sun, height)
		}
		climate := w.climateAt(b, f, open)
		c.Advance(&f.State, &climate, f.Power, distance/seconds, grade, seconds)
		c.Feel(&f.State, &f.Signals)
		if w.strainOf(i).Resting {
			f.Rested += bodiesEvery
		}
	}
}

func (w *World) inShade(b *Body, sun geo.Vec, sineOfHeight float64) bool {
	const farthest = 60
	if b.At.Floor != 0 || w.terrain.InWood(b.At.Vec) {
		return true
	}
	slope := sineOfHeight / math.Sqrt(max(1-float64(sineOfHeight*sineOfHeight), 1e-6))
	reach := min(farthest, farthest/slope)
	return w.terrain.Flight(b.At, w.terrain.Underfoot(b.At)+float64(w.rules.build.Height[b.Posture]/2), sun, slope, reach) < reach
}

// climateAt has no sun in the shade and no wind indoors, unless the scenario says how hot the place is.
func (w *World) climateAt(b *Body, f *Flesh, open body.Climate) body.Climate {
	if len(w.setup.Heat) > 0 {
		_, room := w.roomOf(b)
		if zone := w.setup.HeatAt(b.At, room); zone != nil {
			return zone.Climate
		}
	}
	if f.Shaded || b.At.Floor != 0 {
		open.Radiant = open.Air
	}
	if b.At.Floor != 0 {
		open.Wind = 0
	}
	return open
}

func (w *World) strainOf(slot int) *stress.Strain {
	if soldiers := int(w.soldiers()); slot >= soldiers {
		return &w.Bystanders[slot-soldiers].Strain
	}
	return &w.Minds[slot].Strain
}

// readVitals adds everyone's to the frame.
func (w *World) readVitals() {
	for i := range w.Bodies {
		if b, f, strain := &w.Bodies[i], &w.Flesh[i], w.strainOf(i); b.Health.Alive() && !b.outsider() {
			if w.options.Observe {
				w.frame.Vitals = append(w.frame.Vitals, trace.Vitals{
					Who: b.ID, Core: f.Core, Skin: f.Skin, Heat: f.Signals.Heat, Power: f.Power,
					Speed: f.Walked / mind.Seconds(shadeEvery), Water: f.Drunk, Stress: strain.Stress, Resting: strain.Resting,
				})
			}
			f.Walked = 0
		}
	}
}

// Condition is the state of a unit's bodies.
type Condition struct {
	// Rests and RestSeconds are those of whoever has rested most, and PeakCore is the highest so far.
	Rests                 int
	RestSeconds, PeakCore float64
	// Water is the litres that all have drunk. Readiness is the mean, over the living, of the smallest reserve of heat, water or fuel, from 0 to 1.
	Water, Readiness float64
}

// Condition returns a unit's.
func (w *World) Condition(unit int) (c Condition) {
	living := 0.0
	for id := w.Units[unit].First; id < w.Units[unit].End; id++ {
		f := &w.Flesh[id]
		c.Rests, c.RestSeconds, c.PeakCore, c.Water = max(c.Rests, w.Minds[id].Strain.Rests), max(c.RestSeconds, mind.Seconds(f.Rested)), max(c.PeakCore, f.PeakCore), c.Water+f.Drunk
		if w.Bodies[id].Health.Alive() {
			living++
			c.Readiness += (stress.Reserve(&f.Signals, w.rules.params) - c.Readiness) / living
		}
	}
	return c
}
