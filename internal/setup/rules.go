package setup

import (
	"errors"
	"fmt"
	"io"
	"os"
	"sync"

	"picket/internal/behavior/ooda"
	"picket/mind/fuzzy"
	"picket/scenario"
)

var standardRules = sync.OnceValues(func() (*ooda.Rules, error) { return ooda.ParseRules([]byte(ooda.StandardRules)) })

// rulesReader returns the text of the file of rules at a path.
type rulesReader func(path string) ([]byte, error)

// loadRules gives the leaders the rules at path, or the standard ones if it is nil.
func (r *resolver) loadRules(path *scenario.Path, dir string, read rulesReader) {
	var err error
	file := "the standard rules"
	switch {
	case path == nil:
		r.out.Rules, err = standardRules()
	case !path.Broken:
		file = within(dir, *path)
		if r.out.RulesText, err = read(file); err != nil {
			r.Add(path.Source, "cannot use these rules: %v", err)
			return
		}
		r.out.Rules, err = ooda.ParseRules(r.out.RulesText)
	}
	faults, located := errors.AsType[fuzzy.Faults](err)
	if err != nil && !located {
		faults = fuzzy.Faults{{Message: err.Error()}}
	}
	for _, f := range faults {
		r.ruleFaults = append(r.ruleFaults, scenario.Fault{File: file, Line: f.Line, Path: "comprehension", Message: f.Message})
	}
}

func readRules(path string) ([]byte, error) {
	// Opening a pipe would wait for a writer.
	switch info, err := os.Stat(path); {
	case errors.Is(err, os.ErrNotExist):
		return nil, fmt.Errorf("there is no file %s", path)
	case err == nil && !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is a folder or a device, not a file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	text, err := io.ReadAll(io.LimitReader(file, fuzzy.MaxBytes+1))
	if len(text) > fuzzy.MaxBytes {
		return nil, fmt.Errorf("%s is larger than the limit of %d MiB", path, fuzzy.MaxBytes>>20)
	}
	return text, err
}

func suppliedRules(text []byte) rulesReader {
	return func(path string) ([]byte, error) {
		if len(text) == 0 {
			return nil, fmt.Errorf("the text of %s was not kept with the scenario", path)
		}
		return text, nil
	}
}
