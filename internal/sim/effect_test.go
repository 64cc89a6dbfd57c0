package sim

import (
	"fmt"
	"math"
	"testing"

	"picket/geo"
	"picket/mind"
	"picket/trace"
)

// provingGround has a target in some kit so far north of a shooter.
func provingGround(t *testing.T, metres float64, shooter, kit, more string) *World {
	return start(t, load(t, fmt.Sprintf(`
map: {draw: {size: [1000, 1000]}}
parameters: {aim.trained: 0, weapon.jam: 0}
kits: {shell: {like: standard, armour: {class: 1, covers: 1}}}
units:
  shooter: {type: person, at: [0, 0], %s}
  target: {type: person, side: red, at: [0, %g], kit: %s}
%s`, shooter, metres, kit, more)), Options{Seed: 1})
}

func TestArmourStopsRoundsByClassShareAndRange(t *testing.T) {
	const rounds = 4000
	for _, c := range []struct {
		kit             string
		metres, stopped float64
	}{{"standard", 50, 0}, {"G2", 50, 0}, {"G2", 300, 0.41}, {"G3", 50, 0.25}, {"G3", 300, 0.41}} {
		w := provingGround(t, c.metres, "", c.kit, "")
		hits, _ := volley(w, rounds, 1)
		struck := len(only(w.frame.Events, trace.Struck))
		if hits[1]+struck != rounds || math.Abs(float64(struck)/rounds-c.stopped) > 0.025 {
			t.Errorf("%+v: %d injuries, and %d were stopped", c, hits[1], struck)
		}
	}
}

func TestExpectedModeHeedsArmourAndLethality(t *testing.T) {
	harm := func(kit, more string) float64 {
		w := provingGround(t, 300, "", kit, "mode: expected\n"+more)
		volley(w, 1, 1)
		return 1 - w.Bodies[1].Odds.Unhurt
	}
	bare, armoured, baton := harm("standard", ""), harm("G3", ""), harm("standard", "weapons: {M4: {lethal: false}}")
	if bare < 0.9 || math.Abs(armoured/bare-0.59) > 0.01 || baton != 0 {
		t.Errorf("the harm is %v bare, %v in armour and %v from a non-lethal round", bare, armoured, baton)
	}
}

func TestANonLethalRoundShocksButDoesNotWound(t *testing.T) {
	suppression := func(weapon string) float64 {
		w := provingGround(t, 30, "weapons: "+weapon, "standard", "weapons: {baton: {lethal: false}}\ncasualties: "+fmt.Sprint(weapon == "baton"))
		if hits, _ := volley(w, 1, 1); hits[1] != 0 {
			t.Errorf("the %s wounded", weapon)
		}
		total := 0.0
		for _, sound := range w.Senses[1].Sounds {
			total += float64(sound.Weight)
		}
		return total
	}
	if hit, missed := suppression("baton"), suppression("M4"); hit < missed+0.5 {
		t.Errorf("a hit suppresses by %v, and a miss by %v", hit, missed)
	}
}

func TestKindsOfGrenade(t *testing.T) {
	const throws = 2000
	for _, c := range []struct {
		grenade, kit, more string
		posture            trace.Posture
		injured, struck    float64
	}{
		{"frag", "standard", "", trace.Standing, 0.5625, 0},
		{"frag", "standard", "", trace.Prone, 0.145, 0},
		{"frag", "shell", "", trace.Standing, 0, 0.5625},
		{"concussion", "shell", "", trace.Prone, 0.25, 0},
		{"stun", "shell", "", trace.Standing, 0, 0.36},
		{"mortar", "standard", "", trace.Standing, 0.751, 0},
		{"small", "standard", "munitions: {small: {radius: 2.5}}", trace.Standing, 0.04, 0},
	} {
		w := provingGround(t, 100, "grenade: "+c.grenade, c.kit, c.more)
		for range throws {
			w.Now, w.Bodies[1].Health, w.Bodies[1].Posture = w.Now+1, trace.Unhurt, c.posture
			w.Grenades = append(w.Grenades, Grenade{At: geo.Spot{Vec: geo.Vec{Y: 98}}, Weight: 1})
			w.burst()
		}
		share := func(kind trace.EventKind) float64 { return float64(len(only(w.frame.Events, kind))) / throws }
		if injured, struck := share(trace.Hit), share(trace.Struck); math.Abs(injured-c.injured) > 0.2*c.injured+1e-9 || math.Abs(struck-c.struck) > 0.1*c.struck {
			t.Errorf("%+v: %v injured and %v struck", c, injured, struck)
		}
	}
}

func TestMortarsFireTheUnitsRound(t *testing.T) {
	for round, want := range map[string]trace.EventKind{"mortar": trace.Hit, "flash": trace.Struck} {
		w := provingGround(t, 300, "mortars: 1, mortar_round: "+round, "standard", "munitions: {mortar: {radius: 100}, flash: {like: mortar, lethal: false}}")
		w.callForFire(0, w.Bodies[1].At.Vec)
		for ; w.Now < 30*mind.Second; w.Now++ {
			w.bombard()
		}
		if all := len(only(w.frame.Events, trace.Hit)) + len(only(w.frame.Events, trace.Struck)); all == 0 || len(only(w.frame.Events, want)) != all {
			t.Errorf("%s gave %v", round, w.frame.Events)
		}
	}
}
