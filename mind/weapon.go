package mind

import "picket/geo"

// Weapon is a kind of small arm.
type Weapon struct {
	Name string
	// MuzzleVelocity is in metres a second, and Bullet in grams.
	MuzzleVelocity, Bullet float64
	// Retardation is the ARC of Morrissey's Eq 6, in metres: the larger, the better a round keeps its speed.
	Retardation float64
	// Range is the farthest target that it is fired at, in metres.
	Range float64
	// Sustained and Rapid are rounds a minute.
	Sustained, Rapid float64
	// Burst is the rounds fired together, and Rounds how many one person carries.
	Burst, Rounds int
	// Magazine is how many of those it holds at once.
	Magazine int
	// Spread multiplies the error of the shooter's aim.
	Spread float64
	// NonLethal means that a hit shocks but does not wound.
	NonLethal bool
}

const (
	// retardationRate is the RCR of Eq 6 that reproduces Table 6-2.
	retardationRate = 0.275
	// FootPound is in joules.
	FootPound = 1.3558179483314004
	// suppressingEnergy is the energy that counts as 1 of suppression.
	suppressingEnergy = 4000 * FootPound
)

// FastestFire is the least time between two bursts.
const FastestFire Tick = 2

// Velocity returns a round's speed after so many metres (Morrissey's Eq 6).
func (w *Weapon) Velocity(distance float64) float64 {
	left := 1 - retardationRate*distance/w.Retardation
	if !(left > 0) {
		return 0
	}
	return float64(w.MuzzleVelocity * geo.Exp(geo.Log(left)/retardationRate))
}

// Energy returns a round's kinetic energy after so many metres, in joules (Eq 7).
func (w *Weapon) Energy(distance float64) float64 {
	velocity := w.Velocity(distance)
	return float64(w.Bullet / 2000 * velocity * velocity)
}

// Suppression returns a round's scaled energy after so many metres.
func (w *Weapon) Suppression(distance float64) float64 { return w.Energy(distance) / suppressingEnergy }

// Period returns the seconds from one burst to the next.
func (w *Weapon) Period(rapid bool) float64 {
	if rapid {
		return 60 * float64(w.Burst) / w.Rapid
	}
	return 60 * float64(w.Burst) / w.Sustained
}
