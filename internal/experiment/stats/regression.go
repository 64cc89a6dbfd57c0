package stats

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
)

// Regression is a second-order model of a measure. It is logistic for a proportion, with coefficients in log odds.
type Regression struct {
	// Coefficients start with the constant. A numeric factor is scaled to run from -1 to 1, and a level is set against the mean of all levels.
	Coefficients []Coefficient
	// Aliased names the factors that were left out, because the design cannot tell them from the others.
	Aliased []string
	// Tried is how many squares and products competed for a place, or 0 if there was room for them all.
	Tried int
	// Spare is the number of points less the number of coefficients. With none, the model fits whatever happened.
	Spare int
	// Fitted is the model's mean for each of Analysis.Points.
	Fitted []float64
	// R2 is the share of the variance among the points' means that the model explains.
	// Predictive is the same with each point left out in turn, or NaN if some point cannot be.
	R2, Predictive float64
	// Miss is the standard deviation of the points' means about the model, and Chance what it would be from their runs' scatter alone.
	Miss, Chance float64
	// Separated counts a proportion's points whose runs all went one way.
	Separated int
}

// Coefficient is one column's in a regression.
type Coefficient struct {
	Name string
	Estimate
}

func (a *analyst) regression() *Regression {
	m := a.model
	r := &Regression{Aliased: m.aliased, Tried: m.tried, Spare: m.spare(), Fitted: m.fitted}
	family, doubts := m.tried, a.ofModel
	if a.binary {
		doubts = append(uncertainty{m.binomial}, doubts...)
	}
	for _, t := range m.terms {
		for column := range m.design.width(t) {
			i, unit := len(r.Coefficients), make([]float64, len(m.beta))
			unit[i] = 1
			e := doubts.estimate(m.along(significant(m.beta[i], a.noise), unit), 1)
			r.Coefficients = append(r.Coefficients, Coefficient{m.design.name(t, column), e})
			if len(t) == 1 {
				family++
			}
		}
	}
	holm(r.Coefficients[1:], family, func(c *Coefficient) *Estimate { return &c.Estimate })

	points := float64(len(a.cells))
	total, missed := stat.PopVariance(a.means, nil)*points, math.Pow(floats.Distance(a.means, m.fitted, 2), 2)
	r.R2, r.Predictive = 1-missed/total, 1-floats.Dot(m.leftOut, m.leftOut)/total
	r.Miss = significant(m.miss, a.noise)
	for i, c := range a.cells {
		r.Chance += c.sd * c.sd / c.n() / points
		if m.alone(i) {
			r.Predictive = math.NaN()
		}
		if a.binary && c.sd == 0 {
			r.Separated++
		}
	}
	r.Chance = math.Sqrt(r.Chance)
	if math.Sqrt(total/points) <= a.noise {
		r.R2, r.Predictive = math.NaN(), math.NaN()
	}
	return r
}
