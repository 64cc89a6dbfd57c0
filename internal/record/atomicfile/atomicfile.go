// Package atomicfile writes a file beside its destination and moves it there
// only when it is whole, so that a failure leaves what was there before.
package atomicfile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"
)

var errNotFile = errors.New("it is a folder or a device, not a file")

// BadPath reports whether err comes from the choice of path and not from a failure to write.
func BadPath(err error) bool {
	causes := []error{fs.ErrExist, fs.ErrNotExist, fs.ErrPermission, errNotFile, syscall.ENOTDIR, syscall.ENAMETOOLONG, syscall.EROFS}
	return slices.ContainsFunc(causes, func(cause error) bool { return errors.Is(err, cause) })
}

// Write makes the file at path from what fill writes. Without replace, an
// existing file is an error that matches fs.ErrExist.
func Write(path string, replace bool, fill func(io.Writer) error) error {
	return Make(path, replace, func(draft *os.File) error {
		buffer := bufio.NewWriterSize(draft, 1<<16)
		if err := fill(buffer); err != nil {
			return err
		}
		return buffer.Flush()
	})
}

// Make is Write for a caller who needs the draft file itself.
func Make(path string, replace bool, fill func(draft *os.File) error) error {
	if err := checkFree(path, replace); err != nil {
		return err
	}
	// os.CreateTemp would leave the file readable by its owner alone.
	name := filepath.Join(filepath.Dir(path), ".picket-"+rand.Text()[:10]+".tmp")
	draft, err := os.OpenFile(name, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return blame(err, name, path)
	}
	err = fill(draft)
	if err == nil {
		err = draft.Sync()
	}
	if closeErr := draft.Close(); err == nil {
		err = closeErr
	}
	if err == nil {
		err = checkFree(path, replace)
	}
	if err == nil {
		err = os.Rename(name, path)
	}
	if err != nil {
		return errors.Join(blame(err, name, path), os.Remove(name))
	}
	return nil
}

// checkFree refuses a destination that must not be renamed over.
func checkFree(path string, replace bool) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		err = errNotFile
	case !replace:
		err = fs.ErrExist
	default:
		return nil
	}
	return &fs.PathError{Op: "write", Path: path, Err: err}
}

// blame names the destination in an error about the draft, which the user never asked for.
func blame(err error, draft, path string) error {
	if about, ok := errors.AsType[*fs.PathError](err); ok && about.Path == draft {
		return &fs.PathError{Op: "write", Path: path, Err: about.Err}
	}
	return err
}
