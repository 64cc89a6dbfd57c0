package mind

import (
	"hash/fnv"
	"math"
)

// Dice is one person's luck, and the only source of chance in a run. A draw
// depends on the seed, his name, its purpose and its occasion, and on nothing
// drawn before: adding a person or a draw shifts no other.
type Dice struct{ Key uint64 }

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
	return Dice{scramble(scramble(seed) ^ uint64(For(name)))}
}

// About returns dice for draws that also concern another person.
func (d Dice) About(other Dice) Dice { return Dice{d.Key*golden + other.Key} }

const golden = 0x9e3779b97f4a7c15

// scramble is the finaliser of SplitMix64.
func scramble(x uint64) uint64 {
	x += golden
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

func (d Dice) bits(purpose Purpose, occasion Tick) uint64 {
	return scramble((d.Key ^ uint64(purpose)) + uint64(occasion)*golden)
}

// Uniform returns a number from 0 up to 1.
func (d Dice) Uniform(purpose Purpose, occasion Tick) float64 {
	return float64(float64(int64(d.bits(purpose, occasion)>>11)) * 0x1p-53)
}

// Chance is true with the given probability. On one occasion, it is true for every higher probability too.
func (d Dice) Chance(probability float64, purpose Purpose, occasion Tick) bool {
	return probability >= 1 || d.Uniform(purpose, occasion) < probability
}

// Even is Uniform for a choice that is made again and again: on successive
// occasions its draws spread evenly, so that a short run of them is close to its odds.
func (d Dice) Even(purpose Purpose, occasion Tick) float64 {
	return float64(float64(int64((d.bits(purpose, 0)+uint64(occasion)*golden)>>11)) * 0x1p-53)
}

// Normal returns a bell-shaped number with mean 0 and deviation 1: the sum of
// four uniform draws, which needs no logarithm and ends at 3.46.
func (d Dice) Normal(purpose Purpose, occasion Tick) float64 {
	b := d.bits(purpose, occasion)
	sum := int64(b&0xffff + b>>16&0xffff + b>>32&0xffff + b>>48)
	return float64(float64(sum-2*0xffff) * (math.Sqrt(3) / 0x10000))
}
