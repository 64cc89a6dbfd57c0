package policy

import (
	"encoding/binary"
	"slices"
)

// builder makes a program. Whatever is linear stays a form; only tests, products
// and maxima become steps, and each distinct one is made once.
type builder struct {
	// inputs is the number of registers before the first step's.
	inputs int
	steps  []Step
	made   map[string]int
	key    []byte
	// work counts the terms handled, to refuse a model before it takes long.
	work int
}

func (b *builder) spent() bool { return b.work > maxWork || len(b.steps) > MaxSteps }

func (b *builder) plus(f form, factor float64, g form) form {
	b.work += 10 + len(f) + len(g)
	return f.plus(factor, g)
}

func (b *builder) feasible(forms []form) bool {
	width := len(registersOf(forms))
	b.work += 20 + len(forms)*width*min(len(forms), width)/8
	return b.spent() || feasible(forms)
}

// step returns the register that holds a step's result.
func (b *builder) step(kind StepKind, sum form, other int) int {
	b.work += 10 + len(sum)
	b.key = sum.appendKey(binary.AppendUvarint(append(b.key[:0], byte(kind)), uint64(other)))
	r, known := b.made[string(b.key)]
	if !known {
		r = b.inputs + len(b.steps)
		b.made[string(b.key)], b.steps = r, append(b.steps, Step{kind, other, sum})
	}
	return r
}

// positive returns 1 where f is above Slack and 0 elsewhere, given forms that are known to be positive.
func (b *builder) positive(f form, known []form) form {
	if x, fixed := f.number(); fixed {
		return constant(truth(x > Slack))
	}
	if len(known) > 0 {
		if above, below := sides(f); !b.feasible(with(known, above)) {
			return nil
		} else if !b.feasible(with(known, below)) {
			return constant(1)
		}
	}
	return register(b.step(Test, f, one))
}

// assuming adds to what is known that a condition holds, if it is a single test or the opposite of one.
func (b *builder) assuming(known []form, condition form) []form {
	r := condition[len(condition)-1].Register
	if r < b.inputs || b.steps[r-b.inputs].Kind != Test {
		return known
	}
	switch above, below := sides(b.steps[r-b.inputs].Sum); {
	case slices.Equal(condition, register(r)):
		return with(known, above)
	case slices.Equal(condition, form{{one, 1}, {r, -1}}):
		return with(known, below)
	}
	return known
}

// times returns f*g, where f is a condition or a weight.
func (b *builder) times(f, g form) (product form) {
	for _, t := range f {
		switch {
		case t.Register == one:
			product = b.plus(product, t.Factor, g)
		case len(g) > 1:
			product = b.plus(product, t.Factor, register(b.step(Product, g, t.Register)))
		case len(g) == 1:
			r := t.Register
			if g[0].Register != one {
				r = b.step(Product, register(g[0].Register), r)
			}
			product = b.plus(product, t.Factor*g[0].Factor, register(r))
		}
	}
	return product
}

// greatest returns the maximum of some forms. Their common part stays linear,
// so that choices which differ only in their past share their steps.
func (b *builder) greatest(options []form) form {
	b.work += len(options) * len(options) * len(options[0]) / 4
	common := commonPart(options)
	rest := make([]form, len(options))
	for i, f := range options {
		rest[i] = b.plus(f, -1, common)
	}
	for i := len(rest) - 1; i >= 0; i-- {
		if b.dominated(i, rest) {
			rest = slices.Delete(rest, i, i+1)
		}
	}
	if len(rest) == 1 {
		return b.plus(common, 1, rest[0])
	}
	best := b.step(Product, rest[0], one)
	for _, f := range rest[1:] {
		best = b.step(Maximum, f, best)
	}
	return b.plus(common, 1, register(best))
}

// dominated reports whether an option is nowhere better than all the others.
func (b *builder) dominated(i int, options []form) bool {
	var leads []form
	for j, other := range options {
		if j != i {
			leads = append(leads, b.plus(options[i], -1, other))
		}
	}
	return !b.feasible(append(leads, b.limits(leads)...))
}

// limits returns forms which say that the tests read by others lie from 0 to 1.
func (b *builder) limits(forms []form) (limits []form) {
	for _, r := range registersOf(forms) {
		if r >= b.inputs && b.steps[r-b.inputs].Kind == Test {
			limits = append(limits, form{{one, Slack}, {r, 1}}, form{{one, 1 + Slack}, {r, -1}})
		}
	}
	return limits
}
