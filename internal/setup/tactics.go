package setup

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"picket/internal/behavior/indoor"
	"picket/scenario"
)

// TopLevel is how a scenario names the level above every goal.
const TopLevel = "top"

// tuner turns scenario operators into tactics.
type tuner struct {
	*resolver
	standard, goals, actions []string
	// everyone is the scenario's own tuning.
	everyone indoor.Tuning
	// made holds the tactics for each list of operators that has been laid over it.
	made map[string]*indoor.Tactics
}

func (r *resolver) newTuner(s *scenario.Scenario) *tuner {
	t := &tuner{resolver: r, goals: []string{TopLevel}, made: map[string]*indoor.Tactics{}}
	for _, info := range indoor.Operators() {
		if t.standard = append(t.standard, info.Name); info.Goal {
			t.goals = append(t.goals, info.Name)
		}
		if info.Action {
			t.actions = append(t.actions, info.Name)
		}
	}
	t.everyone = t.lay(s.Operators)
	if len(s.Operators) > 0 {
		t.made[""] = t.build(t.everyone, s.Operators[0].Source)
	}
	for _, entry := range s.UnitTypes {
		t.tactics(entry.Value.Operators) // for its faults, even if no unit is of this type
	}
	return t
}

// tactics returns those of a unit with some operators of its own, or nil for the standard ones.
func (t *tuner) tactics(own scenario.Named[scenario.Operator]) *indoor.Tactics {
	var key strings.Builder
	for _, entry := range own {
		o := entry.Value
		fmt.Fprintf(&key, "%q %q %q %q %v %v\n", entry.Name, textOf(o.Under), textOf(o.Do), textOf(o.When), o.Weight, o.First)
	}
	tactics, met := t.made[key.String()]
	if !met && len(own) > 0 {
		tactics = t.build(t.lay(own), own[0].Source)
		t.made[key.String()] = tactics
	}
	return tactics
}

func textOf(text *scenario.Text) string {
	if text == nil {
		return ""
	}
	return text.Value
}

func (t *tuner) build(tuning indoor.Tuning, at scenario.Source) *indoor.Tactics {
	if len(t.Faults) > 0 {
		return nil
	}
	tactics, err := indoor.NewTactics(tuning)
	if err != nil {
		t.Add(at, "these operators cannot be used: %v", err)
	}
	return tactics
}

var hyphenate = strings.NewReplacer(" ", "-", "_", "-")

func operatorName(written string) string { return hyphenate.Replace(scenario.Fold(written)) }

// lay returns everyone's tuning with some operators laid over it. The last value for a name counts.
func (t *tuner) lay(operators scenario.Named[scenario.Operator]) indoor.Tuning {
	weights, added := slices.Clone(t.everyone.Weights), slices.Clone(t.everyone.Added)
	for _, entry := range operators {
		name, o := operatorName(entry.Name), &entry.Value
		weights = slices.DeleteFunc(weights, func(w indoor.Weight) bool { return w.Operator == name })
		switch {
		case o.Do == nil && !o.Broken:
			known := slices.Clone(t.standard)
			for _, a := range added {
				known = append(known, a.Name)
			}
			weights = append(weights, indoor.Weight{Operator: t.among(entry.Source, "operator", name, known), Factor: o.Weight})
		case !slices.Contains(t.standard, name):
			added = append(slices.DeleteFunc(added, func(a indoor.Added) bool { return a.Name == name }), t.add(name, o))
		case !o.Broken:
			t.Add(entry.Source, "%s is a standard operator, which takes only a number; give a new operator a new name", name)
		}
	}
	return indoor.Tuning{Weights: weights, Added: added}
}

func (t *tuner) add(name string, o *scenario.Operator) indoor.Added {
	added := indoor.Added{Name: name, When: t.ownCondition(o.When), Text: textOf(o.When), Weight: o.Weight, First: o.First}
	if o.Do != nil && !o.Do.Broken {
		added.Do = t.among(o.Do.Source, "action", o.Do.Value, t.actions)
	}
	if o.Under != nil && !o.Under.Broken && operatorName(o.Under.Value) != TopLevel {
		added.Under = t.among(o.Under.Source, "goal", o.Under.Value, t.goals)
	}
	return added
}

// among returns a name in its standard spelling, and reports it if it is not known.
func (t *tuner) among(at scenario.Source, what, written string, known []string) string {
	name := operatorName(written)
	if !slices.Contains(known, name) {
		advice := scenario.DidYouMean(t.Closest(name, known), known)
		t.Add(at, "unknown %s %.60q%s", what, written, cmp.Or(advice, "; picket operators lists them"))
	}
	return name
}
