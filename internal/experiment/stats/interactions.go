package stats

import "math"

// Interaction is how far one factor's effect depends on another's level: the greatest difference between two differences.
type Interaction struct {
	// Along is the factor whose effect changes, and By the one that changes it.
	Along, By Side
	// Means has a row for each level of By, and in it the mean at each level of Along.
	Means [][]float64
	Estimate
}

// Side is one factor of an interaction.
type Side struct {
	Factor string
	Labels []string
	// Numbers are the levels of a numeric factor.
	Numbers []float64
	// From and To index the two levels that are compared.
	From, To int
}

// Change returns the effect of going from one of Along's two levels to the other, at a level of By.
func (i Interaction) Change(by int) float64 {
	return i.Means[by][i.Along.To] - i.Means[by][i.Along.From]
}

func (a *analyst) interactions() (all []Interaction) {
	factors := a.design.Factors
	for f := range factors {
		for g := f + 1; g < len(factors); g++ {
			r, ok := a.read(f, g)
			if !ok {
				continue
			}
			// The factor with fewer levels makes the lines of a chart.
			along, by := f, g
			if len(factors[f].settings(r.most)) < len(factors[g].settings(r.most)) {
				along, by = g, f
			}
			if len(factors[along].settings(r.most)) <= mostLevels {
				all = append(all, a.interaction(r, along, by))
			}
		}
	}
	rank(all, pairs(len(factors)), func(i *Interaction) *Estimate { return &i.Estimate })
	return all
}

func side(f *Factor, settings []setting) Side {
	s := Side{Factor: f.Name}
	for _, setting := range settings {
		if s.Labels = append(s.Labels, setting.label); f.Numbers != nil {
			s.Numbers = append(s.Numbers, setting.number)
		}
	}
	return s
}

func (a *analyst) interaction(r reading, along, by int) Interaction {
	f, g := &a.design.Factors[along], &a.design.Factors[by]
	columns, rows := f.settings(r.most), g.settings(r.most)
	at := func(row, column int) quantity { return r.mean(held{by, rows[row]}, held{along, columns[column]}) }
	i := Interaction{Along: side(f, columns), By: side(g, rows), Means: make([][]float64, len(rows))}
	for row := range rows {
		for column := range columns {
			i.Means[row] = append(i.Means[row], at(row, column).value)
		}
	}
	greatest, gaps := math.Inf(-1), make([]float64, len(columns))
	for first := range rows {
		for second := first + 1; second < len(rows); second++ {
			for column := range gaps {
				gaps[column] = i.Means[second][column] - i.Means[first][column]
			}
			if from, to := extremes(gaps); math.Abs(gaps[to]-gaps[from]) > greatest {
				greatest, i.By.From, i.By.To, i.Along.From, i.Along.To = math.Abs(gaps[to]-gaps[from]), first, second, from, to
			}
		}
	}
	effect := func(row int) quantity { return at(row, i.Along.To).minus(at(row, i.Along.From)) }
	i.Estimate = a.change(r.uncertainty, effect(i.By.To).minus(effect(i.By.From)), pairs(len(rows))*pairs(len(columns)))
	return i
}
