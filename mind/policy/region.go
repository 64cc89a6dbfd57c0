package policy

import "slices"

// region is the states that reach a node of the tree.
type region struct {
	*grower
	known    []form
	resolved map[int]form
	// open is the first test met that can fall either way here. Later results mean nothing.
	open form
}

func (r *region) holds(test form) bool {
	if x, fixed := test.number(); fixed || r.open != nil {
		return x > Slack
	}
	possible := func(side, opposite form) bool {
		return !slices.ContainsFunc(r.known, func(f form) bool { return slices.Equal(f, opposite) }) && r.feasible(with(r.known, side))
	}
	above, below := sides(test)
	can := possible(above, below)
	if can && possible(below, above) {
		r.open = test
	}
	return can
}

// resolve writes a form in terms of the state alone.
func (r *region) resolve(f form) (linear form) {
	for _, t := range f {
		linear = r.plus(linear, t.Factor, r.resolveRegister(t.Register))
	}
	return linear
}

func (r *region) resolveRegister(index int) form {
	if index < r.inputs {
		return register(index)
	}
	f, known := r.resolved[index]
	if known || r.open != nil {
		return f
	}
	switch step := r.steps[index-r.inputs]; step.Kind {
	case Test:
		f = constant(truth(r.holds(r.resolve(step.Sum))))
	case Product:
		// With the weights fixed, the other register is a condition.
		if r.resolveRegister(step.Other).factor(one) != 0 {
			f = r.resolve(step.Sum)
		}
	case Maximum:
		f = r.resolveRegister(step.Other)
		if rival := r.resolve(step.Sum); r.holds(r.plus(rival, -1, f)) {
			f = rival
		}
	}
	r.resolved[index] = f
	return f
}
