package mind_test

import (
	"math"
	"testing"

	"picket/internal/setup"
	"picket/mind"
)

const foot, yard = 0.3048, 0.9144

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %v, want %v to within %v", what, got, want, tolerance)
	}
}

// Table 6-2 of Morrissey (2017): ft/s, ft-lb and scaled energy, at 0, 150 and 300 yards.
func TestBallisticsOfTable62(t *testing.T) {
	weapons := setup.StandardWeapons()
	for i, row := range []struct {
		name  string
		cells [3][3]float64
	}{
		{"M4", [3][3]float64{{2900, 1158, 0.290}, {2450, 826, 0.207}, {2052, 580, 0.145}}},
		{"M249", [3][3]float64{{3200, 1410, 0.353}, {2723, 1021, 0.255}, {2300, 728, 0.182}}},
		{"M240", [3][3]float64{{2750, 2468, 0.617}, {2404, 1887, 0.472}, {2091, 1427, 0.357}}},
		{"AK47", [3][3]float64{{2350, 1520, 0.380}, {1939, 1035, 0.259}, {1582, 689, 0.172}}},
		{"PKM", [3][3]float64{{2707, 2408, 0.602}, {2365, 1838, 0.460}, {2056, 1388, 0.347}}},
	} {
		w := &weapons[i]
		if w.Name != row.name {
			t.Fatalf("weapon %d is the %s, want the %s", i, w.Name, row.name)
		}
		for step, want := range row.cells {
			distance := float64(150*step) * yard
			near(t, w.Name+"'s velocity", w.Velocity(distance)/foot, want[0], 0.5)
			// The table rounds each column before it works out the next.
			near(t, w.Name+"'s energy", w.Energy(distance)/mind.FootPound, want[1], 1)
			near(t, w.Name+"'s scaled energy", w.Suppression(distance), want[2], 0.0007)
		}
	}
}

// Table 6-3: rounds and scaled energy a minute, sustained and then rapid.
// It prints 11.5 for the M4's rapid fire, but 40 times its 0.290 is 11.6.
func TestSuppressiveEffectsOfTable63(t *testing.T) {
	weapons := setup.StandardWeapons()
	for i, row := range [][2][2]float64{
		{{15, 4.35}, {40, 11.6}},
		{{100, 35.3}, {200, 70.6}},
		{{100, 61.7}, {200, 123.4}},
		{{20, 7.6}, {40, 15.2}},
		{{125, 75.25}, {250, 150.5}},
	} {
		w := &weapons[i]
		for column, want := range row {
			rate := 60 / w.Period(column == 1) * float64(w.Burst)
			near(t, w.Name+"'s rate", rate, want[0], 1e-9)
			// The table multiplies a scaled energy that it has rounded.
			near(t, w.Name+"'s energy a minute", rate*w.Suppression(0), want[1], rate*0.0007)
		}
	}
}

func TestSpentRoundHasNoEnergy(t *testing.T) {
	w := mind.Weapon{MuzzleVelocity: 300, Bullet: 8, Retardation: 50}
	near(t, "the energy at the muzzle", w.Energy(0), 360, 1e-9)
	near(t, "the energy at 2 km", w.Energy(2000), 0, 0)
}
