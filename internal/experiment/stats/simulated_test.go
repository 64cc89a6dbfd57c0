package stats

import (
	"fmt"
	"math"
	"testing"

	"picket"
)

// Ten centimetres of scatter send a fight another way, but favour nobody. Their effect is small and not 0.
func TestInRealFightsNumbersAreFoundAndADummyIsNot(t *testing.T) {
	const fight = `
map: {draw: {size: [300, 300]}}
duration: 40s
units:
  blue: {size: %s, at: [0, -30], scatter: %s}
  red: {side: red, size: 4, at: [0, 30], facing: south}
`
	points := [][]string{{"2", "10"}, {"2", "10.1"}, {"7", "10"}, {"7", "10.1"}}
	runs := simulate(len(points), 25, func(p, r int) float64 {
		s, err := picket.Parse("fight", fmt.Appendf(nil, fight, points[p][0], points[p][1]))
		if err != nil {
			t.Fatal(err)
		}
		simulation, err := picket.New(s, uint64(r+1), picket.Options{})
		if err != nil {
			t.Fatal(err)
		}
		summary, err := simulation.Run(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		return summary.Units["red"].Casualties
	})
	a := Analyse(NewDesign([]string{"size", "dummy"}, points), runs)
	size, dummy := effectOf(a, "size"), effectOf(a, "dummy")
	t.Logf("size %v, dummy %v", size.list(), dummy.list())
	// Any change of behaviour deals these runs again, so the level is one that a true dummy all but never passes.
	const strict = 0.001
	if !(size.Adjusted < strict && size.Value > 0) || !(dummy.Adjusted > strict && dummy.SE > 0 && math.Abs(dummy.Value) < size.Value/2) {
		t.Error("the factors were misjudged")
	}
}
