package team

import "picket/geo"

// shortlist is a choice among spots. Checks such as sight lines and routes are
// dear and only ever add to a cost, so they are made only for the option in the lead.
type shortlist struct {
	count   int
	options [32]option
}

// option is a spot, and its cost after so many checks.
type option struct {
	spot   geo.Spot
	cost   float64
	checks int
	// shielded is the share of him that it hides.
	shielded float64
	// claimed is set for a spot from which a teammate is expected to fire.
	claimed bool
}

func (s *shortlist) add(o option) {
	if s.count < len(s.options) {
		s.options[s.count] = o
		s.count++
	}
}

// lead returns the cheapest option so far.
func (s *shortlist) lead() *option {
	lead := &s.options[0]
	for i := range s.options[:s.count] {
		if s.options[i].cost < lead.cost {
			lead = &s.options[i]
		}
	}
	return lead
}
