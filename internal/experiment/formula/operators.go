package formula

import (
	"math"
	"slices"

	"github.com/expr-lang/expr/ast"

	"picket/internal/suggest"
	"picket/scenario"
)

var (
	// arithmetic also holds the functions of two or more numbers. Each step is a call of its own, so none is fused.
	arithmetic = map[string]func(a, b float64) float64{
		"+":   func(a, b float64) float64 { return a + b },
		"-":   func(a, b float64) float64 { return a - b },
		"*":   func(a, b float64) float64 { return a * b },
		"/":   divide,
		"min": math.Min,
		"max": math.Max,
	}
	comparisons = map[string]func(a, b float64) bool{
		"==": func(a, b float64) bool { return a == b },
		"!=": func(a, b float64) bool { return a != b },
		"<":  func(a, b float64) bool { return a < b },
		"<=": func(a, b float64) bool { return a <= b },
		">":  func(a, b float64) bool { return a > b },
		">=": func(a, b float64) bool { return a >= b },
	}
	functions = map[string]func(float64) float64{"abs": math.Abs, "sqrt": math.Sqrt, "floor": math.Floor, "ceil": math.Ceil, "round": math.Round}
)

func divide(a, b float64) float64 {
	if b == 0 {
		return math.NaN()
	}
	return a / b
}

func apply(f func(a, b float64) float64, a, b Formula) Formula {
	return Formula{Value: func(terms []float64) float64 { return f(a.Value(terms), b.Value(terms)) }}
}

func compare(f func(a, b float64) bool, a, b Formula) Formula {
	result := apply(func(a, b float64) float64 {
		if math.IsNaN(a) || math.IsNaN(b) {
			return math.NaN()
		}
		return Truth(f(a, b))
	}, a, b)
	result.YesNo = true
	return result
}

func (c *compiler) choice(test, yes, no Formula) Formula {
	return Formula{YesNo: (yes.YesNo || yes.none) && (no.YesNo || no.none), Value: func(terms []float64) float64 {
		switch test.Value(terms) {
		case 1:
			return yes.Value(terms)
		case 0:
			return no.Value(terms)
		}
		return math.NaN()
	}}
}

func (c *compiler) unary(n *ast.UnaryNode) Formula {
	if f := arithmetic[n.Operator]; f != nil {
		return apply(f, constant(0), c.number(n.Node))
	}
	return compare(comparisons["=="], c.truth(n.Node), constant(0))
}

func (c *compiler) binary(n *ast.BinaryNode) Formula {
	switch n.Operator {
	case "and", "&&":
		return c.choice(c.truth(n.Left), c.truth(n.Right), c.value(&ast.BoolNode{Value: false}))
	case "or", "||":
		return c.choice(c.truth(n.Left), c.value(&ast.BoolNode{Value: true}), c.truth(n.Right))
	case "==", "!=":
		for _, sides := range [][2]ast.Node{{n.Left, n.Right}, {n.Right, n.Left}} {
			// Only a name can be a word, and trying anything deeper would double the work at each level.
			switch sides[0].(type) {
			case *ast.IdentifierNode, *ast.MemberNode:
				if term := (&compiler{terms: c.terms}).value(sides[0]); term.words != nil {
					return compare(comparisons[n.Operator], term, c.word(nameOf(sides[1]), term.words))
				}
			}
		}
	}
	if f := comparisons[n.Operator]; f != nil {
		return compare(f, c.number(n.Left), c.number(n.Right))
	}
	if f := arithmetic[n.Operator]; f != nil {
		return apply(f, c.number(n.Left), c.number(n.Right))
	}
	return c.fault("the operator %s is not supported", n.Operator)
}

func (c *compiler) word(word string, words []string) Formula {
	i := slices.IndexFunc(words, func(w string) bool { return scenario.Fold(w) == scenario.Fold(word) })
	if i < 0 {
		return c.fault("%.60q is unknown%s", word, scenario.DidYouMean(suggest.Closest(word, words), words))
	}
	return constant(float64(i))
}

func (c *compiler) call(name string, arguments []ast.Node) Formula {
	switch one, several := functions[name], arithmetic[name]; {
	case one != nil && len(arguments) == 1:
		x := c.number(arguments[0])
		return Formula{Value: func(terms []float64) float64 { return one(x.Value(terms)) }}
	case one != nil:
		return c.fault("%s takes one number", name)
	case several != nil && len(arguments) >= 2:
		result := c.number(arguments[0])
		for _, argument := range arguments[1:] {
			result = apply(several, result, c.number(argument))
		}
		return result
	case several != nil:
		return c.fault("%s takes two numbers or more", name)
	}
	return c.fault("the only functions are min, max, abs, sqrt, floor, ceil and round, not %.60s", name)
}
