// Package policy compiles decision-theoretic lookahead, as in PsychSim, into a
// piecewise-linear policy. It knows no people and no maps.
package policy

// Model is what an agent can do, what comes of it and what he wants.
type Model struct {
	Variables []string
	// Actions are in order of name, since a tie goes to the first.
	Actions []Action
	Goals   []Goal
	// Horizon is the number of actions that he looks ahead. A draw from it is rounded.
	Horizon  Spread
	Discount float64
}

// Action changes some variables, all at once and from the old state.
type Action struct {
	Name string
	// Effects is by variable. Nil leaves it as it is.
	Effects []*Effect
}

// Goal is a variable that earns reward.
type Goal struct {
	Variable int
	Weight   Spread
}

// Spread is a number that varies over a population: Gaussian if SD is not 0, and otherwise uniform over Mean ± Reach.
type Spread struct{ Mean, SD, Reach float64 }

// Draw returns one person's value, given a uniform draw from 0 to 1 and a standard normal one.
func (s Spread) Draw(uniform, normal float64) float64 {
	return s.Mean + float64(s.SD*normal) + float64(s.Reach*(float64(2*uniform)-1))
}

// MeanWeights returns the weights of the average agent, by goal.
func (m *Model) MeanWeights() []float64 {
	weights := make([]float64, len(m.Goals))
	for i, goal := range m.Goals {
		weights[i] = goal.Weight.Mean
	}
	return weights
}

// Apply takes one real step from state into next, which must not overlap it.
// draw(n) is a uniform draw from 0 to 1 for the n-th chance met, counted from 0.
func (m *Model) Apply(action int, state, next []float64, draw func(n int) float64) {
	met := 0
	for i, effect := range m.Actions[action].Effects {
		if effect == nil {
			next[i] = state[i]
		} else {
			next[i] = effect.value(state, draw, &met)
		}
	}
}
