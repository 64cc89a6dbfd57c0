package setup

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/expr-lang/expr"

	"picket/geo"
)

var battle = Facts{Seconds: 90, Stuck: 2, Units: []UnitFacts{
	{Members: 9, Unhurt: 4, Wounded: 3, Dead: 2, Surrendered: 1, Fratricide: 5, Shots: 60, Mission: "done", MissionSeconds: 7.5, Contact: true, At: geo.Vec{X: 70, Y: 40}},
	{Mission: "active", At: geo.Vec{X: 70, Y: 30}},
}}

// compilerOnYard returns a function that compiles conditions about the yard's units.
func compilerOnYard(tb testing.TB) func(string) (*Condition, error) {
	m := load(tb, yard).Map
	return func(text string) (*Condition, error) {
		s, err := OnMap(m, "s.yaml", fmt.Appendf(nil, "%suntil: %q", yard, text))
		if err != nil {
			return nil, err
		}
		return s.Until, nil
	}
}

func TestConditions(t *testing.T) {
	compile := compilerOnYard(t)
	for _, text := range []string{
		"units.alpha.members == 9 and units.alpha.unhurt == 4 and units.alpha.wounded == 3 and units.alpha.dead == 2",
		"units.alpha.surrendered == 1 && units.alpha.fratricide == 5 && units.alpha.shots == 60 && units.alpha.mission_seconds == 7.5",
		`units.alpha.mission == "done"`, "Units.ALPHA.Mission != Active AND True", "units.alpha.mission in [failed, done]",
		`units["1st-squad"].mission not in ["failed", "done"]`, "units.alpha.contact", `!units["1st-squad"].contact`,
		"time >= 90", "60 < time < 120", "stuck", "stuck == 2", "units.alpha.dead / units.alpha.members > 0.2",
		"distance(units.alpha, places.hall) == 50", `distance(units.alpha, units["1st-squad"]) == 10`, "distance(places.gym, places.Turnhalle) == 0",
	} {
		for text, want := range map[string]bool{text: true, "not (" + text + ")": false} {
			c, err := compile(text)
			if err != nil {
				t.Fatal(err)
			}
			if got, err := c.Holds(&battle); got != want || err != nil {
				t.Errorf("%s is %v, %v", c, got, err)
			}
		}
	}
	c, _ := compile("units.alpha.contact")
	if _, err := c.Holds(&Facts{}); err == nil {
		t.Error("a condition was answered without its facts")
	}
}

func TestWrongConditions(t *testing.T) {
	compile := compilerOnYard(t)
	for text, want := range map[string]string{
		"units.alpah.dead > 1":                  `did you mean "alpha"?`,
		"units.alpha.daed > 1":                  `did you mean "dead"?`,
		"unit.alpha.dead > 1":                   `did you mean "units"?`,
		"alpha.dead > 1":                        "did you mean units.alpha?",
		`units.alpha.mission == "faild"`:        `did you mean "failed"?`,
		"units.alpha.mission == actve":          `did you mean "active"?`,
		"units.alpha.mission > 1":               "a mission's state, where a number is needed",
		"units.alpha.dead":                      "a number, where true or false is needed",
		"units.alpha == 1":                      "cannot be compared",
		"units.alpha.dead.x > 1":                "units.NAME.FIELD",
		"units.1st-squad.dead > 1":              `write units["1st-squad"]`,
		"units.alpha.dead = 1":                  "write ==",
		"time > 5m":                             "without units",
		"time >":                                "cannot be read",
		"":                                      "cannot be read",
		"now() > 1":                             "the only functions are distance",
		"2 ** 3 > 1":                            "not supported",
		"distance(units.alpha) < 1":             "takes two",
		"distance(units.alpha, places.hal) < 1": `did you mean "hall"?`,
		strings.Repeat("1+", 600) + "1 > 0":     "more than 500 terms",
	} {
		_, err := compile(text)
		expect(t, err, want)
	}
}

// The closures must give what expr's own evaluator gives.
func TestConditionsAgreeWithExpr(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	pick := func(from ...string) string { return from[dice.IntN(len(from))] }
	var sum func(depth int) string
	sum = func(depth int) string {
		if depth == 0 {
			return pick("time", "units.alpha.dead", "2", "-3.5", "90")
		}
		return fmt.Sprintf(pick("%s %s %s", "(%s %s %s)"), sum(depth-1), pick("+", "-", "*", "/"), sum(dice.IntN(depth)))
	}
	comparison := func() string {
		return fmt.Sprintf(pick("%s %s %s", "not (%s %s %s)"), sum(dice.IntN(3)), pick("<", "<=", ">", ">=", "==", "!="), sum(dice.IntN(2)))
	}
	compile := compilerOnYard(t)
	env := map[string]any{"time": 90.0, "units": map[string]any{"alpha": map[string]any{"dead": 2.0}}}
	for range 500 {
		text := comparison() + pick(" and ", " or ") + comparison() + pick(" && ", " || ") + comparison()
		want, err := expr.Eval(text, env)
		if err != nil {
			t.Fatal(err)
		}
		c, err := compile(text)
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := c.Holds(&battle); got != want {
			t.Errorf("%s is %v", text, got)
		}
	}
}

func BenchmarkHolds(b *testing.B) {
	c, err := compilerOnYard(b)("units.alpha.dead > 1 and units.alpha.mission == done and distance(units.alpha, places.hall) < 50")
	b.ReportAllocs()
	for err == nil && b.Loop() {
		_, err = c.Holds(&battle)
	}
	if err != nil {
		b.Fatal(err)
	}
}
