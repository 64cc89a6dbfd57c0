package setup

import (
	"errors"
	"sync"

	"picket/internal/behavior/ooda"
	"picket/mind/fuzzy"
	"picket/scenario"
)

var standardRules = sync.OnceValues(func() (*ooda.Rules, error) { return ooda.ParseRules([]byte(ooda.StandardRules)) })

// loadRules gives the leaders the rules at path, or the standard ones if it is nil.
func (r *resolver) loadRules(path *scenario.Path) {
	var err error
	file := "the standard rules"
	if path == nil {
		r.out.Rules, err = standardRules()
	} else if name, text, ok := r.readFile(*path, "these rules", fuzzy.MaxBytes); ok {
		file = name
		r.out.Rules, err = ooda.ParseRules(text)
	}
	faults, located := errors.AsType[fuzzy.Faults](err)
	if err != nil && !located {
		faults = fuzzy.Faults{{Message: err.Error()}}
	}
	for _, f := range faults {
		r.elsewhere = append(r.elsewhere, scenario.Fault{File: file, Line: f.Line, Path: "comprehension", Message: f.Message})
	}
}
