package mind

import (
	"hash/fnv"
	"math"
)

// Dice is one person's luck, and the only source of chance in a run. A draw
// depends on the seed, his name, its purpose and its occasion, and on nothing
// drawn before: adding a person or a draw shifts no other.
type Dice struct {
	Key uint64
	// Evenness has every bit set in dice without luck, and none in others. As a mask it costs sight's loop no branch.
	Evenness uint64
}

// Purpose keeps the draws made for one reason apart from all others.
type Purpose uint64

// For names a purpose.
func For(reason string) Purpose {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(reason))
	return Purpose(hash.Sum64())
}

// NewDice returns the dice of the person with that name.
func NewDice(seed uint64, name string) Dice {
	return Dice{Key: scramble(scramble(seed) ^ uint64(For(name)))}
}

// ExpectedDice returns his dice for expected-outcome mode, which have no luck: errors are 0, a choice
// takes its likeliest option, and a chance that is taken again and again comes up at even intervals.
func ExpectedDice(name string) Dice { return Dice{NewDice(0, name).Key, math.MaxUint64} }

func (d Dice) expected() bool { return d.Evenness != 0 }

// About returns dice for draws that also concern another person.
func (d Dice) About(other Dice) Dice { return Dice{d.Key*golden + other.Key, d.Evenness} }

const golden = 0x9e3779b97f4a7c15

// scramble is the finaliser of SplitMix64.
func scramble(x uint64) uint64 {
	x += golden
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

func (d Dice) bits(purpose Purpose, occasion Tick) uint64 {
	turn := uint64(occasion) * golden
	return scramble((d.Key^uint64(purpose))+turn&^d.Evenness) + turn&d.Evenness
}

// Uniform returns a number from 0 up to 1.
func (d Dice) Uniform(purpose Purpose, occasion Tick) float64 {
	return float64(float64(int64(d.bits(purpose, occasion)>>11)) * 0x1p-53)
}

// Likeliest is what Choice returns in place of a draw, to ask for the likeliest option.
const Likeliest = -1

// Choice is Uniform for picking one of several options with goal.Draw.
func (d Dice) Choice(purpose Purpose, occasion Tick) float64 {
	if d.expected() {
		return Likeliest
	}
	return d.Uniform(purpose, occasion)
}

// Once is Chance for something that is not tried again and again, and so has no rate to keep.
func (d Dice) Once(probability float64, purpose Purpose, occasion Tick) bool {
	if d.expected() {
		return probability > 0.5
	}
	return d.Chance(probability, purpose, occasion)
}

// Chance is true with the given probability. On one occasion, it is true for every higher probability too.
func (d Dice) Chance(probability float64, purpose Purpose, occasion Tick) bool {
	return probability >= 1 || d.Uniform(purpose, occasion) < probability
}

// Even is Uniform for a choice that is made again and again: on successive
// occasions its draws spread evenly, so that a short run of them is close to its odds.
func (d Dice) Even(purpose Purpose, occasion Tick) float64 {
	return Dice{d.Key, math.MaxUint64}.Uniform(purpose, occasion)
}

// Normal returns a bell-shaped number with mean 0 and deviation 1: the sum of
// four uniform draws, which needs no logarithm and ends at 3.46.
func (d Dice) Normal(purpose Purpose, occasion Tick) float64 {
	if d.expected() {
		return 0
	}
	b := d.bits(purpose, occasion)
	sum := int64(b&0xffff + b>>16&0xffff + b>>32&0xffff + b>>48)
	return float64(float64(sum-2*0xffff) * (math.Sqrt(3) / 0x10000))
}

// NormalWithin returns the chance that an ordinary draw of Normal lies from low to high.
func NormalWithin(low, high float64) float64 { return max(normalBelow(high)-normalBelow(low), 0) }

// normalBelow is the Irwin-Hall distribution of four draws, taken from its nearer end.
func normalBelow(x float64) float64 {
	fourth := func(y float64) float64 {
		y = max(y, 0)
		return float64(y * y * y * y)
	}
	sum := 2 - math.Abs(x)/math.Sqrt(3)
	tail := (fourth(sum) - float64(4*fourth(sum-1))) / 24
	if x > 0 {
		return 1 - tail
	}
	return tail
}
