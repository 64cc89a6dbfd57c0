package record

import (
	"io"
	"os"
)

// IsRecording reports whether a file begins as a recording does, whatever it is called.
func IsRecording(path string) bool {
	const magic = "SQLite format 3\x00"
	if checkReadable(path) != nil {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	start, _ := io.ReadAll(io.LimitReader(file, int64(len(magic))))
	return string(start) == magic
}
