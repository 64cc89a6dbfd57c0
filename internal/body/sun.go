package body

import (
	"math"

	"picket/geo"
	"picket/internal/param"
)

var (
	clearSky     = param.Declare("sun.clear_sky", 0.7, 0.3, 0.9, "share", param.Assumed, "Share of the beam of an overhead sun that comes through a clear sky.")
	overcast     = param.Declare("sun.overcast_loss", 0.9, 0, 1, "share", param.Assumed, "Share of the sunlight that full cloud takes away.")
	albedo       = param.Declare("sun.albedo", 0.2, 0, 1, "share", param.Assumed, "Share of the sunlight that the ground reflects.")
	diffuse      = param.Declare("sun.diffuse", 0.2, 0, 1, "share", solarCal, "Light from the rest of the sky, as a share of the beam.")
	absorptivity = param.Declare("sun.absorptivity", 0.7, 0.1, 1, "share", solarCal, "Share of the sunlight on skin and clothes that they absorb.")
)

// Sun returns the level unit vector towards the sun, and the sine of its height, which is negative at night.
// The day of the year counts from 1, and the hour is that of the zone nearest to the longitude, with no summer time.
func Sun(place geo.LatLon, day int, hour float64) (direction geo.Vec, sineOfHeight float64) {
	zone := float64(15 * math.Round(place.Lon/15))
	// Spencer's series for the declination and the equation of time, in radians.
	year := float64((float64(day-1) + (hour-zone/15-12)/24) * (360.0 / 365))
	declination, ahead := 0.006918, 0.000075
	for i, term := range [3][4]float64{{-0.399912, 0.070257, 0.001868, -0.032077}, {-0.006758, 0.000907, -0.014615, -0.040849}, {-0.002697, 0.00148}} {
		sin, cos := geo.SinCos(float64(float64(i+1) * year))
		declination += float64(term[0]*cos) + float64(term[1]*sin)
		ahead += float64(term[2]*cos) + float64(term[3]*sin)
	}
	const degrees = 180 / math.Pi
	sinDec, cosDec := geo.SinCos(float64(declination * degrees))
	sinHour, cosHour := geo.SinCos(float64(15*(hour-12)) + place.Lon - zone + float64(ahead*degrees))
	sinLat, cosLat := geo.SinCos(place.Lat)
	towards := geo.Vec{X: float64(-cosDec * sinHour), Y: float64(cosLat*sinDec) - float64(sinLat*cosDec*cosHour)}
	return towards.Unit(), float64(sinLat*sinDec) + float64(cosLat*cosDec*cosHour)
}

// Radiant returns the mean radiant temperature in the open, in degrees Celsius. cloud runs from 0 to 1.
func Radiant(air, sineOfHeight, cloud float64, v param.Values) float64 {
	if sineOfHeight <= 0 {
		return air
	}
	// The beam weakens with the mass of air in its way, which is 1 over the sine.
	const aboveTheAir, airMassPower = 1353, 0.678
	beam := aboveTheAir * raise(v[clearSky], raise(sineOfHeight, -airMassPower)) * (1 - float64(v[overcast]*cloud))
	_, rise := Sunshine(beam, sineOfHeight, v)
	return air + rise
}

// Sunshine is SolarCal for someone standing under an open sky, in a direct beam of so many W/m².
// It returns the W/m² that he absorbs, and the rise in radiant temperature that would do the same.
func Sunshine(beam, sineOfHeight float64, v param.Values) (absorbed, rise float64) {
	const radiating, emissivity, radiation = 0.725, 0.95, 6
	height := geo.Atan2(sineOfHeight, math.Sqrt(plus(1-float64(sineOfHeight*sineOfHeight))))
	reflected := float64(v[albedo] * (sineOfHeight + v[diffuse]))
	absorbed = v[absorptivity] * radiating * beam * (projected(height) + float64(0.5*(v[diffuse]+reflected)))
	return absorbed, absorbed / (emissivity * radiation * radiating)
}

// projected is the share of a standing body's area that faces a sun so many degrees high, averaged over his facing.
func projected(height float64) float64 {
	heights, shares := [...]float64{0, 30, 45, 60, 90}, [...]float64{0.30, 0.27, 0.22, 0.18, 0.08}
	i := 1
	for i < len(heights)-1 && height > heights[i] {
		i++
	}
	return shares[i-1] + (shares[i]-shares[i-1])*(height-heights[i-1])/(heights[i]-heights[i-1])
}
