package fuzzy_test

import (
	"errors"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"picket/mind/fuzzy"
)

func TestAFileMeansTheSameHoweverItWasSaved(t *testing.T) {
	clean := read(t, "comprehension.fll")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	if err != nil {
		t.Fatal(err)
	}
	keywords := regexp.MustCompile(`[\w-]+:|\b(if|is|then|very|with|true|none|Ramp|WeightedAverage)\b`)
	for name, text := range map[string]string{
		"BOM":             "\ufeff" + clean,
		"UTF-16":          utf16,
		"CRLF":            strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(clean, "\n", "\r"),
		"tabs":            strings.ReplaceAll(clean, " ", "\t"),
		"no-break spaces": strings.ReplaceAll(clean, " ", "\u00a0"),
		"comments":        strings.ReplaceAll(clean, "\n", " # caf\xe9\n\n"),
		"semicolons":      strings.ReplaceAll(clean, "\n", ";\n"),
		"capitals":        keywords.ReplaceAllStringFunc(clean, strings.ToUpper),
		"a term NOT":      strings.ReplaceAll(clean, "LOW", "NOT"),
	} {
		t.Run(name, func(t *testing.T) { checkAnswers(t, parse(t, text), "comprehension.fld") })
	}
}

func TestStrengthsExplainTheOutput(t *testing.T) {
	engine := parse(t, strings.Replace(fan, "is FAST", "is FAST with 0.3", 1))
	random, scratch, outputs := rand.New(rand.NewPCG(1, 2)), engine.NewScratch(), make([]float64, 1)
	for range 10_000 {
		heat := random.Float64()*60 - 10
		engine.Evaluate([]float64{heat}, outputs, scratch)
		slow, fast := scratch.Strength(0), scratch.Strength(1)
		if !near(outputs[0], (100*slow+900*fast)/(slow+fast)) || slow < 0 || fast < 0 || slow > 1 || fast > 0.3 {
			t.Fatalf("at %v the strengths are %v and %v, and the output is %v", heat, slow, fast, outputs[0])
		}
	}
}

func TestEvaluateAllocatesNothing(t *testing.T) {
	engine := parse(t, read(t, "features.fll"))
	inputs, outputs, scratch := []float64{0.4, 0.3, 0.6, 0}, make([]float64, len(engine.Outputs())), engine.NewScratch()
	if count := testing.AllocsPerRun(10, func() { engine.Evaluate(inputs, outputs, scratch) }); count != 0 {
		t.Errorf("Evaluate allocates %v times", count)
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{fan, read(f, "comprehension.fll"), read(f, "features.fll")} {
		f.Add(text, 0.3)
	}
	f.Fuzz(func(t *testing.T, text string, x float64) {
		engine, err := fuzzy.Parse([]byte(text))
		if err != nil {
			if list := fuzzy.Faults(nil); !errors.As(err, &list) || list[0].Line < 1 {
				t.Fatalf("the error has no line: %v", err)
			}
			return
		}
		inputs, scratch := make([]float64, len(engine.Inputs())), engine.NewScratch()
		for i := range inputs {
			inputs[i] = x
		}
		engine.Evaluate(inputs, make([]float64, len(engine.Outputs())), scratch)
		for i := range engine.Rules() {
			if strength := scratch.Strength(i); !(strength >= 0) {
				t.Fatalf("rule %d has the strength %v", i, strength)
			}
		}
	})
}
