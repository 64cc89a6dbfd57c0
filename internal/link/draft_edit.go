package link

import (
	"cmp"
	"errors"
	"path"
	"slices"
	"strings"

	"picket/internal/draft"
	"picket/internal/record"
	"picket/internal/setup"
)

// mostEdits bounds those in one step. Each reads the whole text.
const mostEdits = 500

// DraftParams names a draft.
type DraftParams struct {
	Draft string `json:"draft"`
}

// EditDraftParams is one step, which undo takes back as a whole.
type EditDraftParams struct {
	Draft string           `json:"draft"`
	Edits List[draft.Edit] `json:"edits"`
	// Revision, if given, must be the draft's. It keeps two clients from editing each other's paths.
	Revision *int `json:"revision,omitempty"`
	// Quick answers this edit, and the undoing of any, before a drawing has been built into a real or generated map. The layout
	// is then provisional until draft.settle.
	Quick bool `json:"quick,omitempty"`
}

// SaveDraftParams says where a draft goes.
type SaveDraftParams struct {
	Draft string `json:"draft"`
	// File is in the served folder. By default it is the draft's own.
	File string `json:"file,omitempty"`
	// Replace allows writing over another file, or over one that has changed on disk.
	Replace bool `json:"replace,omitempty"`
}

// DraftSaving is the outcome of draft.save.
type DraftSaving struct {
	DraftState
	// Conflict says why nothing was written, if replace is needed.
	Conflict string `json:"conflict,omitempty"`
}

func init() {
	RegisterQuery("draft.list", "Returns the drafts, the latest first.", func(c *Client, _ None) (infos List[DraftInfo], _ error) {
		for _, s := range slices.Backward(c.Hub.desk.all()) {
			s.mu.Lock()
			infos = append(infos, s.info())
			s.mu.Unlock()
		}
		return infos, nil
	})
	for name, m := range map[string]struct {
		doc string
		do  func(*sheet)
	}{
		"draft.get":  {"Returns a draft: its text, its faults, and where everything in it is.", func(*sheet) {}},
		"draft.undo": {"Takes back a draft's last step.", func(s *sheet) { s.Undo(); s.revision++ }},
		"draft.redo": {"Makes again the step that was last undone.", func(s *sheet) { s.Redo(); s.revision++ }},
	} {
		Register(name, m.doc, func(c *Client, p DraftParams) (DraftState, error) {
			return changeDraft(c, p.Draft, func(s *sheet) error { m.do(s); return nil })
		})
	}
	Register("draft.edit", "Changes a draft. The result may have faults; it says where.", editDraft)
	RegisterQuery("draft.settle", "Builds the map that a provisional layout waits for, while edits go on, and returns the draft.", settleDraft)
	Register("draft.save", "Writes a draft as an ordinary scenario file, even with faults.", saveDraft)
	Register("draft.run", "Starts a paused live run of a draft as it stands, saved or not.", func(c *Client, p DraftParams) (RunInfo, error) {
		load, err := withDraft(c, p.Draft, func(s *sheet) (LoadParams, error) {
			return LoadParams{File: s.name, Text: cmp.Or(string(s.Text()), "\n")}, nil
		})
		var run *Run
		if err == nil {
			run, err = c.Hub.Load(load)
		}
		if err != nil {
			return RunInfo{}, err
		}
		return run.Info(), nil
	})
	Register("draft.close", "Forgets a draft, with any edits that were not saved.", func(c *Client, p DraftParams) (None, error) {
		_, err := c.Hub.desk.take(p.Draft, false)
		return None{}, err
	})
}

// changeDraft does something to a draft, and says how it then stands.
func changeDraft(c *Client, id string, do func(*sheet) error) (DraftState, error) {
	return withDraft(c, id, func(s *sheet) (DraftState, error) {
		if err := do(s); err != nil {
			return DraftState{}, err
		}
		return s.state(c.Hub.Folder), nil
	})
}

func editDraft(c *Client, p EditDraftParams) (DraftState, error) {
	if len(p.Edits) > mostEdits {
		return DraftState{}, refuse(OverLimit, "one step may hold %d edits", mostEdits)
	}
	return changeDraft(c, p.Draft, func(s *sheet) error {
		if p.Revision != nil && *p.Revision != s.revision {
			return record.BadInput("this draft has been changed in another window, so the edit was not made")
		}
		s.Hasty = p.Quick
		err := s.Apply(p.Edits...)
		if err == nil {
			s.revision++
		}
		return err
	})
}

func settleDraft(c *Client, p DraftParams) (DraftState, error) {
	due, _ := withDraft(c, p.Draft, func(s *sheet) (*setup.Rebuilding, error) { return s.Due(), nil }) // a wrong id fails below
	if due != nil {
		due.Run()
	}
	return changeDraft(c, p.Draft, func(s *sheet) error {
		if due != nil {
			s.Adopt(due)
		}
		return nil
	})
}

func saveDraft(c *Client, p SaveDraftParams) (saving DraftSaving, err error) {
	saving.DraftState, err = changeDraft(c, p.Draft, func(s *sheet) error {
		name := cmp.Or(p.File, s.name)
		if kind, extension := KindOf(name); kind != "scenario" && !strings.EqualFold(extension, ".json") {
			return record.BadInput("the name of a scenario ends in .yaml, .yml or .json, and %q does not", name)
		}
		target, err := c.Hub.Folder.Destination(name)
		if err == nil {
			err = s.Save(target, p.Replace)
		}
		if errors.Is(err, draft.ErrTaken) || errors.Is(err, draft.ErrChanged) {
			saving.Conflict = err.Error()
			return nil
		}
		if err == nil {
			s.name = path.Clean(name)
		}
		return err
	})
	return saving, err
}
