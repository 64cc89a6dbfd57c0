package link

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"picket"
)

// editor calls methods as a client would, on a folder of its own that has another round it.
type editor struct {
	*testing.T
	client *Client
}

func newEditor(t *testing.T) editor {
	dir := filepath.Join(t.TempDir(), "served")
	if err := os.Mkdir(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	folder, err := OpenFolder(dir)
	if err != nil {
		t.Fatal(err)
	}
	hub := NewHub(folder, Options{})
	t.Cleanup(func() { _ = hub.Close() })
	return editor{t, &Client{Hub: hub, Context: t.Context()}}
}

func (e editor) try(method, id, params string) (any, error) {
	return methods[method].call(e.client, json.RawMessage(strings.ReplaceAll(params, "ID", id)))
}

func (e editor) do(method, id, params string) any {
	e.Helper()
	result, err := e.try(method, id, params)
	if err != nil {
		e.Fatalf("%s %s: %v", method, params, err)
	}
	return result
}

func (e editor) path(name string) string { return filepath.Join(e.client.Hub.Folder.Root, name) }

func TestADraftIsEditedSavedRunAndTakenUpAtAMoment(t *testing.T) {
	e := newEditor(t)
	id := e.do("draft.open", "", `{"ground": "open"}`).(DraftState).Draft
	const place = `{"draft": "ID", "revision": 0, "edits": [{"op": "add", "path": "units", "name": "a", "value": {"at": {"x": 0, "y": 0}, "mission": {"move": {"x": 0, "y": 99}}}}]}`
	if state := e.do("draft.edit", id, place).(DraftState); len(state.Layout.Units) != 1 || state.Map != 1 || state.Saved {
		t.Errorf("%+v", state)
	}
	if _, err := e.try("draft.edit", id, place); err == nil || !strings.Contains(err.Error(), "another window") {
		t.Errorf("an edit of an old revision gives %v", err)
	}
	if saving := e.do("draft.save", id, `{"draft": "ID"}`).(DraftSaving); !saving.Saved || saving.File != "exercise.yaml" {
		t.Errorf("%+v", saving)
	}
	if again := e.do("draft.open", "", `{"file": "exercise.yaml"}`).(DraftState); again.Draft != id {
		t.Error("one file has two drafts")
	}

	run := e.do("draft.run", id, `{"draft": "ID"}`).(RunInfo).Run
	e.do("step", run, `{"run": "ID", "steps": 100}`)
	past := e.do("draft.open", run, `{"run": "ID", "step": 100}`).(DraftState)
	e.do("step", run, `{"run": "ID", "steps": 100}`)
	rebuilt, present := e.do("draft.open", run, `{"run": "ID", "step": 100}`).(DraftState), e.do("draft.open", run, `{"run": "ID"}`).(DraftState)
	if rebuilt.Text != past.Text || present.Layout.Units[0].At.Y < past.Layout.Units[0].At.Y+5 {
		t.Errorf("at 10 s:\n%s\nrebuilt:\n%s\nat 20 s:\n%s", past.Text, rebuilt.Text, present.Text)
	}
	if saving := e.do("draft.save", present.Draft, `{"draft": "ID", "file": "exercise.yaml"}`).(DraftSaving); saving.Conflict == "" || saving.Filed {
		t.Errorf("over another scenario: %+v", saving.DraftInfo)
	}
	if _, err := picket.Load(e.path(e.do("draft.save", present.Draft, `{"draft": "ID"}`).(DraftSaving).File)); err != nil {
		t.Error(err)
	}
}

func TestADraftKeepsToTheServedFolder(t *testing.T) {
	e := newEditor(t)
	if err := os.WriteFile(e.path("../outside.yaml"), []byte("unseen: 1"), 0o600); err != nil {
		t.Fatal(err)
	}
	id := e.do("draft.open", "", `{"example": "farm"}`).(DraftState).Draft
	state := e.do("draft.edit", id, `{"draft": "ID", "edits": [{"op": "set", "path": "civilians", "value": {"count": 1, "model": "../outside.yaml"}}]}`).(DraftState)
	if faults := state.Layout.Faults; len(faults) != 1 || faults[0].Path != "civilians.model" || !strings.Contains(faults[0].Message, "served folder") {
		t.Errorf("%+v", faults)
	}
	for _, call := range [][2]string{
		{"draft.open", `{"file": "../outside.yaml"}`},
		{"draft.open", `{"map": "../outside.yaml"}`},
		{"draft.run", `{"draft": "ID"}`},
		{"draft.save", `{"draft": "ID", "file": "../outside.yaml", "replace": true}`},
		{"draft.save", `{"draft": "ID", "file": "run.picket"}`},
	} {
		if _, err := e.try(call[0], id, call[1]); err == nil || asError(err).Code != BadInput {
			t.Errorf("%v gives %v", call, err)
		}
	}
}

func TestOnlyDraftsWithoutUnsavedEditsMakeRoom(t *testing.T) {
	e := newEditor(t)
	const open, change = `{"ground": "open"}`, `{"draft": "ID", "edits": [{"op": "set", "path": "seed", "value": 2}]}`
	idle := e.do("draft.open", "", open).(DraftState).Draft
	for range MaxDrafts {
		e.do("draft.edit", e.do("draft.open", "", open).(DraftState).Draft, change)
	}
	_, gone := e.try("draft.get", idle, `{"draft": "ID"}`)
	if _, full := e.try("draft.open", "", open); gone == nil || full == nil || asError(full).Code != OverLimit {
		t.Errorf("the idle draft gives %v, and one too many %v", gone, full)
	}
}

func TestAQuickDrawingSettlesToTheFullCheck(t *testing.T) {
	e := newEditor(t)
	id := e.do("draft.open", "", `{"ground": "open"}`).(DraftState).Draft
	before := e.do("draft.edit", id, `{"draft": "ID", "edits": [{"op": "set", "path": "map", "value": {"generate": "town", "buildings": 20}}]}`).(DraftState)
	quick := e.do("draft.edit", id, `{"draft": "ID", "quick": true, "edits": [
		{"op": "add", "path": "map.draw.woods", "value": {"name": "Zzyzx", "x": 0, "y": 0, "width": 9, "depth": 9}},
		{"op": "add", "path": "places", "name": "p", "value": {"name": "Zzyzx"}}]}`).(DraftState)
	if !quick.Layout.Provisional || quick.Map != before.Map || len(quick.Layout.Shapes) != 1 {
		t.Errorf("%+v", quick)
	}
	if settled := e.do("draft.settle", id, `{"draft": "ID"}`).(DraftState); settled.Layout.Provisional || settled.Map == before.Map || settled.Layout.Faults != nil {
		t.Errorf("%+v", settled)
	}
}
