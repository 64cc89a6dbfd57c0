package setup

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"picket/internal/param"
	"picket/internal/terrain"
	"picket/internal/terrain/landuse"
	"picket/mind"
	"picket/scenario"
	"picket/trace"
)

// Load reads a scenario and builds its map. file names it in faults, relative
// paths start at dir, and sets are as in scenario.Parse. The error is a
// scenario.Faults.
func Load(file string, text []byte, dir string, sets ...string) (*Setup, error) {
	s, faults := scenario.Parse(file, text, sets...)
	r := newResolver(s, file, faults)
	r.files.dir = dir
	r.loadEventLists(s)
	r.out.Map = r.buildMap(s, dir)
	return r.resolve(s, text, sets)
}

// OnMap is Load on a map that is already built. The scenario's map and
// elevation are optional, and ignored. Other files are looked for beside file.
func OnMap(m *terrain.Map, file string, text []byte, sets ...string) (*Setup, error) {
	return onMap(m, file, text, nil, sets, false)
}

// Rebuild is OnMap with an earlier setup's Files in place of the disk. It reads no file.
func Rebuild(m *terrain.Map, file string, text []byte, files map[string][]byte, sets ...string) (*Setup, error) {
	s, err := Outline(m, file, text, files, sets...)
	if err == nil {
		s.Complete()
	}
	return s, err
}

// Outline is Rebuild without the slow part, which only a run needs. Call Complete before starting one.
func Outline(m *terrain.Map, file string, text []byte, files map[string][]byte, sets ...string) (*Setup, error) {
	if files == nil {
		files = map[string][]byte{}
	}
	return onMap(m, file, text, files, sets, true)
}

// Complete adds the civilians' sites and streets.
func (s *Setup) Complete() {
	if s.Civilians != nil {
		s.Civilians.Land = terrain.Derived(s.Map, landuse.Of)
	}
}

func onMap(m *terrain.Map, file string, text []byte, kept map[string][]byte, sets []string, outlining bool) (*Setup, error) {
	s, faults := scenario.Parse(file, text, sets...)
	r := newResolver(s, file, slices.DeleteFunc(faults, func(f scenario.Fault) bool {
		key, _, _ := strings.Cut(f.Path, ".")
		return key == "map" || key == "elevation"
	}))
	r.out.Map, r.files, r.outlining = m, files{filepath.Dir(file), kept}, outlining
	r.loadEventLists(s)
	return r.resolve(s, text, sets)
}

// resolver fills in a Setup. Without a map, it still makes every other check.
type resolver struct {
	scenario.Report
	notes scenario.Report
	// elsewhere holds the faults in the rules and the model, which follow the scenario's.
	elsewhere scenario.Faults
	out       Setup
	files     files
	sides     names
	// life is the civilians' model, if it could be read. peopled means that there are civilians, or may be once their faults are mended.
	life    *mind.Life
	peopled bool
	// outlining leaves out Setup.Complete.
	outlining bool
	// lost is the scenario's Lost.
	lost  func(key, name string) bool
	units names
	// keys are the scenario's places, and spots says where each is.
	keys  names
	spots []found
	// onMap remembers the answer for each folded name looked up on the map.
	onMap map[string]lookup
	// surveying means that the result will not be run, so that what only a run needs can be left out.
	surveying bool
}

func newResolver(s *scenario.Scenario, file string, faults scenario.Faults) *resolver {
	return &resolver{
		Report: scenario.Report{File: file, Faults: faults}, notes: scenario.Report{File: file},
		out: Setup{meant: map[string]found{}}, lost: s.Lost, onMap: map[string]lookup{},
	}
}

func (r *resolver) resolve(s *scenario.Scenario, text []byte, sets []string) (*Setup, error) {
	out := &r.out
	out.Name = cmp.Or(s.Name, strings.TrimSuffix(filepath.Base(r.File), filepath.Ext(r.File)))
	out.File, out.Text, out.Sets = r.File, text, sets
	out.Seed, out.Start, out.Steps = s.Seed, s.Start.Time, steps(s.Duration.Value)
	out.Weapons, out.Casualties, out.Expected = weapons(s.Armoury), s.Casualties, s.Mode == "expected"

	r.peopled = s.Civilians.Total > 0 || s.Civilians.Broken || s.Lost("civilians", "count")

	r.loadRules(s.Comprehension)
	r.definePlaces(s.Places)
	r.setClimate(s)
	r.defineUnits(s.Units, r.newTuner(s))
	r.defineSides(s.Sides)
	r.populate(&s.Civilians)
	out.Until = r.condition(s.Until)
	for i := range s.Events {
		out.Events = append(out.Events, r.event(&s.Events[i]))
	}
	r.setParameters(s.Parameters)
	r.noteMovedKeys()
	if faults := append(r.Sorted(), r.elsewhere...); len(faults) > 0 {
		return nil, faults
	}
	if !r.surveying && !r.outlining {
		out.Complete()
	}
	out.Notes = r.notes.Sorted()
	return out, nil
}

// steps returns the first step that is not before d.
func steps(d time.Duration) int32 {
	const step = time.Second / trace.StepsPerSecond
	return int32((d + step - 1) / step)
}

func (r *resolver) setParameters(parameters scenario.Parameters) {
	r.out.Parameters = param.Defaults()
	for _, p := range parameters {
		if p.Broken {
			continue
		}
		if err := r.out.Parameters.Set(p.Name, p.Value); err != nil {
			r.Add(p.Source, "%v", err)
		}
	}
}

// names numbers names in order, and finds them whatever their letter case.
type names struct {
	list  []string
	index map[string]int
}

// add returns the number of a name, which may be new.
func (n *names) add(name string) int {
	if i := n.find(name); i >= 0 {
		return i
	}
	if n.index == nil {
		n.index = map[string]int{}
	}
	n.index[scenario.Fold(name)] = len(n.list)
	n.list = append(n.list, name)
	return len(n.list) - 1
}

// find returns the number of a name, or -1.
func (n *names) find(name string) int {
	if i, known := n.index[scenario.Fold(name)]; known {
		return i
	}
	return -1
}
