package body

import (
	"picket/internal/param"
	"picket/mind"
	"picket/trace"
)

var (
	kills        = param.Declare("wound.kills", 0.35, 0, 1, "probability", param.Assumed, "Chance that a hit kills an unhurt person.")
	killsWounded = param.Declare("wound.kills_wounded", 0.7, 0, 1, "probability", param.Assumed, "Chance that a hit kills someone already wounded.")
	woundsLegs   = param.Declare("wound.mobility_share", 0.5, 0, 1, "probability", param.Assumed,
		"Chance that a wound costs mobility; the others cost firepower. The two kinds are Ellis and Martin's.")

	forKill  = mind.For("kill")
	forWound = mind.For("wound")
)

// Hit returns a person's health after a round strikes him.
func (b *Build) Hit(health trace.Health, dice mind.Dice, now mind.Tick) trace.Health {
	deadly := b.kills
	if health != trace.Unhurt {
		deadly = b.killsWounded
	}
	switch {
	case dice.Chance(deadly, forKill, now):
		return health | trace.Dead
	case dice.Chance(b.woundsLegs, forWound, now):
		return health | trace.MobilityWound
	}
	return health | trace.FirepowerWound
}
