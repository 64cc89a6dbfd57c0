package stats

import (
	"fmt"
	"math"
	"slices"
	"strconv"
)

// Design is the factors' values at each point of a study.
type Design struct {
	Factors []Factor
	Points  int
}

// Factor is something that a design sets.
type Factor struct {
	Name string
	// Levels are its distinct values: numbers in rising order, or else words in the order that they first come.
	Levels []string
	// Numbers are the levels of a numeric factor, and nil for any other.
	Numbers []float64
	// At is its level at each point.
	At []int
}

// NewDesign reads each point's values, which are in the order of the names.
func NewDesign(names []string, points [][]string) Design {
	d := Design{Points: len(points)}
	for f, name := range names {
		values := make([]string, len(points))
		for p := range points {
			values[p] = points[p][f]
		}
		d.Factors = append(d.Factors, newFactor(name, values))
	}
	return d
}

func newFactor(name string, values []string) Factor {
	f := Factor{Name: name, At: make([]int, len(values))}
	if numbers, ok := asNumbers(values); ok {
		f.Numbers = slices.Compact(slices.Sorted(slices.Values(numbers)))
		f.Levels = make([]string, len(f.Numbers))
		for p, number := range numbers {
			f.At[p], _ = slices.BinarySearch(f.Numbers, number)
			f.Levels[f.At[p]] = values[p]
		}
		return f
	}
	seen := map[string]int{}
	for p, value := range values {
		if _, ok := seen[value]; !ok {
			seen[value], f.Levels = len(f.Levels), append(f.Levels, value)
		}
		f.At[p] = seen[value]
	}
	return f
}

func asNumbers(values []string) ([]float64, bool) {
	numbers := make([]float64, len(values))
	for i, value := range values {
		var err error
		if numbers[i], err = strconv.ParseFloat(value, 64); err != nil || !Usable(numbers[i]) {
			return nil, false
		}
	}
	return numbers, true
}

// Usable reports whether a value is a number whose square is one too. Any other counts as missing.
func Usable(value float64) bool { return math.Abs(value) < 1e100 }

// varying returns the design at some of its points, without the factors that have one value at all of them.
func (d Design) varying(points []int) Design {
	part := Design{Points: len(points)}
	for _, f := range d.Factors {
		values := make([]string, len(points))
		for i, p := range points {
			values[i] = f.Levels[f.At[p]]
		}
		if f = newFactor(f.Name, values); len(f.Levels) > 1 {
			part.Factors = append(part.Factors, f)
		}
	}
	return part
}

// complete reports whether the design has every combination of levels equally often, as a full factorial does.
func (d Design) complete() bool {
	combinations, combination := 1, make([]int, d.Points)
	for _, f := range d.Factors {
		if combinations *= len(f.Levels); combinations > d.Points {
			return false
		}
		for p := range combination {
			combination[p] = combination[p]*len(f.Levels) + f.At[p]
		}
	}
	times := make([]int, combinations)
	for _, c := range combination {
		times[c]++
	}
	return slices.Min(times) == slices.Max(times)
}

// setting is a value that a factor could have: one of its levels or, if it is numeric, any number.
type setting struct {
	label  string
	level  int
	number float64
}

func (f *Factor) setting(level int) setting {
	s := setting{label: f.Levels[level], level: level}
	if f.Numbers != nil {
		s.number = f.Numbers[level]
	}
	return s
}

// settings returns the factor's levels or, if it is numeric and has more than most, so many even steps over its range.
func (f *Factor) settings(most int) (all []setting) {
	last := len(f.Levels) - 1
	if f.Numbers == nil || last < most {
		for level := range f.Levels {
			all = append(all, f.setting(level))
		}
		return all
	}
	all = append(all, f.setting(0))
	for i := 1; i < most-1; i++ {
		number := f.Numbers[0] + (f.Numbers[last]-f.Numbers[0])*float64(i)/float64(most-1)
		all = append(all, setting{label: fmt.Sprintf("%.6g", number), number: number})
	}
	return append(all, f.setting(last))
}
