package appraisal

import (
	"bytes"
	_ "embed"
	"fmt"

	"picket/bench/peer"
)

//go:embed testdata/fuzzylite.cpp
var fuzzyliteSource string

// compileFuzzylite builds the harness in dir.
func compileFuzzylite(dir string) (peer.Program, error) {
	return peer.Harness{Name: "fuzzylite", Package: "libfuzzylite-dev", Source: fuzzyliteSource, Flags: []string{"-lfuzzylite"}}.Compile(dir)
}

// runFuzzylite fills outputs, row after row, and returns the CPU seconds that all the passes took.
func runFuzzylite(harness peer.Program, fll []byte, rows [][]float64, outputs []float64, passes int) (seconds float64, err error) {
	var input bytes.Buffer
	fmt.Fprintln(&input, passes, len(rows), len(rows[0]))
	for _, row := range rows {
		for _, x := range row {
			fmt.Fprintln(&input, x)
		}
	}
	input.Write(fll)
	figures := []any{&seconds}
	for i := range outputs {
		figures = append(figures, &outputs[i])
	}
	err = harness.Run(&input, figures...)
	return seconds, err
}
