package review

import (
	"picket/internal/record"
	"picket/scenario"
)

// stances holds the pairs of sides that are not hostile, and whether each is of allies.
type stances map[[2]string]bool

// stancesOf reads them from the recorded scenario. Without one that this release can read, all sides are hostile.
func stancesOf(h *record.Header) stances {
	all := stances{}
	s, _ := scenario.Parse(h.ScenarioFile, []byte(h.ScenarioText), h.Sets...)
	if s == nil {
		return all
	}
	for _, side := range s.Sides {
		for i, others := range [][]scenario.Text{side.Value.Neutral, side.Value.Friendly} {
			for _, other := range others {
				a, b := scenario.Fold(side.Name), scenario.Fold(other.Value)
				all[[2]string{a, b}], all[[2]string{b, a}] = i == 1, i == 1
			}
		}
	}
	return all
}

func (s stances) hostile(a, b string) bool {
	_, atPeace := s[[2]string{a, b}]
	return a != b && !atPeace
}

func (s stances) friendly(a, b string) bool { return a == b || s[[2]string{a, b}] }
