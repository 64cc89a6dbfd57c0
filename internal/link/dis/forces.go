package dis

import (
	"fmt"
	"slices"

	"picket"
	"picket/internal/suggest"
	"picket/mind"
	"picket/scenario"
)

// The forces. Higher numbers repeat these three in turn.
const friendly, opposing, neutral = 1, 2, 3

const civilian, grenade, mortar = "civilian", "grenade", "mortar"

// forces pairs a scenario's sides with DIS's forces.
type forces struct {
	of map[string]uint8
	// sides is by force. "" is neutral to all.
	sides [256]string
}

// newForces takes a side's force from the table, or else from how it stands with the friendly side.
func newForces(stage *picket.Stage, table types) *forces {
	f := &forces{of: map[string]uint8{}}
	listed := func(side string) int {
		return slices.IndexFunc(table, func(r row) bool { return r.what == force && same(r.name, side) })
	}
	ours := slices.IndexFunc(stage.Sides, func(side string) bool { return listed(side) >= 0 && table[listed(side)].pattern[0] == friendly })
	if ours < 0 {
		ours = slices.IndexFunc(stage.Sides, func(side string) bool { return listed(side) < 0 })
	}
	for i, side := range stage.Sides {
		if r := listed(side); r >= 0 {
			f.of[side] = uint8(table[r].pattern[0])
		} else {
			f.of[side] = [...]uint8{mind.Friend: friendly, mind.Neutral: neutral, mind.Enemy: opposing}[stage.Relations[ours][i]]
		}
	}
	for id := range f.sides {
		kind := uint8((id+2)%3 + 1)
		inForce := func(force uint8) int {
			return slices.IndexFunc(stage.Sides, func(side string) bool { return f.of[side] == force })
		}
		switch own := slices.IndexFunc(table, func(r row) bool { return r.what == force && r.line > 0 && r.pattern[0] == id }); {
		case own >= 0:
			f.sides[id] = table[own].name
			if i := slices.IndexFunc(stage.Sides, func(side string) bool { return same(side, table[own].name) }); i >= 0 {
				f.sides[id] = stage.Sides[i]
			}
		case kind == neutral:
		case kind == friendly && ours >= 0:
			f.sides[id] = stage.Sides[ours]
		case inForce(kind) >= 0:
			f.sides[id] = stage.Sides[inForce(kind)]
		default:
			f.sides[id] = [...]string{friendly: "friendly", opposing: "opposing"}[kind]
		}
	}
	return f
}

// checkNames finds the user's rows that name a weapon which the scenario lacks, or misspell a side, and spells
// the weapons as it does. A side that is nothing like the scenario's may be another simulator's, or another scenario's.
func (ts types) checkNames(file string, stage *picket.Stage) error {
	var faults scenario.Faults
	var weapons []string
	for _, w := range stage.Weapons {
		weapons = append(weapons, w.Name)
	}
	for i := range ts {
		r, side := &ts[i], ts[i].side
		if r.what == force {
			side = r.name
		}
		known := side == "" || r.line == 0 || slices.ContainsFunc(stage.Sides, func(own string) bool { return same(own, side) })
		if guess := suggest.Closest(side, stage.Sides); !known && guess != "" {
			faults = append(faults, scenario.Fault{File: file, Line: r.line, Message: fmt.Sprintf("the scenario has no side %q; did you mean %q?", side, guess)})
		}
		if r.what != person && r.what != round || r.name == anyName || r.what == person && same(r.name, civilian) {
			continue
		}
		if known := slices.IndexFunc(weapons, func(name string) bool { return same(name, r.name) }); known >= 0 {
			r.name = weapons[known]
		} else {
			message := fmt.Sprintf("the scenario has no weapon %q%s", r.name, scenario.DidYouMean(suggest.Closest(r.name, weapons), weapons))
			faults = append(faults, scenario.Fault{File: file, Line: r.line, Message: message})
		}
	}
	if len(faults) > 0 {
		return faults
	}
	return nil
}
