package validate

import (
	"slices"
	"testing"

	"picket/geo"
	"picket/trace"
)

func TestEveryClaimHolds(t *testing.T) {
	if testing.Short() {
		t.Skip("runs 1,400 simulations")
	}
	for _, model := range Models() {
		claims, err := Run(model, 200)
		if err != nil || len(claims) == 0 {
			t.Fatalf("%s: %d claims, %v", model, len(claims), err)
		}
		for _, claim := range claims {
			if !claim.Pass {
				t.Errorf("%s: expected %s, got %s", claim.Claim, claim.Expected, claim.Got)
			}
			if claim.Interval == "" || claim.Interval == tooFew {
				t.Errorf("%s has no interval, and no good reason", claim.Claim)
			}
		}
	}
}

func TestTheJudgesOfFormationCanSayNo(t *testing.T) {
	ring := func() []geo.Vec { return []geo.Vec{{X: 0, Y: 3}, {X: 3, Y: 0}, {X: -3, Y: 0}, {X: 0, Y: -3}} }
	line := func() []geo.Vec { return []geo.Vec{{X: 0, Y: 0}, {X: 4, Y: 0}, {X: -4, Y: 0}, {X: 8, Y: 0}} }
	if !inCoil(ring()) || inCoil(line()) || inCoil(append(ring(), geo.Vec{X: 2, Y: 2})) {
		t.Error("inCoil misjudges")
	}
	if !inLine(line(), geo.North) || inLine(line(), geo.Heading(80)) || inLine(ring(), geo.North) {
		t.Error("inLine misjudges")
	}
}

func TestTheJudgeOfFigure9CanSayNo(t *testing.T) {
	march := func(before, resting, after float64) (readings []trace.Vitals) {
		for _, spell := range []trace.Vitals{{Speed: 1.4}, {Speed: before, Heat: 7}, {Speed: resting, Heat: 7, Resting: true}, {Speed: after, Heat: 6}} {
			readings = append(readings, slices.Repeat([]trace.Vitals{spell}, 30)...)
		}
		return readings
	}
	if got := [...]int{cycles(march(1, 0, 1.2)), cycles(march(1.4, 0, 1.5)), cycles(march(1, 1, 1.2)), cycles(march(1, 0, 0.9))}; got != [...]int{1, 0, 0, 0} {
		t.Errorf("a whole cycle, and ones with no slowing, no halt and no recovery, count as %v", got)
	}
}
