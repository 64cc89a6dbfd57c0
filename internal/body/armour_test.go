package body

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"picket/internal/param"
)

func TestTheBestClassCountsWherePiecesOverlap(t *testing.T) {
	worn := []Armour{{Class: 2, Covers: 0.05, Part: 1}, {Class: 2, Covers: 0.3}, {Class: 4, Covers: 0.2}}
	for energy, want := range map[float64]float64{Fragment: 0.35, 900: 0.35, 1000: 0.2, 4000: 0.2, 5000: 0, Blast: 0} {
		if got := Stopped(param.Defaults(), worn, energy); math.Abs(got-want) > 1e-12 {
			t.Errorf("at %g J it stops %v, want %v", energy, got, want)
		}
	}
}

func TestMoreArmourAndLessEnergyNeverHurt(t *testing.T) {
	v := param.Defaults()
	piece := rapid.Custom(func(t *rapid.T) Armour {
		return Armour{rapid.IntRange(1, 4).Draw(t, "class"), rapid.Float64Range(0, 1).Draw(t, "covers"), rapid.IntRange(0, 2).Draw(t, "part")}
	})
	rapid.Check(t, func(t *rapid.T) {
		worn, energy := rapid.SliceOfN(piece, 1, 6).Draw(t, "worn"), rapid.Float64Range(0, 6000).Draw(t, "energy")
		all := Stopped(v, worn, energy)
		if all > 1 || all < Stopped(v, worn[1:], energy) || all > Stopped(v, worn, energy/2) {
			t.Fatalf("it stops %v", all)
		}
	})
}
