package fuzzy

import (
	"cmp"
	"slices"
	"strings"
)

// compiler turns sections into an Engine. After a fault it goes on, only to find the others.
type compiler struct {
	report
	Engine
	variables map[string]*variable
}

// Parse compiles an FLL file. Its error is of type Faults.
func Parse(text []byte) (*Engine, error) {
	c := compiler{Engine: Engine{initial: []float64{never: 0, always: 1}}, variables: map[string]*variable{}}
	sections := c.sections(c.decode(text))
	// Linear terms need the number of inputs, and rules need every variable.
	c.each(sections, inputSection, c.addInput)
	c.each(sections, outputSection, c.addOutput)
	c.each(sections, blockSection, c.addBlock)
	c.checkWhole(sections)
	if len(c.faults) > 0 {
		slices.SortStableFunc(c.faults[:min(len(c.faults), MaxFaults)], func(a, b Fault) int { return cmp.Compare(a.Line, b.Line) })
		return nil, c.faults
	}
	engine := c.Engine
	return &engine, nil
}

func (c *compiler) each(sections []section, heading string, add func(*section)) {
	for i := range sections {
		if sections[i].key == heading && !c.stopped {
			add(&sections[i])
		}
	}
}

func (c *compiler) checkWhole(sections []section) {
	for i, s := range sections {
		if s.key == engineSection && i > 0 {
			c.fault(s.line, `"Engine:" must come first, and a file holds only one`)
		}
	}
	for _, v := range c.outputVariables {
		c.checkAggregation(c.variables[v.Name])
	}
	switch {
	case len(c.faults) > 0:
	case len(c.inputs) == 0:
		c.fault(1, "the file has no InputVariable")
	case len(c.outputs) == 0:
		c.fault(1, "the file has no OutputVariable")
	case len(c.rules) == 0:
		c.fault(1, "the file has no rule")
	}
}

// block is what a RuleBlock's rules have in common.
type block struct {
	enabled bool
	and, or connective
}

type connective struct {
	word, key, example string
	norm               norm
	// excused is set once its lack has been reported.
	excused bool
}

func (c *compiler) addBlock(s *section) {
	connect := func(word, key, example string, norms map[string]norm) connective {
		norm, ok := c.normSetting(s, key, norms)
		return connective{word, key, example, norm, !ok}
	}
	b := block{c.flag(s, "enabled", true), connect("and", "conjunction", "Minimum", tNorms), connect("or", "disjunction", "Maximum", sNorms)}
	// An implication shapes only the outputs of a Mamdani system.
	c.normSetting(s, "implication", tNorms)
	if e, _ := s.setting("activation"); !slices.Contains([]string{"", "none", "general"}, strings.ToLower(e.value)) {
		c.fault(e.line, "the activation %s is not supported; use General, which fires every rule", quote(e.value))
	}
	for _, e := range s.items {
		if len(c.rules) == MaxRules {
			c.stop(e.line, "there are more than %d rules", MaxRules)
		}
		if c.stopped {
			return
		}
		c.addRule(e, &b)
	}
}
