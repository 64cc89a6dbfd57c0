package atomicfile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

func wantUntouched(t *testing.T, path string) {
	t.Helper()
	entries, _ := os.ReadDir(filepath.Dir(path))
	if data, _ := os.ReadFile(path); string(data) != "precious" || len(entries) != 1 {
		t.Errorf("the file holds %q and its folder %v", data, entries)
	}
}

func TestAFailureLeavesTheOldFileAndNoDraft(t *testing.T) {
	path, failure := filepath.Join(t.TempDir(), "file"), errors.New("no room")
	if err := os.WriteFile(path, []byte("precious"), 0o666); err != nil {
		t.Fatal(err)
	}
	err := Write(path, true, func(w io.Writer) error {
		_, err := w.Write(make([]byte, 1<<20))
		return errors.Join(err, failure)
	})
	if !errors.Is(err, failure) || BadPath(err) {
		t.Errorf("got %v", err)
	}
	wantUntouched(t, path)
}

func TestAFileThatAppearsMeanwhileIsKept(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	err := Write(path, false, func(io.Writer) error { return os.WriteFile(path, []byte("precious"), 0o666) })
	if !errors.Is(err, fs.ErrExist) || !BadPath(err) {
		t.Errorf("got %v", err)
	}
	wantUntouched(t, path)
}
