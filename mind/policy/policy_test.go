package policy_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"picket/mind/policy"
	"picket/scenario"
)

func near(a, b float64) bool { return a == b || math.Abs(a-b) <= 1e-9 }

func compile(t interface{ Fatal(...any) }, m *policy.Model, horizon int, open uint32) *policy.Policy {
	p, err := policy.Compile(m, horizon, open)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestAPolicyIsExpectimax(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := generator{T: t}
		m := g.model()
		horizon, open := 1+g.pick(3), uint32(1<<len(m.Actions)-1-g.pick(1<<len(m.Actions)-1))
		p := compile(t, m.Model, horizon, open)
		scratch, q := p.NewScratch(), make([]float64, len(m.Actions))
		for range 5 {
			state, weights := g.numbers(variables), g.numbers(2)
			want := m.expectimax(state, weights, horizon, open)
			if p.Values(state, weights, q, scratch); !slices.EqualFunc(q, want, near) {
				t.Fatalf("values %v, want %v", q, want)
			}
			first := slices.Index(want, slices.Max(want))
			if action, value := p.Choose(state, weights, scratch); action != first || value != q[first] {
				t.Fatalf("chose %d at %v among %v", action, value, want)
			}
			for action, shares := range p.ByGoal(state, weights) {
				if !near(shares[0]+shares[1], q[action]) {
					t.Fatalf("the shares %v do not come to %v", shares, q[action])
				}
			}
		}
	})
}

func TestAStepIsAPossibleOutcome(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := generator{T: t}
		m, state, next := g.model(), g.numbers(variables), make([]float64, variables)
		m.Apply(0, state, next, func(int) float64 { return float64(g.pick(8)) / 8 })
		for v, effect := range m.effects[0] {
			if all := effect.eval(state); !slices.ContainsFunc(all, func(o possibility) bool { return o.probability > 0 && o.value == next[v] }) {
				t.Fatalf("v%d became %v, which is not among %v", v, next[v], all)
			}
		}
	})
}

func TestEachChanceHasItsOwnDraw(t *testing.T) {
	m := parse(t, `{variables: [x, y], goals: {x: 1}, actions: {a: {x: "chance(0.3) ? 1 : 2", y: "chance(0.3) ? 1 : 2"}}}`)
	next := make([]float64, 2)
	if m.Apply(0, []float64{0, 0}, next, func(n int) float64 { return []float64{0.29, 0.3}[n] }); !slices.Equal(next, []float64{1, 2}) {
		t.Errorf("got %v", next)
	}
}

func TestSharesFollowTheBestPlan(t *testing.T) {
	m := parse(t, `{variables: [x, y], goals: {x: 1, y: 1}, discount: 0.5, actions: {a: {x: x + 1}, b: {y: y + 1}}}`)
	// Whatever comes first, b comes second.
	got := compile(t, m, 2, policy.Every).ByGoal([]float64{0, 0}, []float64{1, 4})
	if fmt.Sprint(got) != "[[1.5 2] [0 8]]" {
		t.Errorf("got %v", got)
	}
}

func TestRoundingDecidesNothing(t *testing.T) {
	m := parse(t, `{variables: [x, y, z], goals: {z: 1}, actions: {b: {z: x + y}, a: {z: 0.3}, c: {z: "x + y > 0.3 ? 9 : 0"}}}`)
	p := compile(t, m, 1, policy.Every)
	if action, _ := p.Choose([]float64{0.1, 0.2, 0}, []float64{1}, p.NewScratch()); action != 0 {
		t.Errorf("chose %s", m.Actions[action].Name)
	}
}

func TestChoosingAndActingAllocateNothing(t *testing.T) {
	m := parse(t, string(scenario.StandardModel))
	p := compile(t, m, 3, policy.Every)
	state, next, weights, scratch := make([]float64, len(m.Variables)), make([]float64, len(m.Variables)), m.MeanWeights(), p.NewScratch()
	if n := testing.AllocsPerRun(10, func() {
		action, _ := p.Choose(state, weights, scratch)
		m.Apply(action, state, next, func(int) float64 { return state[0] })
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestWhatCannotBeCompiledIsRefused(t *testing.T) {
	const gamble = `{variables: [x], goals: {x: 1}, actions: {a: {x: "chance(0.5) ? 0.9*x + 1 : 0.7*x"}, b: {x: "x > 1 ? 0.8*x : 1.1*x - 1"}}}`
	for _, c := range []struct {
		model   string
		horizon int
		open    uint32
		want    string
	}{
		{gamble, 40, policy.Every, "reduce the horizon"},
		{gamble, 0, policy.Every, "from 1 to 50"},
		{gamble, 1, 4, "no action is open"},
		{`{variables: [x], goals: {x: 1}, actions: {a: {x: 1e200*x}}}`, 2, policy.Every, "overflow"},
	} {
		if _, err := policy.Compile(parse(t, c.model), c.horizon, c.open); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}
