package policy

import (
	"encoding/binary"
	"math"
	"slices"
)

// Term is a register times a factor.
type Term struct {
	Register int
	Factor   float64
}

// one is the register that always holds 1.
const one = 0

// form is a sum of terms, in order of register, none of them 0. It is never changed once made.
type form []Term

func register(r int) form     { return form{{r, 1}} }
func constant(x float64) form { return form{}.plus(x, register(one)) }

// alike reports whether two factors differ only by rounding.
func alike(a, b float64) bool {
	return math.Abs(a-b) < float64(1e-14*math.Abs(a)) || a == b && finite(a)
}

func finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

// plus returns f + factor*g.
func (f form) plus(factor float64, g form) form {
	sum := make(form, 0, len(f)+len(g))
	for _, t := range g {
		for len(f) > 0 && f[0].Register < t.Register {
			sum, f = append(sum, f[0]), f[1:]
		}
		own, added := 0.0, float64(factor*t.Factor)
		if len(f) > 0 && f[0].Register == t.Register {
			own, f = f[0].Factor, f[1:]
		}
		if !alike(own, -added) {
			sum = append(sum, Term{t.Register, own + added})
		}
	}
	return append(sum, f...)
}

func (f form) negated() form { return form{}.plus(-1, f) }

// factor returns that of a register, which is 0 if it is absent.
func (f form) factor(r int) float64 {
	if i, found := slices.BinarySearchFunc(f, r, func(t Term, r int) int { return t.Register - r }); found {
		return f[i].Factor
	}
	return 0
}

// number returns the constant term, and whether there is no other.
func (f form) number() (float64, bool) {
	return f.factor(one), len(f) == 0 || f[len(f)-1].Register == one
}

func (f form) finite() bool {
	return !slices.ContainsFunc(f, func(t Term) bool { return !finite(t.Factor) })
}

// appendKey adds bytes that only an equal form gives.
func (f form) appendKey(key []byte) []byte {
	key = binary.AppendUvarint(key, uint64(len(f)))
	for _, t := range f {
		key = binary.LittleEndian.AppendUint64(binary.AppendUvarint(key, uint64(t.Register)), math.Float64bits(t.Factor))
	}
	return key
}

func (f form) value(registers []float64) (sum float64) {
	for _, t := range f {
		sum += float64(t.Factor * registers[t.Register])
	}
	return sum
}

// registersOf lists, in order, the registers that any of the forms reads.
func registersOf(forms []form) []int {
	var all []int
	for _, f := range forms {
		for _, t := range f {
			all = append(all, t.Register)
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// commonPart returns the form whose removal from each of the options leaves the fewest terms.
func commonPart(options []form) (common form) {
	factors := make([]float64, len(options))
	for _, r := range registersOf(options) {
		for i, f := range options {
			factors[i] = f.factor(r)
		}
		sharing := func(x float64) (n int) {
			for _, other := range factors {
				if alike(x, other) {
					n++
				}
			}
			return n
		}
		// Taking a term out costs one in the common part, and one in each option that lacked it.
		best, most := 0.0, sharing(0)
		for _, x := range factors {
			if n := sharing(x); n > most {
				best, most = x, n
			}
		}
		if best != 0 {
			common = append(common, Term{r, best})
		}
	}
	return common
}
