package sim

import (
	"cmp"

	"picket/geo"
	"picket/internal/body"
	"picket/internal/param"
	"picket/internal/setup"
	"picket/mind"
	"picket/trace"
)

var (
	bruiseWeight = param.Declare("armour.shock", 0.1, 0, 2, "suppression", param.Assumed, "Suppression of a hit that armour stops.")
	stunWeight   = param.Declare("wound.non_lethal_shock", 0.6, 0, 2, "suppression", param.Assumed, "Suppression of a non-lethal hit that it does not stop.")

	forArmour = mind.For("armour")
)

// effect is what strikes a person: a round with so many joules, body.Fragment or body.Blast.
type effect struct {
	energy float64
	lethal bool
}

// shotEffect returns that of a shooter's round after so many metres.
func (w *World) shotEffect(shooter *Body, metres float64) effect {
	weapon := &w.setup.Weapons[shooter.Weapon]
	return effect{weapon.Energy(metres), !weapon.NonLethal}
}

// chargeOf fills in what a munition leaves to the parameters.
func (w *World) chargeOf(m *setup.Munition) charge {
	v := w.rules.params
	radius := *cmp.Or(m.Radius, &v[grenadeReach])
	c := charge{weight: v[grenadeWeight], suppresses: 1.5 * radius, hits: radius}
	if m.Shell {
		c = charge{weight: v[calibre] / 100, suppresses: v[blastReach], hits: *cmp.Or(m.Radius, &v[lethalRadius])}
	}
	c.weight, c.suppresses = *cmp.Or(m.Suppression, &c.weight), *cmp.Or(m.SuppressesWithin, &c.suppresses)
	if c.effect = (effect{body.Blast, m.Lethal}); m.Fragments {
		c.energy = body.Fragment
	}
	return c
}

// armourStops returns the probability that a person's armour stops a hit. Civilians have none.
func (w *World) armourStops(victim *Body, e effect) float64 {
	if victim.Unit < 0 {
		return 0
	}
	return body.Stopped(w.rules.params, w.setup.Units[victim.Unit].Kit.Armour, e.energy)
}

// injures returns the probability that a hit does injury, for expected-outcome mode.
func (w *World) injures(victim *Body, e effect) float64 {
	if !e.lethal {
		return 0
	}
	return 1 - w.armourStops(victim, e)
}

// spared reports whether a hit does no injury, because armour stops it or it is not lethal. It still shocks.
func (w *World) spared(id, by mind.ID, from geo.Vec, e effect, occasion mind.Tick) bool {
	victim, weight, detail := &w.Bodies[id], stunWeight, "non-lethal"
	if victim.Dice.About(w.Bodies[by].Dice).Chance(w.armourStops(victim, e), forArmour, occasion) {
		weight, detail = bruiseWeight, "stopped by armour"
	} else if e.lethal {
		return false
	}
	// A blast with no weight would be taken for his own mortars.
	if shock := float32(w.rules.params[weight]); shock > 0 {
		w.hearBlast(id, mind.Sound{Noise: mind.Blast, At: from, Floor: victim.At.Floor, Weight: shock})
	}
	w.emit(trace.Struck, id, w.Bodies[by].ID, from, detail)
	return true
}
