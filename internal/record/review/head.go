package review

import (
	"cmp"
	"slices"

	"picket/geo"
	"picket/internal/record/explain"
)

// Head is one person at one moment: his explanation, and what he did not know.
type Head struct {
	*explain.Explanation
	// Why is the gist of the explanation, in a few sentences.
	Why []string `json:"why,omitempty"`
	// Lately is his Events in words.
	Lately []string `json:"lately,omitempty"`
	// Options are what can be asked about with why_not.
	Options []explain.Options `json:"options,omitempty"`
	// Unknown has the nearest 24 enemies within 500 m who could still fight, and of whom he knew nothing when he decided.
	Unknown []Stranger `json:"unknown,omitempty"`
}

// Stranger is an enemy of whom someone knows nothing.
type Stranger struct {
	Who    int32   `json:"who"`
	Name   string  `json:"name"`
	At     geo.Vec `json:"at"`
	Metres float64 `json:"metres"`
}

// Head looks inside the head of a soldier or a civilian, as explain.At does. It needs no index, so it never waits for one.
func (r *Review) Head(who string, step int32, whyNot string) (*Head, error) {
	const reach, most = 500, 24
	rec := r.rec
	e, err := explain.At(rec, who, step, whyNot)
	if err != nil {
		return nil, err
	}
	h := rec.Header()
	head := &Head{Explanation: e, Why: e.Gist(), Options: e.Options(h.Operators)}
	for _, event := range e.Events {
		head.Lately = append(head.Lately, event.Sentence())
	}
	if e.Civilian != nil || e.Decision == nil || e.Death != nil {
		return head, nil
	}
	poses, err := rec.Poses(step)
	sides := r.stances()
	for i, pose := range poses {
		person, metres := h.Roster[i], pose.At.Dist(e.Where.Vec)
		if metres <= reach && pose.Health.Active() && sides.hostile(e.Side, person.Side) &&
			!slices.ContainsFunc(e.Decision.Beliefs.Contacts, func(c explain.Contact) bool { return c.Who == person.Name }) {
			head.Unknown = append(head.Unknown, Stranger{int32(i), person.Name, pose.At, tenths(metres)})
		}
	}
	slices.SortStableFunc(head.Unknown, func(a, b Stranger) int { return cmp.Compare(a.Metres, b.Metres) })
	head.Unknown = head.Unknown[:min(len(head.Unknown), most)]
	return head, err
}
