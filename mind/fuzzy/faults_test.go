package fuzzy_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"picket/mind/fuzzy"
)

func faults(t *testing.T, text string) (list fuzzy.Faults) {
	t.Helper()
	if engine, err := fuzzy.Parse([]byte(text)); engine != nil || !errors.As(err, &list) {
		t.Fatalf("%.400q gives an engine, or the error %v", text, err)
	}
	return list
}

func numbered(format string, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func TestEachMistakeGetsOneMessageThatNamesIt(t *testing.T) {
	const rule = "  rule: if heat is HOT then speed is FAST\n"
	for _, c := range []struct{ old, new, want string }{
		{"WeightedAverage", "Centroid 100", "line 7: the Mamdani defuzzifier Centroid is not supported"},
		{"WeightedAverage", "WeightedAverage Tsukamoto", "line 7: Tsukamoto outputs are not supported"},
		{"WeightedAverage", "none", `line 7: "speed" needs a defuzzifier`},
		{"Average", "Average\nlock-previous: true", "line 8: lock-previous: true is not supported"},
		{"Ramp 30 10", "Function 1-x", "line 4: Function terms are not supported"},
		{"Ramp 30 10", "Arc 30 10", "line 4: Arc terms are not supported"},
		{"Constant 100", "Triangle 0 1 2", "line 8: Triangle terms are not supported in an output"},
		{"Constant 100", "Linear 1 2 3", "line 8: Linear takes a coefficient for each input"},
		{"RuleBlock:", "RuleBlock:\nactivation: Highest 2", `line 11: the activation "Highest 2" is not supported`},
		{"heat is HOT", "speed is SLOW", "line 12: output variables in antecedents are not supported"},
		{"speed is FAST", "heat is HOT", `line 12: "heat" is an input variable`},
		{"if heat", "if haet", `line 11: "haet" is not an input variable; did you mean "heat"?`},
		{"is HOT", "is hot", `line 12: "hot" is not a term of "heat"; did you mean "HOT"?`},
		{"is HOT", "is veri HOT", `line 12: "veri" is not a hedge; did you mean "very"?`},
		{"Ramp", "Rmap", `line 4: "Rmap" is not a kind of term; did you mean "Ramp"?`},
		{"range", "rnage", `line 3: "rnage" is not a key of InputVariable; did you mean "range"?`},
		{"OutputVariable", "Output Variable", `line 6: "Output Variable" is not a section; did you mean "OutputVariable"?`},
		{"30 10", "30,5 10", `line 4: "30,5" has a decimal comma; write "30.5"`},
		{"is FAST", "is FAST with 0,5", `line 12: "0,5" has a decimal comma`},
		{"is FAST", "is FAST with -1", "line 12: a weight must be 0 or more"},
		{"Ramp 30 10", "Triangle 1 2", "line 4: Triangle takes 3 numbers"},
		{"Ramp 30 10", "Triangle 1 3 2", "line 4: Triangle (left peak right) needs its numbers in ascending order"},
		{"0 40", "40 0", "line 3: range takes the least number"},
		{"0 40", "0 40\nrange: 0 1", "line 4: range is already set on line 3"},
		{"is HOT", "is HOT and heat is COLD", `line 12: this rule uses "and", so its RuleBlock needs a conjunction`},
		{"if heat", "if (heat", `line 11: the rule has "then" where it needs "and", "or" or ")"`},
		{" is FAST", " is", `line 12: the rule ends where it needs a term of "speed"`},
		{"RuleBlock:\n", "aggregation: Maximum\nRuleBlock:\n" + rule, "line 10: aggregation: Maximum is not supported"},
		{fan, "", "line 1: the file has no InputVariable"},
		{fan, "FUNCTION_BLOCK fan\nEND_FUNCTION_BLOCK", "FCL and FIS, are not supported"},
		{fan, "E\x00n\x00", "line 1: this is not UTF-8 text"},
		{fan, strings.Repeat("\n", fuzzy.MaxBytes+1), "larger than the limit of 4 MiB"},
		{"if ", "if " + strings.Repeat("(", 33), "line 11: parentheses are nested more than 32 deep"},
		{"is HOT", "is " + strings.Repeat("very ", 2000), "line 12: this rule has more than 2000 words"},
		{rule, strings.Repeat(rule, fuzzy.MaxRules), "more than 20000 rules"},
		{"0 40\n", "0 40\n" + numbered("term: t%d Ramp 0 1\n", 255), "more than 256 terms"},
		{"fan\n", "fan\n" + numbered("InputVariable: v%d\n", 255), "more than 256 variables"},
	} {
		if got := faults(t, strings.Replace(fan, c.old, c.new, 1)); len(got) != 1 || !strings.Contains(got.Error(), c.want) {
			t.Errorf("%.40q gives\n%v\nwant %s", c.new, got, c.want)
		}
	}
}

func TestFaultsComeTogetherInTheOrderOfTheirLines(t *testing.T) {
	var lines []int
	for _, fault := range faults(t, strings.NewReplacer("0 40", "0", "defuzzifier", "colour", "is COLD", "is ICY").Replace(fan)) {
		lines = append(lines, fault.Line)
	}
	if want := []int{3, 6, 7, 11}; !slices.Equal(lines, want) {
		t.Errorf("the faults are on lines %v, not %v", lines, want)
	}
	if got := faults(t, fan+strings.Repeat("nonsense\n", 1000)); len(got) != fuzzy.MaxFaults+1 {
		t.Errorf("1000 bad lines give %d faults", len(got))
	}
}
