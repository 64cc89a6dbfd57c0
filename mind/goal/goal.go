// Package goal is a stack of goals, each pursued through the best of its
// subgoals. A goal is dropped, with all beneath it, as soon as it no longer
// applies or a rival scores higher; otherwise the choice stands. It knows
// nothing of what the goals are.
package goal

import (
	"fmt"
	"slices"

	"picket/trace"
)

// Limits on one set of operators.
const (
	MaxDepth   = 4
	MaxOptions = 13
)

// Operator is one way for a person of type P to pursue a goal.
type Operator[P any] struct {
	Name string
	// Score says how much it is preferred now, and is 0 when it does not apply.
	// chosen tells whether it is on the stack already, so that it can see a job through.
	Score func(person P, chosen bool) float64
	// Weight is its share of the draw among equal scores; 0 counts as 1.
	Weight float64
	// Start runs when it is chosen, and Apply in every cycle while it stands. Either may be nil.
	Start, Apply func(P)
	// Subgoals names the options for the level beneath it.
	Subgoals []string
}

// Stack is one person's goals. The zero value is empty.
type Stack struct {
	Depth  int
	Frames [MaxDepth]Frame
}

// Frame is one chosen operator, and the scores that it was chosen by.
type Frame struct {
	Operator uint8
	Since    int32
	Scores   [MaxOptions]float32
}

// Set is a fixed set of operators. It is safe for concurrent use.
type Set[P any] struct {
	operators []Operator[P]
	top       []uint8
	subgoals  [][]uint8
	draw      func(P) float64
}

// New checks a set of operators. top names the options for the first level,
// and draw gives a number from 0 up to 1 for choosing among equals.
func New[P any](top []string, operators []Operator[P], draw func(P) float64) (*Set[P], error) {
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
		if i < 0 || i > 255 || s.operators[i].Score == nil {
			return nil, fmt.Errorf("goal %q is not among the first 256 operators, or has no Score", name)
		}
		var err error
		if s.subgoals[i], err = s.resolve(s.operators[i].Subgoals, depth+1); err != nil {
			return nil, err
		}
		options = append(options, uint8(i))
	}
	return options, nil
}

// Cycle reviews the stack from the top down, and applies each goal that stands.
func (s *Set[P]) Cycle(person P, stack *Stack, now int32) {
	for level, options := 0, s.top; len(options) > 0; level++ {
		frame := &stack.Frames[level]
		var scores [MaxOptions]float32
		var best, held float32
		for i, option := range options {
			chosen := level < stack.Depth && option == frame.Operator
			scores[i] = float32(s.operators[option].Score(person, chosen))
			if chosen {
				held = scores[i]
			}
			if scores[i] > best {
				best = scores[i]
			}
		}
		if best == 0 {
			stack.Depth = level
			return
		}
		if held < best {
			*frame = Frame{s.choose(person, options, scores, best), now, scores}
			stack.Depth = level + 1
			if start := s.operators[frame.Operator].Start; start != nil {
				start(person)
			}
		}
		if apply := s.operators[frame.Operator].Apply; apply != nil {
			apply(person)
		}
		options = s.subgoals[frame.Operator]
	}
}

// choose draws among the options that have the best score, in proportion to their weights.
func (s *Set[P]) choose(person P, options []uint8, scores [MaxOptions]float32, best float32) uint8 {
	var upTo [MaxOptions]float64
	total := 0.0
	for i, option := range options {
		if scores[i] == best {
			if weight := s.operators[option].Weight; weight > 0 {
				total += weight
			} else {
				total++
			}
		}
		upTo[i] = total
	}
	drawn := s.draw(person) * total
	return options[slices.IndexFunc(upTo[:], func(sum float64) bool { return sum > drawn || sum == total })]
}

// Explain returns the stack with the options that were weighed at each level.
func (s *Set[P]) Explain(stack *Stack) []trace.Goal {
	var goals []trace.Goal
	options := s.top
	for _, frame := range stack.Frames[:stack.Depth] {
		goal := trace.Goal{Name: s.operators[frame.Operator].Name, Since: frame.Since}
		for i, option := range options {
			goal.Options = append(goal.Options, trace.Option{Name: s.operators[option].Name, Value: float64(frame.Scores[i])})
		}
		goals = append(goals, goal)
		options = s.subgoals[frame.Operator]
	}
	return goals
}
