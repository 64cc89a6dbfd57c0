package setup

import (
	"cmp"

	"picket/internal/body"
	"picket/scenario"
)

// fullLoad is the kilograms that a leader counts as a load of 1: twice the standard kit.
const fullLoad = 39

// Munition is a grenade or a mortar round.
type Munition = scenario.Munition

// equip fills in a unit's bodies and what they carry.
func (unit *Unit) equip(u *scenario.Unit) {
	unit.Person = body.Person{
		Mass: cmp.Or(u.BodyMass, body.Usual.Mass), Height: cmp.Or(u.Height, body.Usual.Height),
		Fitness: *cmp.Or(u.Fitness, &body.Usual.Fitness), Acclimatised: u.Acclimatised,
	}
	// A unit that could not be read has none.
	if u.Kit == nil {
		return
	}
	k := u.Kit
	water := *cmp.Or(u.Water, &k.Water)
	unit.Kit = body.Kit{Mass: k.Mass + (water - k.Water), Clo: k.Clo, Permeability: k.Permeability, Pumping: k.Pumping, Water: water, Food: k.Food}
	for _, piece := range k.Armour {
		unit.Kit.Armour = append(unit.Kit.Armour, body.Armour{Class: piece.Class, Covers: piece.Covers, Part: piece.PartRank()})
	}
	unit.Load = *cmp.Or(u.Load, new(min(unit.Kit.Mass/fullLoad, 1)))
	unit.Grenade, unit.MortarRound = u.Grenade.Munition, u.MortarRound.Munition
}
