package experiment

import (
	"slices"

	"picket/internal/experiment/formula"
	"picket/scenario"
)

// defineMeasures adds the experiment's own to the summary's fields, and resolves the precision.
func (p *planner) defineMeasures() {
	s := p.study
	if len(s.Measures)+len(p.file.Measures) > MaxMeasures {
		p.Add(p.file.Source, "with the summary's fields there are %d measures, which is past the limit of %d", len(s.Measures)+len(p.file.Measures), MaxMeasures)
		return
	}
	for _, entry := range p.file.Measures {
		if slices.ContainsFunc(s.Columns(), func(name string) bool { return scenario.Fold(name) == scenario.Fold(entry.Name) }) {
			p.Add(entry.Source, "the results have a column %q already; give this measure another name", entry.Name)
		}
		measure := Measure{Name: entry.Name, Kind: Number, Formula: entry.Value.Value}
		compiled, err := formula.Compile(measure.Formula, s.terms(len(s.Measures)))
		if err != nil {
			p.Add(entry.Value.Source, "in the measure %s, %v", entry.Name, err)
		}
		if compiled.YesNo || err != nil {
			measure.Kind = YesNo // which suits any later use, so that one fault brings no others
		}
		s.Measures = append(s.Measures, measure)
	}
	if given := &p.file.Replications; given.Within != nil {
		s.Precision = &Precision{Most: given.Most}
		for _, entry := range given.Within {
			s.Precision.Targets = append(s.Precision.Targets, Target{p.measureNamed(entry.Source, entry.Name), entry.Value.Value, entry.Value.Relative})
		}
	}
}

func (p *planner) measureNamed(at scenario.Source, name string) int {
	var names []string
	for i, m := range p.study.Measures {
		if m.Kind == Category {
			continue
		}
		if names = append(names, m.Name); scenario.Fold(m.Name) == scenario.Fold(name) {
			return i
		}
	}
	p.Add(at, "%q is not a measure that has a mean%s", name, scenario.DidYouMean(p.Closest(name, names), nil))
	return 0
}
