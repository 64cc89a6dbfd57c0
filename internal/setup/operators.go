package setup

import (
	"github.com/expr-lang/expr/ast"

	"picket/scenario"
)

// as compiles a node that must be of type T. It returns nil after a fault.
func as[T number | truth | state | position](c *compiler, node ast.Node) T {
	value := c.value(node)
	typed, ok := value.(T)
	if !ok && value != nil {
		c.fault("%.60s is %s, where %s is needed", node, typeName(value), typeName(typed))
	}
	return typed
}

// truth compiles a test. On its own, stuck asks whether anyone is.
func (c *compiler) truth(node ast.Node) truth {
	if name, ok := node.(*ast.IdentifierNode); ok && !c.personal && scenario.Fold(name.Value) == "stuck" {
		return func(f *Facts) bool { return f.Stuck > 0 }
	}
	return as[truth](c, node)
}

func (c *compiler) unary(n *ast.UnaryNode) any {
	if n.Operator == "-" || n.Operator == "+" {
		return c.binary(n.Operator, &ast.IntegerNode{}, n.Node)
	}
	if test := c.truth(n.Node); test != nil {
		return func(f *Facts) bool { return !test(f) }
	}
	return nil
}

func (c *compiler) binary(operator string, left, right ast.Node) any {
	switch operator {
	case "and", "&&", "or", "||":
		a, b := c.truth(left), c.truth(right)
		if a == nil || b == nil {
			return nil
		}
		if operator == "and" || operator == "&&" {
			return func(f *Facts) bool { return a(f) && b(f) }
		}
		return func(f *Facts) bool { return a(f) || b(f) }
	case "==", "!=":
		return c.equality(left, right, operator == "==")
	case "in":
		return c.among(left, right)
	case "+", "-", "*", "/", "<", "<=", ">", ">=":
		if a, b := as[number](c, left), as[number](c, right); a != nil && b != nil {
			return arithmetic(operator, a, b)
		}
		return nil
	}
	return c.fault("the operator %s is not supported", operator)
}

func arithmetic(operator string, a, b number) any {
	switch operator {
	case "+":
		return func(f *Facts) float64 { return a(f) + b(f) }
	case "-":
		return func(f *Facts) float64 { return a(f) - b(f) }
	case "*":
		return func(f *Facts) float64 { return float64(a(f) * b(f)) }
	case "/":
		return func(f *Facts) float64 { return a(f) / b(f) }
	case "<":
		return func(f *Facts) bool { return a(f) < b(f) }
	case "<=":
		return func(f *Facts) bool { return a(f) <= b(f) }
	case ">":
		return func(f *Facts) bool { return a(f) > b(f) }
	}
	return func(f *Facts) bool { return a(f) >= b(f) }
}

func (c *compiler) equality(left, right ast.Node, wanted bool) any {
	switch a := c.value(left).(type) {
	case number:
		return equal(a, as[number](c, right), wanted)
	case truth:
		return equal(a, as[truth](c, right), wanted)
	case state:
		return equal(a, as[state](c, right), wanted)
	case position:
		return c.fault("%.60s cannot be compared; use one of its fields, or distance", left)
	}
	c.value(right)
	return nil
}

func equal[T comparable](a, b func(*Facts) T, wanted bool) any {
	if b == nil {
		return nil
	}
	return func(f *Facts) bool { return (a(f) == b(f)) == wanted }
}

// among compiles "x in [a, b]" as "x == a or x == b".
func (c *compiler) among(left, right ast.Node) any {
	list, ok := right.(*ast.ArrayNode)
	if !ok {
		return c.fault("in needs a list, such as [done, failed]")
	}
	var test ast.Node = &ast.BoolNode{}
	for _, item := range list.Nodes {
		test = &ast.BinaryNode{Operator: "or", Left: test, Right: &ast.BinaryNode{Operator: "==", Left: left, Right: item}}
	}
	return c.value(test)
}
