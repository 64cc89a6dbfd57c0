package sim

import (
	"picket/geo"
	"picket/internal/param"
	"picket/mind"
)

var (
	nightSight = param.Declare("sight.night", 0.2, 0.01, 1, "share", param.Assumed, "Share of the ranges of sight and of noticing that is left on a clear night.")
	cloudDims  = param.Declare("sight.night_cloud", 0.5, 0, 0.99, "share", param.Assumed, "Share of that which full cloud takes away.")
	duskEnds   = param.Declare("sight.dusk_ends", 12, 1, 18, "degrees", param.Assumed, "How far the sun is under the horizon when night is complete. Sight begins to fail at sunset.")
)

// flashLasts is how long a shot gives the shooter away.
const flashLasts = 2 * mind.Second

// light is the share of daylight's sight out of doors. It follows from the minute, so a snapshot need not hold it.
type light struct {
	// minute counts from 1.
	minute mind.Tick
	share  float64
}

// followSun brings the light up to date.
func (w *World) followSun() {
	const minute = 60 * mind.Second
	if w.light.minute == w.Now/minute+1 {
		return
	}
	v := w.rules.params
	_, height := w.setup.Sun(w.Now / minute * minute)
	dark, _ := geo.SinCos(v[duskEnds])
	night := float64(v[nightSight] * (1 - float64(v[cloudDims]*w.setup.Weather.Cloud)))
	w.light = light{w.Now/minute + 1, 1 - float64((1-night)*geo.Clamp(-height/dark, 0, 1))}
}

// lit returns the share of the chance of noticing someone that darkness and fog leave: 0 if he cannot be seen at all.
// Rooms are lit and free of fog, and a muzzle flash shows in the dark.
func (w *World) lit(me, other *Body) float64 {
	if fog := w.setup.Weather.Visibility; fog > 0 && (me.At.Floor == 0 || other.At.Floor == 0) && me.At.Dist(other.At.Vec) > fog {
		return 0
	}
	share := w.light.share
	if share == 1 || other.At.Floor != 0 || w.Now-other.Fired < flashLasts {
		return 1
	}
	if me.At.Dist(other.At.Vec) > share*w.rules.params[sightRange] {
		return 0
	}
	return share * share
}
