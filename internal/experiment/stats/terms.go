package stats

import "slices"

// term is a part of a regression: one factor, the square of a numeric one, or the product of two. It names them by index.
type term []int

func (t term) is(factors ...int) bool { return slices.Equal(t, factors) }

// width is how many columns a factor needs.
func (f *Factor) width() int {
	if f.Numbers != nil {
		return 1
	}
	return len(f.Levels) - 1
}

// code returns one of those columns at a setting. A number is scaled to run from -1 to 1. A category
// has a column for each level but the first, which is 1 there and -1 at the first.
func (f *Factor) code(s setting, column int) float64 {
	switch {
	case f.Numbers != nil:
		low, high := f.Numbers[0], f.Numbers[len(f.Numbers)-1]
		return 2*(s.number-low)/(high-low) - 1
	case s.level == 0:
		return -1
	case s.level == column+1:
		return 1
	}
	return 0
}

func (d Design) width(t term) int {
	width := 1
	for _, f := range t {
		width *= d.Factors[f].width()
	}
	return width
}

// each visits the factors of one of a term's columns, with the column of each that goes into the product.
func (d Design) each(t term, column int, visit func(factor, column int)) {
	for _, f := range t {
		width := d.Factors[f].width()
		visit(f, column%width)
		column /= width
	}
}

// held is a factor that is set to one value, whatever the design gave it.
type held struct {
	factor int
	setting
}

// value returns one column of a term at a point.
func (d Design) value(t term, column, point int, holds ...held) float64 {
	product := 1.0
	d.each(t, column, func(factor, column int) {
		f := &d.Factors[factor]
		s := f.setting(f.At[point])
		for _, h := range holds {
			if h.factor == factor {
				s = h.setting
			}
		}
		product *= f.code(s, column)
	})
	return product
}

func (d Design) columns(t term) [][]float64 {
	columns := make([][]float64, d.width(t))
	for c := range columns {
		columns[c] = make([]float64, d.Points)
		for p := range columns[c] {
			columns[c][p] = d.value(t, c, p)
		}
	}
	return columns
}

// name is that of one column of a term.
func (d Design) name(t term, column int) string {
	var parts []string
	d.each(t, column, func(factor, column int) {
		f := &d.Factors[factor]
		if parts = append(parts, f.Name); f.Numbers == nil {
			parts[len(parts)-1] += " = " + f.Levels[column+1]
		}
	})
	switch {
	case len(t) == 0:
		return "constant"
	case len(t) == 1:
		return parts[0]
	case t[0] == t[1]:
		return parts[0] + ", squared"
	}
	return parts[0] + " × " + parts[1]
}

// secondOrder lists the squares and products that some factors' own terms allow.
func (d Design) secondOrder(factors []int) (terms []term) {
	for _, f := range factors {
		if len(d.Factors[f].Numbers) > 2 {
			terms = append(terms, term{f, f})
		}
	}
	for i, f := range factors {
		for _, g := range factors[i+1:] {
			terms = append(terms, term{f, g})
		}
	}
	return terms
}
