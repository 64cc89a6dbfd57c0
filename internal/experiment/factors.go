package experiment

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"picket/internal/param"
	"picket/scenario"
)

// axis is a factor while its design is laid out.
type axis struct {
	Factor
	at     scenario.Source
	wanted scenario.Wanted
	// values are its levels. A range has none unless the file says how many.
	values   []float64
	ranged   bool
	from, to float64
}

// fixedColumns come first in the results.
var fixedColumns = []string{"point", "replication", "seed", "digest", "error"}

func (p *planner) readFactors() {
	for _, entry := range p.file.Factors {
		given := &entry.Value
		a := p.addAxis(entry.Source, entry.Name, given.Paths)
		switch {
		case given.Levels.List != nil:
			p.readLevels(a, &given.Levels)
		case given.From != nil:
			p.readRange(a, given)
		case p.file.Design.File == nil:
			p.Add(a.at, "%s needs a list of levels such as [10, 20], or a range such as {from: 10, to: 20}", a.Name)
		}
	}
}

func (p *planner) addAxis(at scenario.Source, name string, paths *scenario.List[scenario.Text]) *axis {
	a := &axis{Factor: Factor{Name: name, Kind: Number, Paths: []string{name}}, at: at, wanted: scenario.Wanted{Most: math.Inf(1)}}
	if paths != nil {
		a.Paths = nil
		for _, path := range *paths {
			a.Paths = append(a.Paths, path.Value)
		}
	}
	before := len(p.Faults)
	for _, path := range a.Paths {
		p.checkPath(at, path)
		wanted := scenario.WantedAt(p.stage.inputs[scenarioInput], path, p.study.Sets...)
		for _, spec := range param.All() {
			if scenario.Fold(path) == "parameters."+spec.Name {
				wanted.Most = max(-spec.Min, spec.Max)
			}
		}
		wanted.Whole, wanted.Most = wanted.Whole || a.wanted.Whole, min(wanted.Most, a.wanted.Most)
		a.wanted = wanted
	}
	if len(p.Faults) == before && slices.Contains(fixedColumns, scenario.Fold(name)) {
		p.Add(at, "%q is the name of a column of the results, so a factor cannot have it", name)
	}
	if a.wanted.Whole {
		a.Kind = Whole
	}
	p.axes = append(p.axes, a)
	return a
}

// number reads one of the factor's values, if it is a number. A length of time is one of seconds.
func (a *axis) number(text string) (float64, bool) {
	if span, err := scenario.ParseDuration("", text); a.wanted.Time && err == nil {
		return span.Seconds(), true
	}
	x, ok := scenario.ParseNumber(text)
	return x + 0, ok && math.Abs(x) < 1e100
}

func (p *planner) readLevels(a *axis, levels *scenario.Levels) {
	if levels.Named || slices.ContainsFunc(levels.List, func(level scenario.Level) bool {
		_, isNumber := a.number(level.Name)
		return !isNumber
	}) {
		a.Kind = Category
	}
	seen := map[string]bool{}
	for i, level := range levels.List {
		value, _ := a.number(level.Name)
		if a.Kind == Category {
			value = float64(i)
			a.addLevel(level.Name, level.YAML)
			if levels.Named {
				a.Sets[i] = p.setsOf(level.Settings)
			}
		}
		if name := scenario.Fold(a.Text(value)); seen[name] {
			p.Add(level.Source, "%s has the level %s twice", a.Name, level.Name)
		} else {
			seen[name] = true
		}
		for _, set := range a.setsAt(value) {
			if !levels.Named {
				p.origins[set] = level.Source
			}
		}
		a.values = append(a.values, value)
	}
}

func (a *axis) addLevel(name, yaml string) {
	var sets []string
	for _, path := range a.Paths {
		sets = append(sets, path+"="+yaml)
	}
	a.Levels, a.Sets = append(a.Levels, name), append(a.Sets, sets)
}

func (p *planner) readRange(a *axis, given *scenario.Factor) {
	before := len(p.Faults)
	read := func(key string, text *scenario.Text) float64 {
		x, ok := a.number(text.Value)
		if !ok {
			p.Add(text.Source, "%s must be a number, with a point for decimals and no unit, not %.60q", key, text.Value)
		} else if a.Kind == Whole && x != math.Trunc(x) {
			p.Add(text.Source, "%s must be a whole number, as %s is", key, a.Name)
		}
		return x
	}
	a.ranged, a.from, a.to = true, read("from", given.From), read("to", given.To)
	if len(p.Faults) == before && a.to <= a.from {
		p.Add(given.To.Source, "to must be more than from")
	}
	switch {
	case len(p.Faults) > before:
	case given.Levels.Count > 0:
		a.values = slices.Compact(a.spread(given.Levels.Count))
	case given.Step != nil:
		step := read("step", given.Step)
		steps := math.Floor((a.to-a.from)/step + 1e-9)
		if !(step > 0 && steps >= 1 && steps < MaxPoints) && len(p.Faults) == before {
			p.Add(given.Step.Source, "step must give from 2 to %d levels between %g and %g", MaxPoints, a.from, a.to)
		}
		for i := 0.0; i <= steps && len(p.Faults) == before; i++ {
			a.values = append(a.values, tidy(a.from+float64(i*step), step/1e3))
		}
	}
}

// spread returns so many values, evenly from one end of the range to the other.
func (a *axis) spread(count int) []float64 {
	values, span := make([]float64, count), a.to-a.from
	for i := range values {
		if values[i] = a.from + span*float64(i)/float64(count-1); a.Kind == Whole {
			values[i] = math.Round(values[i]) + 0
		} else {
			values[i] = min(max(tidy(values[i], span/float64(count-1)), a.from), a.to)
		}
	}
	values[0], values[count-1] = a.from, a.to
	return values
}

// tidy rounds x to about a ten-thousandth of a step, so that tables show 0.3 and not 0.30000000000000004.
func tidy(x, step float64) float64 {
	_, exponent, _ := strings.Cut(strconv.FormatFloat(step, 'e', -1, 64), "e")
	power, _ := strconv.Atoi(exponent)
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'f', max(4-power, 0), 64), 64)
	return x + 0
}
