package policy_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/expr-lang/expr"
	"pgregory.net/rapid"

	"picket/mind/policy"
	"picket/scenario"
)

var (
	heading   = regexp.MustCompile(`(?m)^(\[[^]]+\]) (?:is$|= )`)
	reference = regexp.MustCompile(`\[[^]]+\]`)
	notation  = strings.NewReplacer("IF", "(", "THEN", ") ?", "ELSE", ":", "MAX", "max", "WHERE,", "//")
)

// follow reads a printed policy as a person would, and returns the action that it leads to.
func follow(t interface{ Fatal(...any) }, text string, m *policy.Model, state []float64) int {
	bodies, known := heading.Split(text, -1), map[string]any{}
	definitions := map[string]string{"": bodies[0]}
	for i, match := range heading.FindAllStringSubmatch(text, -1) {
		definitions[match[1]] = bodies[i+1]
	}
	for i, name := range m.Variables {
		known[name] = state[i]
	}
	for i, action := range m.Actions {
		known[action.Name] = i
	}
	part := func(name string) any {
		if known[name] == nil {
			value, err := expr.Eval(notation.Replace(reference.ReplaceAllString(definitions[name], `part("$0")`)), known)
			if err != nil {
				t.Fatal(err)
			}
			known[name] = value
		}
		return known[name]
	}
	known["part"] = part
	return part("").(int)
}

// checkPrinted follows a printed policy from states that lie on no threshold, since it is printed to six digits.
func checkPrinted(t interface{ Fatal(...any) }, m *policy.Model, horizon int, weights []float64, random *rand.Rand) string {
	text, err := policy.Describe(m, horizon, weights)
	if err != nil {
		t.Fatal(err)
	}
	p, q, state := compile(t, m, horizon, policy.Every), make([]float64, len(m.Actions)), make([]float64, len(m.Variables))
	for range 20 {
		for i := range state {
			state[i] = 3*random.Float64() - 1
		}
		p.Values(state, weights, q, p.NewScratch())
		if action := follow(t, text, m, state); q[action] < slices.Max(q)-1e-4 {
			t.Fatal(fmt.Sprintf("%s\nleads from %v to action %d, among %v", text, state, action, q))
		}
	}
	return text
}

func TestAPrintedPolicyLeadsToTheBestAction(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := generator{T: t}
		checkPrinted(t, g.model().Model, 1, g.numbers(2), rand.New(rand.NewPCG(1, 1)))
	})
	m := parse(t, string(scenario.StandardModel))
	if text := checkPrinted(t, m, 2, m.MeanWeights(), rand.New(rand.NewPCG(1, 1))); !strings.Contains(text, "[best ") {
		t.Errorf("the policy was not printed in parts:\n%s", text)
	}
}

func TestAPrintedPolicyIsPruned(t *testing.T) {
	for _, c := range []struct{ why, actions, want string }{
		{"a dominated action", `{a: {y: y + 1}, b: {y: y + 2}}`, "b\n"},
		{"an action that two others dominate", `{a: {y: x}, b: {y: -1}, c: {y: -x}}`, "IF x < 0\n  THEN c\n  ELSE a\n"},
		{"an unreachable branch", `{a: {}, b: {y: "x > 2 ? (x < 1 ? y - 5 : y + 1) : y - 1"}}`, "IF x > 2\n  THEN b\n  ELSE a\n"},
		{"a test that changes nothing", `{a: {}, b: {y: "x > 2 ? y + 1 : y + 2"}}`, "b\n"},
		{"an action that only ever ties, which stays", `{a: {}, b: {y: "x > 2 ? y + 1 : y"}}`, "IF x > 2\n  THEN b\n  ELSE a\n"},
		{"a single point, which stays", `{a: {}, b: {y: "x == 2 ? y + 1 : y - 1"}}`, "IF x > 2\n  THEN a\n  ELSE IF x < 2\n    THEN a\n    ELSE b\n"},
	} {
		m := parse(t, `{variables: [x, y], goals: {y: 1}, actions: `+c.actions+`}`)
		if got, err := policy.Describe(m, 1, m.MeanWeights()); got != c.want {
			t.Errorf("%s: got %q (%v), want %q", c.why, got, err, c.want)
		}
	}
}
