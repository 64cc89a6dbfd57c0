package link

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"picket/internal/record"
)

const (
	recordingsFolder = "recordings"
	// temporaryPrefix begins the name of a recording that could not be made in the served folder.
	temporaryPrefix = "~temporary/"
)

// Folder is the one that is served. Clients name its files by paths relative to it, with forward slashes.
type Folder struct {
	// Root is absolute, and has no symbolic link in it.
	Root string

	mu sync.Mutex
	// trusted holds the real paths that the command line named, itself or through its scenario.
	trusted   map[string]bool
	temporary string
}

// OpenFolder returns the folder at a path.
func OpenFolder(dir string) (*Folder, error) {
	root, err := realPath(dir)
	if err != nil {
		return nil, record.BadInput("cannot serve %s: %w", dir, err)
	}
	return &Folder{Root: root, trusted: map[string]bool{}}, nil
}

// realPath follows each link before the ".." after it, as the system does. filepath.Abs alone would cancel them.
func realPath(name string) (string, error) {
	if !filepath.IsAbs(name) {
		here, err := os.Getwd()
		if err != nil {
			return "", err
		}
		name = here + string(filepath.Separator) + name
	}
	return filepath.EvalSymlinks(name)
}

func (f *Folder) trust(name string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if target, err := realPath(name); err == nil {
		f.trusted[target] = true
	}
}

// Find returns the real path of a file or folder that a client has named, or an error if there is none that he may read.
func (f *Folder) Find(name string) (string, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	root, local := f.Root, filepath.FromSlash(name)
	if rest, ok := strings.CutPrefix(name, temporaryPrefix); ok && f.temporary != "" {
		root, local = f.temporary, filepath.FromSlash(rest)
	}
	if !filepath.IsAbs(local) {
		local = root + string(filepath.Separator) + local
	}
	if target, err := realPath(local); err == nil && (f.trusted[target] || visibleIn(root, target)) {
		return target, nil
	}
	// One answer for both, or a client could learn what lies outside.
	return "", record.BadInput("there is no %q in the served folder; hidden files, and those outside it, cannot be used", name)
}

func visibleIn(root, target string) bool {
	inside, err := filepath.Rel(root, target)
	return err == nil && (inside == "." || filepath.IsLocal(inside) && !hidden(filepath.ToSlash(inside)))
}

func hidden(name string) bool { return strings.Contains("/"+name, "/.") }

// Open opens an ordinary file that a client has named.
func (f *Folder) Open(name string) (*os.File, error) {
	target, err := f.Find(name)
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(target); err != nil || !info.Mode().IsRegular() {
		return nil, record.BadInput("%q is a folder or a device, not a file", name)
	}
	return os.Open(target)
}

// Destination returns the real path at which to write a file that a client has named. Its folder must exist, and it must be no link.
func (f *Folder) Destination(name string) (string, error) {
	if !filepath.IsLocal(name) || hidden(name) || strings.ContainsAny(name, "\\\x00") || strings.HasSuffix(name, "/") {
		return "", record.BadInput("%q is no name for a file in the served folder", name)
	}
	dir, err := f.Find(path.Dir(name))
	if err != nil || !visibleIn(f.Root, dir) {
		return "", record.BadInput("there is no folder %q in the served folder", path.Dir(name))
	}
	target := filepath.Join(dir, path.Base(name))
	if info, err := os.Lstat(target); err == nil && !info.Mode().IsRegular() {
		return "", record.BadInput("%q is a link or a folder", name)
	}
	return target, nil
}

// CreateNew calls create with the real path of stem+extension, then of stem-2+extension and so on for as long as it
// fails with fs.ErrExist. It returns the name that was used.
func (f *Folder) CreateNew(stem, extension string, create func(target string) error) (string, error) {
	for n, name := 2, stem+extension; ; n, name = n+1, fmt.Sprintf("%s-%d%s", stem, n, extension) {
		target, err := f.Destination(name)
		if err == nil {
			err = create(target)
		}
		if !errors.Is(err, fs.ErrExist) {
			return name, err
		}
	}
}
