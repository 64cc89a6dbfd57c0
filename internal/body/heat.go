package body

import (
	"math"

	"picket/geo"
	"picket/internal/param"
)

var (
	skinShare  = param.Declare("heat.skin_share", 0.1, 0.05, 0.3, "share", param.Assumed, "Share of the body's mass that is at the skin's temperature.")
	dilation   = param.Declare("heat.dilation", 120, 50, 200, "L/m²/h/°C", gagge, "Rise in the skin's blood flow as the core warms.")
	sweatGain  = param.Declare("heat.sweat_gain", 116, 50, 250, "W/m²/°C", gagge, "Rise in sweating as the body warms.")
	workShift  = param.Declare("heat.work_shift", 0.0036, 0, 0.01, "°C/(W/m²)", iso7933, "Rise of the core's temperature with work. Its use as a set point is assumed.")
	workLag    = param.Declare("heat.work_lag", 600, 60, 3600, "s", iso7933, "Time constant of that rise.")
	mostSweat  = param.Declare("heat.most_sweat", 400, 100, 800, "W/m²", iso7933, "Greatest sweating of someone not acclimatised.")
	mostWet    = param.Declare("heat.most_wet", 0.85, 0.5, 1, "share", iso7933, "Greatest share of his skin that can be wet. Acclimatisation takes it to 1.")
	mostShiver = param.Declare("heat.most_shivering", 200, 50, 400, "W/m²", param.Assumed, "Greatest heat from shivering, near Eyolfson et al.'s peak of 4.9 times rest.")

	adaptRate  = param.Declare("heat.acclimatising_rate", 0.3, 0.01, 2, "1/day", param.Assumed, "How fast acclimatisation nears its full effect, after the first day.")
	adaptShift = param.Declare("heat.acclimatised_shift", 0.25, 0, 1, "°C", param.Assumed, "Fall of the set point with full acclimatisation.")
	adaptGain  = param.Declare("heat.acclimatised_gain", 0.15, 0, 1, "share", param.Assumed, "Rise of the sweating gain with full acclimatisation.")
	adaptSweat = param.Declare("heat.acclimatised_sweat", 100, 0, 400, "W/m²", iso7933, "Rise of the greatest sweating with full acclimatisation.")
	fitShift   = param.Declare("heat.fitness_shift", 0.1, 0, 0.5, "°C", param.Assumed, "Fall of the set point from middling to full fitness.")
	fitGain    = param.Declare("heat.fitness_gain", 0.2, 0, 0.8, "share", param.Assumed, "Rise of the sweating gain from middling to full fitness.")
	dryShift   = param.Declare("heat.dehydration_shift", 0.06, 0, 0.3, "°C/%", "Montain et al. 1995, abstract", "Rise of the set point for each per cent of body mass lost as water.")
	dryLoss    = param.Declare("heat.dehydration_loss", 0.03, 0, 0.2, "share/%", param.Assumed, "Fall of the sweating gain for each such per cent, down to a half.")
)

const (
	neutralCore, neutralSkin, neutralMean = 36.8, 33.7, 36.49
	// tissueHeat is in J/kg/°C, and latentHeat in joules a litre of sweat.
	tissueHeat, latentHeat = 3490.0, 2426e3
	// The model means nothing beyond these temperatures, which nobody survives. It stops at them.
	coldestCore, hottestCore, hottestSkin = 15, 46, 100
)

// thermostat is Gagge's controller, as one person's fitness and acclimatisation have tuned it.
type thermostat struct {
	// area is in m². coreRate and skinRate are the degrees by which each J/m² warms that node.
	area, coreRate, skinRate       float64
	shift, dilation, sweatGain     float64
	mostSweat, mostWet, mostShiver float64
	workShift, workRate            float64
	dryShift, dryLoss              float64
}

func newThermostat(p Person, v param.Values) thermostat {
	adapted, fit := 1-geo.Exp(float64(-v[adaptRate]*plus(p.Acclimatised-1))), float64(2*p.Fitness)-1
	area := 0.202 * raise(p.Mass, 0.425) * raise(p.Height, 0.725) // DuBois
	rate := area / (tissueHeat * p.Mass)
	return thermostat{
		area: area, coreRate: rate / (1 - v[skinShare]), skinRate: rate / v[skinShare],
		shift:     -float64(v[adaptShift]*adapted) - float64(v[fitShift]*fit),
		sweatGain: v[sweatGain] * (1 + float64(v[adaptGain]*adapted) + float64(v[fitGain]*fit)),
		mostSweat: v[mostSweat] + float64(v[adaptSweat]*adapted),
		mostWet:   v[mostWet] + float64((1-v[mostWet])*adapted),
		dilation:  v[dilation], mostShiver: v[mostShiver], workShift: v[workShift], workRate: 1 / v[workLag],
		dryShift: v[dryShift], dryLoss: v[dryLoss],
	}
}

// mean is the temperature of the whole body, as the controller weighs it.
func (s *State) mean() float64 { return float64(0.9*s.Core) + float64(0.1*s.Skin) }

func (t *thermostat) shivering(s *State) float64 {
	return geo.Clamp(float64(19.4*plus(neutralSkin-s.Skin)*plus(neutralCore-s.Core)), 0, t.mostShiver)
}

// warm takes one Euler step of the heat and water balances. Fluxes are in W/m².
func (p *Physique) warm(s *State, e *exposure, work, lifting, seconds float64) {
	const seated = 58
	t := &p.thermostat
	// A warm skin sweats more, by the factor local.
	saturated, local := saturation(s.Skin), geo.Exp(float64(plus(s.Skin-neutralSkin)*(1/10.7)))
	dehydration := p.dehydration(s)
	shift := s.SetPoint + t.shift + float64(t.dryShift*dehydration)

	blood := (6.3 + float64(t.dilation*plus(s.Core-neutralCore-shift))) / (1 + float64(0.5*plus(neutralSkin-s.Skin)))
	toSkin := float64((5.28 + float64(1.163*geo.Clamp(blood, 0.5, 90))) * (s.Core - s.Skin))
	dry := float64((s.Skin - e.operative) * e.dry)

	sweat := t.sweatGain * geo.Clamp(1-float64(t.dryLoss*dehydration), 0.5, 1) * plus(s.mean()-neutralMean-shift)
	sweat = geo.Clamp(float64(sweat*local), 0, t.mostSweat)
	// capacity would evaporate from a wholly wet skin. The wetter it is, the more sweat drips off unused.
	capacity, evaporated := float64(plus(saturated-e.vapour)*e.moist), 0.0
	if sweat > 0 {
		evaporated = 2 * sweat * capacity / (math.Sqrt(float64(capacity*capacity)+float64(2*sweat*sweat)) + capacity)
		evaporated = geo.Clamp(evaporated, 0, float64(t.mostWet*capacity))
	}
	diffused := float64(0.06 * (capacity - evaporated))

	made := work + t.shivering(s)
	exhaled := float64(made * e.breathMoist)
	toCore := made - lifting - exhaled - float64(made*e.breathDry) - toSkin
	s.Core = geo.Clamp(s.Core+float64(seconds*t.coreRate*toCore), coldestCore, hottestCore)
	s.Skin = geo.Clamp(s.Skin+float64(seconds*t.skinRate*(toSkin-dry-evaporated-diffused)), -hottestSkin, hottestSkin)
	s.PeakCore = geo.Clamp(s.Core, s.PeakCore, hottestCore)
	s.SetPoint += float64(seconds * t.workRate * (float64(t.workShift*plus(work-seated)) - s.SetPoint))
	s.Lost += float64(seconds * t.area * (1 / latentHeat) * (sweat + plus(exhaled) + diffused))
}
