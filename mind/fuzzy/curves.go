package fuzzy

import (
	"math"
	"sort"

	"picket/geo"
)

// curve is a membership function of height 1 that does not fit a spline.
type curve func(x float64) float64

func constant(p []float64) curve { return func(float64) float64 { return p[0] } }

func piShape(p []float64) curve {
	rise, fall := sShape(p), zShape(p[2:])
	return func(x float64) float64 { return rise.at(x) * fall.at(x) }
}

func normal(x, mean, deviation float64) float64 {
	z := (x - mean) / deviation
	return geo.Exp(-z * z / 2)
}

func gaussian(p []float64) curve {
	return func(x float64) float64 { return normal(x, p[0], p[1]) }
}

func gaussianProduct(p []float64) curve {
	return func(x float64) float64 { return normal(min(x, p[0]), p[0], p[1]) * normal(max(x, p[2]), p[2], p[3]) }
}

func bell(p []float64) curve {
	centre, width, slope := p[0], p[1], p[2]
	return func(x float64) float64 { return 1 / (1 + power(math.Abs((x-centre)/width), float64(2*slope))) }
}

// power raises a base that is not negative.
func power(base, exponent float64) float64 {
	switch {
	case base != base:
		return base
	case exponent == 0:
		return 1
	case base == 0:
		return geo.Exp(math.Inf(-1) * exponent)
	}
	return geo.Exp(exponent * geo.Log(min(base, math.MaxFloat64)))
}

func logistic(x, inflection, slope float64) float64 { return 1 / (1 + geo.Exp(-slope*(x-inflection))) }

func sigmoid(p []float64) curve {
	return func(x float64) float64 { return logistic(x, p[0], p[1]) }
}

func sigmoidDifference(p []float64) curve {
	return func(x float64) float64 { return math.Abs(logistic(x, p[0], p[1]) - logistic(x, p[3], p[2])) }
}

func sigmoidProduct(p []float64) curve {
	return func(x float64) float64 { return logistic(x, p[0], p[1]) * logistic(x, p[3], p[2]) }
}

func cosine(p []float64) curve {
	centre, width := p[0], p[1]
	return func(x float64) float64 {
		turns := (x - centre) / width
		if math.Abs(turns) > 0.5 {
			return 0
		}
		_, cos := geo.SinCos(float64(360 * turns))
		return (1 + cos) / 2
	}
}

func concave(p []float64) curve {
	inflection, end := p[0], p[1]
	return func(x float64) float64 {
		if inflection < end && x > end-tolerance || inflection > end && x < end+tolerance {
			return 1
		}
		return (end - inflection) / (end - inflection + (end - x))
	}
}

func spike(p []float64) curve {
	centre, width := p[0], p[1]
	return func(x float64) float64 { return geo.Exp(-math.Abs(10 / width * (x - centre))) }
}

// discrete joins the points x0 y0 x1 y1... with lines, and is level beyond them.
func discrete(p []float64) curve {
	last := len(p) - 2
	return func(x float64) float64 {
		switch {
		case x != x:
			return x
		case x <= p[0]+tolerance:
			return p[1]
		case x >= p[last]-tolerance:
			return p[last+1]
		}
		next := 2 * sort.Search(last/2, func(i int) bool { return p[2*i] >= x })
		x0, y0, x1, y1 := p[next-2], p[next-1], p[next], p[next+1]
		if equal(x, x1) {
			return y1
		}
		return y0 + float64((y1-y0)/(x1-x0)*(x-x0))
	}
}
