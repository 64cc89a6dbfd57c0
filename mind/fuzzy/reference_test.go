package fuzzy_test

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"picket/mind/fuzzy"
)

func read(tb testing.TB, name string) string {
	tb.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

func parse(tb testing.TB, text string) *fuzzy.Engine {
	tb.Helper()
	engine, err := fuzzy.Parse([]byte(text))
	if err != nil {
		tb.Fatal(err)
	}
	return engine
}

// table reads an .fld file: a line of names, then rows of inputs followed by outputs.
func table(tb testing.TB, name string) (header []string, rows [][]float64) {
	tb.Helper()
	first, rest, _ := strings.Cut(read(tb, name), "\n")
	for line := range strings.Lines(rest) {
		var row []float64
		for word := range strings.FieldsSeq(line) {
			number, err := strconv.ParseFloat(word, 64)
			if err != nil {
				tb.Fatal(err)
			}
			row = append(row, number)
		}
		rows = append(rows, row)
	}
	return strings.Fields(first), rows
}

func near(a, b float64) bool { return math.Abs(a-b) <= 1e-9 || math.IsNaN(a) && math.IsNaN(b) }

// checkAnswers compares an engine with every row of an .fld file.
func checkAnswers(t *testing.T, engine *fuzzy.Engine, name string) {
	t.Helper()
	header, rows := table(t, name)
	var names []string
	for _, v := range slices.Concat(engine.Inputs(), engine.Outputs()) {
		names = append(names, v.Name)
	}
	if !slices.Equal(names, header) || len(rows) == 0 {
		t.Fatalf("the variables are %v, and %s has %d rows of %v", names, name, len(rows), header)
	}
	inputs, scratch := len(engine.Inputs()), engine.NewScratch()
	outputs := make([]float64, len(engine.Outputs()))
	for _, row := range rows {
		engine.Evaluate(row[:inputs], outputs, scratch)
		for i, want := range row[inputs:] {
			if !near(outputs[i], want) {
				t.Errorf("%s at %v is %v, and fuzzylite gives %v", header[inputs+i], row[:inputs], outputs[i], want)
			}
		}
	}
}

func TestAnswersMatchFuzzylite(t *testing.T) {
	for _, name := range []string{"comprehension", "features"} {
		t.Run(name, func(t *testing.T) { checkAnswers(t, parse(t, read(t, name+".fll")), name+".fld") })
	}
}

func BenchmarkEvaluate(b *testing.B) {
	engine := parse(b, read(b, "comprehension.fll"))
	_, rows := table(b, "comprehension.fld")
	outputs, scratch := make([]float64, 2), engine.NewScratch()
	for i := 0; b.Loop(); i++ {
		if i == len(rows) {
			i = 0
		}
		engine.Evaluate(rows[i], outputs, scratch)
	}
}
