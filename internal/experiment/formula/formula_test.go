package formula

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

var (
	terms = []Term{
		{Name: "units.a.dead"}, {Name: "units.a.mission", Words: []string{"active", "done", "failed"}},
		{Name: "won", YesNo: true}, {Name: "units.1st-team.dead"}, {Name: "absent"},
	}
	values = []float64{3, 1, 1, 4, math.NaN()}
)

func TestValues(t *testing.T) {
	for text, want := range map[string]string{
		"units.a.dead / 2 + 1":                    "2.5 false",
		`-Units.A.Dead * units["1st-team"].dead`:  "-12 false",
		"units.a.mission == done":                 "1 true",
		`"failed" != units.a.mission AND NOT won`: "0 true",
		"won + won":                                  "2 false",
		"won ? sqrt(16) : none":                      "4 false",
		"units.a.dead > 5 ? won : none":              "NaN true",
		"1 / (units.a.dead - 3)":                     "NaN false",
		"absent > 1":                                 "NaN true",
		"won or absent > 1":                          "1 true",
		"max(1, 7, 2) - min(abs(-2), round(2.6), 9)": "5 false",
		strings.Repeat("(", 60) + "1" + strings.Repeat(" == 1)", 60): "1 true",
	} {
		f, err := Compile(text, terms)
		if err != nil || fmt.Sprint(f.Value(values), f.YesNo) != want {
			t.Errorf("%s gives %v %v, %v; want %s", text, f.Value(values), f.YesNo, err, want)
		}
	}
}

func TestFaults(t *testing.T) {
	for text, want := range map[string]string{
		"units.a.ded":            `did you mean "units.a.dead"?`,
		"units.a.mission":        "is a word",
		"units.a.mission == don": `did you mean "done"?`,
		"units.a.dead = 1":       "write ==",
		"units.a.dead and won":   "where true or false is needed",
		"now()":                  "the only functions are",
		"1..1000000000":          "not supported",
		"min(1)":                 "two numbers or more",
		"1 +":                    "cannot be read",
	} {
		if _, err := Compile(text, terms); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v; want %s", text, err, want)
		}
	}
}

func TestWhateverCompilesHasAValueOfItsKind(t *testing.T) {
	words := rapid.SampledFrom(strings.Fields(`units.a.dead units.a.mission won absent none done 1 0 + - * / == < and or not ? : ( ) min( , abs( "x" [ ] nil`))
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(words, 0, 5).Draw(t, "words"), " ")
		if f, err := Compile(text, terms); err == nil {
			if x := f.Value(values); f.YesNo && x != 0 && x != 1 && !math.IsNaN(x) {
				t.Fatalf("%s gives %g", text, x)
			}
		}
	})
}
