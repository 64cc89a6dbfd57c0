// Package appraisal times Picket's fuzzy engine beside fuzzylite on one FLL file.
package appraisal

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"runtime"

	"picket/internal/cputime"
	"picket/mind/fuzzy"
)

const (
	// situations is too many for a branch predictor to learn.
	situations = 20_000
	// The engines take turns, and each keeps its best round, so that a busy moment favours neither.
	rounds                        = 5
	picketPasses, fuzzylitePasses = 40, 5
)

// Result compares the engines on the same inputs.
type Result struct {
	// Picket and Fuzzylite are appraisals a second of process CPU time.
	Picket, Fuzzylite float64
	// Difference is the largest between their outputs. It is infinite if only one gave NaN.
	Difference float64
	// FuzzyliteMissing says why fuzzylite could not be compiled; its figures are then zero.
	FuzzyliteMissing string
}

// Measure runs both engines on inputs drawn evenly from each variable's range.
func Measure(fll []byte) (Result, error) {
	engine, err := fuzzy.Parse(fll)
	if err != nil {
		return Result{}, err
	}
	rows, err := draw(engine.Inputs(), situations)
	if err != nil {
		return Result{}, err
	}
	dir, err := os.MkdirTemp("", "picket-fuzzylite")
	if err != nil {
		return Result{}, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	var result Result
	harness, missing := compileFuzzylite(dir)
	if missing != nil {
		result.FuzzyliteMissing = missing.Error()
	}
	ours := make([]float64, len(rows)*len(engine.Outputs()))
	theirs := make([]float64, len(ours))
	for range rounds {
		result.Picket = max(result.Picket, situations*picketPasses/runPicket(engine, rows, ours, picketPasses))
		if missing != nil {
			continue
		}
		seconds, err := runFuzzylite(harness, fll, rows, theirs, fuzzylitePasses)
		if err != nil {
			return Result{}, err
		}
		result.Fuzzylite = max(result.Fuzzylite, situations*fuzzylitePasses/seconds)
		result.Difference = largestDifference(ours, theirs)
	}
	return result, nil
}

func draw(inputs []fuzzy.Variable, count int) ([][]float64, error) {
	random := rand.New(rand.NewPCG(1, 1))
	rows := make([][]float64, count)
	for i := range rows {
		rows[i] = make([]float64, len(inputs))
		for j, v := range inputs {
			if math.IsInf(v.Min, 0) || math.IsInf(v.Max, 0) {
				return nil, fmt.Errorf("line %d: %s needs a finite range to draw inputs from", v.Line, v.Name)
			}
			rows[i][j] = v.Min + float64(random.Float64()*(v.Max-v.Min))
		}
	}
	return rows, nil
}

// runPicket fills outputs, row after row, and returns the CPU seconds that all the passes took.
func runPicket(engine *fuzzy.Engine, rows [][]float64, outputs []float64, passes int) float64 {
	scratch, width := engine.NewScratch(), len(engine.Outputs())
	runtime.GC() // of the harness's input, which would be charged to Picket
	start := cputime.Seconds()
	for range passes {
		for i, row := range rows {
			engine.Evaluate(row, outputs[i*width:], scratch)
		}
	}
	return cputime.Seconds() - start
}

func largestDifference(ours, theirs []float64) (largest float64) {
	for i, a := range ours {
		if b := theirs[i]; math.IsNaN(a) != math.IsNaN(b) {
			return math.Inf(1)
		} else if gap := math.Abs(a - b); gap > largest {
			largest = gap
		}
	}
	return largest
}
