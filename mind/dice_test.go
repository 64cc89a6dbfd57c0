package mind

import (
	"math"
	"testing"
)

func TestDiceHaveTheRightSpread(t *testing.T) {
	const draws = 200_000
	dice, purpose := NewDice(1, "alpha/1"), For("test")
	var sum, squares, hits float64
	for i := range Tick(draws) {
		n := dice.Normal(purpose, i)
		sum, squares = sum+n, squares+n*n
		if dice.Chance(0.3, purpose, i) {
			hits++
		}
	}
	if math.Abs(sum/draws) > 0.01 || math.Abs(squares/draws-1) > 0.01 || math.Abs(hits/draws-0.3) > 0.005 {
		t.Errorf("mean %v, variance %v, share of hits %v", sum/draws, squares/draws, hits/draws)
	}
}

func TestStreamsAreUnrelated(t *testing.T) {
	const draws = 50_000
	base, aim := NewDice(1, "alpha/1"), For("aim")
	for name, other := range map[string]func(Tick) float64{
		"another seed":    func(i Tick) float64 { return NewDice(2, "alpha/1").Normal(aim, i) },
		"another name":    func(i Tick) float64 { return NewDice(1, "alpha/2").Normal(aim, i) },
		"another purpose": func(i Tick) float64 { return base.Normal(For("aim up"), i) },
		"the next step":   func(i Tick) float64 { return base.Normal(aim, i+1) },
		"another person":  func(i Tick) float64 { return base.About(NewDice(1, "red/1")).Normal(aim, i) },
	} {
		sum := 0.0
		for i := range Tick(draws) {
			sum += base.Normal(aim, i) * other(i)
		}
		if math.Abs(sum/draws) > 0.02 {
			t.Errorf("%s: correlation %v", name, sum/draws)
		}
	}
}
