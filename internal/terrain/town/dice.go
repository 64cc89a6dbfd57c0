package town

import (
	"math"

	"picket/geo"
)

// dice is the SplitMix64 generator. It is cheap to start anywhere, which gives
// every lattice point numbers of its own.
type dice uint64

// float returns a number from 0 up to 1.
func (d *dice) float() float64 { return float64(float64(d.next()>>11) / (1 << 53)) }

func (d *dice) next() uint64 {
	*d += 0x9e3779b97f4a7c15
	z := uint64(*d)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

func (d *dice) between(low, high float64) float64 { return low + float64((high-low)*d.float()) }

func (d *dice) chance(p float64) bool { return d.float() < p }

func pick[T any](d *dice, options ...T) T { return options[d.next()%uint64(len(options))] }

// fork returns new dice without advancing these.
func (d dice) fork(key int) dice {
	d ^= dice(key) * 0xd1342543de82ef95
	return dice(d.next())
}

// noise is smooth, lies between -1 and 1, and changes over about the given distance.
func (d dice) noise(p geo.Vec, distance float64) float64 {
	p = p.Scale(1 / distance).Add(geo.Vec{X: 0.37, Y: 0.61}) // off the lattice, where it is level
	x, y := math.Floor(p.X), math.Floor(p.Y)
	corner := func(east, north int) float64 {
		here := d.fork(int(x) + east).fork(int(y) + north)
		return here.between(-1, 1)
	}
	u := ease(p.X - x)
	return mix(mix(corner(0, 0), corner(1, 0), u), mix(corner(0, 1), corner(1, 1), u), ease(p.Y-y))
}

// ease runs from 0 to 1, level at both ends.
func ease(t float64) float64 { return t * t * (3 - float64(2*t)) }

func mix(a, b, t float64) float64 { return a + float64((b-a)*t) }
