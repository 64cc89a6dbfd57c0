package indoor

import (
	"fmt"
	"slices"
	"sync"

	"picket/mind/goal"
)

// Tuning is a user's changes to the operators.
type Tuning struct {
	Weights []Weight
	Added   []Added
}

// Weight multiplies an operator's share of each draw. At 0 it is never proposed.
type Weight struct {
	Operator string
	Factor   float64
}

// Added is a new operator that does what an existing one does, on a condition of its own.
type Added struct {
	// Under is the goal that it serves, or "" for the top level. Do must be an Action.
	Name, Under, Do string
	// When is asked of the values of Facts, and Text is how it was written. It must hold for the operator to start.
	When func(facts []float64) bool
	Text string
	// Weight is its share of the draw among the goal's ordinary options. If it is First, it comes before them all.
	Weight float64
	First  bool
}

// Tactics is a set of operators. It is safe for concurrent use.
type Tactics struct {
	goals *goal.Set[*Fighter]
	// Added are the operators that are not standard.
	Added []Added
}

var standard = sync.OnceValue(func() *Tactics {
	tactics, err := NewTactics(Tuning{})
	if err != nil {
		panic(err)
	}
	return tactics
})

// Info describes an operator.
type Info struct {
	Name string
	// Under names the goals that it serves; "" is the top level.
	Under, Needs []string
	Rank         float64
	// Goal is set if others can be added under it, and Action if they can do what it does.
	Goal, Action bool
}

// actions are the operators that make sense under any goal.
var actions = []string{"shoot", "throw-grenade", "throw-rock", "hide", "charge", "cover-door", "shut-door", "retreat", "abandon-mission", "surrender", "reload", "clear-jam"}

// Operators describes the standard ones.
func Operators() (infos []Info) {
	all := operators()
	for _, o := range all {
		info := Info{Name: o.Name, Rank: o.Rank, Goal: len(o.Subgoals) > 0 && o.Name != "shoot", Action: slices.Contains(actions, o.Name)}
		if slices.Contains(top, o.Name) {
			info.Under = []string{""}
		}
		for _, parent := range all {
			if slices.Contains(parent.Subgoals, o.Name) {
				info.Under = append(info.Under, parent.Name)
			}
		}
		for _, need := range o.Needs {
			info.Needs = append(info.Needs, need.Name)
		}
		infos = append(infos, info)
	}
	return infos
}

// NewTactics returns the standard operators with a user's changes.
func NewTactics(tuning Tuning) (*Tactics, error) {
	all, first := operators(), slices.Clone(top)
	find := func(name string) int { return slices.IndexFunc(all, func(o operator) bool { return o.Name == name }) }
	for _, added := range tuning.Added {
		parent, options := find(added.Under), &first
		if !slices.Contains(actions, added.Do) || find(added.Name) >= 0 || added.Under != "" && (parent < 0 || len(all[parent].Subgoals) == 0) {
			return nil, fmt.Errorf("cannot add %q to do %q under %q", added.Name, added.Do, added.Under)
		}
		if parent >= 0 {
			options = &all[parent].Subgoals
		}
		lowest, highest := all[find((*options)[0])].Rank, 0.0
		for _, name := range *options {
			lowest, highest = min(lowest, all[find(name)].Rank), max(highest, all[find(name)].Rank)
		}
		// At the top, a mission never ends and so is never drawn again: only a higher rank would get a turn.
		if added.First {
			lowest = highest + 1
		} else if parent < 0 {
			lowest++
		}
		*options = append(slices.Clip(*options), added.Name)
		all = append(all, added.from(all[find(added.Do)], lowest))
	}
	for _, weight := range tuning.Weights {
		i := find(weight.Operator)
		if i < 0 {
			return nil, fmt.Errorf("there is no operator %q", weight.Operator)
		}
		if all[i].Weight = weight.Factor; weight.Factor == 0 {
			all[i].Needs = slices.Insert(slices.Clone(all[i].Needs), 0, when("the scenario has not disabled it", func(*Fighter) bool { return false }))
		}
	}
	goals, err := goal.New(first, all, (*Fighter).DrawGoal)
	return &Tactics{goals, tuning.Added}, err
}

// from makes the operator. It keeps the conditions without which the action cannot be done.
func (a *Added) from(action operator, rank float64) operator {
	o := action
	o.Name, o.Rank, o.Prefer = a.Name, rank, prefer(a.Weight)
	o.Needs = append(needs{toStart(when("he is indoors", (*Fighter).inside))}, action.Needs...)
	if a.When != nil {
		o.Needs = slices.Insert(o.Needs, 0, toStart(when(a.Text, func(f *Fighter) bool { return a.When(f.gatherFacts()) })))
	}
	if action.Done == nil {
		o.Done = func(f *Fighter) bool { return f.Crisis.Resolved }
		o.Start = func(f *Fighter) {
			if f.Crisis.Resolved = false; action.Start != nil {
				action.Start(f)
			}
		}
	}
	return o
}
