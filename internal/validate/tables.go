package validate

import (
	"fmt"
	"math"
	"slices"

	"picket/internal/behavior/ooda"
	"picket/internal/behavior/stress"
	"picket/internal/param"
	"picket/internal/setup"
	"picket/mind"
)

// table61 is each kind of troops' skill and morale.
var table61 = map[string][2]float64{
	"ana": {0.5, 0.5}, "non-combat": {0.5, 0.625}, "regulars": {0.625, 0.625}, "veterans": {0.7, 0.7}, "sof": {0.7, 0.75},
	"tier-1": {0.75, 0.75}, "local-acm": {0.5, 0.625}, "hardcore-acm": {0.5, 0.7}, "foreign-fighters": {0.625, 0.75},
}

// ballistics is a weapon's rows of Tables 6-2 and 6-3.
type ballistics struct {
	name string
	// At 0, 150 and 300 yards: feet a second, foot-pounds and scaled energy.
	velocity, energy, scaled [3]float64
	// Scaled energy a minute.
	sustained, rapid float64
}

// The M4's rapid figure is printed as 11.5, but is 40 times 0.290.
var tables62And63 = []ballistics{
	{"M4", [3]float64{2900, 2450, 2052}, [3]float64{1158, 826, 580}, [3]float64{0.290, 0.207, 0.145}, 4.35, 11.6},
	{"M249", [3]float64{3200, 2723, 2300}, [3]float64{1410, 1021, 728}, [3]float64{0.353, 0.255, 0.182}, 35.3, 70.6},
	{"M240", [3]float64{2750, 2404, 2091}, [3]float64{2468, 1887, 1427}, [3]float64{0.617, 0.472, 0.357}, 61.7, 123.4},
	{"AK47", [3]float64{2350, 1939, 1582}, [3]float64{1520, 1035, 689}, [3]float64{0.380, 0.259, 0.172}, 7.6, 15.2},
	{"PKM", [3]float64{2707, 2365, 2056}, [3]float64{2408, 1838, 1388}, [3]float64{0.602, 0.460, 0.347}, 75.25, 150.5},
}

func tables() ([]Claim, error) {
	troops, err := troopsClaim()
	return append([]Claim{troops}, append(weaponClaims(), effectivenessClaim())...), err
}

// troopsClaim reads each preset from a scenario, as a user would write it.
func troopsClaim() (Claim, error) {
	text := "map: {draw: {}}\nunits:\n"
	for kind := range table61 {
		text += fmt.Sprintf("  %s: {type: person, troops: %[1]s}\n", kind)
	}
	loaded, err := setup.Load("validation", []byte(text), ".")
	if err != nil {
		return Claim{}, err
	}
	right := 0
	for _, unit := range loaded.Units {
		if nerve := stress.NewNerve(&unit.Members[0], 0, param.Defaults()); [2]float64{nerve.Skill, nerve.Morale} == table61[unit.Name] {
			right++
		}
	}
	return newClaim(
		"leaders", "the nine kinds of troops have their skill and morale", morrissey+"Table 6-1",
		"all 9", fmt.Sprint(right), right == len(table61), calibrated,
	).printed("the table's 18 values").without(computed), nil
}

func weaponClaims() []Claim {
	const yard, foot, rounding = 0.9144, 0.3048, 0.005
	weapons := setup.StandardWeapons()
	var rounds, rates float64
	off := func(got, want float64) float64 { return math.Abs(got/want - 1) }
	for _, row := range tables62And63 {
		w := &weapons[slices.IndexFunc(weapons, func(w mind.Weapon) bool { return w.Name == row.name })]
		for i := range row.velocity {
			metres := 150 * yard * float64(i)
			rounds = max(rounds, off(w.Velocity(metres)/foot, row.velocity[i]), off(w.Energy(metres)/mind.FootPound, row.energy[i]), off(w.Suppression(metres), row.scaled[i]))
		}
		rates = max(rates, off(w.Sustained*w.Suppression(0), row.sustained), off(w.Rapid*w.Suppression(0), row.rapid))
	}
	claim := func(what, table string, worst float64, basis string) Claim {
		return newClaim("leaders", what, morrissey+table, "every figure within 0.5 %, for rounding", fmt.Sprintf("at worst %.2f %%", 100*worst), worst <= rounding, basis).
			printed("the table's values").without(computed)
	}
	return []Claim{
		claim("five weapons' velocity, energy and scaled energy at three ranges", "Table 6-2", rounds, calibrated),
		claim("their suppression a minute, at the sustained and rapid rates", "Table 6-3", rates, independent),
	}
}

// effectivenessClaim checks the thesis's worked example, and where each level's curve crosses its threshold of 0.2.
func effectivenessClaim() Claim {
	at := func(level int, suppression float64) float64 {
		nerve := stress.NewNerve(&mind.Member{Skill: level, Morale: level}, 0, param.Defaults())
		return ooda.Effectiveness(suppression, &nerve)
	}
	pass := math.Abs(at(1, 1)-0.126) < 0.001
	for level, crossing := range []float64{0.46, 0.71, 0.88, 0.99} {
		pass = pass && at(level, crossing-0.005) > 0.2 && at(level, crossing+0.005) < 0.2
	}
	return newClaim(
		"leaders", "effectiveness falls exponentially with suppression over morale", morrissey+"Eq 8",
		"0.126 for the trained when pinned; 0.2 at 0.46, 0.71, 0.88 and 0.99 for the four levels",
		fmt.Sprintf("%.3f; %.3f, %.3f, %.3f and %.3f", at(1, 1), at(0, 0.46), at(1, 0.71), at(2, 0.88), at(3, 0.99)), pass, independent,
	).printed("the equation and its worked example").without(computed)
}
