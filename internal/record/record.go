// Package record writes and reads recordings. A recording is one SQLite file
// that holds a run: its scenario and map, and everyone's tracks, events and
// decisions. docs/recordings.md describes the format.
package record

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"picket/geo"
	"picket/internal/terrain/plan"
	"picket/trace"
)

// Header is what is known about a run before its first step.
type Header struct {
	Name string
	// ScenarioFile is where the scenario came from, ScenarioText what it said,
	// and Sets the KEY=VALUE changes that were made to it.
	ScenarioFile, ScenarioText string
	Sets                       []string
	// Files holds the other files that the scenario names, such as its rules, under the names that its setup gave them.
	Files map[string][]byte
	Seed  uint64
	// Expected is set for a run in expected-outcome mode.
	Expected bool
	// Start is the local time on the map at step 0.
	Start time.Time
	// Build identifies the program that ran it.
	Build  string
	Plan   *plan.Plan
	Roster []trace.Person
	Places []Place
	// Town is nil without civilians.
	Town *trace.Town
	// Outsiders names the entities of other simulators, by index less trace.FirstOutsider. A Writer learns of them from frames.
	Outsiders []trace.Person
	// Operators are those of the goal stack indoors.
	Operators []Operator
}

// ModeName returns what outputs call the mode of a run.
func ModeName(expected bool) string {
	if expected {
		return "expected"
	}
	return "ordinary"
}

// Mode returns "ordinary" or "expected".
func (h *Header) Mode() string { return ModeName(h.Expected) }

// Operator is a way to pursue a goal. It is proposed only while one of its Parents is being pursued.
type Operator struct {
	Name    string
	Parents []string
}

// Place is one of the scenario's named places.
type Place struct {
	Name string
	At   geo.Vec
}

// NameOf returns the name of the person with an index, or "" for trace.Nobody.
func (h *Header) NameOf(who int32) string { return h.Person(who).Name }

// Civilians is the side of every civilian, and what his name begins with.
const Civilians = "civilian"

// CivilianName returns the name of the civilian with an index in Town.Residents.
func CivilianName(who int32) string { return fmt.Sprintf("%s/%d", Civilians, who+1) }

// Person returns the person with an index, which may be a civilian's, or else a blank. A civilian's unit is his group.
func (h *Header) Person(who int32) trace.Person {
	switch civilian := who - int32(len(h.Roster)); {
	case within(who-trace.FirstOutsider, h.Outsiders):
		return h.Outsiders[who-trace.FirstOutsider]
	case !h.has(who):
		return trace.Person{}
	case civilian >= 0:
		return trace.Person{Name: CivilianName(civilian), Unit: h.Town.Groups[h.Town.Residents[civilian].Group], Side: Civilians}
	}
	return h.Roster[who]
}

func (h *Header) has(who int32) bool {
	return within(who, h.Roster) || h.Town != nil && within(who-int32(len(h.Roster)), h.Town.Residents)
}

// Seconds returns the time of a step from the start of the run.
func Seconds(step int32) float64 { return float64(step) / trace.StepsPerSecond }

// Clock writes the time of a step as the command line takes it, such as "1m30.5s".
func Clock(step int32) string {
	if step > -trace.StepsPerSecond && step < trace.StepsPerSecond {
		return fmt.Sprintf("%gs", Seconds(step))
	}
	return (time.Duration(step) * time.Second / trace.StepsPerSecond).String()
}

// ByMortar reports whether a hit came from a mortar round, given the events of its step.
func ByMortar(hit trace.Event, sameStep []trace.Event) bool {
	return slices.ContainsFunc(sameStep, func(e trace.Event) bool { return e.Kind == trace.Impact && e.Who == hit.Other && e.To == hit.To })
}

// ByGrenade reports whether a hit came from a grenade, given the events of its step.
func ByGrenade(hit trace.Event, sameStep []trace.Event) bool {
	return slices.ContainsFunc(sameStep, func(e trace.Event) bool { return e.Kind == trace.Blast && e.Who == hit.Other && e.To == hit.To })
}

// ErrBadInput matches, under errors.Is, every error that the user can mend by
// giving another file, name or time.
var ErrBadInput = errors.New("bad input")

// BadInput is fmt.Errorf for an error that matches ErrBadInput.
func BadInput(format string, args ...any) error { return badInput{fmt.Errorf(format, args...)} }

type badInput struct{ error }

func (e badInput) Unwrap() []error { return []error{e.error, ErrBadInput} }
