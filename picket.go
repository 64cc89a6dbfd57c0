// Package picket simulates soldiers and civilians on real maps. Load reads a scenario,
// New starts a run of it, Step and Run advance it, and Command gives orders
// while it runs. The same scenario, seed and commands always give the same result.
package picket

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"picket/examples"
	"picket/internal/files"
	"picket/internal/record"
	"picket/internal/setup"
	"picket/internal/suggest"
	"picket/scenario"
)

// ErrBadInput matches, under errors.Is, an error that the user can mend by
// giving another file, name or time. Faults within a scenario are scenario.Faults.
var ErrBadInput = record.ErrBadInput

// Scenario is a checked scenario with its map built. Any number of runs may share one, at the same time too.
type Scenario struct {
	setup       *setup.Setup
	loadSeconds float64
}

// Load reads a scenario file, or the built-in example of that name, and builds
// its map. Each set changes one value, as in "units.alpha.skill=elite". If the
// scenario is wrong, the error is a scenario.Faults with every fault in it.
func Load(name string, sets ...string) (*Scenario, error) {
	text, err := readScenario(name)
	if err != nil {
		return nil, err
	}
	return Parse(name, text, sets...)
}

// Parse is Load for a scenario that is already in memory. file names it in
// faults, and the paths in it are relative to that file's folder.
func Parse(file string, text []byte, sets ...string) (*Scenario, error) {
	began := time.Now()
	loaded, err := setup.Load(file, text, filepath.Dir(file), sets...)
	if err != nil {
		return nil, err
	}
	return &Scenario{loaded, time.Since(began).Seconds()}, nil
}

func readScenario(name string) ([]byte, error) {
	// A folder that happens to have an example's name does not hide it.
	if info, err := os.Stat(name); errors.Is(err, fs.ErrNotExist) || err == nil && info.IsDir() {
		if text, ok := examples.Text(strings.ToLower(name)); ok {
			return text, nil
		}
		hint := "the examples are " + strings.Join(examples.Names(), ", ")
		nearby, _ := filepath.Glob(filepath.Join(filepath.Dir(name), "*.y*ml"))
		if closest := suggest.Closest(name, append(nearby, examples.Names()...)); closest != "" {
			hint = fmt.Sprintf("did you mean %q?", closest)
		}
		return nil, record.BadInput("%s is neither a scenario file nor a built-in example; %s", name, hint)
	}
	return readYAML(name)
}

func readYAML(name string) ([]byte, error) {
	text, err := files.Head(name, scenario.MaxBytes+1)
	if err != nil {
		return nil, record.BadInput("%w", err)
	}
	return text, nil
}

// Name returns the scenario's title.
func (s *Scenario) Name() string { return s.setup.Name }

// Seed returns the seed that the scenario asks for, which is 1 if it gives none.
func (s *Scenario) Seed() uint64 { return s.setup.Seed }

// Mode returns "expected" if the scenario asks for expected-outcome mode, and otherwise "ordinary".
func (s *Scenario) Mode() string { return record.ModeName(s.setup.Expected) }

// Seconds returns the longest that a run of it lasts, in simulated time.
func (s *Scenario) Seconds() float64 { return record.Seconds(s.setup.Steps) }

// Notes returns what is worth knowing but is no fault, such as a place that was moved out of a building.
func (s *Scenario) Notes() scenario.Faults { return s.setup.Notes }
