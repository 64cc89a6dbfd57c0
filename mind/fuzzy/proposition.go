package fuzzy

import (
	"slices"
	"strings"
)

// proposition is "variable is hedges term".
type proposition struct {
	variable *variable
	hedges   []hedge // in the order in which they apply, the nearest to the term first
	term     *term   // nil for "is any"
}

func (r *ruleReader) proposition(concludes bool) (p proposition, ok bool) {
	if r.variables[r.peek(0)] == nil && (isKeyword(r.peek(0)) || hedges[strings.ToLower(r.peek(0))] != nil) {
		r.unexpected("a variable")
	}
	name := r.take("a variable")
	r.expect("is", `"is" after `+quote(name))
	if r.lost {
		return p, false
	}
	p.variable = r.variable(name, concludes)
	if p.variable == nil {
		for r.peek(0) != "" && !isKeyword(r.peek(0)) {
			r.take("")
		}
		return p, false
	}
	terms := p.variable.terms
	for {
		word, next := r.peek(0), r.peek(1)
		hedge, last := hedges[strings.ToLower(word)], terms[next] == nil && (next == "" || isKeyword(next))
		if terms[word] == nil && (word == "" || isKeyword(word)) {
			r.unexpected("a term of " + quote(name))
			return p, false
		}
		r.take("")
		switch {
		// Keywords may be in capitals, so only its place tells a term called NOT from the hedge.
		case terms[word] != nil && (hedge == nil || last), last && !concludes && strings.EqualFold(word, "any"):
			p.term = terms[word]
			slices.Reverse(p.hedges)
			return p, true
		case hedge != nil:
			p.hedges = append(p.hedges, hedge)
		case terms[next] != nil:
			r.unknown(r.line, "a hedge", word, names(hedges))
		default:
			r.unknown(r.line, "a term of "+quote(name), word, names(terms))
			return p, false
		}
	}
}

// variable finds an input, or an output if the proposition is a conclusion.
func (r *ruleReader) variable(name string, concludes bool) *variable {
	v := r.variables[name]
	switch {
	case v == nil && concludes:
		r.unknown(r.line, "an output variable", name, variableNames(r.outputVariables))
	case v == nil:
		r.unknown(r.line, "an input variable", name, variableNames(r.inputVariables))
	case v.isOutput && !concludes:
		r.fault(r.line, `output variables in antecedents are not supported: %s cannot come before "then"`, quote(name))
	case !v.isOutput && concludes:
		r.fault(r.line, `%s is an input variable, and only outputs can come after "then"`, quote(name))
	default:
		return v
	}
	return nil
}

func variableNames(variables []Variable) []string {
	names := make([]string, len(variables))
	for i, v := range variables {
		names[i] = v.Name
	}
	return names
}
