package scenario

import (
	"errors"
	"regexp"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"

	"picket/mind/policy"
)

var (
	effectWord    = regexp.MustCompile(`[\pL_][\pL\pM\pN_]*`)
	loneEquals    = regexp.MustCompile(`[^=<>!]=[^=]`)
	typesetSigns  = strings.NewReplacer("−", "-", "–", "-", "×", "*", "÷", "/", "≤", "<=", "≥", ">=", "≠", "!=")
	decimalCommas = regexp.MustCompile(`\d,\d`)
)

// parseEffect parses text with its names folded. expr only parses: nothing of it runs.
func parseEffect(text string) (*parser.Tree, error) {
	return parser.Parse(effectWord.ReplaceAllStringFunc(typesetSigns.Replace(text), Fold))
}

func isVariableName(name string) bool {
	tree, err := parseEffect(name)
	if err != nil || len([]rune(name)) > MaxName || effectWord.FindString(name) != name {
		return false
	}
	_, ok := tree.Node.(*ast.IdentifierNode)
	return ok
}

// effectReader turns one parsed expression into an effect, and reports its first fault.
type effectReader struct {
	*modelReader
	at    Source
	terms int
}

// givenUp counts a term. The parser shares the b of a < b < c, so a short text can have very many.
func (e *effectReader) givenUp() bool {
	if e.terms++; e.terms > MaxText {
		e.refuse("there are more than %d terms", MaxText)
	}
	return e.at.Broken
}

func (r *modelReader) effect(text Text) *policy.Effect {
	e := effectReader{modelReader: r, at: text.Source}
	tree, err := parseEffect(text.Value)
	var problem *file.Error
	switch {
	case err == nil:
		effect := e.number(tree.Node)
		if !effect.Finite() {
			e.refuse("a number is too large")
		}
		return effect
	case loneEquals.MatchString(text.Value):
		return e.refuse("write only the new value, and == to compare two values")
	case decimalCommas.MatchString(text.Value) && !strings.Contains(text.Value, "("):
		return e.refuse("write decimals with a point, not a comma")
	case errors.As(err, &problem):
		return e.refuse("character %d cannot be read: %s", problem.From+1, problem.Message)
	}
	return e.refuse("%v", err)
}

// refuse returns a stand-in for what could not be read.
func (e *effectReader) refuse(format string, args ...any) *policy.Effect {
	if !e.at.Broken {
		e.Add(e.at, "in the effect, "+format, args...)
	}
	e.at.Broken = true
	return policy.Constant(1)
}

func (e *effectReader) number(node ast.Node) *policy.Effect {
	if e.givenUp() {
		return policy.Constant(1)
	}
	switch n := node.(type) {
	case *ast.IntegerNode:
		return policy.Constant(float64(n.Value))
	case *ast.FloatNode:
		return policy.Constant(n.Value)
	case *ast.IdentifierNode:
		v, known := e.find(e.variables, n.Value, e.at)
		e.at.Broken = e.at.Broken || !known
		return policy.Variable(v)
	case *ast.ConditionalNode:
		return policy.If(e.condition(n.Cond), e.number(n.Exp1), e.number(n.Exp2))
	case *ast.BuiltinNode:
		return e.function(n.Name, n.Arguments)
	case *ast.CallNode:
		return e.function(n.Callee.String(), n.Arguments)
	case *ast.UnaryNode:
		if sign, ok := map[string]float64{"-": -1, "+": 1}[n.Operator]; ok {
			return e.number(n.Node).Times(sign)
		}
	case *ast.BinaryNode:
		if result := e.arithmetic(n); result != nil {
			return result
		}
	}
	if e.test(node) != nil {
		return e.refuse("%.60s is a condition, and a number is needed; write CONDITION ? 1 : 0", node)
	}
	return e.refuse("%.60s is not supported", node)
}

// arithmetic returns nil for an operator that gives no number.
func (e *effectReader) arithmetic(n *ast.BinaryNode) *policy.Effect {
	switch n.Operator {
	case "+":
		return e.number(n.Left).Plus(e.number(n.Right))
	case "-":
		return e.number(n.Left).Plus(e.number(n.Right).Times(-1))
	case "*":
		left, right := e.number(n.Left), e.number(n.Right)
		if x, fixed := left.Number(); fixed {
			return right.Times(x)
		} else if x, fixed := right.Number(); fixed {
			return left.Times(x)
		}
		return e.refuse("%.60s is not piecewise linear: one side of * must be a constant", n)
	case "/":
		x, fixed := e.number(n.Right).Number()
		if !fixed {
			return e.refuse("%.60s is not piecewise linear: divide only by a constant", n)
		} else if x == 0 {
			return e.refuse("%.60s divides by zero", n)
		}
		return e.number(n.Left).Times(1 / x)
	case "**", "^", "%":
		return e.refuse("%.60s is not piecewise linear: the arithmetic allowed is + - * /", n)
	}
	return nil
}

func (e *effectReader) function(name string, args []ast.Node) *policy.Effect {
	switch {
	case name == "abs" && len(args) == 1:
		return policy.Abs(e.number(args[0]))
	case (name == "min" || name == "max") && len(args) > 1:
		sign := map[string]float64{"min": -1, "max": 1}[name]
		greatest := e.number(args[0]).Times(sign)
		for _, arg := range args[1:] {
			greatest = policy.Max(greatest, e.number(arg).Times(sign))
		}
		return greatest.Times(sign)
	case name == "abs" || name == "min" || name == "max":
		return e.refuse("abs takes one number, and min and max take two or more")
	case name == "chance":
		return e.refuse("chance() is a condition, and a number is needed; write chance(0.3) ? 1 : 0")
	}
	functions := []string{"chance", "min", "max", "abs"}
	return e.refuse("%.60s() is not a piecewise-linear function%s", name, DidYouMean(e.Closest(name, functions), functions))
}
