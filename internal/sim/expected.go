package sim

import (
	"picket/geo"
	"picket/internal/body"
	"picket/internal/param"
	"picket/mind"
	"picket/trace"
)

var leavesBelow = param.Declare("expected.leaves_below", 0.3, 0.01, 0.99, "people", param.Assumed,
	"In expected-outcome mode, a team loses a member when its weight is less than this above that of a team one smaller.")

var unharmed = body.Odds{Unhurt: 1}

// diceOf returns the dice of the person or unit with that name.
func (w *World) diceOf(name string) mind.Dice {
	if w.setup.Expected {
		return mind.ExpectedDice(name)
	}
	return mind.NewDice(w.options.Seed, name)
}

// teamOf returns the range of bodies that make up someone's fire team. A commander and a civilian are alone.
func (w *World) teamOf(id mind.ID) (first, end mind.ID) {
	if b := &w.Bodies[id]; b.Unit >= 0 {
		unit := &w.Units[b.Unit]
		if element := &w.briefs[b.Unit].Chart[b.Team-unit.FirstTeam]; len(element.Parts) == 0 {
			return unit.First + element.First, unit.First + element.End
		}
	}
	return id, id + 1
}

// expose takes from a person's weight the mean harm of a hit that has the given chance.
// His team's heads then follow its weight down, the lightest first.
func (w *World) expose(id, by mind.ID, from geo.Vec, chance float64) {
	victim := &w.Bodies[id]
	if !w.setup.Casualties || !(chance > 0) || !victim.Health.Active() {
		return
	}
	victim.Odds = w.rules.build.Risk(victim.Odds, min(chance, 1))
	first, end := w.teamOf(id)
	team := w.Bodies[first:end]
	for {
		heads, weight, lightest := weigh(team)
		if heads == 0 || weight >= heads-1+w.rules.params[leavesBelow] {
			break
		}
		w.hurt(first+mind.ID(lightest), by, from, team[lightest].Health|trace.Dead)
		bequeath(&team[lightest], team, heads-1)
	}
	hobble(team)
}

// weigh counts those of a team who are in the fight, adds their weights and finds the lightest.
func weigh(team []Body) (heads, weight float64, lightest int) {
	for i := range team {
		if b := &team[i]; b.Health.Active() {
			if heads == 0 || b.Odds.Weight() < team[lightest].Odds.Weight() {
				lightest = i
			}
			heads, weight = heads+1, weight+b.Odds.Weight()
		}
	}
	return heads, weight, lightest
}

// bequeath shares what is left of one who has fallen among his heirs in the team, so that his fall changes no fraction.
func bequeath(fallen *Body, team []Body, heirs float64) {
	if heirs == 0 {
		return
	}
	for i := range team {
		if b := &team[i]; b.Health.Active() {
			b.Odds.Unhurt += fallen.Odds.Unhurt / heirs
			b.Odds.Lame += fallen.Odds.Lame / heirs
		}
	}
	fallen.Odds = body.Odds{}
}

// hobble gives each member the chance that someone in the team is lame.
func hobble(team []Body) {
	sound := 1.0
	for i := range team {
		sound *= max(1-team[i].Odds.Lame, 0)
	}
	for i := range team {
		team[i].Hobbled = 1 - sound
	}
}

// meanSpeed slows a march by the chance that the team waits for a lame member. It is the time for each metre that is averaged.
func (w *World) meanSpeed(id mind.ID, speed float64) float64 {
	hobbled := w.Bodies[id].Hobbled
	if hobbled == 0 || id >= w.soldiers() || w.InContact(id) {
		return speed
	}
	limp := min(speed, w.rules.build.TopSpeed(trace.MobilityWound, w.Flesh[id].Signals.Run))
	return 1 / ((1-hobbled)/speed + hobbled/limp)
}

// Casualties returns how many of a unit are wounded or dead. In expected-outcome mode it is a fraction.
func (w *World) Casualties(unit int) (count float64) {
	for _, b := range w.Bodies[w.Units[unit].First:w.Units[unit].End] {
		if w.setup.Expected {
			count += 1 - b.Odds.Unhurt
		} else if b.Health.Wounded() || !b.Health.Alive() {
			count++
		}
	}
	return max(count, 0)
}
