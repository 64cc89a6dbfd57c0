package draft

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"picket/internal/files"
	"picket/internal/record"
	"picket/internal/record/atomicfile"
	"picket/internal/rewrite"
	"picket/scenario"
)

// The reasons for which Save replaces a file only when told to.
var (
	ErrTaken   = errors.New("there is already a file of that name")
	ErrChanged = errors.New("the file has been changed by something else since it was opened")
)

// Open returns a draft of a file.
func Open(file string, guard Guard) (*Draft, error) {
	text, err := read(file)
	if err != nil {
		return nil, record.BadInput("%w", err)
	}
	if len(text) > scenario.MaxBytes {
		return nil, record.BadInput("%s is larger than the limit of %d MiB", filepath.Base(file), scenario.MaxBytes>>20)
	}
	d := New(file, text, guard)
	d.disk = text
	return d, nil
}

func read(path string) ([]byte, error) {
	// Opening a pipe would wait for a writer.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New(filepath.Base(path) + " is a folder or a device, not a file")
	}
	return files.Head(path, scenario.MaxBytes+1)
}

// Stale reports whether the draft's file is no longer as it was last read or written.
func (d *Draft) Stale() bool {
	now, err := read(d.File)
	return d.Filed() && (err != nil || !bytes.Equal(now, d.disk))
}

// Save writes the draft, whole or not at all, and makes that its file. In another
// folder, the paths in it are changed to match, and earlier steps cannot be undone.
func (d *Draft) Save(file string, replace bool) error {
	old, err := os.Stat(file)
	switch own := d.Filed() && file == d.File; {
	case replace || err != nil:
	case !own:
		return ErrTaken
	case d.Stale():
		return ErrChanged
	}
	text, err := rebased(d.text, filepath.Dir(d.File), filepath.Dir(file))
	if err != nil {
		return record.BadInput("%w", err)
	}
	err = atomicfile.Make(file, old != nil, func(f *os.File) error {
		_, err := f.Write(text)
		if err == nil && old != nil {
			err = f.Chmod(old.Mode().Perm())
		}
		return err
	})
	switch {
	case errors.Is(err, fs.ErrExist):
		return ErrTaken
	case atomicfile.BadPath(err):
		return record.BadInput("%w", err)
	case err != nil:
		return err
	}
	if !bytes.Equal(text, d.text) {
		d.past, d.future = nil, nil
	}
	d.File, d.text, d.disk, d.layout = file, text, append([]byte{}, text...), nil
	return nil
}

// rebased returns a scenario with its relative paths as seen from another folder.
func rebased(text []byte, from, to string) (_ []byte, err error) {
	if from == to {
		return text, nil
	}
	_, written, _ := scenario.ParseWritten("", text)
	for _, w := range written {
		path := filepath.FromSlash(strings.ReplaceAll(w.Text, `\`, "/"))
		if !w.File || filepath.IsAbs(path) || err != nil {
			continue
		}
		if path, err = filepath.Rel(to, filepath.Join(from, path)); err == nil {
			text, err = rewrite.Set(text, w.Path, rewrite.Word(filepath.ToSlash(path)))
		}
	}
	return text, err
}
