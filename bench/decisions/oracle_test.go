package decisions

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"testing"

	"picket/mind/policy"
)

func compiled(t testing.TB, name string, horizon int) *policy.Policy {
	t.Helper()
	m, err := Model(name)
	if err != nil {
		t.Fatal(err)
	}
	p, err := policy.Compile(m, horizon, policy.Every)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// The file's values were computed by PsychSim 1.0, or where it says so by an independent expectimax.
func TestAgreesWithPsychSim(t *testing.T) {
	var oracle struct {
		Cases []struct {
			Model, Action     string
			Horizon           int
			Weights, State, Q []float64
			QClosed           []float64 `json:"q_closed"`
			ActionClosed      string    `json:"action_closed"`
		}
	}
	text, err := os.ReadFile("testdata/policy_oracle.json")
	if err == nil {
		err = json.Unmarshal(text, &oracle)
	}
	if err != nil || len(oracle.Cases) != 200 {
		t.Fatal(len(oracle.Cases), err)
	}
	policies, worst := map[string]*policy.Policy{}, 0.0
	for i, c := range oracle.Cases {
		if c.QClosed != nil {
			c.Q, c.Action = c.QClosed, c.ActionClosed
		}
		key := fmt.Sprint(c.Model, c.Horizon)
		if policies[key] == nil {
			policies[key] = compiled(t, c.Model, c.Horizon)
		}
		p, q := policies[key], make([]float64, len(c.Q))
		p.Values(c.State, c.Weights, q, p.NewScratch())
		for a := range q {
			if worst = max(worst, math.Abs(q[a]-c.Q[a])); !(worst <= 1e-9) {
				t.Fatalf("case %d: values %v, want %v", i, q, c.Q)
			}
		}
		if action, _ := p.Choose(c.State, c.Weights, p.NewScratch()); p.Model.Actions[action].Name != c.Action {
			t.Errorf("case %d: chose %s, want %s", i, p.Model.Actions[action].Name, c.Action)
		}
	}
	t.Log("largest difference:", worst)
}
