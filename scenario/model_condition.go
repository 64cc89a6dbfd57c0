package scenario

import (
	"github.com/expr-lang/expr/ast"

	"picket/mind/policy"
)

func (e *effectReader) condition(node ast.Node) *policy.Effect {
	if e.givenUp() {
		return policy.Constant(1)
	}
	if test := e.test(node); test != nil {
		return test
	}
	// A fault inside it, such as a misspelt chance(), is the likelier cause.
	e.number(node)
	return e.refuse("%.60s is a number, and a condition is needed, such as a comparison", node)
}

// test returns nil for a node that is no condition.
func (e *effectReader) test(node ast.Node) *policy.Effect {
	switch n := node.(type) {
	case *ast.BoolNode:
		if n.Value {
			return policy.Constant(1)
		}
		return policy.Constant(0)
	case *ast.ConditionalNode:
		return policy.If(e.condition(n.Cond), e.condition(n.Exp1), e.condition(n.Exp2))
	case *ast.UnaryNode:
		if n.Operator == "!" || n.Operator == "not" {
			return policy.Not(e.condition(n.Node))
		}
	case *ast.BinaryNode:
		return e.comparison(n)
	case *ast.CallNode:
		if n.Callee.String() == "chance" {
			return e.chance(n.Arguments)
		}
	}
	return nil
}

func (e *effectReader) comparison(n *ast.BinaryNode) *policy.Effect {
	switch n.Operator {
	case "&&", "and":
		return policy.If(e.condition(n.Left), e.condition(n.Right), policy.Constant(0))
	case "||", "or":
		return policy.If(e.condition(n.Left), policy.Constant(1), e.condition(n.Right))
	case ">":
		return policy.Greater(e.number(n.Left), e.number(n.Right))
	case "<":
		return policy.Greater(e.number(n.Right), e.number(n.Left))
	case "<=":
		return policy.Not(policy.Greater(e.number(n.Left), e.number(n.Right)))
	case ">=":
		return policy.Not(policy.Greater(e.number(n.Right), e.number(n.Left)))
	case "!=":
		return policy.Unequal(e.number(n.Left), e.number(n.Right))
	case "==":
		return policy.Not(policy.Unequal(e.number(n.Left), e.number(n.Right)))
	}
	return nil
}

func (e *effectReader) chance(args []ast.Node) *policy.Effect {
	if len(args) != 1 {
		return e.refuse("chance takes one probability, as in chance(0.3)")
	}
	switch p, fixed := e.number(args[0]).Number(); {
	case !fixed:
		return e.refuse("chance(%.60s) is not piecewise linear: its probability must be a constant", args[0])
	case p >= 0 && p <= 1:
		return policy.Chance(p)
	}
	return e.refuse("the probability in chance(%.60s) must be from 0 to 1", args[0])
}
