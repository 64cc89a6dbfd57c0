package policy_test

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"picket/mind/policy"
	"picket/scenario"
)

// The tests write random models as text, and keep their own meaning of each
// expression, which shares no code with the compiler.

type possibility struct{ probability, value float64 }

type expression struct {
	text string
	eval func(state []float64) []possibility
}

func bit(b bool) float64 {
	if b {
		return 1
	}
	return 0
}

// combine is an operator applied to every combination of its arguments' possibilities.
func combine(format string, operator func(x []float64) float64, args ...expression) expression {
	var texts []any
	for _, arg := range args {
		texts = append(texts, arg.text)
	}
	return expression{"(" + fmt.Sprintf(format, texts...) + ")", func(state []float64) (all []possibility) {
		each(args, state, 1, nil, func(p float64, x []float64) {
			value := operator(x)
			if i := slices.IndexFunc(all, func(o possibility) bool { return o.value == value }); i >= 0 {
				all[i].probability += p
			} else {
				all = append(all, possibility{p, value})
			}
		})
		return all
	}}
}

func each(args []expression, state []float64, p float64, x []float64, visit func(float64, []float64)) {
	if len(args) == 0 {
		visit(p, x)
		return
	}
	for _, o := range args[0].eval(state) {
		each(args[1:], state, p*o.probability, append(x, o.value), visit)
	}
}

const variables = 3

type generator struct {
	*rapid.T
	chances int
}

func (g *generator) pick(n int) int { return rapid.IntRange(0, n-1).Draw(g.T, "pick") }

// eighths are exact in binary, so thresholds are often met exactly and without rounding.
func (g *generator) eighths() float64 { return float64(g.pick(17)-8) / 8 }

func (g *generator) numbers(count int) (all []float64) {
	for range count {
		all = append(all, g.eighths())
	}
	return all
}

func variable(v int) expression {
	return expression{fmt.Sprint("v", v), func(state []float64) []possibility { return []possibility{{1, state[v]}} }}
}

func (g *generator) number(depth int) expression {
	k := g.eighths()
	if depth == 0 {
		c := g.eighths()
		return combine(fmt.Sprintf("%v*%%s + %v", k, c), func(x []float64) float64 { return k*x[0] + c }, variable(g.pick(variables)))
	}
	a := g.number(g.pick(depth))
	switch g.pick(8) {
	case 0:
		return combine("%s - %s/2", func(x []float64) float64 { return x[0] - x[1]/2 }, a, g.number(depth-1))
	case 1:
		return combine("min(%s, %s)", slices.Min, a, g.number(depth-1))
	case 2:
		return combine("max(%s, %s)", slices.Max, a, g.number(depth-1))
	case 3:
		return combine(fmt.Sprintf("-abs(%%s)*%v", k), func(x []float64) float64 { return -math.Abs(x[0]) * k }, a)
	}
	return combine("%s ? %s : %s", func(x []float64) float64 { return x[2-int(x[0])] }, g.condition(depth-1), a, g.number(depth-1))
}

func (g *generator) condition(depth int) expression {
	switch kind := g.pick(6); {
	case kind == 0 && depth > 0:
		return combine("%s && %s", slices.Min, g.condition(depth-1), g.condition(depth-1))
	case kind == 1 && depth > 0:
		return combine("%s or not %s", func(x []float64) float64 { return max(x[0], 1-x[1]) }, g.condition(depth-1), g.condition(depth-1))
	case kind == 2 && g.chances > 0:
		g.chances--
		p := math.Abs(g.eighths())
		return expression{fmt.Sprintf("chance(%v)", p), func([]float64) []possibility { return []possibility{{p, 1}, {1 - p, 0}} }}
	}
	i := g.pick(6)
	return combine("%s "+[]string{"<", "<=", ">", ">=", "==", "!="}[i]+" %s", func(x []float64) float64 {
		return bit([]bool{x[0] < x[1], x[0] <= x[1], x[0] > x[1], x[0] >= x[1], x[0] == x[1], x[0] != x[1]}[i])
	}, g.number(g.pick(depth+1)), g.number(0))
}

// randomModel has goals on its first two variables.
type randomModel struct {
	*policy.Model
	effects [][]expression
}

func (g *generator) model() randomModel {
	text := fmt.Sprintf("variables: [v0, v1, v2]\ngoals: {v0: 1, v1: 1}\ndiscount: %v\nactions:\n", 1-math.Abs(g.eighths()))
	var m randomModel
	for action := range 1 + g.pick(3) {
		var effects []expression
		var written []string
		g.chances = 2
		for v := range variables {
			if effects = append(effects, variable(v)); g.pick(4) > 0 {
				effects[v] = g.number(g.pick(4))
				written = append(written, fmt.Sprintf("v%d: %q", v, effects[v].text))
			}
		}
		m.effects = append(m.effects, effects)
		text += fmt.Sprintf("  a%d: {%s}\n", action, strings.Join(written, ", "))
	}
	g.Log(text)
	m.Model = parse(g, text)
	return m
}

func parse(t interface{ Fatal(...any) }, text string) *policy.Model {
	life, faults := scenario.ParseModel("model.yaml", []byte(text))
	if faults != nil {
		t.Fatal(faults)
	}
	return &life.Model
}

// expectimax returns each action's value by trying everything.
func (m randomModel) expectimax(state, weights []float64, horizon int, open uint32) []float64 {
	q := make([]float64, len(m.effects))
	for action, effects := range m.effects {
		if open>>action&1 == 0 {
			q[action] = math.Inf(-1)
			continue
		}
		each(effects, state, 1, nil, func(p float64, next []float64) {
			q[action] += p * (weights[0]*next[0] + weights[1]*next[1])
			if horizon > 1 {
				q[action] += p * m.Discount * slices.Max(m.expectimax(next, weights, horizon-1, open))
			}
		})
	}
	return q
}
