package link

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"strings"

	"picket"
	"picket/internal/setup"
	"picket/internal/terrain"
	"picket/scenario"
)

var internals picket.Internals

// builtMap is the last that was loaded. A client who tries one variation after another would otherwise build it each time.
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
	outside, stamps := scenario.Report{File: name}, ""
	for _, named := range pathsIn(reflect.ValueOf(parsed), nil) {
		stamp, err := h.stamp(path.Dir(name), named.Value)
		if stamps += stamp; err != nil {
			outside.Add(named.Source, "%v", err)
		}
	}
	if len(outside.Faults) > 0 {
		outside.Faults = append(outside.Faults, faults...)
		return nil, outside.Sorted()
	}
	last := h.lastMap.Load()
	loaded, key, err := setup.LoadShared(func(key string) *terrain.Map {
		if last != nil && last.key == key+stamps {
			return last.ground
		}
		return nil
	}, filepath.Join(dir, path.Base(name)), text, dir, sets...)
	if faults, ok := errors.AsType[scenario.Faults](err); ok {
		return nil, h.Folder.relative(faults)
	}
	if err != nil {
		return nil, err
	}
	h.lastMap.Store(&builtMap{key + stamps, loaded.Map})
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
		stamp += stampOf(target)
	}
	return stamp, nil
}

func stampOf(target string) string {
	info, err := os.Stat(target)
	if err != nil {
		return ""
	}
	return fmt.Sprintf("%q %d %d;", target, info.Size(), info.ModTime().UnixNano())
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
