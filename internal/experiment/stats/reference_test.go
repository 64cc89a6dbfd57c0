package stats

import (
	"encoding/json"
	"math"
	"os"
	"slices"
	"testing"
)

// reference is testdata/reference.json, which SciPy and statsmodels computed by testdata/reference.py.
type reference struct {
	Studies map[string]struct {
		Factors                           []string
		Points                            [][]string
		Values                            [][]*float64
		Coefficients                      map[string][]float64
		Comparisons, Levels, Means, Tests [][]float64
		Fit, Effect, Interaction, Spread  []float64
		Histogram                         []int
	}
	Medians []struct{ Values, Want []float64 }
}

func readReference(t *testing.T) (r reference) {
	text, err := os.ReadFile("testdata/reference.json")
	if err == nil {
		err = json.Unmarshal(text, &r)
	}
	if err != nil || len(r.Studies) == 0 {
		t.Fatal(err)
	}
	return r
}

func (i Interval) list() []float64 { return []float64{i.Value, i.Low, i.High} }
func (e Estimate) list() []float64 { return append(e.Interval.list(), e.P, e.Adjusted) }

// match compares as many figures as are wanted, to five significant digits.
func match(t *testing.T, what string, got, want []float64) {
	t.Helper()
	for i := range want {
		if !(math.Abs(got[i]-want[i]) <= 1e-5*math.Abs(want[i])+1e-15 || math.Abs(want[i]) < 1e-6 && i == 0 && math.Abs(got[i]) < 1e-6) {
			t.Errorf("%s: got %v, want %v", what, got[:len(want)], want)
			return
		}
	}
}

func TestAnalysesMatchSciPyAndStatsmodels(t *testing.T) {
	for name, want := range readReference(t).Studies {
		t.Run(name, func(t *testing.T) {
			a := Analyse(NewDesign(want.Factors, want.Points), simulate(len(want.Points), len(want.Values[0]), func(p, r int) float64 {
				if want.Values[p][r] == nil {
					return math.NaN()
				}
				return *want.Values[p][r]
			}))
			r, s := a.Regression, a.Spread
			if want.Coefficients != nil && len(r.Coefficients) != len(want.Coefficients) {
				t.Fatalf("got %v, want %v", r.Coefficients, want.Coefficients)
			}
			for _, c := range r.Coefficients[:len(want.Coefficients)] {
				if want.Coefficients[c.Name] == nil {
					t.Errorf("the reference has no %s", c.Name)
				}
				match(t, c.Name, c.list(), want.Coefficients[c.Name])
			}
			match(t, "fit", []float64{r.R2, r.Predictive, r.Miss}, want.Fit)
			match(t, "spread", []float64{s.Least, s.P5, s.Q1, s.Median, s.Q3, s.P95, s.Greatest}, want.Spread)
			for i := range want.Comparisons {
				match(t, "comparison", a.Comparisons[i].list(), want.Comparisons[i])
			}
			for i := range want.Means {
				match(t, "mean", a.Points[i].Mean.list(), want.Means[i])
			}
			for i := range want.Tests {
				match(t, "McNemar's test", a.Points[i+1].Change.list()[3:], want.Tests[i])
			}
			if want.Effect == nil {
				return
			}
			air := effectOf(a, "air")
			for i := range want.Levels {
				match(t, "level", air.Levels[i].list(), want.Levels[i])
			}
			match(t, "effect", air.list(), want.Effect)
			match(t, "interaction", a.Interactions[0].list(), want.Interaction)
			if !slices.Equal(a.Histogram.Counts, want.Histogram) {
				t.Errorf("histogram: got %v, want %v", a.Histogram.Counts, want.Histogram)
			}
		})
	}
}

func TestMediansMatchSciPy(t *testing.T) {
	for _, m := range readReference(t).Medians {
		match(t, "median", Median(m.Values).list(), m.Want)
	}
	if Median([]float64{1, 2, 3, 4, 5}).Known() {
		t.Error("five values cannot hold a median with 95 % confidence")
	}
}
