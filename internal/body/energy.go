package body

import (
	"math"

	"picket/geo"
)

const (
	// fastestWalk is in metres a second. On level ground, walking and running cost the same at it.
	fastestWalk = 2.4
	// steepestSantee is the grade, in per cent, at which Santee's field data end.
	steepestSantee = -12
)

// Minetti et al. 2002: J/kg/m by slope, from the fifth power down, as coded in Conveyal R5 and cabhishek/running-formula.
var (
	minettiWalk = [6]float64{280.5, -58.7, -76.8, 51.9, 19.6, 2.5}
	minettiRun  = [6]float64{155.4, -30.4, -43.3, 46.3, 19.5, 3.6}
)

// Minetti returns the cost of walking and of running on a grade in per cent, in joules a kilogram and metre.
func Minetti(grade float64) (walk, run float64) {
	return minetti(&minettiWalk, grade), minetti(&minettiRun, grade)
}

func minetti(curve *[6]float64, grade float64) (cost float64) {
	slope := geo.Clamp(grade/100, -0.45, 0.45)
	for _, coefficient := range curve {
		cost = float64(cost*slope) + coefficient
	}
	return cost
}

// running is what each metre of a run costs him on a grade, in joules.
func (p *Physique) running(grade float64) float64 { return minetti(&minettiRun, grade) * p.laden }

// gait is the cost of walking on one grade, in watts above standing on a paved road, as a function of speed V.
// It is square V² + linear V + min(1, V) (fade V² + slope V + offset).
type gait struct{ square, linear, fade, slope, offset float64 }

// set follows Pandolf, Givoni and Goldman 1977 with Santee's 2003 correction for descent, both as coded in public programs.
// As published, the correction jumps at level ground and charges for standing on a slope, so it is
// faded in over the first 3 % and 1 m/s, and Minetti's curve takes over below Santee's data.
func (g *gait) set(p *Physique, grade float64) {
	g.square = 1.5 * p.laden
	if grade >= 0 {
		g.linear = 0.35 * grade * p.laden
		return
	}
	if grade < steepestSantee {
		walk, edge := minetti(&minettiWalk, grade), minetti(&minettiWalk, steepestSantee)
		g.linear, grade = plus(walk-edge)*p.laden, steepestSantee
	}
	g.fade = min(1, -grade/3)
	g.slope = g.fade * (0.35 - 1/3.5) * grade * p.laden
	g.offset = g.fade * (p.laden*(grade+6)*(grade+6)/p.person.Mass - 25)
}

func (g *gait) walking(speed float64) float64 {
	descent := float64((float64(g.fade*speed)+g.slope)*speed) + g.offset
	return plus(float64((float64(g.square*speed)+g.linear)*speed) + float64(atMost(speed, 1)*descent))
}

// Power returns the metabolic rate, in watts, of moving at a speed in metres a second
// on a grade in per cent. going is the terrain factor, 1 on a paved road.
func (p *Physique) Power(speed, grade, going float64) float64 {
	if speed > fastestWalk {
		return p.Rest + float64(going*p.running(grade)*speed)
	}
	var g gait
	g.set(p, grade)
	return p.Rest + float64(going*g.walking(speed))
}

// Speed is the inverse of Power, and 0 up to Rest. On a slope a slow run can cost less than
// the fastest walk; he then walks, and runs only on more power than any walk takes.
func (p *Physique) Speed(power, grade, going float64) float64 {
	var g gait
	g.set(p, grade)
	spare := (power - p.Rest) / going
	switch {
	case !(spare > 0):
		return 0
	case spare > g.walking(fastestWalk):
		return max(fastestWalk, spare/p.running(grade))
	case g.fade == 0 || spare >= g.walking(1):
		return min(fastestWalk, root(g.square+g.fade, g.linear+g.slope, spare-g.offset))
	}
	// A slow descent is a cubic, whose leading term is so small that each round gains about two digits.
	speed := 1.0
	for range 5 {
		speed = root(g.square+g.slope+float64(g.fade*speed), g.linear+g.offset, spare)
	}
	return speed
}

// root returns the larger x at which a x² + b x = c, for a positive a.
func root(a, b, c float64) float64 { return (math.Sqrt(float64(b*b)+float64(4*a*c)) - b) / (2 * a) }

// lifting is the part of a climber's power, in watts, that becomes height and not heat.
func (p *Physique) lifting(speed, grade float64) float64 {
	if grade <= 0 {
		return 0
	}
	const gravity = 9.81
	return gravity * p.laden * speed * grade / math.Sqrt(100*100+float64(grade*grade))
}
