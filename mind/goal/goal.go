// Package goal is a stack of goals, each pursued through one of its subgoals,
// after the decision cycle of Soar as the MOUTBots used it. Operators whose
// conditions hold are proposed; the highest score is preferred; one of the equals
// is drawn in proportion to the average of its numeric preferences; and it is
// applied in every cycle until it is done, no longer applies or is outscored.
// The goals beneath it then go too. The package knows nothing of what the goals are.
package goal

import (
	"fmt"
	"math"
	"slices"
)

// Limits on one set of operators.
const (
	MaxDepth     = 5
	MaxOptions   = 32
	MaxOperators = 256
)

// Operator is one way for a person of type P to pursue a goal.
type Operator[P any] struct {
	Name string
	// Needs must all hold for it to be proposed.
	Needs []Condition[P]
	// Rank is its score, unless it has a Score. That is 0 when it does not apply;
	// chosen tells whether it is on the stack already, so that it can see a job through.
	Rank  float64
	Score func(person P, chosen bool) float64
	// Prefer returns its share of the draw among equal scores, and Weight multiplies that. Either counts as 1 if it is not set.
	Prefer func(P) float64
	Weight float64
	// Start runs when it is chosen, and Apply in every cycle while it stands. Once it is Done, there is a new choice. Any may be nil.
	Start, Apply func(P)
	Done         func(P) bool
	// Subgoals names the options for the level beneath it.
	Subgoals []string
}

// Condition is a fact that an operator rests on. Its name is a statement, such as "he has a grenade".
type Condition[P any] struct {
	Name  string
	Holds func(P) bool
	// ToStart is set for one that need not go on holding once the operator is chosen.
	ToStart bool
}

// Stack is one person's goals. The zero value is empty.
type Stack struct {
	Depth  int
	Frames [MaxDepth]Frame
}

// Frame is one chosen operator, and how each option stood when it was chosen.
type Frame struct {
	Operator uint8
	Since    int32
	Options  []Weighed
}

// Weighed is an option's score and its probability. Failed counts from 1 to the condition that kept it out, or is 0.
type Weighed struct {
	Score, Chance float32
	Failed        uint8
}

// Set is a fixed set of operators. It is safe for concurrent use.
type Set[P any] struct {
	operators []Operator[P]
	top       []uint8
	subgoals  [][]uint8
	draw      func(person P, level int) float64
	// ceilings holds the most that each operator can score.
	ceilings [MaxOperators]float32
}

// New checks a set of operators. top names the options for the first level,
// and draw gives a number from 0 up to 1 for choosing among equals at a level.
func New[P any](top []string, operators []Operator[P], draw func(person P, level int) float64) (*Set[P], error) {
	s := &Set[P]{operators: operators, subgoals: make([][]uint8, len(operators)), draw: draw}
	var err error
	s.top, err = s.resolve(top, 1)
	return s, err
}

func (s *Set[P]) resolve(names []string, depth int) ([]uint8, error) {
	if len(names) > MaxOptions || len(names) > 0 && depth > MaxDepth {
		return nil, fmt.Errorf("goals %v go past %d options or %d levels", names, MaxOptions, MaxDepth)
	}
	var options []uint8
	for _, name := range names {
		i := slices.IndexFunc(s.operators, func(o Operator[P]) bool { return o.Name == name })
		if i < 0 || i >= MaxOperators || s.operators[i].Score == nil && s.operators[i].Rank <= 0 {
			return nil, fmt.Errorf("goal %q is not among the first %d operators, or has neither Score nor Rank", name, MaxOperators)
		}
		if s.ceilings[i] = float32(s.operators[i].Rank); s.operators[i].Score != nil {
			s.ceilings[i] = float32(math.Inf(1))
		}
		var err error
		if s.subgoals[i], err = s.resolve(s.operators[i].Subgoals, depth+1); err != nil {
			return nil, err
		}
		options = append(options, uint8(i))
	}
	return options, nil
}
