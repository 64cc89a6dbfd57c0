package experiment

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestAPointThatKillsItsProcessIsLeftUntilLast(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, "study.yaml")
	must(t, os.WriteFile(filepath.Join(dir, "s.yaml"), []byte("map: {draw: {}}\nduration: 1s\n"), 0o644))
	must(t, os.WriteFile(file, []byte("scenario: s.yaml\nfactors: {weather.air: [10, 20, 30, 40]}\nreplications: 2\n"), 0o644))
	stage, err := Prepare(file)
	must(t, err)
	for attempt, want := range []int{2, 2, 2, 4, 4} {
		session, err := stage.Begin(filepath.Join(dir, "out"), Shard{})
		must(t, err)
		// Points 2 and 3 are fatal.
		for run, ok := session.Next(); ok && run.Point != 2 && run.Point != 3; run, ok = session.Next() {
			row, err := stage.Run(t.Context(), run)
			must(t, errors.Join(err, session.Add(row)))
		}
		if status := session.Status(); status.Done != want || status.Failed != 0 {
			t.Errorf("attempt %d came to %+v", attempt+1, status)
		}
		must(t, errors.Join(session.close(), session.release())) // all that the system does for a killed process
	}
}
