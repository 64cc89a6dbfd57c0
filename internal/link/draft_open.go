package link

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"picket"
	"picket/internal/draft"
	"picket/internal/record"
	"picket/internal/rewrite"
	"picket/internal/setup"
)

// OpenDraftParams gives one of File, Example, Map, Ground and Run.
type OpenDraftParams struct {
	// File is a scenario in the served folder. If it has a draft with unsaved edits, that is the answer.
	File    string `json:"file,omitempty"`
	Example string `json:"example,omitempty"`
	// Map is a map file in the served folder, and Ground is town or open. Either starts a new scenario.
	Map    string `json:"map,omitempty"`
	Ground string `json:"ground,omitempty"`
	// Patrol puts that of picket new on a Map or a town. Without it there are no units.
	Patrol bool `json:"patrol,omitempty"`
	// Elevation names SRTM tiles in the served folder, for a Map.
	Elevation []string `json:"elevation,omitempty"`
	// Run is a live run or a recording whose moment at Step, by default its latest, becomes the scenario.
	Run  string `json:"run,omitempty"`
	Step *int32 `json:"step,omitempty"`
}

func init() {
	Register("draft.open", "Opens a scenario for editing, starts a new one, or makes one of a moment of a run.", func(c *Client, p OpenDraftParams) (DraftState, error) {
		s, err := c.Hub.openDraft(p)
		if err == nil && s.id == "" {
			err = c.Hub.desk.add(s)
		}
		if err != nil {
			return DraftState{}, err
		}
		return changeDraft(c, s.id, func(*sheet) error { return nil })
	})
}

func taken(target string) error {
	if _, err := os.Lstat(target); err == nil {
		return fs.ErrExist
	}
	return nil
}

const blankScenario = "# A Picket scenario. \"picket check\" finds its faults, and \"picket run\" runs it.\nformat: 1\nname: New exercise\nduration: 15m\nmap:\n  %s\n"

var grounds = map[string]string{"town": "generate: town\n  buildings: 800", "open": "draw:\n    size: [600, 400]"}

func (h *Hub) openDraft(p OpenDraftParams) (*sheet, error) {
	if !onlyOne(p.File, p.Example, p.Map, p.Ground, p.Run) {
		return nil, refuse(InvalidParams, "give one of file, example, map, ground and run")
	}
	switch {
	case p.File != "":
		return h.draftOfFile(p.File)
	case p.Run != "":
		return h.draftOfMoment(p.Run, p.Step)
	case p.Map != "":
		return h.draftOnMap(p)
	case p.Example != "":
		text, err := exampleText(p.Example)
		if err != nil {
			return nil, err
		}
		return h.unfiled(".", p.Example, text)
	case grounds[p.Ground] == "":
		return nil, refuse(InvalidParams, "ground is town or open, not %.60q", p.Ground)
	case p.Ground == "town" && p.Patrol:
		text, err := setup.Starter("", h.Folder.Root)
		if err != nil {
			return nil, err
		}
		return h.unfiled(".", "exercise", text)
	}
	return h.unfiled(".", "exercise", fmt.Appendf(nil, blankScenario, grounds[p.Ground]))
}

func (h *Hub) unfiled(dir, title string, text []byte) (*sheet, error) {
	name, target, err := h.unused(dir, title)
	return &sheet{Draft: draft.New(target, text, h.guard), name: name}, err
}

func (h *Hub) draftOfFile(name string) (*sheet, error) {
	dir, err := h.Folder.Find(path.Dir(name))
	if err == nil {
		_, err = h.Folder.Find(name)
	}
	if err != nil {
		return nil, err
	}
	file := filepath.Join(dir, path.Base(name))
	for _, s := range h.desk.all() {
		s.mu.Lock()
		same := s.Filed() && s.File == file && (!s.Saved() || !s.Stale())
		if s.mu.Unlock(); same {
			return s, nil
		}
	}
	opened, err := draft.Open(file, h.guard)
	return &sheet{Draft: opened, name: path.Clean(name)}, err
}

func (h *Hub) draftOnMap(p OpenDraftParams) (*sheet, error) {
	file, err := h.Folder.Find(p.Map)
	if err != nil {
		return nil, err
	}
	text := fmt.Appendf(nil, blankScenario, fmt.Sprintf("file: %q", p.Map))
	if p.Patrol {
		if text, err = setup.Starter(file, h.Folder.Root); err != nil {
			return nil, record.BadInput("%s", strings.ReplaceAll(err.Error(), file, p.Map))
		}
	}
	for _, tile := range p.Elevation {
		if text, err = rewrite.Add(text, "elevation", "", rewrite.Word(tile)); err != nil {
			return nil, record.BadInput("%w", err)
		}
	}
	_, extension := KindOf(p.Map)
	return h.unfiled(".", strings.TrimSuffix(path.Base(p.Map), extension), text)
}

func (h *Hub) draftOfMoment(id string, step *int32) (*sheet, error) {
	run, err := h.Run(id)
	if err != nil {
		return nil, err
	}
	at := *cmp.Or(step, new(run.Info().Step))
	var text []byte
	var lost []string
	// A live run can give its present at once. Any other moment has to be rebuilt.
	if run.Kind != Recorded {
		err = run.Simulation(func(sim *picket.Simulation) (err error) {
			if step == nil || at == run.step {
				at = run.step
				text, lost, err = sim.Moment()
			}
			return err
		})
	}
	if text == nil && err == nil {
		text, lost, err = run.pastMoment(at)
	}
	if err != nil {
		return nil, err
	}
	title := run.Header.Name + " at " + record.Clock(at)
	s, err := h.unfiled(path.Dir(filepath.ToSlash(run.Header.ScenarioFile)), title, text)
	if err != nil {
		// The recording was made somewhere else.
		s, err = h.unfiled(".", title, text)
	}
	s.lost = lost
	return s, err
}

func (r *Run) pastMoment(step int32) (text []byte, lost []string, err error) {
	past, err := r.pastAt(step)
	if err != nil {
		return nil, nil, err
	}
	sim, err := past.rebuild(r.context, r, nil)
	if err != nil {
		return nil, nil, err
	}
	return sim.Moment()
}
