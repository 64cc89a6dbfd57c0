package routes

import (
	"bytes"
	_ "embed"
	"fmt"
	"strings"

	"picket/bench/peer"
)

//go:embed testdata/detour.cpp
var detourSource string

// compileDetour builds the harness in dir.
func compileDetour(dir string) (peer.Program, error) {
	flags := []string{"-I/usr/include/recastnavigation", "-lRecast", "-lDetour"}
	return peer.Harness{Name: "Detour", Package: "librecast-dev", Source: detourSource, Flags: flags}.Compile(dir)
}

func measureDetour(harness peer.Program, p *problem) (figures Figures, err error) {
	var input bytes.Buffer
	fmt.Fprintln(&input, len(p.rows[0]), len(p.rows), len(p.queries), passes)
	fmt.Fprintln(&input, strings.Join(p.rows, "\n"))
	for _, q := range p.queries {
		fmt.Fprintln(&input, q.from.X, q.from.Y, q.to.X, q.to.Y, q.optimum)
	}
	err = harness.Run(&input, &figures.Build, &figures.Route, &figures.WorstRatio, &figures.Failed)
	return figures, err
}
