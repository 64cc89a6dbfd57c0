package stats

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestAFactorThatFollowsAnotherIsNamedAndLeftOut(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	x := latin(random, 17, 2)
	for p := range x {
		x[p] = append(x[p], 3-2*x[p][0], 7)
	}
	a := Analyse(x.design(), simulate(17, 5, func(p, _ int) float64 { return 4*x[p][0] + random.NormFloat64() }))
	if !slices.Equal(a.Regression.Aliased, []string{"x2"}) || len(a.Effects) != 2 || !effectOf(a, "x0").Found() {
		t.Errorf("aliased %v, effects %v", a.Regression.Aliased, a.Effects)
	}
}

func TestAConstantMeasureHasNoModel(t *testing.T) {
	a := Analyse(factorial(2, 3).design(), simulate(6, 20, func(int, int) float64 { return 0 }))
	if a.Regression != nil || a.Effects != nil || a.Outliers != nil || a.Mean.Value != 0 || a.Mean.High < 0.1 {
		t.Errorf("twenty replications without an event leave room for one in ten; got %+v", a)
	}
}

func TestRoundingIsNoEffect(t *testing.T) {
	for _, x := range []plan{factorial(3, 5, 2), latin(rand.New(rand.NewPCG(1, 1)), 33, 3)} {
		a := Analyse(x.design(), simulate(len(x), 30, func(p, r int) float64 { return 37.1 + 0.1*float64(r) + 0.7*x[p][0] }))
		for _, e := range a.Effects {
			if e.Found() != (e.Factor == "x0") {
				t.Errorf("%+v", e)
			}
		}
		if slices.ContainsFunc(a.Interactions, Interaction.Found) || slices.ContainsFunc(a.Comparisons, func(c Comparison) bool { return c.Factor != "x0" && c.Found() }) {
			t.Errorf("%+v, %+v", a.Interactions, a.Comparisons)
		}
	}
}

func TestThreeReplicationsThatAgreeProveNothing(t *testing.T) {
	a := Analyse(factorial(2).design(), simulate(2, 3, func(p, _ int) float64 { return float64(p) }))
	match(t, "the chance of three heads or three tails", []float64{a.Effects[0].P, a.Comparisons[0].P}, []float64{0.25, 0.25})
}

func TestOneRunAtEachOfTwoPointsGivesNoInterval(t *testing.T) {
	a := Analyse(factorial(2).design(), simulate(2, 1, func(p, _ int) float64 { return 5 * float64(p) }))
	if e := a.Effects[0]; e.Value != 5 || e.Known() || e.Found() || a.Mean.Known() || a.Points[0].Mean.Known() {
		t.Errorf("%+v", a)
	}
}

func TestTheOddRunIsJudgedByItsOwnPoint(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	runs := simulate(3, 30, func(p, _ int) float64 { return 100*float64(p) + random.Float64() })
	runs.Value[37] = 110
	if odd := Analyse(factorial(3).design(), runs).Outliers; len(odd) != 1 || odd[0].Run != 37 || math.Abs(odd[0].Usual-100.5) > 0.2 {
		t.Errorf("%+v", odd)
	}
}

func TestAnyStudyCanBeAnalysed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		names := make([]string, rapid.IntRange(0, 4).Draw(t, "factors"))
		points := make([][]string, rapid.IntRange(1, 14).Draw(t, "points"))
		for f := range names {
			names[f] = fmt.Sprint("x", f)
			levels := rapid.SliceOfN(rapid.SampledFrom([]string{"0", "1", "1.0", "2", "1e-300", "-7e80", "NaN", "a", ""}), 1, 4).Draw(t, "levels")
			for p := range points {
				points[p] = append(points[p], rapid.SampledFrom(levels).Draw(t, "level"))
			}
		}
		values := rapid.SliceOfN(rapid.SampledFrom([]float64{0, 1, 0.1, -3, 5e-324, 1e17, 1e90, 1e300, math.NaN(), math.Inf(1)}), 1, 4).Draw(t, "values")
		runs := simulate(len(points), rapid.IntRange(1, 4).Draw(t, "replications"), func(int, int) float64 { return rapid.SampledFrom(values).Draw(t, "value") })
		a := Analyse(NewDesign(names, points), runs)

		var estimates []Estimate
		for _, e := range a.Effects {
			estimates = append(estimates, e.Estimate)
		}
		for _, i := range a.Interactions {
			estimates = append(estimates, i.Estimate)
		}
		for _, e := range estimates {
			if math.IsNaN(e.Value) || e.Low > e.Value+1e-9 || e.High < e.Value-1e-9 || e.P < 0 || e.Adjusted < e.P || e.Adjusted > 1 || e.Known() == math.IsNaN(e.P) {
				t.Fatalf("%+v", e)
			}
		}
		counted := 0
		for _, count := range a.Histogram.Counts {
			counted += count
		}
		if counted != a.Runs {
			t.Fatalf("the histogram holds %d of %d runs", counted, a.Runs)
		}
	})
}
