package debrief

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"picket/internal/record/review"
)

// knew is who knew of one unit, as lanes on an axis of time.
type knew struct {
	*review.Knowledge
	// Shown are the first who knew. Later counts the others who did, and Never those of their units who did not.
	Shown        []review.Knower
	Later, Never int
	From, To     int32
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
		k := knew{From: math.MaxInt32}
		if k.Knowledge, err = run.WhoKnew(name); err != nil {
			return err
		}
		if k.OpenedFire != nil {
			k.From, k.To = *k.OpenedFire, *k.OpenedFire
		}
		for _, person := range k.People {
			switch {
			case len(person.Learned) == 0:
				k.Never++
			case len(k.Shown) == mostKnowers:
				k.Later++
			default:
				k.Shown = append(k.Shown, person)
				k.From, k.To = min(k.From, person.Learned[0].Step), max(k.To, person.Learned[len(person.Learned)-1].Step)
			}
		}
		p.Knew = append(p.Knew, k)
	}
	return err
}
