package fuzzy

import "math"

type (
	norm  func(a, b float64) float64
	hedge func(x float64) float64
)

// tNorms are the meanings of "and".
var tNorms = map[string]norm{
	"Minimum":           lesser,
	"AlgebraicProduct":  func(a, b float64) float64 { return a * b },
	"BoundedDifference": func(a, b float64) float64 { return greater(0, a+b-1) },
	"DrasticProduct":    func(a, b float64) float64 { return either(equal(greater(a, b), 1), lesser(a, b), 0) },
	"EinsteinProduct":   func(a, b float64) float64 { return a * b / (2 - algebraicSum(a, b)) },
	"HamacherProduct":   func(a, b float64) float64 { return either(equal(a+b, 0), 0, a*b/algebraicSum(a, b)) },
	"NilpotentMinimum":  func(a, b float64) float64 { return either(a+b >= 1+tolerance, lesser(a, b), 0) },
}

// sNorms are the meanings of "or".
var sNorms = map[string]norm{
	"Maximum":          greater,
	"AlgebraicSum":     algebraicSum,
	"BoundedSum":       func(a, b float64) float64 { return lesser(1, a+b) },
	"DrasticSum":       func(a, b float64) float64 { return either(equal(lesser(a, b), 0), greater(a, b), 1) },
	"EinsteinSum":      func(a, b float64) float64 { return (a + b) / (1 + float64(a*b)) },
	"HamacherSum":      hamacherSum,
	"NilpotentMaximum": func(a, b float64) float64 { return either(a+b <= 1-tolerance, greater(a, b), 1) },
	"NormalizedSum":    func(a, b float64) float64 { return (a + b) / greater(1, a+b) },
	"UnboundedSum":     func(a, b float64) float64 { return a + b },
}

var hedges = map[string]hedge{
	"any":       func(float64) float64 { return 1 },
	"not":       func(x float64) float64 { return 1 - x },
	"very":      func(x float64) float64 { return x * x },
	"somewhat":  math.Sqrt,
	"extremely": extremely,
	"seldom":    seldom,
}

func algebraicSum(a, b float64) float64 { return a + b - float64(a*b) }

func hamacherSum(a, b float64) float64 {
	product := float64(a * b)
	return either(equal(product, 1), 1, (a+b-float64(2*product))/(1-product))
}

func extremely(x float64) float64 { return either(x <= 0.5, 2*x*x, 1-float64(2*(1-x)*(1-x))) }

func seldom(x float64) float64 { return either(x <= 0.5, math.Sqrt(x/2), 1-math.Sqrt((1-x)/2)) }

// lesser and greater pass over a NaN, as fuzzylite's do.
func lesser(a, b float64) float64  { return either(a != a, b, either(b != b, a, min(a, b))) }
func greater(a, b float64) float64 { return either(a != a, b, either(b != b, a, max(a, b))) }

func equal(a, b float64) bool { return math.Abs(a-b) < tolerance }

func either(condition bool, yes, no float64) float64 {
	if condition {
		return yes
	}
	return no
}
