package setup

import (
	"errors"
	"fmt"
	"io"
	"os"

	"picket/scenario"
)

// files finds the files that a scenario names, other than its map.
type files struct {
	dir string
	// kept, if not nil, stands in for the disk.
	kept map[string][]byte
}

// readFile returns the name by which faults know a file, and its content, which
// it keeps in the setup. what says in a fault what the file is for.
func (r *resolver) readFile(path scenario.Path, what string, limit int) (name string, content []byte, ok bool) {
	if path.Broken {
		return "", nil, false
	}
	var err error
	if name = Within(r.files.dir, path); r.files.kept == nil {
		content, err = ReadLimited(name, limit)
	} else if content, ok = r.files.kept[path.Value]; !ok {
		err = fmt.Errorf("%s was not kept with the scenario", name)
	}
	if err != nil {
		r.Add(path.Source, "cannot use %s: %v", what, err)
		return "", nil, false
	}
	if r.out.Files == nil {
		r.out.Files = map[string][]byte{}
	}
	r.out.Files[path.Value] = content
	return name, content, true
}

// ReadLimited reads a regular file of at most so many bytes.
func ReadLimited(path string, limit int) ([]byte, error) {
	tooLarge := fmt.Errorf("%s is larger than the limit of %d MiB", path, limit>>20)
	// Opening a pipe would wait for a writer.
	switch info, err := os.Stat(path); {
	case errors.Is(err, os.ErrNotExist):
		return nil, fmt.Errorf("there is no file %s", path)
	case err == nil && !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is a folder or a device, not a file", path)
	case err == nil && info.Size() > int64(limit):
		return nil, tooLarge
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	content, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if len(content) > limit {
		return nil, tooLarge
	}
	return content, err
}
