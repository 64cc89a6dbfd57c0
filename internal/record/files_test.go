package record_test

import (
	"bytes"
	"database/sql"
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"picket/internal/record"
	. "picket/internal/record/recordtest"
)

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	Must(t, err)
	return data
}

func wantOnly(t *testing.T, path string) {
	t.Helper()
	if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 1 || entries[0].Name() != filepath.Base(path) {
		t.Errorf("the folder holds %v, want only %s", entries, filepath.Base(path))
	}
}

func database(t *testing.T, path string) *sql.DB {
	t.Helper()
	db, err := sql.Open("sqlite", path)
	Must(t, err)
	t.Cleanup(func() { Must(t, db.Close()) })
	return db
}

func TestARecordingIsOneFileOfAnyNameThatReadingLeavesAlone(t *testing.T) {
	for _, name := range []string{"a b.picket", "what?mode=memory", "#1", "100%41", ":memory:", "file:x", "記録"} {
		t.Chdir(t.TempDir())
		Write(t, name, Header(4), Frames(4, 60))
		before := read(t, name)
		checkHolds(t, Open(t, name))
		wantOnly(t, name)
		if !bytes.Equal(before, read(t, name)) {
			t.Errorf("reading changed %s", name)
		}
	}
}

func TestCreateOverwritesOnlyWhenAsked(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "run")
	Must(t, os.WriteFile(path, []byte("precious"), 0o666))
	_, err := record.Create(path, Header(4), false)
	if wantBadInput(t, err, path); !errors.Is(err, fs.ErrExist) || string(read(t, path)) != "precious" {
		t.Errorf("got %v, and the file holds %q", err, read(t, path))
	}
	_, err = record.Create(dir, Header(4), true)
	wantBadInput(t, err, "folder")
	_, err = record.Create(filepath.Join(dir, "no", "run"), Header(4), true)
	wantBadInput(t, err, filepath.Join("no", "run"))
	wantOnly(t, path)
}

func TestOpenSaysWhatIsWrong(t *testing.T) {
	t.Chdir(t.TempDir())
	Write(t, "newer", Header(4), Frames(4, 300))
	whole := read(t, "newer")
	for name, data := range map[string][]byte{"empty": nil, "text": bytes.Repeat([]byte("map: x\n"), 99), "cut": whole[:len(whole)/2]} {
		Must(t, os.WriteFile(name, data, 0o666))
	}
	for name, change := range map[string]string{"foreign": "CREATE TABLE t (x)", "newer": "PRAGMA user_version = 2"} {
		_, err := database(t, name).Exec(change)
		Must(t, err)
	}
	for name, words := range map[string]string{
		"missing": "cannot open the recording missing", ".": "not a file", "cut": "is damaged", "newer": "use a newer release",
		"empty": "not a Picket recording", "text": "not a Picket recording", "foreign": "not a Picket recording",
	} {
		_, err := record.Open(name)
		wantBadInput(t, err, words)
	}
	if _, err := os.Stat("missing"); err == nil {
		t.Error("Open made a file")
	}
}

func TestDamageAnywhereIsBadInput(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run")
	Write(t, path, Header(8), Frames(8, 200))
	whole, random, noticed := read(t, path), rand.New(rand.NewPCG(7, 8)), 0
	for range 150 {
		data := slices.Clone(whole)
		for range 20 {
			data[random.IntN(len(data))] = byte(random.IntN(256))
		}
		Must(t, os.WriteFile(path, data, 0o666))
		if err := readAll(path); err != nil {
			noticed++
			wantBadInput(t, err, "")
		}
	}
	if noticed < 100 {
		t.Errorf("only %d damaged files of 150 were noticed", noticed)
	}
}

func readAll(path string) (err error) {
	rec, err := record.Open(path)
	if err != nil {
		return err
	}
	for _, failure := range rec.Frames(0, rec.LastStep()) {
		err = errors.Join(err, failure)
	}
	for _, failure := range rec.DecisionsBack(0, rec.LastStep()) {
		err = errors.Join(err, failure)
	}
	return errors.Join(err, rec.Close())
}

func TestEventsAreRowsThatSQLCanCount(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run")
	Write(t, path, Header(8), Frames(8, 200))
	var got, want int
	for f := range Frames(8, 100) {
		for _, e := range f.Events {
			if e.Who == 5 {
				want++
			}
		}
	}
	Must(t, database(t, path).QueryRow("SELECT count(*) FROM event_log WHERE person = 'team2/2' AND other = 'team1/2' AND seconds <= 10").Scan(&got))
	if got != want || want == 0 {
		t.Errorf("counted %d shots, want %d", got, want)
	}
}

func TestAReaderDoesNotDisturbTheRun(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run")
	w, err := record.Create(path, Header(4), false)
	Must(t, err)
	early := Open(t, path)
	_, err = early.Poses(0)
	wantBadInput(t, err, "holds no steps")
	for f := range Frames(4, 120) {
		Must(t, w.Frame(f))
	}
	Must(t, w.Close([]byte("{}")))
	if late := Open(t, path); late.LastStep() != 120 || !late.Complete() {
		t.Errorf("the recording ends at step %d", late.LastStep())
	}
}
