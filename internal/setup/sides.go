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
	for _, side := range sides {
		a := r.side(side.Source, side.Name)
		r.setStance(a, side.Value.Friendly, Friendly)
		r.setStance(a, side.Value.Neutral, Neutral)
	}
}

func (r *resolver) setStance(a int, others []scenario.Text, stance Stance) {
	for _, other := range others {
		if other.Broken {
			continue
		}
		switch b := r.side(other.Source, other.Value); {
		case a < 0 || b < 0:
		case r.out.Stance[a][b] == Hostile || r.out.Stance[a][b] == stance:
			r.out.Stance[a][b], r.out.Stance[b][a] = stance, stance
		default:
			r.Add(other.Source, "%s and %s cannot be both friendly and neutral", r.out.Sides[a], r.out.Sides[b])
		}
	}
}

// side returns the index of a side, or -1 with a note if no unit is on it.
func (r *resolver) side(at scenario.Source, name string) int {
	i := slices.Index(r.out.Sides, scenario.Fold(name))
	if i < 0 {
		r.notes.Add(at, "no unit is on the side %q%s", name, scenario.DidYouMean(r.notes.Closest(name, r.out.Sides), nil))
	}
	return i
}
