package debrief

import (
	"cmp"
	"fmt"
	"slices"

	"picket/internal/record/review"
)

// knew is who knew of one unit, as lanes on an axis of time.
type knew struct {
	*review.Knowledge
	// Shown are the first who knew. Later counts the others who did, and Never those of their units who did not.
	Shown        []review.Knower
	Later, Never int
}

// Place returns how far along the lane a step is.
func (k knew) Place(step int32) string {
	return fmt.Sprintf("%.2f%%", 100*float64(min(max(step, k.From), k.To)-k.From)/float64(max(k.To-k.From, 1)))
}

// addKnowledge tells of the known units that lost most.
func (p *page) addKnowledge(run *review.Review) error {
	const mostKnown, mostKnowers = 4, 14
	names, err := run.Known()
	lost := map[string]int{}
	for _, u := range p.Outcome.Units {
		lost[u.Name] = u.Members - u.Unhurt
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(lost[b], lost[a]) })
	p.KnownUnits = len(names)
	for _, name := range names[:min(len(names), mostKnown)] {
		var k knew
		if k.Knowledge, err = run.WhoKnew(name); err != nil {
			return err
		}
		for _, person := range k.People {
			switch {
			case len(person.Learned) == 0:
				k.Never++
			case len(k.Shown) == mostKnowers:
				k.Later++
			default:
				k.Shown = append(k.Shown, person)
			}
		}
		p.Knew = append(p.Knew, k)
	}
	return err
}
