package policy

import (
	"math"
	"slices"
)

// Slack is how far apart two numbers must be to count as different, so that
// rounding decides neither a comparison nor a tie.
const Slack = 1e-12

// Effect is a piecewise-linear expression, with chance. A condition is one whose value is 1 or 0.
type Effect struct {
	// linear is over the state as a program holds it: register 0 is 1, and the variables follow.
	linear form
	pieces []piece
}

// piece is a part of an effect that is not linear.
type piece struct {
	kind               pieceKind
	scale, probability float64
	args               []*Effect
}

type pieceKind uint8

const (
	positive pieceKind = iota
	nonzero
	absolute
	greatest
	branch
	chance
)

// Constant returns a number.
func Constant(x float64) *Effect { return &Effect{linear: constant(x)} }

// Variable returns the old value of a variable.
func Variable(index int) *Effect { return &Effect{linear: register(1 + index)} }

// Chance returns a condition that holds with a probability, independently of all others.
func Chance(probability float64) *Effect {
	return &Effect{pieces: []piece{{kind: chance, scale: 1, probability: probability}}}
}

func compound(kind pieceKind, args ...*Effect) *Effect {
	return &Effect{pieces: []piece{{kind: kind, scale: 1, args: args}}}
}

// Greater returns the condition a > b.
func Greater(a, b *Effect) *Effect { return compound(positive, a.Plus(b.Times(-1))) }

// Unequal returns the condition a != b.
func Unequal(a, b *Effect) *Effect { return compound(nonzero, a.Plus(b.Times(-1))) }

// Not returns the opposite of a condition.
func Not(condition *Effect) *Effect { return Constant(1).Plus(condition.Times(-1)) }

// If returns then where a condition holds, and otherwise elsewhere.
func If(condition, then, otherwise *Effect) *Effect {
	return compound(branch, condition, then, otherwise)
}

// Max returns the greater of two numbers.
func Max(a, b *Effect) *Effect { return compound(greatest, a, b) }

// Abs returns a number without its sign.
func Abs(a *Effect) *Effect { return compound(absolute, a) }

// Plus returns e + other.
func (e *Effect) Plus(other *Effect) *Effect {
	return &Effect{e.linear.plus(1, other.linear), slices.Concat(e.pieces, other.pieces)}
}

// Times returns e times a constant.
func (e *Effect) Times(factor float64) *Effect {
	product := &Effect{form{}.plus(factor, e.linear), slices.Clone(e.pieces)}
	for i := range product.pieces {
		product.pieces[i].scale *= factor
	}
	return product
}

// Number returns the value of an effect, and whether it depends on neither state nor chance.
func (e *Effect) Number() (float64, bool) {
	fixed := true
	e.walk(func(part *Effect) {
		_, isConstant := part.linear.number()
		fixed = fixed && isConstant && !slices.ContainsFunc(part.pieces, func(p piece) bool { return p.kind == chance })
	})
	if !fixed {
		return 0, false
	}
	return e.value(nil, nil, nil), true
}

// Finite reports whether none of an effect's numbers has overflowed.
func (e *Effect) Finite() bool {
	ok := true
	e.walk(func(part *Effect) {
		ok = ok && part.linear.finite() && !slices.ContainsFunc(part.pieces, func(p piece) bool { return !finite(p.scale) })
	})
	return ok
}

func (e *Effect) walk(visit func(*Effect)) {
	visit(e)
	for _, p := range e.pieces {
		for _, arg := range p.args {
			arg.walk(visit)
		}
	}
}

// value works out an effect. met counts the chances drawn so far.
func (e *Effect) value(state []float64, draw func(int) float64, met *int) (sum float64) {
	for _, t := range e.linear {
		if t.Register == one {
			sum = t.Factor
		} else {
			sum += float64(t.Factor * state[t.Register-1])
		}
	}
	for i := range e.pieces {
		sum += float64(e.pieces[i].scale * e.pieces[i].value(state, draw, met))
	}
	return sum
}

func (p *piece) value(state []float64, draw func(int) float64, met *int) float64 {
	if p.kind == chance {
		*met++
		return truth(draw(*met-1) < p.probability)
	}
	switch first := p.args[0].value(state, draw, met); {
	case p.kind == positive:
		return truth(first > Slack)
	case p.kind == nonzero:
		return truth(math.Abs(first) > Slack)
	case p.kind == absolute:
		return math.Abs(first)
	case p.kind == greatest:
		return max(first, p.args[1].value(state, draw, met))
	case first != 0:
		return p.args[1].value(state, draw, met)
	}
	return p.args[2].value(state, draw, met)
}

// truth goes through an integer, which compiles without a jump.
func truth(holds bool) float64 {
	n := 0
	if holds {
		n = 1
	}
	return float64(n)
}
