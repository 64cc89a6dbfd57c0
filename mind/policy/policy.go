package policy

import (
	"math"
	"slices"
)

// Policy is lookahead as a program without jumps. Its registers hold 1, the
// state, the weights and then the result of each step. It never changes, so any
// number of goroutines can share it. Its fields are there to be read by exporters.
type Policy struct {
	Model   *Model
	Horizon int
	Steps   []Step
	// Results are the open actions, in order.
	Results []Result
}

// Result names the register that ends up with an action's value.
type Result struct{ Action, Register int }

// Step combines a weighted sum of earlier registers with another register.
type Step struct {
	Kind  StepKind
	Other int
	Sum   []Term
}

// StepKind says what a step makes of its sum.
type StepKind uint8

// The kinds of step.
const (
	// Product is the sum times the other register.
	Product StepKind = iota
	// Test is 1 if the sum is above Slack, and otherwise 0.
	Test
	// Maximum is the greater of the sum and the other register.
	Maximum
)

// needed says, by register, whether some forms depend on it.
func (b *builder) needed(forms []form) []bool {
	needed := make([]bool, b.inputs+len(b.steps))
	for _, r := range registersOf(forms) {
		needed[r] = true
	}
	for i, step := range slices.Backward(b.steps) {
		if needed[b.inputs+i] {
			needed[step.Other] = true
			for _, t := range step.Sum {
				needed[t.Register] = true
			}
		}
	}
	return needed
}

// policy keeps the steps that the values need, with their terms side by side in memory.
func (l *lookahead) policy(horizon int, q []form) *Policy {
	results := make([]form, len(q))
	for i, f := range q {
		results[i] = register(l.step(Product, f, one))
	}
	p := &Policy{Model: l.model, Horizon: horizon}
	needed := l.needed(results)
	moved := make([]int, len(needed))
	var terms []Term
	for r := range needed {
		if moved[r] = r; r >= l.inputs && needed[r] {
			step := l.steps[r-l.inputs]
			for _, t := range step.Sum {
				terms = append(terms, Term{moved[t.Register], t.Factor})
			}
			moved[r], step.Other = l.inputs+len(p.Steps), moved[step.Other]
			p.Steps = append(p.Steps, step)
		}
	}
	for i, step := range p.Steps {
		p.Steps[i].Sum, terms = terms[:len(step.Sum)], terms[len(step.Sum):]
	}
	for i, action := range l.open {
		p.Results = append(p.Results, Result{action, moved[results[i][0].Register]})
	}
	return p
}

// Scratch is room for one goroutine to work out one policy.
type Scratch struct{ registers []float64 }

// NewScratch returns room for Choose and Values.
func (p *Policy) NewScratch() *Scratch {
	return &Scratch{make([]float64, 1+len(p.Model.Variables)+len(p.Model.Goals)+len(p.Steps))}
}

// load fills the first registers, and returns the rest.
func (p *Policy) load(state, weights, registers []float64) []float64 {
	registers[one] = 1
	variables := len(p.Model.Variables)
	copy(registers[1:], state[:variables])
	copy(registers[1+variables:], weights[:len(p.Model.Goals)])
	return registers[1+variables+len(p.Model.Goals):]
}

func (p *Policy) run(state, weights, registers []float64) {
	results := p.load(state, weights, registers)[:len(p.Steps)]
	for i := range p.Steps {
		step := &p.Steps[i]
		switch sum := form(step.Sum).value(registers); step.Kind {
		case Product:
			results[i] = sum * registers[step.Other]
		case Test:
			results[i] = truth(sum > Slack)
		default:
			results[i] = max(sum, registers[step.Other])
		}
	}
}

// Choose returns the best action, as an index in the model's, and its value.
// A later action must lead by more than rounding could explain.
func (p *Policy) Choose(state, weights []float64, s *Scratch) (action int, value float64) {
	p.run(state, weights, s.registers)
	scale := 0.0
	for _, w := range weights {
		scale += math.Abs(w)
	}
	action, value = p.Results[0].Action, s.registers[p.Results[0].Register]
	for _, result := range p.Results[1:] {
		if q := s.registers[result.Register]; q-value > Slack*(scale+math.Abs(value)) {
			action, value = result.Action, q
		}
	}
	return action, value
}

// Values fills q with each action's value, which is -Inf for one that is closed.
func (p *Policy) Values(state, weights, q []float64, s *Scratch) {
	p.run(state, weights, s.registers)
	for action := range p.Model.Actions {
		q[action] = math.Inf(-1)
	}
	for _, result := range p.Results {
		q[result.Action] = s.registers[result.Register]
	}
}
