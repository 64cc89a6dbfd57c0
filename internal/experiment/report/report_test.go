package report

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"picket/internal/experiment/stats"
)

var keep = flag.String("keep", "", "a folder in which to leave the reports, to look at")

// madeUp is a study whose runs come from a function of the point, counted from 0, and the run's own dice.
func madeUp(factors []string, points [][]string, replications int, measures []string, values func(point int, dice *rand.Rand) Run) Study {
	s := Study{Name: "A made-up study", Factors: factors, Measures: measures, Planned: len(points) * replications}
	for i, p := range points {
		s.Points = append(s.Points, Point{i + 1, p})
	}
	s.Replay = func(point, replication int) string { return fmt.Sprintf("replay %d %d", point, replication) }
	s.Runs = func(yield func(Run, error) bool) {
		dice := rand.New(rand.NewPCG(1, 2))
		for i := range len(points) * replications {
			r := values(i/replications, dice)
			if r.Point, r.Replication = 1+i/replications, 1+i%replications; !yield(r, nil) {
				return
			}
		}
	}
	return s
}

func written(t *testing.T, s Study) string {
	t.Helper()
	var text strings.Builder
	if err := Write(&text, s); err != nil {
		t.Fatal(err)
	}
	if *keep != "" {
		if err := os.WriteFile(filepath.Join(*keep, t.Name()+".html"), []byte(text.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return text.String()
}

func wantAll(t *testing.T, text string, patterns ...string) {
	t.Helper()
	for _, pattern := range patterns {
		if !regexp.MustCompile(pattern).MatchString(text) {
			t.Errorf("the report has no %s", pattern)
		}
	}
}

var grid = [][]string{{"light", "10"}, {"light", "25"}, {"light", "40"}, {"heavy", "10"}, {"heavy", "25"}, {"heavy", "40"}}

func TestAReportSaysWhatMattersAndWhatWentWrong(t *testing.T) {
	calls := 0
	s := madeUp([]string{"kit", "air"}, grid, 40, []string{"members", "won", "minutes", "again"}, func(p int, dice *rand.Rand) Run {
		minutes := 100 + 20*float64(p/3) + dice.Float64()
		switch calls++; calls % 240 {
		case 47:
			minutes += 15
		case 100, 101:
			return Run{Error: "the disk is on fire"}
		}
		return Run{Values: []float64{9, float64(min(1, dice.IntN(2+9*(p%3)))), minutes, minutes}}
	})
	s.Featured, s.Planned = []string{"won", "minutes"}, 300
	wantAll(t, written(t, s),
		`<b>kit:</b> going from light to heavy raises it by 19\.8`, `<b>air:</b> going from 10 to 25 raises it by [345]\d\.\d.percentage points`, `<b>kit:</b> no main effect found`,
		`240 of its 300 runs`, `2 of 240 runs failed`, `the disk is on fire</td><td class="number">2<`, `replay 3 20`, `members = 9`, `again = minutes`,
		`href="/replay\?point=2&amp;replication=7".*standard deviations.*replay 2 7`, `Logistic regression`)
}

func TestRunsWithNoChanceInThemAreNotSaidToShowNoEffect(t *testing.T) {
	text := written(t, madeUp([]string{"kit", "air"}, grid, 3, []string{"minutes"}, func(p int, _ *rand.Rand) Run {
		return Run{Values: []float64{100.1 + 20*float64(p/3)}}
	}))
	wantAll(t, text, `chance played no part`, `<b>kit:</b> going from light to heavy raises it by 20.*in every replication`,
		`<b>air:</b> no difference at all`, `<td>kit \(unconfirmed\)</td>`)
	if found := regexp.MustCompile(`no main effect found|chance for the rest`).FindString(text); found != "" {
		t.Errorf("the report says %q", found)
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const markup = `<u>"'&amp;`
	var points [][]string
	for _, p := range grid {
		points = append(points, []string{markup + p[0], markup + p[1]})
	}
	s := madeUp([]string{markup + "a", markup + "b"}, points, 20, []string{markup}, func(p int, dice *rand.Rand) Run {
		if dice.IntN(50) == 0 {
			return Run{Error: markup}
		}
		return Run{Values: []float64{float64(p*p) + dice.Float64()}}
	})
	s.Name, s.About, s.Replay = markup, [][2]string{{markup, markup}}, func(int, int) string { return markup }
	text := written(t, s)
	wantAll(t, text, `<text[^>]*>&lt;u&gt;`, `</svg> &lt;u&gt;`, `aria-label="&lt;u&gt;&#34;`)
	if found := regexp.MustCompile(`<u>|"'|<script|https?:|src=|style=|url\(`).FindString(text); found != "" {
		t.Errorf("the report holds %s", found)
	}
}

// latin has so many factors at 129 points. Every measure follows the first three.
func latin(factors, replications, measures int) Study {
	dice, points, x := rand.New(rand.NewPCG(3, 4)), make([][]string, 129), make([][]float64, 129)
	var factorNames, measureNames []string
	for f := range factors {
		factorNames = append(factorNames, fmt.Sprint("parameters.some.constant_", f))
		for p, rank := range dice.Perm(len(points)) {
			points[p], x[p] = append(points[p], fmt.Sprint(rank)), append(x[p], float64(rank)/64-1)
		}
	}
	for m := range measures {
		measureNames = append(measureNames, fmt.Sprint("measure", m))
	}
	values := make([]float64, measures)
	return madeUp(factorNames, points, replications, measureNames, func(p int, dice *rand.Rand) Run {
		for m := range values {
			if values[m] = math.Exp(x[p][0] - x[p][1]*x[p][2] + dice.Float64()); m%2 == 1 {
				values[m] = min(1, math.Floor(values[m]/2))
			}
		}
		return Run{Values: values}
	})
}

func TestALatinDesignIsReadThroughItsModel(t *testing.T) {
	wantAll(t, written(t, latin(20, 20, 2)),
		`<b>parameters.some.constant_0:</b> going from 0 to 128 raises`, `constant_1 with parameters.some.constant_2:`, `All 129 points`, `no room for all 210`, `a shape that the model lacks`)
}

func TestAnyResultsGiveAWholeReport(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		points := rapid.SliceOfN(rapid.SliceOfN(rapid.SampledFrom([]string{"0", "1", "2", "1e-300", "-7e80", "a", ""}), 2, 2), 1, 24).Draw(t, "points")
		values := rapid.SliceOfN(rapid.SampledFrom([]float64{0, 1, 0.1, -3, 5e-324, 1e17, 1e17 + 16, 1e90, 1e300, math.NaN()}), 1, 4).Draw(t, "values")
		s := madeUp([]string{"a", "b"}, points, rapid.IntRange(0, 3).Draw(t, "replications"), []string{"m"}, func(_ int, dice *rand.Rand) Run {
			return Run{Values: []float64{values[dice.IntN(len(values))]}}
		})
		s.Featured = s.Measures
		var text strings.Builder
		if err := Write(&text, s); err != nil || !strings.HasSuffix(text.String(), "</html>\n") {
			t.Fatal(err)
		}
		if found := regexp.MustCompile(`.{0,80}(NaN|Inf\b|%!).{0,20}`); strings.Contains(text.String(), "NaN") || strings.Contains(text.String(), "Inf") {
			t.Fatalf("the report holds %s", found.FindString(text.String()))
		}
	})
}

func TestResultsThatCannotBeReadAreAnError(t *testing.T) {
	torn := errors.New("torn")
	s := Study{Runs: func(yield func(Run, error) bool) { yield(Run{}, torn) }}
	if err := Write(io.Discard, s); !errors.Is(err, torn) {
		t.Errorf("got %v", err)
	}
	s.Runs = func(yield func(Run, error) bool) { yield(Run{Point: 7}, nil) }
	if err := Write(io.Discard, s); err == nil || !strings.Contains(err.Error(), "point 7") {
		t.Errorf("got %v", err)
	}
}

func TestMeasuresAreTheSameWhenReadInSeveralPasses(t *testing.T) {
	const runs = valuesAtOnce/2 - 1
	s := madeUp(nil, [][]string{nil}, runs, []string{"a", "b", "c"}, func(int, *rand.Rand) Run { return Run{Values: []float64{0, 1, 2}} })
	x, seen := &index{point: make([]int32, runs)}, 0
	err := x.eachMeasure(s, []int{2, 0, 1}, func(m int, r stats.Runs) {
		if seen++; len(r.Value) != runs || r.Value[0] != float64(m) || r.Value[runs-1] != float64(m) {
			t.Errorf("measure %d has %d values, from %v", m, len(r.Value), r.Value[0])
		}
	})
	if err != nil || seen != 3 {
		t.Errorf("%d measures, %v", seen, err)
	}
}

func BenchmarkWrite(b *testing.B) {
	s := latin(20, 776, 40)
	for b.Loop() {
		if err := Write(io.Discard, s); err != nil {
			b.Fatal(err)
		}
	}
}
