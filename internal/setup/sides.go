package setup

import (
	"slices"

	"picket/geo"
	"picket/scenario"
)

// defineSides adds the sides that have no unit, and gives all their stances and standings.
func (r *resolver) defineSides(sides scenario.Named[scenario.Side]) {
	r.addUnarmed(sides)
	r.out.Sides = r.sides.list[:min(len(r.sides.list), MaxSides)]
	for a := range r.out.Sides {
		r.out.Stance = append(r.out.Stance, slices.Repeat([]Stance{Hostile}, len(r.out.Sides)))
		r.out.Stance[a][a] = Friendly
		r.out.Standings = append(r.out.Standings, Standing{Resources: 1})
	}
	for _, entry := range sides {
		a, side := r.side(entry.Name), &entry.Value
		if a < 0 {
			continue
		}
		r.setStance(a, side.Friendly, Friendly)
		r.setStance(a, side.Neutral, Neutral)
		standing := &r.out.Standings[a]
		standing.Information = side.Information
		if side.Resources != nil {
			standing.Resources = *side.Resources
		}
		if side.Office != nil {
			standing.Office = new(r.outdoors(side.Office, geo.Vec{}))
		}
	}
}

// side returns the index of a side, or -1.
func (r *resolver) side(name string) int {
	if i := r.sides.find(name); i < MaxSides {
		return i
	}
	return -1
}

// sideNamed is side, with a fault for a name that nothing declares.
func (r *resolver) sideNamed(at scenario.Source, name string) int {
	if r.sides.find(name) < 0 && !at.Broken && !r.lost("sides", name) && !r.lost("units", name) {
		r.Add(at, "no unit is on the side %q, and it is not under sides%s", name, scenario.DidYouMean(r.Closest(name, r.out.Sides), r.out.Sides))
	}
	return r.side(name)
}

func (r *resolver) setStance(a int, others []scenario.Text, stance Stance) {
	for _, other := range others {
		switch b := r.side(other.Value); {
		case b < 0:
		case r.out.Stance[a][b] == Hostile || r.out.Stance[a][b] == stance:
			r.out.Stance[a][b], r.out.Stance[b][a] = stance, stance
		default:
			r.Add(other.Source, "%s and %s cannot be both friendly and neutral", r.out.Sides[a], r.out.Sides[b])
		}
	}
}

// addUnarmed adds the sides that are mentioned and have no unit. Such a name
// may instead be a slip that leaves the side that was meant hostile.
func (r *resolver) addUnarmed(sides scenario.Named[scenario.Side]) {
	var mentions, others []scenario.Text
	for _, side := range sides {
		mentions = append(mentions, scenario.Text{Source: side.Source, Value: side.Name})
		others = append(append(others, side.Value.Friendly...), side.Value.Neutral...)
	}
	mentions = append(mentions, others...)
	var mentioned names
	for _, side := range mentions {
		mentioned.add(side.Value)
	}
	leftOut := slices.DeleteFunc(slices.Clone(r.sides.list), func(side string) bool { return mentioned.find(side) >= 0 })
	for i, side := range mentions {
		if side.Broken || r.sides.find(side.Value) >= 0 {
			continue
		}
		switch guess := r.Closest(side.Value, leftOut); {
		case guess != "":
			r.Add(side.Source, "no unit is on the side %q; did you mean %q? (If not, put both under sides.)", side.Value, guess)
		case len(r.sides.list) == MaxSides:
			r.checkNewSide(side.Source, side.Value, r.sides.list)
		case i >= len(sides) || !r.peopled:
			r.notes.Add(side.Source, "no unit is on the side %q", side.Value)
		}
		r.sides.add(scenario.Fold(side.Value))
	}
}
