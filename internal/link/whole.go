package link

import (
	"errors"
	"os"
	"path/filepath"

	"picket/internal/record"
)

// OpenWhole opens a file for a client to download. A recording that is being written is part file and part log,
// so he gets a copy of it as it stands. Call done afterwards.
func (h *Hub) OpenWhole(name string) (file *os.File, done func(), err error) {
	run := h.holding(name)
	if run == nil || run.Kind != Live {
		file, err = h.Folder.Open(name)
		return file, func() { _ = file.Close() }, err
	}
	dir, err := os.MkdirTemp("", "picket-download-")
	if err != nil {
		return nil, nil, err
	}
	copied := filepath.Join(dir, "copy.picket")
	if err = run.Recording(func(recording *record.Recording) error { return recording.CopyTo(copied) }); err == nil {
		file, err = os.Open(copied)
	}
	if err != nil {
		return nil, nil, errors.Join(err, os.RemoveAll(dir))
	}
	return file, func() { _ = errors.Join(file.Close(), os.RemoveAll(dir)) }, nil
}
