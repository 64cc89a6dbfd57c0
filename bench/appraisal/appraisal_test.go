package appraisal

import (
	"flag"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"picket/bench/peer"
	"picket/mind/fuzzy"
)

const testdata = "../../mind/fuzzy/testdata/"

var update = flag.Bool("update", false, "have fuzzylite write mind/fuzzy/testdata/features.fld again")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func fuzzylite(t *testing.T) peer.Program {
	t.Helper()
	harness, err := compileFuzzylite(t.TempDir())
	if err != nil && os.Getenv("CI") == "true" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip(err)
	}
	return harness
}

// awkwardRows has inputs for features.fll at and beside its corners, out of range, and NaN.
func awkwardRows() (rows [][]float64) {
	xs := []float64{math.NaN(), -1000, 1000, 0.2499995, 0.2500005, 0.4999995, 0.5000005, 0.7499995, 0.7500005}
	for i := -1; i <= 41; i++ {
		xs = append(xs, float64(i)/40)
	}
	degrees := []float64{0, 0.0000005, 0.3, 0.5, 0.7, 1, 1.5, math.NaN()}
	for i := range len(degrees) * len(degrees) {
		rows = append(rows, []float64{xs[i%len(xs)], degrees[i%len(degrees)], degrees[i/len(degrees)], 0.5})
	}
	return rows
}

func TestBothEnginesAgree(t *testing.T) {
	harness := fuzzylite(t)
	for name, extra := range map[string][][]float64{"comprehension": nil, "features": awkwardRows()} {
		fll := must(os.ReadFile(testdata + name + ".fll"))
		engine := must(fuzzy.Parse(fll))
		rows, outputs := slices.Concat(extra, must(draw(engine.Inputs(), 2000))), engine.Outputs()
		ours, theirs := make([]float64, len(rows)*len(outputs)), make([]float64, len(rows)*len(outputs))
		runPicket(engine, rows, ours, 1)
		must(runFuzzylite(harness, fll, rows, theirs, 1))
		for i := range ours {
			if largestDifference(ours[i:i+1], theirs[i:i+1]) > 1e-9 {
				t.Errorf("%s at %v is %v, and fuzzylite gives %v", outputs[i%len(outputs)].Name, rows[i/len(outputs)], ours[i], theirs[i])
			}
		}
		if *update && extra != nil {
			writeAnswers(t, name, engine, extra, theirs)
		}
	}
}

func writeAnswers(t *testing.T, name string, engine *fuzzy.Engine, rows [][]float64, answers []float64) {
	var header []string
	for _, v := range slices.Concat(engine.Inputs(), engine.Outputs()) {
		header = append(header, v.Name)
	}
	text, width := strings.Join(header, " ")+"\n", len(engine.Outputs())
	for i, row := range rows {
		text += strings.Trim(fmt.Sprintf("%.12g", slices.Concat(row, answers[i*width:][:width])), "[]") + "\n"
	}
	if err := os.WriteFile(testdata+name+".fld", []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestADifferenceIsNotHiddenByNaN(t *testing.T) {
	nan := math.NaN()
	if got := largestDifference([]float64{nan, 1, 2}, []float64{nan, 1.5, 2}); got != 0.5 {
		t.Errorf("with NaN on both sides the difference is %v", got)
	}
	if got := largestDifference([]float64{1, nan}, []float64{1, 2}); !math.IsInf(got, 1) {
		t.Errorf("with NaN on one side the difference is %v", got)
	}
}

func TestAnInputWithoutARangeIsRefused(t *testing.T) {
	fll := strings.Replace(string(must(os.ReadFile(testdata+"features.fll"))), "range: 0 1", "", 1)
	if _, err := Measure([]byte(fll)); err == nil || !strings.Contains(err.Error(), "x needs a finite range") {
		t.Errorf("the error is %v", err)
	}
}

func BenchmarkBesideFuzzylite(b *testing.B) {
	for b.Loop() {
		r := must(Measure(must(os.ReadFile(testdata + "comprehension.fll"))))
		b.ReportMetric(r.Picket, "picket/s")
		b.ReportMetric(r.Fuzzylite, "fuzzylite/s")
		b.ReportMetric(r.Picket/r.Fuzzylite, "ratio")
		b.ReportMetric(r.Difference*1e15, "difference/1e-15")
	}
}
