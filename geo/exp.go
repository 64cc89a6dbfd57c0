package geo

import "math"

// Exp and Log are portable too. The heat balance takes seven in each step, so both look up
// a near value and correct it by a short series whose terms need not wait for each other.

const (
	// octave is the number of steps into which the tables cut a doubling.
	octaveBits, octave = 8, 1 << 8
	// The layout of a float64.
	fractionBits, exponentBias = 52, 1023
)

// powers holds 2 to the power i/octave, logs the logarithm of 1 + i/octave, and inverses 1 over that.
var powers, logs, inverses = func() (powers, logs, inverses [octave]float64) {
	for i := range octave {
		share := float64(float64(i) / octave)
		x, t := float64(share*math.Ln2), share/(2+share)
		for n := 20.0; n > 0; n-- {
			powers[i], logs[i] = 1+powers[i]*x/n, 2/(n+n-1)+float64(logs[i]*t*t)
		}
		logs[i], inverses[i] = logs[i]*t, 1/(1+share)
	}
	return powers, logs, inverses
}()

// Exp returns e to the power x. Near the ends of a float64's range, below -708 and above 709, it is 0 and infinite.
func Exp(x float64) float64 {
	// A step in two parts, so that taking out whole steps loses nothing.
	const stepHigh, stepLow = 6.93147180369123816490e-01 / octave, 1.90821492927058770002e-10 / octave
	// A sum this large has no room for a fraction, so it holds the nearest whole number in its last bits.
	const rounding = 3 << (fractionBits - 1)
	if x < -708 {
		return 0
	}
	if x > 709 {
		return math.Inf(1)
	}
	rounded := float64(x*(octave/math.Ln2)) + rounding
	steps, whole := rounded-rounding, math.Float64bits(rounded)
	near := math.Float64frombits(math.Float64bits(powers[whole%octave]) + whole>>octaveBits<<fractionBits)
	r := x - float64(steps*stepHigh) - float64(steps*stepLow)
	r2 := float64(r * r)
	return near + float64(near*(r+float64(r2*(line(r, 1./2, 1./6)+float64(r2*(1./24))))))
}

// Log returns the natural logarithm of a positive, finite x.
func Log(x float64) float64 {
	const dropped, leastNormal = fractionBits - octaveBits, 0x1p-1022
	twos := -exponentBias
	if x < leastNormal {
		x, twos = x*(1<<fractionBits), twos-fractionBits
	}
	// top is x to the nearest step, without the bits that are then 0.
	top := (math.Float64bits(x) + 1<<(dropped-1)) >> dropped
	i, exponent := top%octave, top>>octaveBits
	fraction := math.Float64frombits(math.Float64bits(x) - (exponent-exponentBias)<<fractionBits)
	r := float64((fraction - math.Float64frombits((exponentBias<<octaveBits+i)<<dropped)) * inverses[i])
	r2 := float64(r * r)
	rest := r + float64(r2*(line(r, -1./2, 1./3)+float64(r2*line(r, -1./4, 1./5))))
	return float64(float64(twos+int(exponent))*math.Ln2) + logs[i] + rest
}

func line(x, at0, slope float64) float64 { return at0 + float64(x*slope) }
