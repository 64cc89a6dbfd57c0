package commands

import (
	"context"
	"fmt"
	"path/filepath"
	"runtime"

	"picket"
	"picket/internal/cputime"
)

// timeCalls times the Go API on the scenario and the recording that the commands have left in a folder.
func timeCalls(dir string) (timings []Timing, err error) {
	var (
		scenario *picket.Scenario
		run      *picket.Simulation
		snapshot []byte
	)
	for _, call := range []struct {
		name string
		make func()
	}{
		{"Load", func() { scenario, err = picket.Load(filepath.Join(dir, "s.yaml")) }},
		{"New", func() { run, err = picket.New(scenario, 1, picket.Options{}) }},
		{"Run", func() { _, err = run.Run(context.Background()) }},
		{"Snapshot", func() { snapshot, err = run.Snapshot() }},
		{"Restore", func() { err = run.Restore(snapshot) }},
		{"Resume", func() { run, err = picket.Resume(filepath.Join(dir, "s.picket"), 240, picket.Options{}) }},
	} {
		runtime.GC() // no call pays for another's garbage
		began := cputime.Seconds()
		if call.make(); err != nil {
			return nil, fmt.Errorf("%s: %w", call.name, err)
		}
		timings = append(timings, Timing{"`" + call.name + "`", cputime.Seconds() - began})
	}
	return timings, nil
}
