package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"picket"
	"picket/internal/link"
)

// format1 returns a copy of the files that must always open.
func format1(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/format1")); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestServeFormat1(t *testing.T) {
	dir := format1(t)
	_, ready, peer := startServer(t, dir, "raid.picket")
	var answer link.Answer
	var view link.View
	var head, ground, interior json.RawMessage
	err := errors.Join(
		peer.Call("query", map[string]any{"run": ready.Run, "what": []string{"summary", "roster", "town", "places", "scenario"}}, &answer),
		peer.Call("map", map[string]any{"run": ready.Run}, &ground),
		peer.Call("interior", map[string]any{"run": ready.Run, "building": 22}, &interior),
		peer.Call("view", map[string]any{"run": ready.Run, "step": 1800}, &view),
		peer.Call("head", map[string]any{"run": ready.Run, "who": "guard/1", "step": 1800}, &head),
		peer.Call("branch", map[string]any{"run": ready.Run, "step": 100}, nil),
		peer.Call("load", map[string]any{"file": "raid.yaml"}, nil))
	if err != nil {
		t.Fatal(err)
	}
	if answer.Summary.Digest != "862582c34c9a5e81" || view.Step != 1800 {
		t.Errorf("the summary is %+v, and the view is of step %d", answer.Summary, view.Step)
	}
	for want, got := range map[string][]byte{"Market Square": ground, "hallway 1": interior, "shoot": head} {
		if !bytes.Contains(got, []byte(want)) {
			t.Errorf("%q is not in %.300s", want, got)
		}
	}

	picketOutput(t, "report", filepath.Join(dir, "study"))
	_, ready, _ = startServer(t, dir, "study")
	response, err := http.Get(ready.URL)
	if err != nil {
		t.Fatal(err)
	}
	page, err := io.ReadAll(response.Body)
	if err = errors.Join(err, response.Body.Close()); err != nil || !bytes.Contains(page, []byte("Skill and heat in a raid")) {
		t.Errorf("%s is not the report: %.300s (%v)", ready.URL, page, err)
	}
}

// Its snapshot is another build's, so the run must be made again, with its command.
func TestResumeFormat1(t *testing.T) {
	run, err := picket.Resume(filepath.Join(format1(t), "raid.picket"), 310, picket.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if summary := run.Summary(); run.Seconds() != 310 || summary.Civilians.Count != 40 || summary.Units["alpha"].MissionSeconds > 305 {
		t.Errorf("%+v", summary)
	}
}

// A later build's models may take a run another way. Then replay must say so, and leave no recording that seems to be the row's.
func TestReplayFormat1(t *testing.T) {
	dir := format1(t)
	recording := filepath.Join(dir, "row.picket")
	said, err := exec.Command("picket", "replay", filepath.Join(dir, "study"), "--point", "3", "--replication", "2", "--record", recording).CombinedOutput()
	_, missing := os.Stat(recording)
	refused := bytes.Contains(said, []byte("the study was made by the build"))
	if !bytes.Contains(said, []byte("a69e72ae06531ae6")) || refused != (err != nil) || refused != (missing != nil) {
		t.Errorf("%s%v, %v", said, err, missing)
	}
}
