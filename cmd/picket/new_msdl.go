package main

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"

	"picket/internal/files"
	"picket/internal/msdl"
	"picket/internal/record"
	"picket/internal/setup"
	"picket/scenario"
)

// sortInputs tells a map from an MSDL file, in either order. Both may end in .xml.
func sortInputs(paths []string, msdlPath string) (mapPath, _ string, err error) {
	for _, path := range paths {
		extension, slot := strings.ToLower(filepath.Ext(path)), &mapPath
		if start, _ := files.Head(path, 4096); extension == ".msdl" || extension == ".xml" && !bytes.Contains(start, []byte("<osm")) {
			slot = &msdlPath
		}
		if *slot != "" {
			return "", "", record.BadInput("%s and %s are of one kind: give a map, an MSDL file (.xml or .msdl), or one of each", *slot, path)
		}
		*slot = path
	}
	return mapPath, msdlPath, nil
}

// newFromMSDL writes a scenario to path, and lists what it could not use.
func newFromMSDL(out *output, msdlPath, mapPath, path string, force bool) error {
	content, err := files.Head(msdlPath, msdl.MaxBytes+1)
	if err != nil {
		return record.BadInput("%w", err)
	}
	var ground msdl.Ground
	if mapPath != "" {
		m, key, err := setup.StarterMap(mapPath, filepath.Dir(path))
		if err != nil {
			return record.BadInput("%w", err)
		}
		ground = msdl.Ground{Plan: m.Plan, Key: key}
	}
	made, err := msdl.Convert(msdlPath, content, ground)
	if err == nil {
		err = writeScenario(path, made.Text, force)
	}
	if err != nil {
		return err
	}
	return out.show(map[string]any{"file": path, "sides": made.Sides, "units": made.Units, "unused": append(scenario.Faults{}, made.Notes...)}, func() {
		if len(made.Notes) > 0 {
			fmt.Fprintf(out, "Left out or changed:\n%s\n\n", made.Notes.Error())
		}
		fmt.Fprintf(out, "Wrote %s (sides: %d, units: %d). Try: picket run %s --picture run.png\n", path, made.Sides, made.Units, shellWord(path))
	})
}
