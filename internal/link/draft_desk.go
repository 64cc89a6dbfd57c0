package link

import (
	"cmp"
	"crypto/rand"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"

	"picket/internal/draft"
	"picket/internal/rewrite"
	"picket/internal/terrain"
	"picket/scenario"
)

// MaxDrafts bounds the scenarios that are being edited. Each holds its map.
const MaxDrafts = 16

// desk holds a hub's drafts, with the one that was used last at the end.
type desk struct {
	mu     sync.Mutex
	sheets []*sheet
}

// sheet is a draft as clients know it.
type sheet struct {
	id string
	// mu guards the rest.
	mu sync.Mutex
	*draft.Draft
	// name is its file's in the served folder.
	name     string
	revision int
	lost     []string
	// ground is the map that clients were last told of, and maps counts those.
	ground *terrain.Map
	maps   int
}

// DraftInfo says how a draft stands.
type DraftInfo struct {
	// Draft is its id.
	Draft string `json:"draft"`
	Title string `json:"title"`
	// File is where it is, if it is Filed, or else where it might go. Saved means that the file has every edit.
	File  string `json:"file"`
	Filed bool   `json:"filed"`
	Saved bool   `json:"saved"`
	// Undo and Redo count the steps that can be.
	Undo int `json:"undo"`
	Redo int `json:"redo"`
}

// DraftState is all of a draft but its map.
type DraftState struct {
	DraftInfo
	// Revision rises with each change.
	Revision int `json:"revision"`
	// Map rises when draft.map would give another. It is 0 while a fault prevents there being one.
	Map    int          `json:"map"`
	Text   string       `json:"text"`
	Layout draft.Layout `json:"layout"`
	// Lost says what could not be carried over from the moment of a run.
	Lost []string `json:"lost,omitempty"`
}

func (s *sheet) info() DraftInfo {
	undo, redo := s.Steps()
	return DraftInfo{s.id, s.Layout().Title, s.name, s.Filed(), s.Saved(), undo, redo}
}

// precious reports whether it holds work that is nowhere else.
func (s *sheet) precious() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	undo, _ := s.Steps()
	return !s.Saved() && undo > 0
}

func (s *sheet) state(f *Folder) DraftState {
	state := DraftState{DraftInfo: s.info(), Revision: s.revision, Text: rewrite.Decode(s.Text()), Layout: *s.Layout(), Lost: s.lost}
	if ground := s.Map(); ground != nil {
		if ground != s.ground {
			s.ground, s.maps = ground, s.maps+1
		}
		state.Map = s.maps
	}
	state.Layout.Faults = slices.Clone(state.Layout.Faults)
	for i := range state.Layout.Faults {
		fault := &state.Layout.Faults[i]
		fault.Message = f.relative(scenario.Faults{{Message: fault.Message}})[0].Message
	}
	return state
}

func (d *desk) all() []*sheet {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Clone(d.sheets)
}

// add makes room by dropping the draft that was used longest ago and has no unsaved edits.
func (d *desk) add(s *sheet) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if len(d.sheets) >= MaxDrafts {
		i := slices.IndexFunc(d.sheets, func(old *sheet) bool { return !old.precious() })
		if i < 0 {
			return refuse(OverLimit, "%d drafts have unsaved edits, which is the limit: save or discard one", MaxDrafts)
		}
		d.sheets = slices.Delete(d.sheets, i, i+1)
	}
	// An address from before the server was restarted must not lead to another draft.
	s.id, d.sheets = "d"+strings.ToLower(rand.Text()[:8]), append(d.sheets, s)
	return nil
}

// take finds a draft and, unless it is to be kept, forgets it.
func (d *desk) take(id string, keep bool) (*sheet, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	i := slices.IndexFunc(d.sheets, func(s *sheet) bool { return s.id == id })
	if i < 0 {
		return nil, refuse(NoSuchRun, "there is no draft %q: it was discarded, or the server has been restarted", id)
	}
	s := d.sheets[i]
	if d.sheets = slices.Delete(d.sheets, i, i+1); keep {
		d.sheets = append(d.sheets, s)
	}
	return s, nil
}

// withDraft calls use while nobody else uses the draft.
func withDraft[R any](c *Client, id string, use func(*sheet) (R, error)) (result R, err error) {
	s, err := c.Hub.desk.take(id, true)
	if err != nil {
		return result, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return use(s)
}

// guard is a draft.Guard that keeps to the served folder.
func (h *Hub) guard(file string, s *scenario.Scenario) scenario.Faults {
	report, dir := scenario.Report{File: file}, filepath.Dir(file)
	if inside, err := filepath.Rel(h.Folder.Root, dir); err == nil {
		dir = inside
	}
	for _, named := range pathsIn(reflect.ValueOf(s), nil) {
		if _, err := h.stamp(filepath.ToSlash(dir), named.Value); err != nil {
			report.Add(named.Source, "%v", err)
			named.Broken = true
		}
	}
	return report.Faults
}

// unused returns a name, made from a title, that no file in a folder has.
func (h *Hub) unused(dir, title string) (name, target string, err error) {
	name, err = h.Folder.CreateNew(path.Join(dir, cmp.Or(fileWords(title, 60), "scenario")), ".yaml", func(candidate string) error {
		target = candidate
		return taken(candidate)
	})
	return name, target, err
}
