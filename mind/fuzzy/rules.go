package fuzzy

import "strings"

// ruleReader compiles one rule as it reads it.
type ruleReader struct {
	*compiler
	block *block
	line  int
	words []string // those still to read
	// lost is set by a fault of grammar, after which the rest of the rule means nothing.
	lost bool
}

var spacedParentheses = strings.NewReplacer("(", " ( ", ")", " ) ")

func (c *compiler) addRule(e entry, b *block) {
	r := ruleReader{compiler: c, block: b, line: e.line}
	for word := range strings.FieldsSeq(spacedParentheses.Replace(e.value)) {
		if r.words = append(r.words, word); len(r.words) > MaxRuleWords {
			r.abandon("this rule has more than %d words", MaxRuleWords)
			return
		}
	}
	r.expect("if", `"if"`)
	premise := r.disjunction(0)
	r.expect("then", `"and", "or" or "then"`)
	conclusions := r.consequent()
	weight := r.weight()
	if !b.enabled {
		premise = never
	}
	c.rules = append(c.rules, rule{e.value, premise, weight})

	// In fuzzylite a hedge acts on the strength, and so on every later conclusion of the rule too.
	degree, scale := premise, weight
	for _, p := range conclusions {
		if b.enabled && p.variable.enabled {
			if len(p.hedges) > 0 && scale != 1 {
				degree, scale = r.addStep(step{norm: tNorms["AlgebraicProduct"], a: degree, b: c.newSlot(scale)}), 1
			}
			degree = r.hedged(degree, p.hedges)
			out := &c.outputs[p.variable.index]
			out.conclusions = append(out.conclusions, conclusion{premise, degree, p.term.slot, weight, scale})
			p.term.conclusions++
		}
	}
}

func (r *ruleReader) disjunction(depth int) slot {
	left := r.conjunction(depth)
	for r.accept("or") {
		left = r.join(&r.block.or, left, r.conjunction(depth))
	}
	return left
}

func (r *ruleReader) conjunction(depth int) slot {
	left := r.operand(depth)
	for r.accept("and") {
		left = r.join(&r.block.and, left, r.operand(depth))
	}
	return left
}

func (r *ruleReader) join(by *connective, a, b slot) slot {
	if by.norm == nil && !by.excused {
		r.fault(r.line, `this rule uses %q, so its RuleBlock needs a %s, such as "%[2]s: %s"`, by.word, by.key, by.example)
		by.excused = true
	}
	return r.addStep(step{norm: by.norm, a: a, b: b})
}

func (r *ruleReader) addStep(s step) slot {
	s.result = r.newSlot(0)
	r.steps = append(r.steps, s)
	return s.result
}

func (r *ruleReader) operand(depth int) slot {
	if r.accept("(") {
		if depth == MaxNesting {
			r.abandon("parentheses are nested more than %d deep", MaxNesting)
			return never
		}
		inner := r.disjunction(depth + 1)
		r.expect(")", `"and", "or" or ")"`)
		return inner
	}
	p, ok := r.proposition(false)
	if !ok || !p.variable.enabled {
		return never
	}
	result := always
	if p.term != nil {
		result = r.membershipSlot(p.variable, p.term)
	}
	return r.hedged(result, p.hedges)
}

func (r *ruleReader) hedged(degree slot, hedges []hedge) slot {
	for _, hedge := range hedges {
		degree = r.addStep(step{hedge: hedge, a: degree})
	}
	return degree
}

func (r *ruleReader) consequent() (conclusions []proposition) {
	for more := true; more; more = r.accept("and") {
		if p, ok := r.proposition(true); ok {
			conclusions = append(conclusions, p)
		}
	}
	return conclusions
}

// weight reads the end of the rule.
func (r *ruleReader) weight() float64 {
	if len(r.words) == 0 {
		return 1
	}
	r.expect("with", `"and", "with" or the end of the rule`)
	word := r.take("a weight")
	if r.lost {
		return 1
	}
	if len(r.words) > 0 {
		r.unexpected("the end of the rule")
	}
	numbers, ok := r.numbers(r.line, []string{word})
	if !ok {
		return 1
	}
	if !finite(numbers[0]) || numbers[0] < 0 {
		r.fault(r.line, "a weight must be 0 or more, not %s", quote(word))
	}
	return numbers[0]
}
