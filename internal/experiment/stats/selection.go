package stats

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"
)

// These bound the time and memory of one measure's model, whatever the design.
const (
	mostColumns = 400
	// mostWork bounds points times columns squared, beyond the factors' own terms.
	mostWork = 2e8
	// mostCells bounds points times columns, for a model and for the terms that are tried for it.
	mostCells = 4_000_000
)

// basis is orthonormal columns that span the terms chosen so far.
type basis [][]float64

// remove takes from some columns all that the basis can explain.
func (b basis) remove(columns ...[]float64) {
	for _, column := range columns {
		for _, unit := range b {
			floats.AddScaled(column, -floats.Dot(unit, column), unit)
		}
	}
}

// orthonormal turns columns into a basis, in place. It is nil if one of them adds next to nothing to the others.
func orthonormal(columns [][]float64) basis {
	const least = 1e-4
	for i, column := range columns {
		basis(columns[:i]).remove(column)
		length := floats.Norm(column, 2)
		if length < least*math.Sqrt(float64(len(column))) {
			return nil
		}
		floats.Scale(1/length, column)
	}
	return columns
}

// selection is the terms of a model.
type selection struct {
	design Design
	terms  []term
	basis  basis
	// aliased names the factors that the design cannot tell from others, or has too few points for.
	aliased []string
	// tried counts the columns of second order that competed for a place, and is 0 if there was room for all.
	tried int
}

func (s *selection) has(factors ...int) bool {
	return slices.ContainsFunc(s.terms, func(t term) bool { return t.is(factors...) })
}

// add takes a term if it says something new, and returns what that added to the basis.
func (s *selection) add(t term) basis {
	if width := len(s.basis) + s.design.width(t); width > min(s.design.Points, mostColumns, mostCells/s.design.Points) {
		return nil
	}
	columns := s.design.columns(t)
	s.basis.remove(columns...)
	added := orthonormal(columns)
	if added != nil {
		s.terms, s.basis = append(s.terms, t), append(s.basis, added...)
	}
	return added
}

// choose takes every factor, and then every square and product if there is room, or else those that the response calls for.
// There is room if that leaves so many points for each column.
func choose(d Design, response []float64, pointsPerColumn int) *selection {
	s := &selection{design: d}
	s.add(term{})
	factors := make([]int, len(d.Factors))
	for f := range factors {
		factors[f] = f
	}
	// A column that only labels the points would hide every other factor, so the widest come last.
	slices.SortStableFunc(factors, func(f, g int) int { return cmp.Compare(d.Factors[f].width(), d.Factors[g].width()) })
	factors = slices.DeleteFunc(factors, func(f int) bool {
		if s.add(term{f}) == nil {
			s.aliased = append(s.aliased, d.Factors[f].Name)
			return true
		}
		return false
	})
	slices.Sort(factors)
	slices.SortFunc(s.terms, slices.Compare)

	candidates, wanted := d.secondOrder(factors), 0
	for _, t := range candidates {
		wanted += d.width(t)
	}
	room := min(mostColumns, int(math.Sqrt(mostWork/float64(d.Points))))
	if all := len(s.basis) + wanted; all > room || pointsPerColumn*all > d.Points {
		s.tried = wanted
		s.forward(candidates, response, min(room, 2*d.Points/3))
		return s
	}
	for _, t := range candidates {
		s.add(t)
	}
	return s
}

// forward adds the best candidate for as long as its F test passes, at a level that allows for how many there are.
func (s *selection) forward(candidates []term, response []float64, room int) {
	residual, points := slices.Clone(response), s.design.Points
	s.basis.remove(residual)
	unexplained, cells := make([][][]float64, len(candidates)), 0
	for i, t := range s.strongestFirst(candidates, response) {
		if width := s.design.width(t); len(s.basis)+width <= room && cells+width*points <= mostCells {
			unexplained[i], cells = s.design.columns(t), cells+width*points
			s.basis.remove(unexplained[i]...)
		}
	}
	for floats.Norm(residual, 2) > rounding*floats.Norm(response, 2) {
		best, bestP, bestF := -1, Alpha/float64(len(candidates)), 0.0
		for i, columns := range unexplained {
			if columns == nil || len(s.basis)+len(columns) > room {
				continue
			}
			if f, p := gain(columns, residual, points-len(s.basis)); p < bestP || p == bestP && f > bestF {
				best, bestP, bestF = i, p, f
			}
		}
		if best < 0 {
			return
		}
		added := s.add(candidates[best])
		unexplained[best] = nil
		added.remove(residual)
		for _, columns := range unexplained {
			added.remove(columns...)
		}
	}
}

// strongestFirst sorts candidates by their factors' own effects, so that the likeliest are tried when not all can be.
func (s *selection) strongestFirst(candidates []term, response []float64) []term {
	strength := make([]float64, len(s.design.Factors))
	for _, t := range s.terms[1:] {
		columns := s.design.columns(t)
		s.basis[:1].remove(columns...)
		strength[t[0]], _ = gain(columns, response, s.design.Points)
	}
	slices.SortStableFunc(candidates, func(a, b term) int { return cmp.Compare(strength[b[0]]*strength[b[1]], strength[a[0]]*strength[a[1]]) })
	return candidates
}

// gain is the F test of adding columns to a model with this residual and so many spare degrees of freedom.
func gain(columns [][]float64, residual []float64, spare int) (f, p float64) {
	copies := make([][]float64, len(columns))
	for i := range columns {
		copies[i] = slices.Clone(columns[i])
	}
	explained, total := 0.0, floats.Dot(residual, residual)
	for _, unit := range orthonormal(copies) {
		along := floats.Dot(unit, residual)
		explained += along * along
	}
	used, left := float64(len(columns)), float64(spare-len(columns))
	if explained == 0 || left < 1 {
		return 0, 1
	}
	f = explained / used / (max(total-explained, rounding*total) / left)
	return f, distuv.F{D1: left, D2: used}.CDF(1 / f)
}
