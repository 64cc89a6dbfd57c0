package geo

import "math"

// The standard library's elementary functions round differently on amd64 and arm64.
// These series use only operations that IEEE 754 defines exactly.

const radiansPerDegree = math.Pi / 180

// Clamp limits x to the range from low to high.
func Clamp(x, low, high float64) float64 {
	if x < low {
		return low
	}
	if x > high {
		return high
	}
	return x
}

// SinCos returns the sine and cosine of an angle in degrees.
func SinCos(degrees float64) (sin, cos float64) {
	quarters := math.Round(degrees / 90)
	x := float64((degrees - float64(quarters*90)) * radiansPerDegree)
	sin = float64(x * series(x*x, 1, -1./6, 1./120, -1./5040, 1./362880, -1./39916800, 1./6227020800, -1./1307674368000))
	cos = series(x*x, 1, -1./2, 1./24, -1./720, 1./40320, -1./3628800, 1./479001600, -1./87178291200)
	switch int64(quarters) & 3 {
	case 1:
		return cos, -sin
	case 2:
		return -sin, -cos
	case 3:
		return -cos, sin
	}
	return sin, cos
}

// Atan2 returns the angle of (x, y) in degrees, from -180 to 180.
func Atan2(y, x float64) float64 {
	ax, ay := math.Abs(x), math.Abs(y)
	if ax == 0 && ay == 0 {
		return 0
	}
	// Halving the angle twice brings the tangent under 0.2, where the series is short.
	t := min(ax, ay) / max(ax, ay)
	for range 2 {
		t /= 1 + math.Sqrt(1+float64(t*t))
	}
	sum := series(t*t, 1, -1./3, 1./5, -1./7, 1./9, -1./11, 1./13, -1./15, 1./17, -1./19)
	degrees := float64(t * sum * (4 / radiansPerDegree))
	if ay > ax {
		degrees = 90 - degrees
	}
	if x < 0 {
		degrees = 180 - degrees
	}
	if y < 0 {
		return -degrees
	}
	return degrees
}

// series evaluates a polynomial whose coefficients start at the constant term.
func series(x float64, coefficients ...float64) float64 {
	sum := 0.0
	for i := len(coefficients) - 1; i >= 0; i-- {
		sum = float64(sum*x) + coefficients[i]
	}
	return sum
}
