package policy

import "slices"

// outcome is one way that the chances in an effect can fall.
type outcome struct {
	probability float64
	value       form
}

func certain(f form) []outcome { return []outcome{{1, f}} }

// outcomes returns what an effect can come to, from a state of forms and given forms that are known to be positive.
func (b *builder) outcomes(e *Effect, state, known []form) []outcome {
	var linear form
	for _, t := range e.linear {
		linear = b.plus(linear, t.Factor, state[t.Register])
	}
	sum := certain(linear)
	for _, p := range e.pieces {
		sum = b.pairs(sum, b.pieceOutcomes(p, state, known), func(f, g form) form { return b.plus(f, p.scale, g) })
	}
	return sum
}

func (b *builder) pieceOutcomes(p piece, state, known []form) (all []outcome) {
	if p.kind == chance {
		return b.include(b.include(nil, p.probability, constant(1)), 1-p.probability, nil)
	}
	for _, first := range b.outcomes(p.args[0], state, known) {
		if b.spent() {
			return nil
		}
		var results []outcome
		switch f := first.value; p.kind {
		case positive:
			results = certain(b.positive(f, known))
		case nonzero:
			results = certain(b.plus(b.positive(f, known), 1, b.positive(f.negated(), known)))
		case absolute:
			results = certain(b.greatest([]form{f, f.negated()}))
		case greatest:
			results = b.pairs(certain(f), b.outcomes(p.args[1], state, known), func(f, g form) form { return b.greatest([]form{f, g}) })
		default:
			results = b.branches(f, p.args[1], p.args[2], state, known)
		}
		for _, o := range results {
			all = b.include(all, first.probability*o.probability, o.value)
		}
	}
	return all
}

// branches writes c ? x : y as y + c*(x-y), so that a test does not split the lookahead in two.
func (b *builder) branches(condition form, then, otherwise *Effect, state, known []form) []outcome {
	if x, fixed := condition.number(); fixed && x != 0 {
		return b.outcomes(then, state, known)
	} else if fixed {
		return b.outcomes(otherwise, state, known)
	}
	return b.pairs(
		b.outcomes(then, state, b.assuming(known, condition)),
		b.outcomes(otherwise, state, b.assuming(known, constant(1).plus(-1, condition))),
		func(x, y form) form { return b.plus(y, 1, b.times(condition, b.plus(x, -1, y))) })
}

// pairs combines two independent lists of outcomes.
func (b *builder) pairs(left, right []outcome, combine func(f, g form) form) (all []outcome) {
	for _, l := range left {
		for _, r := range right {
			if b.spent() {
				return nil
			}
			all = b.include(all, l.probability*r.probability, combine(l.value, r.value))
		}
	}
	return all
}

// include adds an outcome, or its probability to an equal one.
func (b *builder) include(all []outcome, probability float64, value form) []outcome {
	b.work += len(all)
	if i := slices.IndexFunc(all, func(o outcome) bool { return slices.Equal(o.value, value) }); i >= 0 {
		all[i].probability += float64(probability)
	} else if probability > 0 {
		all = append(all, outcome{probability, value})
	}
	return all
}
