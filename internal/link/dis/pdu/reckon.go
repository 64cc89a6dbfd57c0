package pdu

import (
	"math"

	"picket/geo"
)

// Euler turns the Earth's axes into an entity's: about Z, then the new Y, then the new X, in radians.
type Euler struct{ Psi, Theta, Phi float32 }

// Axes are an entity's own.
type Axes struct{ Forward, Right, Down geo.Geocentric }

// Axes returns those that the angles describe.
func (e Euler) Axes() Axes {
	sinPsi, cosPsi := math.Sincos(float64(e.Psi))
	sinTheta, cosTheta := math.Sincos(float64(e.Theta))
	sinPhi, cosPhi := math.Sincos(float64(e.Phi))
	forward, level := geo.Geocentric{X: cosPsi * cosTheta, Y: sinPsi * cosTheta, Z: -sinTheta}, geo.Geocentric{X: -sinPsi, Y: cosPsi}
	right := geo.Geocentric{}.Along(level, cosPhi).Along(forward.Cross(level), sinPhi)
	return Axes{forward, right, forward.Cross(right)}
}

// Euler is the inverse of Euler.Axes. Phi is measured from whatever Psi came out, so the two agree
// even when Forward lies along the Earth's axis, as it does for someone on the equator who faces north.
func (a Axes) Euler() Euler {
	psi := math.Atan2(a.Forward.Y, a.Forward.X)
	level := geo.Geocentric{X: -math.Sin(psi), Y: math.Cos(psi)}
	theta := math.Atan2(-a.Forward.Z, math.Hypot(a.Forward.X, a.Forward.Y))
	return Euler{float32(psi), float32(theta), float32(math.Atan2(-a.Down.Dot(level), a.Right.Dot(level)))}
}

// World returns a vector that is given in these axes.
func (a Axes) World(v geo.Geocentric) geo.Geocentric {
	return geo.Geocentric{}.Along(a.Forward, v.X).Along(a.Right, v.Y).Along(a.Down, v.Z)
}

// Algorithm is a way of dead reckoning: Fixed or Rotating, at a steady rate of Position or of Velocity, in World or Body axes.
type Algorithm uint8

// The standard algorithms. Any other is taken as Static.
const (
	Static Algorithm = 1 + iota
	FPW
	RPW
	RVW
	FVW
	FPB
	RPB
	RVB
	FVB
)

// Reckon returns an entity's location, velocity and axes so many seconds after its state held.
func (s *EntityState) Reckon(t float64) (location, velocity geo.Geocentric, axes Axes) {
	a, start := s.Algorithm, s.Orientation.Axes()
	if a < FPW || a > FVB {
		return s.Location, velocity, start
	}
	var acceleration geo.Geocentric
	if a == RVW || a == FVW || a == RVB || a == FVB {
		acceleration = s.Acceleration.Wide()
	}
	spin := spin{s.Angular.Wide(), t}
	if axes = start; a == RPW || a == RVW || a == RPB || a == RVB {
		axes = Axes{start.World(spin.turn(geo.Geocentric{X: 1})), start.World(spin.turn(geo.Geocentric{Y: 1})), start.World(spin.turn(geo.Geocentric{Z: 1}))}
	}
	initial := s.Velocity.Wide()
	if velocity = initial.Along(acceleration, t); a < FPB {
		return s.Location.Along(initial, t).Along(acceleration, t*t/2), velocity, axes
	}
	return s.Location.Along(start.World(spin.travel(initial, acceleration)), 1), start.World(spin.turn(velocity)), axes
}

// spin is turning at a steady rate, in radians a second about each of an entity's axes, for t seconds.
type spin struct {
	rate geo.Geocentric
	t    float64
}

// slight is an angle below which the formulas lose more to rounding than the turn is worth.
const slight = 1e-5

// mix scales the part of v along the axis of the spin, the part across it, and that part turned by a right angle.
func (s spin) mix(v geo.Geocentric, along, across, turned float64) geo.Geocentric {
	axis := geo.Geocentric{}.Along(s.rate, 1/s.rate.Len())
	return geo.Geocentric{}.Along(v, across).Along(axis, (along-across)*axis.Dot(v)).Along(axis.Cross(v), turned)
}

// turn returns where a vector that is fixed in the entity points at the end.
func (s spin) turn(v geo.Geocentric) geo.Geocentric {
	angle := s.rate.Len() * s.t
	if angle < slight {
		return v
	}
	return s.mix(v, 1, math.Cos(angle), math.Sin(angle))
}

// travel integrates the turning velocity: the standard's R1 times velocity plus R2 times acceleration.
func (s spin) travel(velocity, acceleration geo.Geocentric) geo.Geocentric {
	w, t := s.rate.Len(), s.t
	if w*t < slight {
		return geo.Geocentric{}.Along(velocity, t).Along(acceleration, t*t/2)
	}
	sin, cos := math.Sincos(w * t)
	return s.mix(velocity, t, sin/w, (1-cos)/w).Along(s.mix(acceleration, t*t/2, (cos+w*t*sin-1)/(w*w), (sin-w*t*cos)/(w*w)), 1)
}
