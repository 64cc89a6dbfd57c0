package setup

import (
	"slices"

	"picket/internal/behavior/indoor"
	"picket/scenario"
)

// ownCondition compiles an operator's condition, which is asked of the values of indoor.Facts. It is nil if there is no text, or a fault in it.
func (r *resolver) ownCondition(text *scenario.Text) func([]float64) bool {
	condition := (&compiler{resolver: r, personal: true}).compile(text)
	if condition == nil {
		return nil
	}
	return func(values []float64) bool { return condition.test(&Facts{own: values}) }
}

// ownFact compiles a term of an operator's condition, which can only be one of the person's facts.
func (c *compiler) ownFact(term string) any {
	var names []string
	for _, fact := range indoor.Facts {
		names = append(names, fact.Name)
	}
	i := slices.Index(names, scenario.Fold(term))
	switch {
	case i < 0:
		return c.fault("%.60q is not something that a person knows%s", term, scenario.DidYouMean(c.Closest(term, names), names))
	case indoor.Facts[i].Truth:
		return func(f *Facts) bool { return f.own[i] != 0 }
	}
	return func(f *Facts) float64 { return f.own[i] }
}
