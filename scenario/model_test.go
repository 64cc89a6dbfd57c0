package scenario

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"picket/mind"
	"picket/mind/policy"
)

const smallModel = `variables: [health, Wealth, risk]
goals: {health: {mean: 1, sd: 0.2}, wealth: {min: 1, max: 4}}
horizon: 2
step: 30m
start: {health: 1}
senses: {risk: risk.work}
destinations: {work: work, Rest: home}
always: {health: health - 1, wealth: 0.5*wealth}
actions:
  work: {health: health - RISK}
  rest:
`

func TestAModelIsRead(t *testing.T) {
	life, faults := ParseModel("m.yaml", []byte(smallModel))
	if faults != nil {
		t.Fatal(faults)
	}
	got := fmt.Sprint(life.Goals, life.Horizon, life.Discount, life.Step, life.Start, life.Senses, life.Destinations[0], life.Destinations[1], Unlivable(life))
	want := fmt.Sprint([]policy.Goal{{Variable: 0, Weight: policy.Spread{Mean: 1, SD: 0.2}}, {Variable: 1, Weight: policy.Spread{Mean: 2.5, Reach: 1.5}}},
		policy.Spread{Mean: 2}, 1, 18000, []policy.Spread{{Mean: 1}, {}, {}},
		[]mind.Sense{{}, {}, {Kind: mind.Risk, Of: mind.Work}}, mind.Home, mind.Work, "")
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	for action, want := range []string{"[9 4 3]", "[7 4 3]"} {
		next := make([]float64, 3)
		if life.Apply(action, []float64{10, 8, 3}, next, nil); fmt.Sprint(next) != want {
			t.Errorf("%s gives %v, want %s", life.Actions[action].Name, next, want)
		}
	}
}

func TestFaultsInAModel(t *testing.T) {
	const effect = "health - RISK"
	for _, c := range [][3]string{
		{effect, "health*risk", "10:18: in the effect, health * risk is not piecewise linear"},
		{effect, "1/risk", "divide only by a constant"},
		{effect, "health/(2-2)", "divides by zero"},
		{effect, "health^2", "is not piecewise linear"},
		{effect, "sqrt(health)", "sqrt() is not a piecewise-linear function"},
		{effect, "helth + 1", `10:18: unknown variable "helth"; did you mean "health"?`},
		{effect, `"chance(risk) ? 1 : 0"`, "must be a constant"},
		{effect, `"chance(30) ? 1 : 0"`, "from 0 to 1"},
		{effect, `"chanse(0.3) ? 1 : 0"`, `did you mean "chance"?`},
		{effect, `"risk ? 1 : 0"`, "a condition is needed"},
		{effect, "risk > 1", "a number is needed"},
		{effect, `"risk = 1 ? 1 : 0"`, "== to compare"},
		{effect, `"0,5*risk"`, "with a point"},
		{effect, "1e300*risk*1e300", "too large"},
		{effect, "min(risk, 1)", "put quotes around"},
		{effect, "2 risk", "character 3 cannot be read"},
		{effect, `"[1, 2]"`, "is not supported"},
		{effect, `"` + strings.Repeat("(0 < ", 60) + "risk" + strings.Repeat(" < 1 ? 1 : 0)", 60) + `"`, "more than 2000 terms"},
		{"horizon: 2", "horizon: 2.5", "whole number"},
		{"horizon: 2", "horizon: {min: 0, max: 3}", "from 1 to 50"},
		{"horizon: 2", "horizn: 2", `did you mean "horizon"?`},
		{"horizon: 2", "discount: 2", "from 0 to 1"},
		{"min: 1,", "min: 5,", "min is greater than max"},
		{", sd: 0.2", "", "sd"},
		{"risk]", "risk, RISK]", "listed twice"},
		{"risk]", "risk, in]", "could not refer"},
		{"risk]", "risk, a-b]", "could not refer"},
		{"risk.work", "risk.wrok", `did you mean "risk.work"?`},
		{"Rest: home", "Rset: home", `did you mean "rest"?`},
		{"30m", "0", "at least 0.1s"},
	} {
		life, faults := ParseModel("m.yaml", []byte(strings.Replace(smallModel, c[0], c[1], 1)))
		if life != nil || len(faults) != 1 || !strings.Contains(faults.Error(), c[2]) {
			t.Errorf("%s: got %v, want %q", c[1], faults, c[2])
		}
	}
}

func TestWhatATownNeeds(t *testing.T) {
	for _, c := range [][3]string{
		{"step: 30m", "", "a step"},
		{", Rest: home", "", `a destination for "rest"`},
		{"work: work, Rest: home", "work: side, rest: crowd", "home, work or here"},
	} {
		life, faults := ParseModel("m.yaml", []byte(strings.Replace(smallModel, c[0], c[1], 1)))
		if faults != nil || !strings.Contains(Unlivable(life), c[2]) {
			t.Errorf("want %q (%v)", c[2], faults)
		}
	}
	if life, faults := ParseModel("civilian", StandardModel); faults != nil || Unlivable(life) != "" {
		t.Errorf("the standard civilian cannot live in a town (%v)", faults)
	}
}

func TestADamagedModelCompilesOrHasAFaultWithALine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		from := rapid.IntRange(0, len(smallModel)).Draw(t, "from")
		to := rapid.IntRange(from, len(smallModel)).Draw(t, "to")
		life, faults := ParseModel("m.yaml", []byte(smallModel[:from]+rapid.StringMatching(`[-*/?:(){}\[\],.a1 \n]{0,4}`).Draw(t, "text")+smallModel[to:]))
		if faults == nil {
			if _, err := policy.Compile(&life.Model, 2, policy.Every); err != nil {
				t.Fatal(err)
			}
		} else if faults[0].Line == 0 {
			t.Fatal(faults)
		}
	})
}
