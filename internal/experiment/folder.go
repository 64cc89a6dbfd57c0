package experiment

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"picket/internal/record"
	"picket/internal/record/atomicfile"
)

// adopt makes dir the folder of a study, unless it is that of another. Shards
// may all come at once, so they take turns. study.json is written last, and so
// is never there without the inputs.
func adopt(dir string, s *Study, writeInputs func(io.Writer) error) (err error) {
	if !IsFolder(dir) {
		for _, name := range []string{CSVFile, ParquetFile, ReportFile} {
			if _, err := os.Lstat(filepath.Join(dir, name)); err == nil && !IsFolder(dir) {
				return record.BadInput("%s is not a study's folder, and its %s would be overwritten; choose another", dir, name)
			}
		}
	}
	if err := os.MkdirAll(filepath.Join(dir, runsFolder), 0o777); err != nil {
		if atomicfile.BadPath(err) {
			return record.BadInput("cannot make the folder %s: %w", dir, errors.Unwrap(err))
		}
		return err
	}
	turn := lockIn(dir, "start")
	if err := turn.Lock(); err != nil {
		return fmt.Errorf("cannot lock %s: %w", dir, err)
	}
	defer func() { err = errors.Join(err, turn.Close()) }()
	if IsFolder(dir) {
		earlier, err := Open(dir)
		if err != nil {
			return err
		}
		if changed := s.differences(earlier); changed != "" {
			return record.BadInput("%s holds another study, so nothing was added to it. What differs: %s. Use another folder, or remove this one", dir, changed)
		}
		if _, err := os.Stat(filepath.Join(dir, InputsFile)); err == nil {
			return nil
		}
	}
	if err := atomicfile.Write(filepath.Join(dir, InputsFile), true, writeInputs); err != nil {
		return err
	}
	return atomicfile.Write(filepath.Join(dir, StudyFile), true, func(w io.Writer) error {
		_, err := w.Write(s.Encode())
		return err
	})
}

// lockIn returns one of a folder's locks. The system lets go of it when its process ends, however that happens.
func lockIn(dir, name string) *flock.Flock {
	// Over NFS, only a file that is open for writing can be locked for one process alone.
	return flock.New(filepath.Join(dir, runsFolder, "."+name+".lock"), flock.SetFlag(os.O_CREATE|os.O_RDWR), flock.SetPermissions(0o666))
}

// claim keeps other processes out of a folder, but for other shards of the study.
func claim(dir string, shard Shard) (release func() error, err error) {
	folder, own := lockIn(dir, "folder"), lockIn(dir, shard.journal())
	release = func() error { return errors.Join(own.Close(), folder.Close()) }
	try := folder.TryRLock
	if shard.Of == 0 {
		try = folder.TryLock
	}
	free, err := try()
	if free {
		free, err = own.TryLock()
	}
	switch {
	case err != nil:
		return nil, errors.Join(fmt.Errorf("cannot lock %s: %w", dir, err), release())
	case !free:
		return nil, errors.Join(record.BadInput("another process is working in %s; wait for it, or stop it", dir), release())
	case shard.Of == 0:
		drafts, _ := filepath.Glob(filepath.Join(dir, ".picket-*.tmp"))
		for _, draft := range drafts {
			_ = os.Remove(draft) // one that a killed process left only takes room
		}
	}
	return release, nil
}
