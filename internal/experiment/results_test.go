package experiment

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"

	"picket"
	"picket/internal/record"
	"picket/internal/record/export"
)

func TestARowIsTheRunThatPicketRunGivesAndReplaysAnywhere(t *testing.T) {
	// With no size, the drawn map grows with the place, so each point has its own.
	file := files(t, "scenario: fight.yaml\nset: {map.draw.size: null}\nfactors: {units.guard.at.x: [15, 25]}\nreplications: 2\n")
	stage, dir := prepare(t, file), filepath.Join(t.TempDir(), "a")
	fill(t, stage, dir, Shard{}, 2)
	row := cells(t, results(t, dir))[3]
	s, err := picket.Load(filepath.Join(filepath.Dir(file), "fight.yaml"), "map.draw.size=null", "units.guard.at.x=25")
	must(t, err)
	seed, _ := strconv.ParseUint(row["seed"], 10, 64)
	alone, err := simulate(t.Context(), s, seed, picket.Options{})
	must(t, err)
	if alpha := alone.Units["alpha"]; alone.Digest != row["digest"] || alpha.Shots == 0 || strconv.Itoa(alpha.Shots) != row["units.alpha.shots"] || alpha.Mission != row["units.alpha.mission"] {
		t.Errorf("the row is %v, and the run alone %+v", row, alone)
	}

	must(t, os.RemoveAll(filepath.Dir(file)))
	must(t, os.Rename(dir, dir+"moved"))
	moved, err := Open(dir + "moved")
	must(t, err)
	recording := filepath.Join(t.TempDir(), "run.picket")
	again, err := moved.Replay(t.Context(), Run{2, 2}, recording, false)
	must(t, err)
	opened, err := record.Open(recording)
	must(t, err)
	if again.Digest != row["digest"] || opened.Header().Seed != seed || opened.LastStep() != 120 {
		t.Errorf("the replay is %+v", again)
	}
	must(t, opened.Close())
	_, err = moved.Replay(t.Context(), Run{3, 1}, recording, true)
	says(t, err, "the points go from 1 to 2")
}

func TestAReplayThatGoesAnotherWayLeavesNoRecording(t *testing.T) {
	stage, recording := pretend(prepare(t, files(t, "scenario: fight.yaml\nset: {duration: 1s}\nreplications: 1"))), filepath.Join(t.TempDir(), "run.picket")
	fill(t, stage, t.TempDir(), Shard{}, 1)
	_, err := stage.Study.Replay(t.Context(), Run{1, 1}, recording, false)
	says(t, err, "came to the digest")
	if _, err := os.Stat(recording); err == nil {
		t.Error("the recording is still there")
	}
}

func TestFailedRunsAreRowsAndTablesAgree(t *testing.T) {
	stage, dir := prepare(t, files(t, `scenario: fight.yaml
factors:
  name: ["=cmd()", "a, \"b\"", "Ünal"]
  weather.air: [-5.5]
replications: 3
measures: {"@never": 1 / 0, negative: -1 - stuck}
`)), t.TempDir()
	instant := pretend(stage).simulate
	stage.simulate = func(ctx context.Context, s *picket.Scenario, seed uint64, o picket.Options) (*picket.Summary, error) {
		switch seed {
		case stage.Study.SeedOf(1):
			panic("lost\nhis way")
		case stage.Study.SeedOf(2):
			return nil, errors.New("=1+1")
		}
		return instant(ctx, s, seed, o)
	}
	fill(t, stage, dir, Shard{}, 2)
	if status, err := stage.Study.Finish(false, Run.String); err != nil || status.Failed != 6 {
		t.Fatal(status, err)
	}
	text, err := os.ReadFile(filepath.Join(dir, CSVFile))
	must(t, err)
	rows := cells(t, string(text))
	if !strings.HasPrefix(string(text), "point,replication,seed,digest,error,name,weather.air,sim_seconds,") || strings.Contains(string(text), "cpu") ||
		rows[0]["error"] != "panic: lost\nhis way" || rows[0]["stuck"] != "" || rows[1]["error"] != "'=1+1" || rows[2]["name"] != "'=cmd()" ||
		rows[2]["weather.air"] != "-5.5" || rows[2]["negative"][0] != '-' || rows[3]["name"] != `a, "b"` || !strings.Contains(string(text), ",'@never,") {
		t.Errorf("%s", text)
	}

	file, err := os.Open(filepath.Join(dir, ParquetFile))
	must(t, err)
	reader, read := parquet.NewReader(file), make([]parquet.Row, 20)
	count, err := reader.ReadRows(read)
	if columns := slices.Concat(reader.Schema().Columns()...); count != 9 || err != nil && !errors.Is(err, io.EOF) || !slices.Equal(columns, stage.Study.Columns()) {
		t.Fatal(count, err, columns)
	}
	for i, row := range read[:count] {
		for c, name := range stage.Study.Columns() {
			got := row[c].String()
			if row[c].IsNull() {
				got = ""
			}
			if want := strings.TrimPrefix(rows[i][export.Inert(name)], "'"); got != want {
				t.Errorf("row %d has %s %q in Parquet and %q in CSV", i, name, got, want)
			}
		}
	}
	must(t, file.Close())
}

func TestAFolderOfANewerFormatOrDamagedIsRefused(t *testing.T) {
	stage := prepare(t, files(t, sixPoints))
	text := string(stage.Study.Encode())
	for want, changed := range map[string]string{
		"use a newer Picket": strings.Replace(text, `"format": 1`, `"format": 2`, 1),
		"damaged: ":          text[:100],
		"it is damaged":      strings.Replace(text, `"replications": 30`, `"replications": -1`, 1),
	} {
		_, err := Decode([]byte(changed))
		says(t, err, want)
	}
	var zipped strings.Builder
	stage.inputs[scenarioInput] = []byte("map: {draw: {}}")
	must(t, stage.WriteInputs(&zipped))
	_, err := NewStage(stage.Study, []byte(zipped.String()))
	says(t, err, "does not hold what study.json lists")
}

func TestBuildsOfOneCommitAgreeAcrossPlatforms(t *testing.T) {
	id := func(program, trial string, settings ...string) string {
		info := &debug.BuildInfo{GoVersion: "go1.26.0"}
		for _, setting := range settings {
			key, value, _ := strings.Cut(setting, "=")
			info.Settings = append(info.Settings, debug.BuildSetting{Key: key, Value: value})
		}
		return buildID(info, func() string { return program }, func() string { return trial })
	}
	linux := id("a", "t", "vcs.revision=abc", "GOOS=linux")
	if mac := id("b", "t", "vcs.revision=abc", "GOOS=darwin", "GOARCH=arm64"); mac != linux {
		t.Errorf("%s is not %s", mac, linux)
	}
	distinct := []string{
		linux, id("a", "other", "vcs.revision=abc"), id("a", "t", "vcs.revision=abd"), id("a", "t", "vcs.revision=abc", "-tags=x"),
		id("c", "t", "vcs.revision=abc", "vcs.modified=true"), id("d", "t", "vcs.revision=abc", "vcs.modified=true"), id("e", "t"), id("f", "t"),
	}
	if len(slices.Compact(slices.Sorted(slices.Values(distinct)))) != len(distinct) {
		t.Errorf("some of these should differ: %q", distinct)
	}
	if digest := trialDigest(); len(digest) != 16 {
		t.Errorf("the trial run gives %s", digest)
	}
}
