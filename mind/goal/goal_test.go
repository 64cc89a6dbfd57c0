package goal

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

type errand struct {
	scores  map[string]float64
	started []string
	random  *rand.Rand
}

func operator(name string, weight float64, subgoals ...string) Operator[*errand] {
	return Operator[*errand]{
		Name: name, Weight: weight, Subgoals: subgoals,
		Score: func(e *errand, _ bool) float64 { return e.scores[name] },
		Start: func(e *errand) { e.started = append(e.started, name) },
	}
}

func errands(t *testing.T) *Set[*errand] {
	t.Helper()
	set, err := New([]string{"shop", "rest"},
		[]Operator[*errand]{operator("shop", 0, "walk", "ride"), operator("rest", 0), operator("walk", 3), operator("ride", 1)},
		func(e *errand, _ int) float64 { return e.random.Float64() })
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestGoalsStandUntilTheirFactsChange(t *testing.T) {
	set, stack := errands(t), &Stack{}
	e := &errand{scores: map[string]float64{"shop": 5, "rest": 1, "walk": 2, "ride": 1}, random: rand.New(rand.NewPCG(1, 1))}
	expect := func(now int32, started []string, standing ...string) {
		t.Helper()
		e.started = nil
		set.Cycle(e, stack, now)
		var names []string
		for _, goal := range set.Explain(stack) {
			names = append(names, goal.Name)
		}
		if !slices.Equal(e.started, started) || !slices.Equal(names, standing) {
			t.Errorf("step %d: started %v with stack %v; want %v with %v", now, e.started, names, started, standing)
		}
	}
	expect(1, []string{"shop", "walk"}, "shop", "walk")
	e.scores["ride"] = 2
	expect(2, nil, "shop", "walk")
	if goal := set.Explain(stack)[1]; goal.Since != 1 || goal.Options[1].Value != 1 {
		t.Errorf("the explanation should hold the scores at the time of choice: %+v", goal)
	}
	e.scores["ride"] = 3
	expect(3, []string{"ride"}, "shop", "ride")
	e.scores["shop"] = 0
	expect(4, []string{"rest"}, "rest")
	e.scores["rest"] = 0
	expect(5, nil)
}

func TestEqualsAreDrawnByWeight(t *testing.T) {
	const draws = 20_000
	set, walks := errands(t), 0.0
	e := &errand{scores: map[string]float64{"shop": 1, "walk": 2, "ride": 2}, random: rand.New(rand.NewPCG(2, 2))}
	for range draws {
		e.started = nil
		if set.Cycle(e, &Stack{}, 0); e.started[1] == "walk" {
			walks++
		}
	}
	if math.Abs(walks/draws-0.75) > 0.01 {
		t.Errorf("weights of 3 and 1 gave a share of %v", walks/draws)
	}
}

func TestNewRefusesLoopsAndUnknownGoals(t *testing.T) {
	for _, subgoal := range []string{"self", "missing"} {
		if _, err := New([]string{"self"}, []Operator[*errand]{operator("self", 0, subgoal)}, nil); err == nil {
			t.Errorf("the subgoal %q was accepted", subgoal)
		}
	}
}
