package stats

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// model is a regression on the cells' means: by least squares, in which each point counts alike, or logistic for a proportion.
type model struct {
	*selection
	sample *sample
	x      *mat.Dense
	beta   []float64
	// influence has a row for each cell: how each coefficient moves with its mean.
	influence        *mat.Dense
	fitted, leverage []float64
	// leftOut is by how much the model would miss each cell's mean, had it been fitted without it.
	leftOut []float64
	// miss is the standard deviation of the means about the model.
	miss float64
}

// spare is the degrees of freedom that are left among the points.
func (m *model) spare() int { return m.design.Points - len(m.beta) }

// fit returns nil if the equations are too ill-conditioned to solve.
func fit(d Design, s *sample, maySaturate bool) *model {
	// Points must be left over to judge the fit by. A proportion needs more, since those near 0 or 1 say little.
	response, pointsPerColumn := s.means, 3
	if s.binary {
		response, pointsPerColumn = empiricalLogits(s), 10
	}
	if maySaturate {
		pointsPerColumn = 0
	}
	m := &model{selection: choose(d, response, pointsPerColumn), sample: s}
	m.x = mat.NewDense(d.Points, len(m.basis), nil)
	m.beta, m.fitted, m.leverage = make([]float64, len(m.basis)), make([]float64, d.Points), make([]float64, d.Points)
	m.basis = nil
	for p := range d.Points {
		m.row(m.x.RawRowView(p), p)
	}
	solve := m.leastSquares
	if s.binary {
		solve = m.firth
	}
	if !solve() {
		return nil
	}
	m.leaveOut()
	return m
}

// row fills in the model's columns at a point.
func (m *model) row(into []float64, point int, holds ...held) {
	into = into[:0]
	for _, t := range m.terms {
		for column := range m.design.width(t) {
			into = append(into, m.design.value(t, column, point, holds...))
		}
	}
}

// predict returns the mean that the model gives a row, and its slope against the row's weighted sum.
func (m *model) predict(row []float64) (mean, slope float64) {
	sum := floats.Dot(row, m.beta)
	if !m.sample.binary {
		return sum, 1
	}
	mean = 1 / (1 + math.Exp(-sum))
	return mean, mean * (1 - mean)
}

// weight is how much a cell counts in the fit.
func (m *model) weight(cell int) float64 {
	if m.sample.binary {
		return m.sample.cells[cell].n()
	}
	return 1
}

// linearise works out the fitted values, influence and leverage at the present coefficients.
// It returns the logarithm of the information's determinant, or false if that is singular.
func (m *model) linearise() (logDet float64, ok bool) {
	scaled, slopes := mat.DenseCopyOf(m.x), make([]float64, len(m.fitted))
	for p := range m.fitted {
		m.fitted[p], slopes[p] = m.predict(m.x.RawRowView(p))
		floats.Scale(math.Sqrt(m.weight(p)*slopes[p]), scaled.RawRowView(p))
	}
	var information, inverse mat.SymDense
	var factors mat.Cholesky
	information.SymOuterK(1, scaled.T())
	if !factors.Factorize(&information) || factors.InverseTo(&inverse) != nil {
		return 0, false
	}
	scaled.Mul(m.x, mat.DenseCopyOf(&inverse))
	m.influence = scaled
	for p := range m.fitted {
		floats.Scale(m.weight(p), m.influence.RawRowView(p))
		m.leverage[p] = slopes[p] * floats.Dot(m.influence.RawRowView(p), m.x.RawRowView(p))
	}
	return factors.LogDet(), true
}

func (m *model) leastSquares() bool {
	if _, ok := m.linearise(); !ok {
		return false
	}
	// The second pass takes out the rounding of the first, which matters when factors are closely correlated.
	for range 2 {
		for p, mean := range m.sample.means {
			floats.AddScaled(m.beta, mean-m.fitted[p], m.influence.RawRowView(p))
		}
		for p := range m.fitted {
			m.fitted[p], _ = m.predict(m.x.RawRowView(p))
		}
	}
	return true
}

// alone reports whether a cell alone decides some coefficient, so that the model cannot miss it.
func (m *model) alone(cell int) bool { return m.leverage[cell] > 1-1e-6 }

func (m *model) leaveOut() {
	m.leftOut = floats.SubTo(make([]float64, len(m.fitted)), m.sample.means, m.fitted)
	m.miss = floats.Norm(m.leftOut, 2) / math.Sqrt(float64(max(m.spare(), 1)))
	for p := range m.leftOut {
		if m.leftOut[p] /= 1 - m.leverage[p]; m.alone(p) {
			m.leftOut[p] = m.miss
		} else if mean := m.sample.means[p]; m.sample.binary {
			// No prediction of a share lies outside 0 to 1.
			m.leftOut[p] = min(max(m.leftOut[p], mean-1), mean)
		}
	}
}

// along is the quantity with this value and this gradient against the coefficients.
func (m *model) along(value float64, gradient []float64) quantity {
	weights := make([]float64, len(m.fitted))
	for p := range weights {
		weights[p] = floats.Dot(m.influence.RawRowView(p), gradient)
	}
	return quantity{value, weights}
}

// margin is the model's mean over the design with some factors held. Of a large design it takes an even sample.
func (m *model) margin(holds ...held) quantity {
	const mostPoints = 257
	count := min(m.design.Points, mostPoints)
	value, row, gradient := 0.0, make([]float64, len(m.beta)), make([]float64, len(m.beta))
	for i := range count {
		point := i
		if count < m.design.Points {
			// Steps of the golden ratio fall in with no pattern in the order of the points.
			_, share := math.Modf(float64(i) * math.Phi)
			point = int(share * float64(m.design.Points))
		}
		m.row(row, point, holds...)
		mean, slope := m.predict(row)
		value += mean / float64(count)
		floats.AddScaled(gradient, slope/float64(count), row)
	}
	return m.along(value, gradient)
}
