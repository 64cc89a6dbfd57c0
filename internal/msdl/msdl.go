// Package msdl makes a scenario from the sides, units and positions in a file of the
// Military Scenario Definition Language (SISO-STD-007). docs/msdl.md says what becomes of each part.
package msdl

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"picket/internal/terrain/plan"
	"picket/scenario"
)

// Ground is the map for a scenario. With no Plan, it gets open ground around its units.
type Ground struct {
	Plan *plan.Plan
	// Key is the value of the scenario's map key.
	Key string
}

// Result is a scenario, and what could not be used as it stood.
type Result struct {
	Text         []byte
	Sides, Units int
	Notes        scenario.Faults
}

type reader struct {
	file  string
	notes scenario.Faults
	sides []*side
	// forces is by handle, and sideOf is by force or unit.
	forces  map[string]*element
	sideOf  map[*element]*side
	stances map[[2]*side]stance
}

// Convert reads the content of a file. Its error is a scenario.Faults.
func Convert(file string, content []byte, ground Ground) (*Result, error) {
	root, line, err := parse(content)
	if err != nil {
		return nil, scenario.Faults{{File: file, Line: line, Message: err.Error()}}
	}
	if root == nil {
		return nil, scenario.Faults{{File: file, Message: "this is not MSDL: it has no MilitaryScenario element"}}
	}
	r := &reader{file: file, sideOf: map[*element]*side{}, stances: map[[2]*side]stance{}}
	r.readSides(root)
	units, site := r.settle(r.readUnits(root), ground.Plan)
	r.keepPeopledSides()
	for _, name := range []string{"AreaOfInterest", "ScenarioWeather", "METOC", "Overlays", "Installations", "TacticalGraphics", "MOOTWGraphics"} {
		if e := root.find(name); e != nil && len(e.children) > 0 {
			r.note(e, "%s is not used", name)
		}
	}
	text := r.write(root, units, site, ground)
	slices.SortStableFunc(r.notes, func(a, b scenario.Fault) int { return cmp.Compare(a.Line, b.Line) })
	if len(units) == 0 {
		return nil, append(r.notes, scenario.Fault{File: file, Message: "no unit in it could be used, so there is no scenario to write"})
	}
	return &Result{text, len(r.sides), len(units), r.notes}, nil
}

func (r *reader) note(at *element, format string, args ...any) {
	r.notes = append(r.notes, scenario.Fault{File: r.file, Line: at.line, Message: fmt.Sprintf(format, args...)})
}

// index returns objects by their handles.
func (r *reader) index(all []*element) map[string]*element {
	byHandle := map[string]*element{}
	for _, e := range all {
		if handle := e.word("ObjectHandle"); byHandle[handle] != nil {
			r.note(e, "%q has the same handle as %q on line %d, so references to it mean that one", nameOf(e), nameOf(byHandle[handle]), byHandle[handle].line)
		} else if handle != "" {
			byHandle[handle] = e
		}
	}
	return byHandle
}

// longestName leaves room for a superior's name and a number within a scenario's limit.
const longestName = 40

func nameOf(e *element) string {
	return fmt.Sprintf("%.*s", longestName, cmp.Or(e.value("Name"), e.value("ForceSideName"), e.value("UniqueDesignation")))
}

// names counts the uses of each, as a scenario compares them.
type names map[string]int

// claim returns a name that is free, and that --set and conditions can spell. A second of a name takes its qualifier, or else a number.
func (taken names) claim(name, qualifier, fallback string) string {
	word := func(text string) string {
		return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.Nd) }), "_")
	}
	name = cmp.Or(word(name), fallback)
	if taken[scenario.Fold(name)] > 0 {
		name = word(qualifier + " " + name)
	}
	free := name
	for key := scenario.Fold(name); taken[scenario.Fold(free)] > 0; {
		taken[key]++
		free = name + "_" + strconv.Itoa(taken[key])
	}
	taken[scenario.Fold(free)]++
	return free
}
