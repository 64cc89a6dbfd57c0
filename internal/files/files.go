// Package files looks at the files that users name.
package files

import (
	"io"
	"os"
	"path/filepath"
)

// Head reads a file up to so many bytes. One byte past a parser's limit is enough for it to refuse the file.
func Head(path string, most int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	return io.ReadAll(io.LimitReader(file, most))
}

// Same reports whether two paths lead to one file, which need not exist yet.
func Same(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	wholeA, _ := filepath.Abs(a) // with no working folder, neither can be opened
	wholeB, _ := filepath.Abs(b)
	return wholeA == wholeB || errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
