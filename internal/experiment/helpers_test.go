package experiment

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const fight = `map: {draw: {size: [200, 200], buildings: [{x: 0, y: 40, width: 10, depth: 8}]}}
duration: 12s
units:
  alpha: {side: blue, size: 3, at: {x: -15, y: 0}, facing: 90, mission: {attack: {x: 15, y: 0}}}
  guard: {side: red, size: 2, at: {x: 15, y: 0}, facing: 270}
`

const sixPoints = `scenario: fight.yaml
factors:
  units.alpha.skill: [untrained, elite]
  units.guard.size: {from: 1, to: 3, levels: 3}
measures:
  hit: units.guard.casualties > 0
  shots: units.alpha.shots + units.guard.shots
`

// files writes an experiment beside fight.yaml and any other files, given as names and contents, and returns its path.
func files(t *testing.T, experiment string, others ...string) string {
	t.Helper()
	dir := t.TempDir()
	all := append([]string{"fight.yaml", fight, "study.yaml", experiment}, others...)
	for i := 0; i < len(all); i += 2 {
		must(t, os.WriteFile(filepath.Join(dir, all[i]), []byte(all[i+1]), 0o644))
	}
	return filepath.Join(dir, "study.yaml")
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func says(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v\nwant one with %q", err, want)
	}
}

func prepare(t *testing.T, file string) *Stage {
	t.Helper()
	stage, err := Prepare(file)
	must(t, err)
	return stage
}

// fill makes the missing runs of a shard in dir, and returns how many there were.
func fill(t *testing.T, stage *Stage, dir string, shard Shard, workers int) (made int) {
	t.Helper()
	session, err := stage.Begin(dir, shard)
	must(t, err)
	session.OnProgress = func(Status) { made++ }
	must(t, stage.RunAll(t.Context(), session, workers))
	if status := session.Status(); !status.Complete() || status != session.status(shard) {
		t.Fatalf("the session counts %+v, and its folder has %+v", status, session.status(shard))
	}
	must(t, session.Close())
	return made
}

// results returns the content of results.csv, without the cost of a report.
func results(t *testing.T, dir string) string {
	t.Helper()
	s, err := Open(dir)
	must(t, err)
	l, err := readLedger(s, "")
	must(t, err)
	var table strings.Builder
	must(t, l.writeCSV(&table))
	must(t, l.close())
	return table.String()
}

// cells returns each row of a CSV by heading.
func cells(t *testing.T, text string) (rows []map[string]string) {
	t.Helper()
	lines, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	must(t, err)
	for _, line := range lines[1:] {
		row := map[string]string{}
		for i, cell := range line {
			row[lines[0][i]] = cell
		}
		rows = append(rows, row)
	}
	return rows
}
