package setup

import (
	"slices"

	"picket/scenario"
)

func (r *resolver) defineStances(sides scenario.Named[scenario.Side]) {
	for a := range r.out.Sides {
		r.out.Stance = append(r.out.Stance, slices.Repeat([]Stance{Hostile}, len(r.out.Sides)))
		r.out.Stance[a][a] = Friendly
	}
	var mentions []scenario.Text
	for _, side := range sides {
		mentions = append(mentions, scenario.Text{Source: side.Source, Value: side.Name})
		mentions = append(append(mentions, side.Value.Friendly...), side.Value.Neutral...)
		r.setStance(r.side(side.Name), side.Value.Friendly, Friendly)
		r.setStance(r.side(side.Name), side.Value.Neutral, Neutral)
	}
	r.checkSides(mentions)
}

// side returns the index of a side, or -1 if no unit is on it.
func (r *resolver) side(name string) int { return slices.Index(r.out.Sides, scenario.Fold(name)) }

func (r *resolver) setStance(a int, others []scenario.Text, stance Stance) {
	for _, other := range others {
		switch b := r.side(other.Value); {
		case a < 0 || b < 0:
		case r.out.Stance[a][b] == Hostile || r.out.Stance[a][b] == stance:
			r.out.Stance[a][b], r.out.Stance[b][a] = stance, stance
		default:
			r.Add(other.Source, "%s and %s cannot be both friendly and neutral", r.out.Sides[a], r.out.Sides[b])
		}
	}
}

// checkSides looks at the sides that are mentioned and have no unit. That is
// harmless, unless it is a slip that leaves the side that was meant hostile.
func (r *resolver) checkSides(mentions []scenario.Text) {
	var mentioned names
	for _, side := range mentions {
		mentioned.add(side.Value)
	}
	leftOut := slices.DeleteFunc(slices.Clone(r.out.Sides), func(side string) bool { return mentioned.find(side) >= 0 })
	for _, side := range mentions {
		if side.Broken || r.side(side.Value) >= 0 {
			continue
		}
		if guess := r.Closest(side.Value, leftOut); guess != "" {
			r.Add(side.Source, "no unit is on the side %q%s", side.Value, scenario.DidYouMean(guess, nil))
		} else {
			r.notes.Add(side.Source, "no unit is on the side %q", side.Value)
		}
	}
}
