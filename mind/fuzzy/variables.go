package fuzzy

import (
	"math"
	"strings"
)

// variable is an input or an output while the file is being compiled.
type variable struct {
	Variable
	isOutput, enabled bool
	// index is its place among the inputs or among the outputs.
	index     int
	low, high float64 // what a value is held within
	terms     map[string]*term
	// aggregation is set if it names a norm other than a plain sum.
	aggregation entry
}

type term struct {
	line       int
	kind       string
	parameters []float64 // nil after a fault
	height     float64
	// slot holds its membership or its value. An input's term gets one when a rule first reads it.
	slot slot
	// conclusions counts the rules that lead to it.
	conclusions int
}

// declare reads what inputs and outputs have in common.
func (c *compiler) declare(s *section, index int) *variable {
	if len(c.inputs)+len(c.outputs) == MaxVariables {
		c.stop(s.line, "there are more than %d variables", MaxVariables)
	}
	if len(s.items) > MaxTerms {
		c.stop(s.items[MaxTerms].line, "%s has more than %d terms", quote(s.value), MaxTerms)
		s.items = nil
	}
	c.checkName(s.line, "variable", s.value)
	span := c.numberSetting(s, "range", "two numbers, the least and the greatest", math.Inf(-1), math.Inf(1))
	if e, _ := s.setting("range"); !(span[0] <= span[1]) {
		c.fault(e.line, "range takes the least number and then the greatest, not %s", quote(e.value))
	}
	v := &variable{
		Variable: Variable{s.value, span[0], span[1], s.line},
		isOutput: s.key == outputSection, enabled: c.flag(s, "enabled", true), index: index,
		low: math.Inf(-1), high: math.Inf(1), terms: map[string]*term{},
	}
	if c.flag(s, "lock-range", false) {
		v.low, v.high = v.Min, v.Max
	}
	if other := c.variables[v.Name]; other != nil {
		c.fault(max(s.line, other.Line), "there is already a variable %s, on line %d", quote(v.Name), min(s.line, other.Line))
	} else {
		c.variables[v.Name] = v
	}
	return v
}

// declareTerm reads a term's name and kind, and returns the words after them.
// The kind is empty after a fault.
func (c *compiler) declareTerm(v *variable, e entry, supported []string) (*term, []string) {
	t := &term{line: e.line}
	words := strings.Fields(e.value)
	if len(words) > 0 {
		c.checkName(e.line, "term", words[0])
		if other := v.terms[words[0]]; other != nil {
			c.fault(e.line, "%s already has a term %s, on line %d", quote(v.Name), quote(words[0]), other.line)
		}
		v.terms[words[0]] = t
	}
	if len(words) < 2 || strings.ContainsAny(words[1][:1], "+-.0123456789") {
		c.fault(e.line, `a term takes a name, a kind and numbers, as in "LOW Ramp 0.5 0", not %s`, quote(e.value))
		return t, nil
	}
	if t.kind, _ = spelling(words[1], termKinds); t.kind == "" {
		c.unknown(e.line, "a kind of term", words[1], supported)
	}
	return t, words[2:]
}

func (c *compiler) addInput(s *section) {
	v := c.declare(s, len(c.inputs))
	for _, e := range s.items {
		t, words := c.declareTerm(v, e, shapeNames)
		if _, supported := shapes[t.kind]; !supported {
			if t.kind != "" {
				c.fault(e.line, "%s terms are not supported in an input; Discrete can trace any shape", t.kind)
			}
		} else if numbers, ok := c.numbers(e.line, words); ok {
			t.parameters, t.height = c.membership(e.line, t.kind, numbers)
		}
	}
	c.inputVariables = append(c.inputVariables, v.Variable)
	// A spline's level pieces multiply x by 0, so x has to be finite.
	c.inputs = append(c.inputs, input{low: max(v.low, -math.MaxFloat64), high: min(v.high, math.MaxFloat64), value: c.newSlot(0)})
}

// membershipSlot has an input's term worked out, once however many rules read it.
func (c *compiler) membershipSlot(v *variable, t *term) slot {
	if t.slot == never && t.parameters != nil {
		t.slot = c.newSlot(0)
		if in, s := &c.inputs[v.index], shapes[t.kind]; s.spline != nil {
			in.splines = append(in.splines, splineTerm{s.spline(t.parameters).scaled(t.height), t.slot})
		} else {
			in.curves = append(in.curves, curveTerm{s.curve(t.parameters), t.height, t.slot})
		}
	}
	return t.slot
}
