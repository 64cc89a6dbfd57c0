package routes

import (
	"bytes"
	_ "embed"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
)

//go:embed testdata/detour.cpp
var detourSource string

// compileDetour builds the harness in dir and returns its path.
func compileDetour(dir string) (string, error) {
	harness := filepath.Join(dir, "detour")
	compiler := exec.Command("c++", "-O2", "-x", "c++", "-", "-o", harness, "-I/usr/include/recastnavigation", "-lRecast", "-lDetour")
	compiler.Stdin = strings.NewReader(detourSource)
	if output, err := compiler.CombinedOutput(); err != nil {
		first, _, _ := bytes.Cut(output, []byte("\n"))
		return "", fmt.Errorf("timing Detour needs a C++ compiler and librecast-dev: %w %s", err, first)
	}
	return harness, nil
}

func measureDetour(harness string, p *problem) (figures Figures, err error) {
	var input bytes.Buffer
	fmt.Fprintln(&input, len(p.rows[0]), len(p.rows), len(p.queries), passes)
	fmt.Fprintln(&input, strings.Join(p.rows, "\n"))
	for _, q := range p.queries {
		fmt.Fprintln(&input, q.from.X, q.from.Y, q.to.X, q.to.Y, q.optimum)
	}
	run := exec.Command(harness)
	run.Stdin = &input
	output, err := run.CombinedOutput()
	if err == nil {
		_, err = fmt.Sscan(string(output), &figures.Build, &figures.Route, &figures.WorstRatio, &figures.Failed)
	}
	if err != nil {
		return figures, fmt.Errorf("the Detour harness: %w %s", err, output)
	}
	return figures, nil
}
