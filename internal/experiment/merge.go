package experiment

import (
	"crypto/rand"
	"errors"
	"io"
	"os"
	"path/filepath"

	"picket/internal/record"
	"picket/internal/record/atomicfile"
)

// Merge gathers in dir the runs of other folders of the same study, and opens
// it. Parts are looked for directly inside each folder too.
func Merge(dir string, others ...string) (*Study, error) {
	var parts []*Study
	for _, other := range others {
		for i, folder := range studiesIn(other) {
			part, err := Open(folder)
			if err != nil {
				return nil, err
			}
			if i > 0 && IsFolder(other) && part.ID() != parts[0].ID() {
				continue // another study that is only kept inside this one's folder
			}
			if parts = append(parts, part); part.ID() != parts[0].ID() {
				return nil, record.BadInput("%s and %s are not parts of one study. What differs: %s", parts[0].Dir, folder, part.differences(parts[0]))
			}
		}
	}
	for _, part := range parts {
		if err := part.copyTo(dir); err != nil {
			return nil, err
		}
	}
	return Open(dir)
}

func studiesIn(dir string) (folders []string) {
	entries, _ := os.ReadDir(dir) // Open says what is wrong with it
	for _, entry := range entries {
		if inner := filepath.Join(dir, entry.Name()); IsFolder(inner) {
			folders = append(folders, inner)
		}
	}
	if IsFolder(dir) || folders == nil {
		return append([]string{dir}, folders...)
	}
	return folders
}

// copyTo copies the study's journals. Each is named after its source, so merging again replaces the copy and no other.
func (s *Study) copyTo(dir string) (err error) {
	here, _ := os.Stat(s.Dir) // a folder that is missing is the same as no other
	if there, _ := os.Stat(dir); os.SameFile(here, there) {
		return nil
	}
	if err := adopt(dir, s, copier(filepath.Join(s.Dir, InputsFile))); err != nil {
		return err
	}
	l, err := readLedger(s, "")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, l.close()) }()
	for _, j := range l.journals {
		source, _ := filepath.Abs(j.Name())
		name := j.name() + "." + hash([]byte(source))[:8] + journalSuffix
		// A source that has shrunk was begun afresh, and lacks runs that its earlier copy holds.
		if earlier, err := os.Stat(filepath.Join(dir, runsFolder, name)); err == nil {
			if now, err := j.Stat(); err != nil || now.Size() < earlier.Size() {
				name = name + "." + rand.Text()[:8] + journalSuffix
			}
		}
		if err := atomicfile.Write(filepath.Join(dir, runsFolder, name), true, copier(j.Name())); err != nil {
			return err
		}
	}
	return nil
}

func copier(path string) func(io.Writer) error {
	return func(w io.Writer) error {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		_, err = io.Copy(w, file)
		return errors.Join(err, file.Close())
	}
}
