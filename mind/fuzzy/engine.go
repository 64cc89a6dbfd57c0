// Package fuzzy evaluates Takagi-Sugeno fuzzy systems written in the FuzzyLite
// Language (FLL), and gives the answers that fuzzylite 6.0 gives. It knows
// nothing of what the variables mean. docs/fuzzy.md lists what it reads.
package fuzzy

import "slices"

// Limits on one file.
const (
	MaxBytes     = 4 << 20
	MaxVariables = 256 // inputs and outputs together
	MaxTerms     = 256 // of one variable
	MaxRules     = 20_000
	MaxRuleWords = 2_000
	MaxNesting   = 32 // of parentheses
	MaxFaults    = 100
)

// Variable describes an input or an output. Without a range in the file, Min and Max are infinite.
type Variable struct {
	Name     string
	Min, Max float64
	// Line is where the file declares it.
	Line int
}

// Engine is a compiled file. It never changes, and is safe for concurrent use.
type Engine struct {
	inputVariables, outputVariables []Variable
	rules                           []rule

	// The program, in the order in which it runs.
	inputs  []input
	steps   []step
	linears []linear
	outputs []output

	// initial has a value for every slot: the constants, and zero elsewhere.
	initial []float64
}

// A slot is the place of one number in a Scratch.
type slot = uint32

const (
	never  slot = iota // always holds 0
	always             // always holds 1
)

type rule struct {
	text    string
	premise slot
	weight  float64
}

// Inputs returns the input variables in the file's order.
func (e *Engine) Inputs() []Variable { return slices.Clone(e.inputVariables) }

// Outputs returns the output variables in the file's order.
func (e *Engine) Outputs() []Variable { return slices.Clone(e.outputVariables) }

// Rules returns the text of each rule in the file's order, disabled ones included.
func (e *Engine) Rules() []string {
	texts := make([]string, len(e.rules))
	for i, r := range e.rules {
		texts[i] = r.text
	}
	return texts
}

// Scratch is the working memory of one engine, for one goroutine at a time.
type Scratch struct {
	rules  []rule
	values []float64
}

// NewScratch returns working memory for Evaluate.
func (e *Engine) NewScratch() *Scratch { return &Scratch{e.rules, slices.Clone(e.initial)} }

// Strength returns how strongly a rule fired in the last Evaluate, its weight
// included, or 0 if it did not fire. Rules are numbered as in Engine.Rules.
func (s *Scratch) Strength(rule int) float64 {
	r := s.rules[rule]
	if strength := r.weight * s.values[r.premise]; strength >= tolerance {
		return strength
	}
	return 0
}

// newSlot makes room for one more number.
func (e *Engine) newSlot(initial float64) slot {
	e.initial = append(e.initial, initial)
	return slot(len(e.initial) - 1)
}
