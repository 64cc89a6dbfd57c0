package setup

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"

	"picket/geo"
	"picket/scenario"
)

// maxTerms bounds the names, numbers and operators in a condition.
const maxTerms = 500

// compiler turns a condition, as expr parses it, into closures over Facts.
// Names are resolved once, and nothing runs but what is listed here: no
// builtin, clock or loop. A nil value is one whose fault has been reported.
type compiler struct {
	*resolver
	at           scenario.Source
	terms, needs int
	// asPoint means that a place is wanted as it is, even inside a building.
	asksTown, asPoint bool
	// personal is set for an operator's condition, which is about one person and not the run.
	personal bool
}

var keywords = regexp.MustCompile(`(?i)\b(and|or|not|in|true|false)\b`)

// condition returns nil if there is no text, or a fault in it.
func (r *resolver) condition(text *scenario.Text) *Condition {
	return (&compiler{resolver: r}).compile(text)
}

func (c *compiler) compile(text *scenario.Text) *Condition {
	if text == nil || text.Broken {
		return nil
	}
	c.at = text.Source
	if !c.checkNames(text.Value) {
		return nil
	}
	tree, err := parser.Parse(keywords.ReplaceAllStringFunc(text.Value, strings.ToLower))
	if err != nil {
		c.syntaxFault(text.Value, err)
		return nil
	}
	test := c.truth(tree.Node)
	if test == nil {
		return nil
	}
	return &Condition{text.Value, test, c.needs, c.asksTown}
}

func (c *compiler) fault(format string, args ...any) any {
	c.Add(c.at, "in the condition, "+format, args...)
	return nil
}

var (
	dottedName = regexp.MustCompile(`\b(units|places|sides)\.([\pL\pM\pN_]+(?:-[\pL\pM\pN_]+)*)`)
	plainName  = regexp.MustCompile(`^[\pL_][\pL\pN_]*$`)
	timeUnit   = regexp.MustCompile(`\b\d+\s*(s|m|h|sec|min)`)
	oneEquals  = regexp.MustCompile(`[^=<>!]=[^=]`)
)

// checkNames reports names that would be misread as arithmetic.
func (c *compiler) checkNames(text string) (ok bool) {
	ok = true
	for _, match := range dottedName.FindAllStringSubmatch(text, -1) {
		if !plainName.MatchString(match[2]) {
			c.fault("write %s[%q] for a name that is not a plain word", match[1], match[2])
			ok = false
		}
	}
	return ok
}

func (c *compiler) syntaxFault(text string, err error) {
	var problem *file.Error
	switch {
	case oneEquals.MatchString(text):
		c.fault("write == to compare two values, or >= or <=")
	case timeUnit.MatchString(text):
		c.fault("write numbers without units: time is in seconds and distance in metres")
	case errors.As(err, &problem):
		c.fault("character %d cannot be read: %s", problem.From+1, problem.Message)
	default:
		c.fault("%v", err)
	}
}

// value compiles a node into a number, truth, state or position.
func (c *compiler) value(node ast.Node) any {
	if c.terms++; c.terms > maxTerms {
		if c.terms == maxTerms+1 {
			c.fault("there are more than %d terms", maxTerms)
		}
		return nil
	}
	switch node.(type) {
	case *ast.StringNode, *ast.IdentifierNode, *ast.MemberNode, *ast.CallNode, *ast.BuiltinNode:
		if c.personal {
			return c.ownFact(node.String())
		}
	}
	switch n := node.(type) {
	case *ast.IntegerNode:
		return constant(float64(n.Value))
	case *ast.FloatNode:
		return constant(n.Value)
	case *ast.BoolNode:
		return constant(n.Value)
	case *ast.StringNode:
		return c.word(n.Value, missionStates)
	case *ast.IdentifierNode:
		return c.identifier(n.Value)
	case *ast.MemberNode:
		return c.member(n)
	case *ast.CallNode:
		return c.call(n)
	case *ast.UnaryNode:
		return c.unary(n)
	case *ast.BinaryNode:
		return c.binary(n.Operator, n.Left, n.Right)
	case *ast.BuiltinNode:
		return c.unknownFunction(n.Name)
	}
	return c.fault("%.60s is not supported", node)
}

// word compiles a mission's state. others are what else it may have been meant to be.
func (c *compiler) word(word string, others []string) any {
	if folded := scenario.Fold(word); slices.Contains(missionStates, folded) {
		return constant(folded)
	}
	return c.fault("%q is unknown%s", word, scenario.DidYouMean(c.Closest(word, others), others))
}

func (c *compiler) identifier(name string) any {
	switch folded := scenario.Fold(name); {
	case folded == "time":
		return func(f *Facts) float64 { return f.Seconds }
	case folded == "stuck":
		return func(f *Facts) float64 { return float64(f.Stuck) }
	case folded == "hour":
		return hourOfDay(c.out.Start)
	case folded == "civilians":
		return c.fault("civilians needs a field after it, as in civilians.wounded")
	case folded == "units" || folded == "places" || folded == "sides":
		return c.fault("%s needs a name after it, as in %[1]s.NAME", folded)
	case slices.Contains(missionStates, folded):
	case c.units.find(name) >= 0:
		return c.fault("%q is unknown; did you mean units.%[1]s?", name)
	case c.keys.find(name) >= 0:
		return c.fault("%q is unknown; did you mean places.%[1]s?", name)
	}
	return c.word(name, append([]string{"units", "places", "sides", "civilians", "time", "hour", "stuck"}, missionStates...))
}

// member compiles a dotted name, such as places.NAME or units.NAME.FIELD.
func (c *compiler) member(n *ast.MemberNode) any {
	var path []string
	var root ast.Node = n
	for step, ok := n, true; ok; step, ok = root.(*ast.MemberNode) {
		switch name := step.Property.(type) {
		case *ast.StringNode:
			path = slices.Insert(path, 0, name.Value)
		case *ast.IntegerNode:
			path = slices.Insert(path, 0, strconv.Itoa(name.Value))
		default:
			return c.fault("a name in [ ] needs quotes")
		}
		root = step.Node
	}
	switch group := scenario.Fold(root.String()); {
	case group == "units" && len(path) <= 2:
		return c.unitValue(path[0], path[1:])
	case group == "places" && len(path) == 1 && path[0] != "":
		if c.asPoint {
			return c.centreOf(path[0])
		}
		if spot := c.place(&scenario.Place{Source: c.at, Word: path[0]}); spot.ok {
			return constant(spot.Vec)
		}
		return nil
	case group == "sides":
		return c.sideValue(path)
	case group == "civilians":
		return c.civiliansValue(path)
	case group != "units" && group != "places" && c.value(root) == nil:
		return nil
	}
	return c.fault("%.60s is unknown; write units.NAME.FIELD or places.NAME", n)
}

func (c *compiler) unitValue(name string, field []string) any {
	i := c.unitNamed(&scenario.Text{Source: c.at, Value: name})
	c.needs = max(c.needs, i+1)
	var value any = func(f *Facts) geo.Vec { return f.Units[i].At }
	if len(field) > 0 {
		if value = unitField(i, scenario.Fold(field[0])); value == nil {
			return c.fault("a unit has no %q%s", field[0], scenario.DidYouMean(c.Closest(field[0], unitFields), unitFields))
		}
	}
	if i < 0 {
		return nil
	}
	return value
}

func (c *compiler) call(n *ast.CallNode) any {
	switch name := n.Callee.String(); scenario.Fold(name) {
	case "distance":
		return c.distance(n)
	case "risk":
		return c.risk(n.Arguments)
	case "occupancy":
		return c.occupancy(n.Arguments)
	default:
		return c.unknownFunction(name)
	}
}

func (c *compiler) unknownFunction(name string) any {
	return c.fault("the only functions are distance, risk and occupancy, not %.60s", name)
}

func (c *compiler) distance(n *ast.CallNode) any {
	if len(n.Arguments) != 2 {
		return c.fault("distance takes two units or places, as in distance(units.alpha, places.hall)")
	}
	a, b := as[position](c, n.Arguments[0]), as[position](c, n.Arguments[1])
	if a == nil || b == nil {
		return nil
	}
	return func(f *Facts) float64 { return a(f).Dist(b(f)) }
}
