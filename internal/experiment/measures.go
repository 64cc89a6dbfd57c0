package experiment

import (
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"

	"picket"
	"picket/internal/experiment/formula"
)

var missionStates = []string{"active", "done", "failed"}

// notMeasured are the summary's numbers that are no result. Timings would also make each table differ from the last.
var notMeasured = []string{"seed", "load_seconds", "cpu_seconds"}

// eachField gives every result in a summary, under its path in the summary's JSON.
func eachField(s *picket.Summary, give func(name string, kind Kind, value float64)) {
	var walk func(path string, v reflect.Value)
	walk = func(path string, v reflect.Value) {
		switch {
		case slices.Contains(notMeasured, path):
		case path == "units":
			for _, name := range s.UnitOrder {
				walk("units."+name, reflect.ValueOf(s.Units[name]))
			}
		case v.Kind() == reflect.Struct:
			for field, value := range v.Fields() {
				if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "-" {
					walk(strings.TrimPrefix(path+"."+key, "."), value)
				}
			}
		case v.Kind() == reflect.Map:
			keys := v.MapKeys()
			slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
			for _, key := range keys {
				walk(path+"."+key.String(), v.MapIndex(key))
			}
		case v.CanInt():
			give(path, Number, float64(v.Int()))
		case v.CanFloat():
			give(path, Number, v.Float())
		case v.Kind() == reflect.String && strings.HasSuffix(path, ".mission"):
			give(path, Category, float64(slices.Index(missionStates, v.String())))
			give(path+"_done", YesNo, formula.Truth(v.String() == "done"))
		}
	}
	walk("", reflect.ValueOf(*s))
}

// gauge turns a run's summary into the values of its row.
type gauge struct {
	study *Study
	// fields holds the column of each of the summary's fields, and formulas has one for each column that is not.
	fields   map[string]int
	formulas map[int]formula.Formula
	order    []int
}

func newGauge(s *Study) (*gauge, error) {
	g := &gauge{study: s, fields: map[string]int{}, formulas: map[int]formula.Formula{}}
	for i, m := range s.Measures {
		if m.Formula == "" {
			g.fields[m.Name] = i
			continue
		}
		var err error
		if g.formulas[i], err = formula.Compile(m.Formula, s.terms(i)); err != nil {
			return nil, fmt.Errorf("the measure %s: %w", m.Name, err)
		}
	}
	g.order = slices.Sorted(maps.Keys(g.formulas))
	return g, nil
}

// terms lists what the formula in a column may use: the factors, and then the columns before it.
func (s *Study) terms(column int) (terms []formula.Term) {
	for _, f := range s.Factors {
		terms = append(terms, formula.Term{Name: f.Name, Words: f.Levels})
	}
	for _, m := range s.Measures[:column] {
		terms = append(terms, formula.Term{Name: m.Name, Words: m.Levels, YesNo: m.Kind == YesNo})
	}
	return terms
}

func (g *gauge) read(point int, summary *picket.Summary) []float64 {
	factors := g.study.Points[point-1].Values
	all := append(slices.Clip(factors), slices.Repeat([]float64{math.NaN()}, len(g.study.Measures))...)
	values := all[len(factors):]
	keep := func(column int, value float64) {
		if !math.IsInf(value, 0) {
			values[column] = value + 0 // -0 becomes 0
		}
	}
	eachField(summary, func(name string, _ Kind, value float64) {
		if column, wanted := g.fields[name]; wanted {
			keep(column, value)
		}
	})
	for _, column := range g.order {
		keep(column, g.formulas[column].Value(all))
	}
	return values
}
