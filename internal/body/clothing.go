package body

import "picket/geo"

// exposure is what the air and the clothes do to a body at one speed, whatever its state.
// The equations are those of ISO 7933:2023, as coded in pythermalcomfort 3.9.1.
type exposure struct {
	// operative is the temperature that air and radiation amount to, and vapour the air's vapour pressure in kPa.
	operative, vapour float64
	// dry and moist are the clothes' conductances, in W/m² for each degree and for each kPa.
	dry, moist float64
	// breathMoist and breathDry are the shares of metabolic heat that leave in the breath.
	breathMoist, breathDry float64
}

func (e *exposure) set(p *Physique, c *Climate, speed float64) {
	const atmosphere, radiation = 101.325, 4.7
	// The wind has no direction, so a walker feels it or his own speed, whichever is greater.
	k, air := &p.kit, atLeast(speed, c.Wind)
	u, w := atMost(air, 3), atMost(speed, 1.5)
	stirred := atMost(float64(1.044*geo.Exp(float64((float64(0.066*u)-0.398)*u)+float64((float64(0.094*w)-0.378)*w))), 1)
	vapour := atMost(float64(saturation(c.Air)*(c.Humidity*0.01)), atmosphere)
	convection := 3.5 + float64(5.2*air)
	if air > 1 {
		convection = float64(8.7 * raise(air, 0.6))
	}
	kept := 1 - float64(k.Pumping*(1-stirred))
	permeability := atMost(k.Permeability*(float64((float64(2.6*kept)-6.5)*kept)+4.9), 0.9)
	e.operative = (float64(convection*c.Air) + float64(radiation*c.Radiant)) / (convection + radiation)
	e.vapour, e.dry = vapour, 1/(kept*p.insulation)
	e.moist = 16.7 * permeability * e.dry
	e.breathMoist = 0.00127 * (59.34 + float64(0.53*c.Air) - float64(11.63*vapour))
	e.breathDry = 0.001516 * (28.56 - float64(0.885*c.Air) + float64(0.641*vapour))
}

// stillInsulation is that of the clothes and the air next to them, at rest, in °C for each W/m².
func (k *Kit) stillInsulation() float64 { return float64(0.155*k.Clo) + 0.111/(1+float64(0.28*k.Clo)) }

// saturation returns the pressure of saturated water vapour, in kPa.
func saturation(celsius float64) float64 {
	return float64(0.6105 * geo.Exp(17.27*celsius/(celsius+237.3)))
}
