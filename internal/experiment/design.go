package experiment

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"picket/internal/experiment/latin"
	"picket/scenario"
)

// layOut gives the study its points and factors.
func (p *planner) layOut() {
	design := &p.file.Design
	switch {
	case design.File != nil:
		p.study.Design = "file"
		p.readDesignFile()
	case design.Latin > 0:
		p.study.Design = "latin"
		p.hypercube(design.Latin)
	default:
		p.study.Design = "factorial"
		p.factorial(cmp.Or(design.Levels, 2))
	}
	for _, a := range p.axes {
		if a.Kind == Category {
			a.Paths = nil
		}
		p.study.Factors = append(p.study.Factors, a.Factor)
	}
	p.checkOverlaps()
	given := &p.file.Replications
	if runs := max(given.Least, given.Most) * len(p.study.Points); runs > MaxRuns {
		p.Add(given.Source, "this comes to %d runs, which is past the limit of %d", runs, MaxRuns)
	}
}

// factorial makes every combination, with the last factor changing fastest.
func (p *planner) factorial(levels int) {
	count := 1
	for _, a := range p.axes {
		if a.values == nil {
			a.values = slices.Compact(a.spread(levels))
		}
		if count *= len(a.values); count > MaxPoints {
			p.Add(a.at, "with %s the factorial passes the limit of %d points; design: {latin: 129} covers many factors with few", a.Name, MaxPoints)
			return
		}
	}
	for point := range count {
		values := make([]float64, len(p.axes))
		for i, a := range slices.Backward(p.axes) {
			values[i], point = a.values[point%len(a.values)], point/len(a.values)
		}
		p.study.Points = append(p.study.Points, Point{Values: values})
	}
}

func (p *planner) hypercube(points int) {
	at := p.file.Design.Source
	if len(p.axes) == 0 {
		p.Add(at, "a Latin hypercube needs factors")
	} else if points <= len(p.axes) {
		p.Add(at, "%d points cannot tell %d factors apart; use at least %d, and better %d", points, len(p.axes), len(p.axes)+1, 3*len(p.axes))
	}
	columns := make([]latin.Column, len(p.axes))
	for i, a := range p.axes {
		if len(a.values) > points && !a.ranged {
			p.Add(a.at, "%s has %d levels, so %d points would leave some out", a.Name, len(a.values), points)
		}
		columns[i] = latin.Column{Values: a.strata(points), Unordered: a.Kind == Category}
	}
	if len(p.Faults) > 0 {
		return
	}
	latin.Arrange(columns)
	for point := range points {
		values := make([]float64, len(columns))
		for i, column := range columns {
			values[i] = column.Values[point]
		}
		p.study.Points = append(p.study.Points, Point{Values: values})
	}
	const nearlyOrthogonal = 0.05
	if largest := latin.LargestCorrelation(columns); largest > nearlyOrthogonal {
		message := fmt.Sprintf("two factors are correlated by %.2f in this design; more points would part them", largest)
		p.stage.Notes = append(p.stage.Notes, scenario.Fault{File: p.File, Line: at.Line, Column: at.Column, Path: "design", Message: message})
	}
}

// strata returns a value for each point of a hypercube. Levels come equally often, or as nearly as may be.
func (a *axis) strata(points int) []float64 {
	levels := a.values
	if count := a.to - a.from + 1; levels == nil && a.Kind == Whole && count < float64(points) {
		levels = a.spread(int(count))
	} else if levels == nil {
		return a.spread(points)
	}
	values := make([]float64, points)
	for i := range values {
		if len(levels) <= points {
			values[i] = levels[(2*i+1)*len(levels)/(2*points)]
		} else {
			values[i] = levels[i*(len(levels)-1)/(points-1)]
		}
	}
	return values
}

var brackets = strings.NewReplacer("[", ".", "]", "")

// checkOverlaps finds a factor that would silently have no effect, because a later one sets the same value.
func (p *planner) checkOverlaps() {
	// setBy holds each path that is set, and each path above it.
	setBy := map[string]*axis{}
	for _, a := range p.axes {
		paths := slices.Clone(a.Paths)
		for _, set := range slices.Concat(a.Sets...) {
			paths = append(paths, pathOf(set))
		}
		for i, path := range paths {
			paths[i] = scenario.Fold(brackets.Replace(path))
			if earlier := setBy[paths[i]]; earlier != nil {
				p.Add(a.at, "%s sets %s, which would undo the factor %s", a.Name, path, earlier.Name)
			}
		}
		for _, path := range paths {
			for end := len(path); end > 0; end = strings.LastIndexByte(path[:end], '.') {
				setBy[path[:end]] = a
			}
		}
	}
}
