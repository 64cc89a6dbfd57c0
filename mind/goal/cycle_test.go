package goal

import (
	"math"
	"slices"
	"testing"

	"picket/trace"
)

// day is a person whose facts, and whose next draw, a test sets.
type day struct {
	facts   map[string]bool
	luck    float64
	applied []string
}

func fact(name string, toStart bool) Condition[*day] {
	return Condition[*day]{Name: name, ToStart: toStart, Holds: func(d *day) bool { return d.facts[name] }}
}

// routine is someone who flees a fire, and otherwise eats by cooking, which is preferred three to one, or by buying.
func routine(t *testing.T, facts ...string) (*day, func(now int32, want ...string) []trace.Goal) {
	t.Helper()
	operators := []Operator[*day]{
		{Name: "flee", Rank: 9, Needs: []Condition[*day]{fact("alarm", false), fact("smoke", false)}},
		{Name: "eat", Rank: 1, Needs: []Condition[*day]{fact("hungry", false)}, Subgoals: []string{"cook", "buy"}},
		{
			Name: "cook", Rank: 1, Needs: []Condition[*day]{fact("food", true), fact("gas", false)}, Weight: 2,
			Prefer: func(*day) float64 { return Average(1, 2, 6) }, Done: func(d *day) bool { return d.facts["cooked"] },
		},
		{Name: "buy", Rank: 1, Prefer: func(*day) float64 { return Average(3, 1) }},
	}
	for i, o := range operators {
		operators[i].Apply = func(d *day) { d.applied = append(d.applied, o.Name) }
	}
	set, err := New([]string{"flee", "eat"}, operators, func(d *day, _ int) float64 { return d.luck })
	if err != nil {
		t.Fatal(err)
	}
	d, stack := &day{facts: map[string]bool{}}, &Stack{}
	for _, name := range facts {
		d.facts[name] = true
	}
	return d, func(now int32, want ...string) []trace.Goal {
		t.Helper()
		d.applied = nil
		if set.Cycle(d, stack, now); !slices.Equal(d.applied, want) || stack.Depth != len(want) {
			t.Fatalf("step %d: applied %v at a depth of %d; want %v", now, d.applied, stack.Depth, want)
		}
		return set.Explain(stack)
	}
}

func TestAChoiceIsKeptWhateverTheLuckUntilItIsDone(t *testing.T) {
	d, cycle := routine(t, "hungry", "food", "gas")
	cycle(1, "eat", "cook")
	d.luck = 0.99
	if goals := cycle(2, "eat", "cook"); goals[1].Since != 1 {
		t.Errorf("it was chosen again at %d", goals[1].Since)
	}
	d.facts["cooked"] = true
	if goals := cycle(3, "eat", "buy"); goals[0].Since != 1 || goals[1].Since != 3 {
		t.Errorf("only the subgoal should be new: %+v", goals)
	}
}

func TestOnlyALastingConditionEndsAChoice(t *testing.T) {
	d, cycle := routine(t, "hungry", "food", "gas")
	cycle(1, "eat", "cook")
	d.facts["food"] = false
	cycle(2, "eat", "cook")
	d.facts["gas"] = false
	cycle(3, "eat", "buy")
	d.facts["hungry"] = false
	cycle(4)
}

func TestAHigherRankDropsTheGoalsBeneath(t *testing.T) {
	d, cycle := routine(t, "hungry", "food", "gas", "alarm")
	cycle(1, "eat", "cook")
	d.facts["smoke"], d.luck = true, 0.99
	cycle(2, "flee")
	d.facts["smoke"] = false
	cycle(3, "eat", "buy")
}

func TestPreferencesAreAveragedAndThenWeighted(t *testing.T) {
	for luck, want := range map[float64]string{0: "cook", 0.74: "cook", 0.76: "buy"} {
		d, cycle := routine(t, "hungry", "food", "gas")
		d.luck = luck
		if options := cycle(1, "eat", want)[1].Options; math.Abs(options[0].Chance-0.75) > 1e-6 || math.Abs(options[1].Chance-0.25) > 1e-6 {
			t.Errorf("twice 3 against 2 gave %+v", options)
		}
	}
}

func TestTheExplanationNamesTheConditionThatFails(t *testing.T) {
	d, cycle := routine(t, "hungry", "food")
	goals := cycle(1, "eat", "buy")
	if flee, cook, buy := goals[0].Options[0], goals[1].Options[0], goals[1].Options[1]; flee.Failed != "alarm" || cook.Failed != "gas" || cook.Chance != 0 || buy.Failed != "" {
		t.Errorf("%+v", goals)
	}
	d.facts["alarm"] = true
	if flee := cycle(2, "eat", "buy")[0].Options[0]; flee.Failed != "smoke" {
		t.Errorf("with the alarm ringing, what keeps him from fleeing is %q", flee.Failed)
	}
}
