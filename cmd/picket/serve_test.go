package main

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"picket"
	"picket/internal/link"
	"picket/internal/link/linktest"
)

const stroll = "map: {draw: {}}\nduration: 5s\nunits: {alpha: {at: {x: 0, y: 0}, mission: {move: {x: 20, y: 0}}}}\n"

// startServer runs picket serve in a folder, with both ports on loopback, and connects to it by TCP.
func startServer(t *testing.T, dir string, args ...string) (*exec.Cmd, served, *linktest.Peer) {
	t.Helper()
	cmd := exec.Command("picket", append([]string{"serve", "--listen", "127.0.0.1:0", "--link", "0", "--json"}, args...)...)
	cmd.Dir, cmd.Stderr = dir, os.Stderr
	out, err := cmd.StdoutPipe()
	if err = errors.Join(err, cmd.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = cmd.Process.Kill(), cmd.Wait() }) // it may have ended
	var ready served
	if err := json.NewDecoder(out).Decode(&ready); err != nil {
		t.Fatal(err)
	}
	peer, err := linktest.DialTCP(ready.Link)
	if err != nil {
		t.Fatal(err)
	}
	return cmd, ready, peer
}

func TestServeAScenarioAndThenItsRecording(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("one process cannot interrupt another there")
	}
	dir := t.TempDir()
	err := errors.Join(os.Mkdir(filepath.Join(dir, "lesson"), 0o777),
		os.WriteFile(filepath.Join(dir, "lesson", "walk.yaml"), []byte(stroll+"event_list: ../events.csv\n"), 0o666),
		os.WriteFile(filepath.Join(dir, "events.csv"), []byte("at,order,mission\n1s,alpha,\"{move: [0, 30]}\"\n"), 0o666))
	if err != nil {
		t.Fatal(err)
	}
	cmd, ready, peer := startServer(t, dir, "lesson/walk.yaml", "--token", "--seed", "4")
	var hello link.Hello
	var live link.Answer
	if peer.Call("list", nil, nil) == nil || !strings.HasSuffix(ready.URL, "/?token="+ready.Token) || len(ready.Token) < 20 {
		t.Errorf("the token is not in force: %+v", ready)
	}
	err = errors.Join(peer.Call("hello", map[string]any{"token": ready.Token}, &hello), peer.Call("step", map[string]any{"run": hello.Start, "steps": 23}, nil),
		peer.Call("query", map[string]any{"run": hello.Start, "what": []string{"summary"}}, &live), cmd.Process.Signal(os.Interrupt), cmd.Wait())
	if err != nil {
		t.Fatal(err)
	}
	recording := filepath.Join(dir, "lesson", live.Info.Recording)
	var repeated picket.Summary
	err = json.Unmarshal(picketOutput(t, "run", recording, "--json"), &repeated)
	if files, _ := os.ReadDir(filepath.Dir(recording)); err != nil || len(files) != 1 || repeated.Digest != live.Summary.Digest || repeated.Seed != 4 {
		t.Errorf("left %v, which repeats as %+v (%v)", files, repeated, err)
	}

	_, ready, peer = startServer(t, dir, recording)
	var view link.View
	if err := peer.Call("view", map[string]any{"run": ready.Run}, &view); err != nil || view.Step != 23 || view.Info.Kind != link.Recorded {
		t.Errorf("%+v, %v", view.Info, err)
	}
}

func TestServeAStudy(t *testing.T) {
	dir := t.TempDir()
	study, results := filepath.Join(dir, "study.yaml"), filepath.Join(dir, "results")
	err := errors.Join(os.WriteFile(filepath.Join(dir, "walk.yaml"), []byte(stroll), 0o666),
		os.WriteFile(study, []byte("scenario: walk.yaml\nfactors: {weather.air: [10, 40]}\nreplications: 2\n"), 0o666))
	if err != nil {
		t.Fatal(err)
	}
	picketOutput(t, "experiment", study, "--out", results)
	_, ready, peer := startServer(t, dir, "results")
	get := func(address string, status int) (*url.URL, string) {
		response, err := http.Get(address)
		if err != nil {
			t.Fatal(err)
		}
		text, err := io.ReadAll(response.Body)
		if err = errors.Join(err, response.Body.Close()); err != nil || response.StatusCode != status {
			t.Fatalf("%s: %s %.200s %v", address, response.Status, text, err)
		}
		return response.Request.URL, string(text)
	}
	if _, page := get(ready.URL, 200); !strings.Contains(page, "weather.air") {
		t.Errorf("%s is not the report", ready.URL)
	}
	replay := strings.Replace(ready.URL, "/report", "/replay", 1)
	get(replay+"?point=3&replication=1", 400)
	get(replay+"?point=one", 400)
	first, _ := get(replay+"?point=2&replication=1", 200)
	again, _ := get(replay+"?point=2&replication=1", 200)
	shown, _ := url.ParseQuery(first.Fragment) // the query below fails if it is wrong
	var run link.Answer
	if err := peer.Call("query", map[string]any{"run": shown.Get("run"), "what": []string{"summary", "scenario"}}, &run); err != nil {
		t.Fatal(err)
	}
	rows, _ := os.ReadFile(filepath.Join(results, "results.csv"))
	if first.Fragment != again.Fragment || !strings.Contains(strings.Split(string(rows), "\n")[3], run.Summary.Digest) {
		t.Errorf("%s and then %s showed %+v, for\n%s", first, again, run.Summary, rows)
	}
}
