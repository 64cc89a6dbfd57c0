package mind

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestDiceWithoutLuckKeepTheRateOfARepeatedChance(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const tries = 2000
		dice := ExpectedDice(rapid.String().Draw(t, "name")).About(NewDice(1, "other"))
		// Looks come at strides of up to 32 steps.
		chance, stride := rapid.Float64Range(0, 1).Draw(t, "chance"), Tick(1)<<rapid.IntRange(0, 5).Draw(t, "ring")
		hits := 0.0
		for i := range Tick(tries) {
			if dice.Chance(chance, For("look"), i*stride) {
				hits++
			}
		}
		// Luck would be off by 22 at even odds, as a standard deviation.
		if math.Abs(hits-chance*tries) > 12 {
			t.Fatalf("%v hits in %d tries", hits, tries)
		}
		if dice.Normal(For("aim"), stride) != 0 || dice.Choice(For("goal"), stride) != Likeliest || dice.Once(chance, For("call"), stride) != (chance > 0.5) {
			t.Fatal("luck is left in an error or a choice")
		}
	})
}

func TestNormalWithinAgreesWithTheDraws(t *testing.T) {
	const draws = 100_000
	dice := NewDice(1, "a")
	for _, span := range [][2]float64{{-9, 9}, {-0.1, 0.1}, {-3, -1.8}, {0.5, 2.5}, {-2, 0.3}, {1, -1}, {4, 5}} {
		share := 0.0
		for i := range Tick(draws) {
			if x := dice.Normal(For("aim"), i); x >= span[0] && x <= span[1] {
				share += 1.0 / draws
			}
		}
		if got := NormalWithin(span[0], span[1]); math.Abs(got-share) > 0.005 {
			t.Errorf("%v: %.4f, but %.4f of the draws", span, got, share)
		}
	}
}
