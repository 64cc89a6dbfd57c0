package policy

import (
	"errors"
	"fmt"
	"slices"
)

// Limits, all well above real use.
const (
	MaxActions = 32
	MaxHorizon = 50
	// MaxSteps bounds the tests, products and maxima in a policy.
	MaxSteps = 200_000
	maxWork  = 60_000_000
)

// Every opens all of a model's actions.
const Every = ^uint32(0)

// lookahead is expectimax over forms of the starting state, in place of numbers.
type lookahead struct {
	builder
	model   *Model
	open    []int
	weights []form
	// matters[n][v] says whether variable v bears on the rewards of the next n actions.
	matters [][]bool
	values  map[string]form
}

// Compile turns lookahead into a policy that takes any weights. open has a bit
// for each action, and the others are left out of the whole lookahead.
func Compile(m *Model, horizon int, open uint32) (*Policy, error) {
	weights := make([]form, len(m.Goals))
	for i := range weights {
		weights[i] = register(1 + len(m.Variables) + i)
	}
	l, q, err := lookAhead(m, horizon, open, weights)
	if err != nil {
		return nil, err
	}
	return l.policy(horizon, q), nil
}

// lookAhead returns the value of each open action.
func lookAhead(m *Model, horizon int, open uint32, weights []form) (*lookahead, []form, error) {
	l := &lookahead{model: m, weights: weights, values: map[string]form{}}
	l.builder = builder{inputs: 1 + len(m.Variables) + len(m.Goals), made: map[string]int{}}
	for i := range m.Actions {
		if open>>i&1 != 0 {
			l.open = append(l.open, i)
		}
	}
	switch {
	case horizon < 1 || horizon > MaxHorizon:
		return nil, nil, fmt.Errorf("the horizon must be from 1 to %d, not %d", MaxHorizon, horizon)
	case len(m.Actions) > MaxActions:
		return nil, nil, fmt.Errorf("a model has at most %d actions, not %d", MaxActions, len(m.Actions))
	case len(l.open) == 0:
		return nil, nil, errors.New("no action is open")
	}
	l.findWhatMatters(horizon)
	state := make([]form, 1+len(m.Variables))
	for r := range state {
		state[r] = register(r)
	}
	q := l.actionValues(state, horizon)
	switch {
	case l.spent():
		return nil, nil, fmt.Errorf("the policy is too large at horizon %d: the limit is %d steps, and %d million terms on the way; reduce the horizon, the number of actions or the uses of chance()", horizon, MaxSteps, maxWork/1_000_000)
	case slices.ContainsFunc(q, func(f form) bool { return !f.finite() }) || slices.ContainsFunc(l.steps, func(s Step) bool { return !form(s.Sum).finite() }):
		return nil, nil, fmt.Errorf("the model's numbers overflow at horizon %d; make its factors smaller", horizon)
	}
	return l, q, nil
}

func (l *lookahead) effect(action, variable int) *Effect {
	if e := l.model.Actions[action].Effects[variable]; e != nil {
		return e
	}
	return Variable(variable)
}

func (l *lookahead) findWhatMatters(horizon int) {
	l.matters = [][]bool{make([]bool, len(l.model.Variables))}
	for n := range horizon - 1 {
		after, before := slices.Clone(l.matters[n]), make([]bool, len(l.model.Variables))
		for _, goal := range l.model.Goals {
			after[goal.Variable] = true
		}
		for v := range after {
			for _, action := range l.open {
				l.effect(action, v).walk(func(part *Effect) {
					for _, t := range part.linear {
						if after[v] && t.Register != one {
							before[t.Register-1] = true
						}
					}
				})
			}
		}
		l.matters = append(l.matters, before)
	}
}

// actionValues returns the expected reward of each open action and the best ones after it, left in all.
func (l *lookahead) actionValues(state []form, left int) []form {
	q := make([]form, len(l.open))
	for i, action := range l.open {
		for g, goal := range l.model.Goals {
			for _, o := range l.outcomes(l.effect(action, goal.Variable), state, nil) {
				// Term by term, so that all plans share each product of a weight and a register.
				for _, t := range o.value {
					q[i] = l.plus(q[i], o.probability, l.times(l.weights[g], form{t}))
				}
			}
		}
		if left == 1 || l.model.Discount == 0 {
			continue
		}
		next := make([][]outcome, len(state))
		next[one] = certain(state[one])
		for v, matters := range l.matters[left-1] {
			if next[1+v] = certain(nil); matters {
				next[1+v] = l.outcomes(l.effect(action, v), state, nil)
			}
		}
		q[i] = l.plus(q[i], l.model.Discount, l.expected(make([]form, 0, len(state)), next, left-1))
	}
	return q
}

// expected returns the value of a state that is settled in part, over the outcomes of the rest.
func (l *lookahead) expected(settled []form, rest [][]outcome, left int) (mean form) {
	for ; len(rest) > 0 && len(rest[0]) == 1; rest = rest[1:] {
		settled = append(settled, rest[0][0].value)
	}
	if len(rest) == 0 {
		return l.stateValue(settled, left)
	}
	for _, o := range rest[0] {
		if l.spent() {
			break
		}
		mean = l.plus(mean, o.probability, l.expected(append(settled, o.value), rest[1:], left))
	}
	return mean
}

func (l *lookahead) stateValue(state []form, left int) form {
	key := []byte{byte(left)}
	for _, f := range state {
		key = f.appendKey(key)
	}
	l.work += len(key) / 4
	value, known := l.values[string(key)]
	if !known && !l.spent() {
		value = l.greatest(l.actionValues(state, left))
		l.values[string(key)] = value
	}
	return value
}
