package table

import (
	"archive/zip"
	"bytes"
	"io"
	"strings"
)

// crowded reports whether a part of a workbook has more than MaxCells tags of one name. excelize
// builds every row, cell, text and style before they can be counted. It is left to report a damaged file.
func crowded(content []byte) bool {
	// The standard defines a few thousand.
	const mostNames = 10_000
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return false
	}
	room := uint64(MaxUnzipped)
	for _, part := range archive.File {
		if part.UncompressedSize64 > room {
			return false
		}
		room -= part.UncompressedSize64
		// A tag takes three bytes at the least.
		if part.UncompressedSize64 <= 3*MaxCells || !strings.HasSuffix(strings.ToLower(part.Name), ".xml") {
			continue
		}
		xml := make([]byte, part.UncompressedSize64)
		if file, err := part.Open(); err == nil {
			_, _ = io.ReadFull(file, xml)
		}
		counts := map[string]*int{}
		for tag := range bytes.SplitSeq(xml, []byte("<")) {
			end := bytes.IndexAny(tag, "/> \t\r\n")
			if end <= 0 {
				continue
			}
			count := counts[string(tag[:end])]
			if count == nil {
				count = new(int)
				counts[string(tag[:end])] = count
			}
			if *count++; *count > MaxCells || len(counts) > mostNames {
				return true
			}
		}
	}
	return false
}
