package fuzzy

import (
	"math"

	"picket/geo"
)

// tolerance is fuzzylite's: numbers closer than this are equal, so a weaker rule does not fire.
const tolerance = 1e-6

// input holds the terms of one variable that some rule reads.
type input struct {
	low, high float64
	value     slot
	splines   []splineTerm
	curves    []curveTerm
}

type splineTerm struct {
	spline
	result slot
}

type curveTerm struct {
	at     curve
	height float64
	result slot
}

// step applies a norm to two slots, or else a hedge to the first.
type step struct {
	norm         norm
	hedge        hedge
	a, b, result slot
}

// linear is an output term that is a weighted sum of the inputs.
type linear struct {
	coefficients []float64
	constant     float64
	result       slot
}

type output struct {
	low, high, fallback float64
	average             bool
	conclusions         []conclusion
}

// conclusion is what one rule says of one output: if weight × premise is enough
// to fire, value counts for scale × degree. The two products differ only after a hedge.
type conclusion struct {
	premise, degree, value slot
	weight, scale          float64
}

// Evaluate fills outputs from inputs, both in the file's order, without
// allocating. An output for which no rule fires gets its default, which may be
// NaN. s must come from this engine's NewScratch.
func (e *Engine) Evaluate(inputs, outputs []float64, s *Scratch) {
	values := s.values
	for i := range e.inputs {
		e.inputs[i].fuzzify(inputs[i], values)
	}
	for i := range e.steps {
		if step := &e.steps[i]; step.norm != nil {
			values[step.result] = step.norm(values[step.a], values[step.b])
		} else {
			values[step.result] = step.hedge(values[step.a])
		}
	}
	for _, term := range e.linears {
		sum := 0.0
		for i, coefficient := range term.coefficients {
			sum += float64(coefficient * values[e.inputs[i].value])
		}
		values[term.result] = sum + term.constant
	}
	for i := range e.outputs {
		outputs[i] = e.outputs[i].defuzzify(values)
	}
}

func (in *input) fuzzify(x float64, values []float64) {
	x = geo.Clamp(x, in.low, in.high)
	values[in.value] = x
	splines := in.splines
	for i := range splines {
		term := &splines[i]
		values[term.result] = term.at(x)
	}
	for _, term := range in.curves {
		values[term.result] = term.height * term.at(x)
	}
}

func (out *output) defuzzify(values []float64) float64 {
	var sum, total float64
	var anyFired uint64
	conclusions := out.conclusions
	for i := range conclusions {
		c := &conclusions[i]
		// Which rules fire cannot be predicted, so a mask is much faster than a branch.
		fired := -count(c.weight*values[c.premise] >= tolerance)
		degree := c.scale * values[c.degree]
		sum += masked(degree*values[c.value], fired)
		total += masked(degree, fired)
		anyFired |= fired
	}
	if anyFired == 0 {
		sum = out.fallback
	} else if out.average {
		sum /= total
	}
	return geo.Clamp(sum, out.low, out.high)
}

func masked(x float64, mask uint64) float64 {
	return math.Float64frombits(math.Float64bits(x) & mask)
}

// count compiles to no branch.
func count(condition bool) uint64 {
	if condition {
		return 1
	}
	return 0
}
