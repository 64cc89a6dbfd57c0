// Package param declares model constants. Each has a name, a unit, a range and
// a source, stated once beside the code that uses it; scenarios override them
// by name, and the reference page is generated from them.
package param

import (
	"fmt"
	"slices"
	"strings"

	"picket/internal/suggest"
	"picket/trace"
)

// Sources that are not a paper.
const (
	// Assumed marks a figure that no source gives.
	Assumed = "assumed"
	// Calibrated marks a figure that was fitted to one of a paper's results.
	Calibrated = "calibrated"
)

// Spec describes one constant.
type Spec struct {
	Name    string  `json:"name"`
	Default float64 `json:"default"`
	Min     float64 `json:"min"`
	Max     float64 `json:"max"`
	Unit    string  `json:"unit"`
	Source  string  `json:"source"`
	About   string  `json:"about"`
}

// Key finds a constant in Values.
type Key int

// declared is filled while packages initialise and never changes afterwards.
var declared []Spec

// Declare registers a constant. Call it only to initialise a package variable.
func Declare(name string, value, low, high float64, unit, source, about string) Key {
	if value < low || value > high || find(name) >= 0 {
		panic("param: bad declaration of " + name)
	}
	declared = append(declared, Spec{name, value, low, high, unit, source, about})
	return Key(len(declared) - 1)
}

func find(name string) int {
	return slices.IndexFunc(declared, func(s Spec) bool { return strings.EqualFold(s.Name, name) })
}

// All returns every constant, sorted by name.
func All() []Spec {
	return slices.SortedFunc(slices.Values(declared), func(a, b Spec) int { return strings.Compare(a.Name, b.Name) })
}

// Values holds one run's value of every constant, by Key.
type Values []float64

// Defaults returns a fresh set of default values.
func Defaults() Values {
	values := make(Values, len(declared))
	for i, spec := range declared {
		values[i] = spec.Default
	}
	return values
}

// Set overrides one constant.
func (v Values) Set(name string, value float64) error {
	i := find(name)
	if i < 0 {
		var names []string
		for _, spec := range All() {
			names = append(names, spec.Name)
		}
		if closest := suggest.Closest(name, names); closest != "" {
			return fmt.Errorf("unknown parameter %q; did you mean %q?", name, closest)
		}
		return fmt.Errorf("unknown parameter %q; `picket parameters` lists them", name)
	}
	if spec := declared[i]; !(value >= spec.Min && value <= spec.Max) {
		return fmt.Errorf("%s must be from %g to %s, not %g",
			spec.Name, spec.Min, strings.TrimSpace(fmt.Sprintf("%g %s", spec.Max, spec.Unit)), value)
	}
	v[i] = value
	return nil
}

// Steps returns a constant declared in seconds as a whole number of steps.
func (v Values) Steps(key Key) int32 { return StepsIn(v[key]) }

// StepsIn returns the whole number of steps nearest to so many seconds.
func StepsIn(seconds float64) int32 { return int32(float64(seconds*trace.StepsPerSecond) + 0.5) }
