package setup

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/expr-lang/expr/ast"

	"picket/scenario"
)

// occupancyRadius is the metres within which occupancy counts, unless it is told otherwise.
const occupancyRadius = 100.0

var (
	sideFields      = []string{"attitude", "resources", "information"}
	civiliansFields = []string{"count", "wounded", "dead", "mean", "doing"}
)

func hourOfDay(start time.Time) number {
	const day = 24 * time.Hour
	first := start.Sub(start.Truncate(day)).Seconds()
	return func(f *Facts) float64 { return math.Mod(first+f.Seconds, day.Seconds()) / 3600 }
}

// ofTown returns a value that only a town can give.
func (c *compiler) ofTown(term string, value number) any {
	if !c.peopled {
		return c.fault("%s needs civilians, and this scenario has none", term)
	}
	c.asksTown = true
	return value
}

// where compiles the argument of risk or occupancy. It can only be a unit or a place, so a bare name will do.
func (c *compiler) where(node ast.Node) position {
	var value any
	switch n := node.(type) {
	case *ast.IdentifierNode:
		value = c.centreOf(n.Value)
	case *ast.StringNode:
		value = c.centreOf(n.Value)
	default:
		c.asPoint = true
		value = as[position](c, node)
		c.asPoint = false
	}
	at, _ := value.(position)
	return at
}

func (c *compiler) centreOf(name string) any {
	if name == "" {
		return c.fault("a place's name cannot be empty")
	}
	if at, ok := c.centre(&scenario.Place{Source: c.at, Word: name}); ok {
		return constant(at)
	}
	return nil
}

func (c *compiler) risk(arguments []ast.Node) any {
	if len(arguments) != 1 {
		return c.fault("risk takes one place, as in risk(hall)")
	}
	at := c.where(arguments[0])
	if at == nil {
		return nil
	}
	return c.ofTown("risk", func(f *Facts) float64 { return f.Town.Risk(at(f)) })
}

func (c *compiler) occupancy(arguments []ast.Node) any {
	if len(arguments) == 0 || len(arguments) > 2 {
		return c.fault("occupancy takes a place and perhaps a distance, as in occupancy(hall, 200)")
	}
	at, radius := c.where(arguments[0]), constant(occupancyRadius)
	if len(arguments) == 2 {
		radius = as[number](c, arguments[1])
	}
	if at == nil || radius == nil {
		return nil
	}
	return c.ofTown("occupancy", func(f *Facts) float64 {
		if metres := radius(f); metres >= 0 {
			return float64(f.Town.Occupancy(at(f), min(metres, everywhere)))
		}
		return 0
	})
}

// sideValue compiles the NAME.FIELD that follows sides.
func (c *compiler) sideValue(path []string) any {
	if len(path) != 2 {
		return c.fault("a side needs one field, as in sides.%s.attitude", path[0])
	}
	side := c.sideNamed(c.at, path[0])
	field := slices.Index(sideFields, scenario.Fold(path[1]))
	if field < 0 {
		return c.fault("a side has no %q%s", path[1], scenario.DidYouMean(c.Closest(path[1], sideFields), sideFields))
	}
	ask := []func(TownFacts, int) float64{TownFacts.Attitude, TownFacts.Resources, TownFacts.Information}[field]
	return c.ofTown("a side's "+sideFields[field], func(f *Facts) float64 { return ask(f.Town, side) })
}

// civiliansValue compiles what follows civilians.
func (c *compiler) civiliansValue(path []string) any {
	field := scenario.Fold(path[0])
	term, named := "civilians."+field, field == "mean" || field == "doing"
	switch {
	case !slices.Contains(civiliansFields, field):
		return c.fault("civilians have no %q%s", path[0], scenario.DidYouMean(c.Closest(path[0], civiliansFields), civiliansFields))
	case named && len(path) != 2:
		return c.fault("%s needs one name after it, as in civilians.mean.wealth or civilians.doing.work", term)
	case !named && len(path) != 1:
		return c.fault("%s is a number, with nothing inside it", term)
	case !c.peopled || c.life == nil:
		return c.ofTown(term, constant(0.0))
	}
	switch field {
	case "wounded":
		return c.ofTown(term, func(f *Facts) float64 { return float64(f.Town.Wounded()) })
	case "dead":
		return c.ofTown(term, func(f *Facts) float64 { return float64(f.Town.Dead()) })
	case "mean":
		variable := c.ownVariable(c.at, path[1])
		return c.ofTown(term, func(f *Facts) float64 { return f.Town.Mean(variable) })
	case "doing":
		var actions []string
		for _, action := range c.life.Actions {
			actions = append(actions, action.Name)
		}
		action := c.oneOf(c.at, "action", path[1], actions)
		return c.ofTown(term, func(f *Facts) float64 { return float64(f.Town.Doing(action)) })
	}
	return constant(float64(cmp.Or(c.out.Civilians, new(Population)).Count))
}
