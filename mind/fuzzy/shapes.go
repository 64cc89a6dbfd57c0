package fuzzy

import (
	"math"
	"slices"
	"strings"
)

// shape is a kind of input term. It has either a spline or a curve.
type shape struct {
	parameters string
	spline     func(p []float64) spline
	curve      func(p []float64) curve
	// check returns what the parameters lack, if anything.
	check func(p []float64) string
	// unbounded allows infinite parameters.
	unbounded bool
}

var shapes = map[string]shape{
	"Triangle":          {parameters: "left peak right", spline: triangle, check: ascending, unbounded: true},
	"Trapezoid":         {parameters: "bottom-left top-left top-right bottom-right", spline: trapezoid, check: ascending, unbounded: true},
	"Rectangle":         {parameters: "start end", spline: rectangle, check: ascending, unbounded: true},
	"Ramp":              {parameters: "start end", spline: ramp, check: distinct},
	"Binary":            {parameters: "start direction", spline: binary, check: distinct, unbounded: true},
	"SShape":            {parameters: "start end", spline: sShape, check: ascending},
	"ZShape":            {parameters: "start end", spline: zShape, check: ascending},
	"PiShape":           {parameters: "bottom-left top-left top-right bottom-right", curve: piShape, check: ascendingPairs},
	"Gaussian":          {parameters: "mean deviation", curve: gaussian, check: wide(1)},
	"GaussianProduct":   {parameters: "left-mean left-deviation right-mean right-deviation", curve: gaussianProduct, check: wide(1, 3)},
	"Bell":              {parameters: "centre width slope", curve: bell, check: wide(1)},
	"Cosine":            {parameters: "centre width", curve: cosine, check: wide(1)},
	"Spike":             {parameters: "centre width", curve: spike, check: wide(1)},
	"Concave":           {parameters: "inflection end", curve: concave, check: distinct},
	"Sigmoid":           {parameters: "inflection slope", curve: sigmoid},
	"SigmoidDifference": {parameters: "left rising falling right", curve: sigmoidDifference},
	"SigmoidProduct":    {parameters: "left rising falling right", curve: sigmoidProduct},
	"Discrete":          {parameters: "x y x y ...", curve: discrete, check: ascendingPoints},
	"Constant":          {parameters: "value", curve: constant},
}

var (
	shapeNames = names(shapes)
	// termKinds is every kind of term in fuzzylite 6 to 8, supported or not.
	termKinds = append(names(shapes), "Linear", "Function", "Arc", "SemiEllipse")
)

// membership checks the numbers of an input term, and splits off its height.
func (r *report) membership(line int, kind string, numbers []float64) (parameters []float64, height float64) {
	s := shapes[kind]
	wanted := len(strings.Fields(s.parameters))
	if kind == "Discrete" {
		wanted = max(2, len(numbers)&^1)
	}
	height = 1
	if len(numbers) == wanted+1 && kind != "Constant" {
		numbers, height = numbers[:wanted], numbers[wanted]
	}
	switch {
	case len(numbers) != wanted && kind == "Constant":
		r.fault(line, "Constant takes one number, not %d", len(numbers))
	case len(numbers) != wanted:
		r.fault(line, "%s takes %d numbers (%s) and an optional height, not %d", kind, wanted, s.parameters, len(numbers))
	case !finite(height) || height < 0:
		r.fault(line, "the height of a %s must be 0 or more, not %v", kind, height)
	case slices.ContainsFunc(numbers, math.IsNaN):
		r.fault(line, "%s cannot take nan", kind)
	case !s.unbounded && !finite(numbers...):
		r.fault(line, "%s cannot take inf", kind)
	case s.check != nil && s.check(numbers) != "":
		r.fault(line, "%s (%s) needs %s", kind, s.parameters, s.check(numbers))
	default:
		return numbers, height
	}
	return nil, 0
}

func need(met bool, requirement string) string {
	if met {
		return ""
	}
	return requirement
}

func ascending(p []float64) string { return need(slices.IsSorted(p), "its numbers in ascending order") }

func distinct(p []float64) string { return need(p[0] != p[1], "two different numbers") }

func ascendingPairs(p []float64) string {
	return need(p[0] <= p[1] && p[2] <= p[3], "each pair of numbers in ascending order")
}

func ascendingPoints(p []float64) string {
	for i := 2; i < len(p); i += 2 {
		if p[i] < p[i-2] {
			return "its points in ascending order of x"
		}
	}
	return ""
}

func wide(widths ...int) func([]float64) string {
	return func(p []float64) string {
		return need(!slices.ContainsFunc(widths, func(i int) bool { return p[i] <= 0 }), "a width or deviation above 0")
	}
}
