// Package formula compiles the expressions that define a study's own measures.
// Nothing runs but what is listed here, and every machine computes the same.
package formula

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"

	"picket/internal/suggest"
	"picket/scenario"
)

// Term is a name that a formula may use.
type Term struct {
	Name  string
	YesNo bool
	// Words, if there are any, are what its values stand for.
	Words []string
}

// Formula is a compiled expression.
type Formula struct {
	// Value takes the values of the terms, in their order. Yes is 1, no is 0,
	// and NaN is no value, which spreads to whatever is computed from it.
	Value func(terms []float64) float64
	YesNo bool

	// words is set for a term that has them, which can only be compared.
	words []string
	none  bool
}

// Truth returns 1 for yes and 0 for no.
func Truth(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}

var (
	keywords  = regexp.MustCompile(`(?i)\b(and|or|not|true|false)\b`)
	oneEquals = regexp.MustCompile(`[^=<>!]=[^=]`)
)

// Compile checks an expression and resolves its names.
func Compile(text string, terms []Term) (Formula, error) {
	tree, err := parser.Parse(keywords.ReplaceAllStringFunc(text, strings.ToLower))
	if problem, located := errors.AsType[*file.Error](err); located {
		if oneEquals.MatchString(text) {
			return Formula{}, errors.New("write == to compare two values, or >= or <=")
		}
		return Formula{}, fmt.Errorf("character %d cannot be read: %s", problem.From+1, problem.Message)
	} else if err != nil {
		return Formula{}, err
	}
	c := compiler{terms: terms}
	f := c.number(tree.Node)
	return f, c.err
}

// compiler keeps the first fault, and goes on with a stand-in for the faulty part.
type compiler struct {
	terms []Term
	err   error
}

func constant(x float64) Formula { return Formula{Value: func([]float64) float64 { return x }} }

func (c *compiler) fault(format string, args ...any) Formula {
	if c.err == nil {
		c.err = fmt.Errorf(format, args...)
	}
	return constant(0)
}

// number compiles a node that must be a number, or a yes or no, which counts as 1 or 0.
func (c *compiler) number(node ast.Node) Formula {
	f := c.value(node)
	if f.words != nil {
		return c.fault("%.60s is a word, so it can only be compared, as in %.60[1]s == %q", node, f.words[len(f.words)/2])
	}
	return f
}

func (c *compiler) truth(node ast.Node) Formula {
	f := c.number(node)
	if !f.YesNo {
		return c.fault("%.60s is a number, where true or false is needed", node)
	}
	return f
}

func (c *compiler) value(node ast.Node) Formula {
	switch n := node.(type) {
	case *ast.IntegerNode:
		return constant(float64(n.Value))
	case *ast.FloatNode:
		return constant(n.Value)
	case *ast.BoolNode:
		return Formula{Value: constant(Truth(n.Value)).Value, YesNo: true}
	case *ast.IdentifierNode, *ast.MemberNode:
		return c.term(nameOf(n))
	case *ast.UnaryNode:
		return c.unary(n)
	case *ast.BinaryNode:
		return c.binary(n)
	case *ast.ConditionalNode:
		return c.choice(c.truth(n.Cond), c.number(n.Exp1), c.number(n.Exp2))
	case *ast.BuiltinNode:
		return c.call(n.Name, n.Arguments)
	case *ast.CallNode:
		return c.call(scenario.Fold(n.Callee.String()), n.Arguments)
	}
	return c.fault("%.60s is not supported", node)
}

// nameOf returns units.a b.dead for units["a b"].dead, and a word's or a number's own text.
func nameOf(node ast.Node) string {
	switch n := node.(type) {
	case *ast.StringNode:
		return n.Value
	case *ast.IntegerNode:
		return strconv.Itoa(n.Value)
	case *ast.MemberNode:
		return nameOf(n.Node) + "." + nameOf(n.Property)
	}
	return node.String()
}

var brackets = strings.NewReplacer("[", ".", "]", "")

func (c *compiler) term(name string) Formula {
	folded, names := scenario.Fold(name), make([]string, len(c.terms))
	if folded == "none" {
		return Formula{Value: constant(math.NaN()).Value, none: true}
	}
	hint := ""
	for i, term := range c.terms {
		known := scenario.Fold(brackets.Replace(term.Name))
		if names[i] = term.Name; known == folded {
			return Formula{Value: func(terms []float64) float64 { return terms[i] }, YesNo: term.YesNo, words: term.Words}
		}
		if strings.HasPrefix(known, folded+"-") {
			hint = `; write a name that is not a plain word in brackets, as in units["1st-team"].dead`
		}
	}
	if hint == "" {
		hint = scenario.DidYouMean(suggest.Closest(name, names), nil)
	}
	return c.fault("%.60q is not a field of the summary, a factor or an earlier measure%s", name, hint)
}
