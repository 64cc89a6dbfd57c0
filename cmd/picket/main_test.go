package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"picket"
	"picket/internal/record"
	"picket/internal/shareddata"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"picket": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", Cmds: map[string]func(*testscript.TestScript, bool, []string){
		// format1 copies the files of that format to the script's folder.
		"format1": func(ts *testscript.TestScript, _ bool, _ []string) {
			ts.Check(os.CopyFS(ts.MkAbs("."), os.DirFS("testdata/format1")))
		},
		// exits STATUS ARGS... runs picket and checks its exit status.
		"exits": func(ts *testscript.TestScript, _ bool, args []string) {
			status := 0
			if exit := (*exec.ExitError)(nil); errors.As(ts.Exec("picket", args[1:]...), &exit) {
				status = exit.ExitCode()
			}
			if strconv.Itoa(status) != args[0] {
				ts.Fatalf("exit status %d, want %s", status, args[0])
			}
		},
	}})
}

func picketOutput(t *testing.T, args ...string) []byte {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.Command("picket", args...)
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("picket %v: %v\n%s", args, err, &stderr)
	}
	return out
}

func TestThePrintedPagesAreCurrent(t *testing.T) {
	for _, name := range []string{"parameters", "operators"} {
		page, err := os.ReadFile("../../docs/" + name + ".md")
		if err != nil || !bytes.Equal(page, picketOutput(t, name)) {
			t.Errorf("run `go run ./cmd/picket %s > docs/%[1]s.md` (%v)", name, err)
		}
	}
}

func TestAPatrolOfTheVillage(t *testing.T) {
	dir := t.TempDir()
	file, recording, drawn := filepath.Join(dir, "village.yaml"), filepath.Join(dir, "run.picket"), filepath.Join(dir, "run.png")
	text := "map: " + shareddata.Path(t, "maps/village-neudrossenfeld.osm") + "\nelevation: " + shareddata.Path(t, "maps/N50E011.hgt.zip") + `
duration: 20m
units:
  alpha: {side: blue, type: squad, at: Feuerwehr, mission: {patrol: [Rathaus]}}
  guard: {side: red, type: team, at: Rathaus, mission: {defend: Rathaus}}
`
	if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	var summary picket.Summary
	if err := json.Unmarshal(picketOutput(t, "run", file, "--json", "--record", recording, "--picture", drawn), &summary); err != nil {
		t.Fatal(err)
	}
	alpha, guard := summary.Units["alpha"], summary.Units["guard"]
	if alpha.Shots == 0 || guard.Shots == 0 || alpha.Mission == "active" || summary.Stuck != 0 {
		t.Errorf("%+v", summary)
	}
	if info, err := os.Stat(drawn); err != nil || info.Size() < 50_000 {
		t.Errorf("the picture: %v, %v", info, err)
	}
	if said := string(picketOutput(t, "explain", recording, "--who", "alpha/3", "--at", "60s")); !strings.Contains(said, "on the march") {
		t.Errorf("explain says:\n%s", said)
	}
}

func TestAKilledRunLeavesARecordingThatExplains(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run.picket")
	cmd := exec.Command("picket", "run", "patrol", "--set", "duration=30d", "--record", path)
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	var written int32
	for deadline := time.Now().Add(time.Minute); written < 600 && time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if recording, err := record.Open(path); err == nil {
			written = recording.LastStep()
			_ = recording.Close()
		}
	}
	if err := cmd.Process.Kill(); err != nil || cmd.Wait() == nil || written < 600 {
		t.Fatalf("the run was not killed midway: %d steps, %v", written, err)
	}
	if said := string(picketOutput(t, "explain", path, "--who", "alpha/1", "--at", record.Clock(written))); !strings.Contains(said, "alpha/1") {
		t.Errorf("explain says:\n%s", said)
	}
}
