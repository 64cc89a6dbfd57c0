package setup

import (
	"cmp"
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
)

// overlay returns a map with a drawing over it, and changes neither. Either may be nil. The drawn buildings come last.
func overlay(base, drawn *plan.Plan) *plan.Plan {
	if base == nil || drawn == nil {
		return cmp.Or(base, drawn)
	}
	p := *base
	p.Buildings = append(uncovered(base.Buildings, drawn.Buildings), drawn.Buildings...)
	p.Streets, p.Barriers = slices.Concat(base.Streets, drawn.Streets), slices.Concat(base.Barriers, drawn.Barriers)
	p.Water, p.Woods = slices.Concat(base.Water, drawn.Water), slices.Concat(base.Woods, drawn.Woods)
	p.Places = slices.Concat(base.Places, drawn.Places)
	return &p
}

// uncovered returns the buildings whose middle lies in none of those drawn.
func uncovered(buildings, drawn []plan.Building) []plan.Building {
	boxes := make([]geo.Box, len(drawn))
	for i := range drawn {
		boxes[i] = geo.BoxOf(drawn[i].Parts[0].Outer...)
	}
	return slices.DeleteFunc(slices.Clone(buildings), func(b plan.Building) bool {
		for _, part := range b.Parts {
			box := geo.BoxOf(part.Outer...)
			for i := range drawn {
				if boxes[i].Overlaps(box) && drawn[i].Parts[0].Contains(part.Middle()) {
					return true
				}
			}
		}
		return false
	})
}
