package link

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"picket"
	"picket/internal/setup"
	"picket/internal/terrain"
	"picket/scenario"
)

var internals picket.Internals

// builtMap is the last map that was imported or generated. Each edit of a scenario would otherwise build it again.
type builtMap struct {
	key    string
	ground *terrain.Map
}

// Parse is picket.Parse for a scenario from a client: the files that it names must lie in the served folder.
// name is where it is, or would be, in that folder.
func (h *Hub) Parse(name string, text []byte, sets ...string) (*picket.Scenario, error) {
	dir, err := h.Folder.Find(path.Dir(name))
	if err != nil {
		return nil, err
	}
	parsed, faults := scenario.Parse(name, text, sets...)
	outside, stamps := scenario.Report{File: name}, map[*scenario.Path]string{}
	for _, named := range pathsIn(reflect.ValueOf(parsed), nil) {
		if stamps[named], err = h.stamp(path.Dir(name), named.Value); err != nil {
			outside.Add(named.Source, "%v", err)
		}
	}
	if len(outside.Faults) > 0 {
		outside.Faults = append(outside.Faults, faults...)
		return nil, outside.Sorted()
	}
	file, key := filepath.Join(dir, path.Base(name)), mapKey(parsed, faults, stamps)
	var loaded *setup.Setup
	if last := h.lastMap.Load(); last != nil && last.key == key {
		loaded, err = setup.OnMap(last.ground, file, text, sets...)
	} else if loaded, err = setup.Load(file, text, dir, sets...); err == nil && key != "" {
		h.lastMap.Store(&builtMap{key, loaded.Map})
	}
	if faults, ok := errors.AsType[scenario.Faults](err); ok {
		return nil, h.Folder.relative(faults)
	}
	if err != nil {
		return nil, err
	}
	loaded.File, loaded.Notes = name, h.Folder.relative(loaded.Notes)
	return internals.Scenario(loaded), nil
}

// pathsIn finds every path by its type, so that a key which is added to scenarios later is guarded too.
func pathsIn(v reflect.Value, found []*scenario.Path) []*scenario.Path {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		return pathsIn(v.Elem(), found)
	case reflect.Slice, reflect.Array, reflect.Map:
		for _, item := range v.Seq2() {
			found = pathsIn(item, found)
		}
	case reflect.Struct:
		if v.Type() != reflect.TypeFor[scenario.Path]() {
			for _, field := range v.Fields() {
				found = pathsIn(field, found)
			}
		} else if named := (*scenario.Path)(v.Addr().UnsafePointer()); !named.Broken && named.Value != "" {
			return append(found, named)
		}
	}
	return found
}

// stamp checks a path in a scenario, and returns a text that changes when what it names does. It may be a folder of elevation tiles.
func (h *Hub) stamp(dir, named string) (stamp string, err error) {
	if !filepath.IsAbs(filepath.FromSlash(named)) && dir != "." {
		named = dir + "/" + named
	}
	target, err := h.Folder.Find(named)
	if err != nil {
		return "", err
	}
	targets := []string{target}
	entries, _ := os.ReadDir(target) // a file has none
	for _, entry := range entries {
		if entry.Type()&fs.ModeSymlink != 0 {
			if _, err := h.Folder.Find(named + "/" + entry.Name()); err != nil {
				return "", err
			}
		}
		targets = append(targets, filepath.Join(target, entry.Name()))
	}
	for _, target := range targets {
		if info, err := os.Stat(target); err == nil {
			stamp += fmt.Sprintf("%q %d %d;", target, info.Size(), info.ModTime().UnixNano())
		}
	}
	return stamp, nil
}

// mapKey returns all that a scenario's map is built from, or "" if the map is drawn or has a fault.
func mapKey(s *scenario.Scenario, faults scenario.Faults, stamps map[*scenario.Path]string) string {
	faulty := slices.ContainsFunc(faults, func(f scenario.Fault) bool {
		return strings.HasPrefix(f.Path, "map") || strings.HasPrefix(f.Path, "elevation")
	})
	if faulty || s.Map == nil || s.Map.Broken || s.Map.Draw != nil {
		return ""
	}
	key := fmt.Sprint(s.Map.Buildings, s.Map.Seed, stamps[s.Map.File])
	if s.Longitude != nil {
		key += fmt.Sprint(" at ", *s.Latitude, *s.Longitude)
	}
	for i := range s.Elevation {
		key += stamps[&s.Elevation[i]]
	}
	return key
}

// relative words faults with the names that clients use.
func (f *Folder) relative(faults scenario.Faults) scenario.Faults {
	prefix := strings.TrimSuffix(f.Root, string(filepath.Separator)) + string(filepath.Separator)
	for i := range faults {
		faults[i].File = filepath.ToSlash(strings.TrimPrefix(faults[i].File, prefix))
		if f.Root != prefix {
			faults[i].Message = strings.ReplaceAll(faults[i].Message, prefix, "")
		}
	}
	return faults
}

// Trust lets clients use a file that the command line named and, if it is a scenario, the files that it names, wherever they are.
func (h *Hub) Trust(name string, sets ...string) {
	h.Folder.trust(filepath.Join(h.Folder.Root, name))
	text, err := h.ReadScenario(name)
	if err != nil {
		return // loading it will say why
	}
	parsed, _ := scenario.Parse(name, text, sets...)
	for _, named := range pathsIn(reflect.ValueOf(parsed), nil) {
		local := filepath.FromSlash(named.Value)
		if !filepath.IsAbs(local) {
			local = h.Folder.Root + string(filepath.Separator) + local
		}
		h.Folder.trust(local)
		entries, _ := os.ReadDir(local) // a file has none
		for _, entry := range entries {
			h.Folder.trust(local + string(filepath.Separator) + entry.Name())
		}
	}
}
