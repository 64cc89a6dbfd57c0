package record

import "picket/internal/files"

// IsRecording reports whether a file begins as a recording does, whatever it is called.
func IsRecording(path string) bool {
	const magic = "SQLite format 3\x00"
	if checkReadable(path) != nil {
		return false
	}
	start, _ := files.Head(path, int64(len(magic)))
	return string(start) == magic
}
