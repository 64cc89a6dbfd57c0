package osm

import (
	"bytes"
	"fmt"
	"io"
)

// The limits are listed in docs/maps.md.
const (
	maxUnpackedBytes = 2 << 30
	// Maps shrink 5 to 30 times when compressed. Past freeBytes, a file that
	// grows by more than maxExpansion is refused.
	maxExpansion = 200
	freeBytes    = 32 << 20

	// The PBF specification sets these two.
	maxBlobHeaderBytes = 64 << 10
	maxBlobBytes       = 32 << 20

	// These are for one element of XML or feature of JSON. A point takes three or four marks.
	maxTextObjectBytes, maxTextObjectMarks = 64 << 20, 4_000_000

	maxPBFObjectBytes = 4 << 20
	maxObjects        = 20_000_000
	// maxParts limits the sum of tags, way nodes and relation members.
	maxParts    = 60_000_000
	maxXMLDepth = 32
	// maxRings limits one area's outlines, since nesting them compares pairs.
	maxRings = 20_000
	// maxNames is how many names a place keeps.
	maxNames = 500

	// maxRooms counts a room once for each of its floors. maxHomeless limits those in no building, which are compared in pairs.
	maxRooms, maxFloorRooms, maxFloorOpenings, maxHomeless = 500_000, 2000, 8000, 5000

	maxExtent   = 100_000 // metres
	maxLatitude = 89      // degrees; a flat frame fails at the poles
)

const cutAdvice = "cut out the area that you need, for example with osmium extract"

var (
	errTooManyObjects = fmt.Errorf("the file has more than %d million objects: %s", maxObjects/1_000_000, cutAdvice)
	errTooManyParts   = fmt.Errorf("the file has more than %d million tags, way nodes and members: %s", maxParts/1_000_000, cutAdvice)
)

type countingReader struct {
	from  io.Reader
	bytes int64
}

func (r *countingReader) Read(p []byte) (int, error) {
	n, err := r.from.Read(p)
	r.bytes += int64(n)
	return n, err
}

// expansion compares the bytes unpacked so far with the bytes read from disk.
type expansion struct {
	stored   *countingReader
	unpacked int64
}

func (e *expansion) spend(bytes int) error {
	e.unpacked += int64(bytes)
	if e.unpacked > maxUnpackedBytes {
		return fmt.Errorf("the file holds more than %d GiB: %s", maxUnpackedBytes>>30, cutAdvice)
	}
	if e.unpacked > freeBytes && e.unpacked > maxExpansion*e.stored.bytes {
		return fmt.Errorf("the file unpacks to more than %d times its size, which no map does", maxExpansion)
	}
	return nil
}

type limitedReader struct {
	from   io.Reader
	budget *expansion
}

func (r *limitedReader) Read(p []byte) (int, error) {
	n, err := r.from.Read(p)
	if over := r.budget.spend(n); over != nil {
		return 0, over
	}
	return n, err
}

// objectReader limits the text of one object, all of which a decoder holds before any of it can be counted.
type objectReader struct {
	from io.Reader
	// marks are the characters that come with each value.
	marks        string
	bytes, found int
}

// next starts the count for another object.
func (r *objectReader) next() { r.bytes, r.found = 0, 0 }

func (r *objectReader) Read(p []byte) (int, error) {
	n, err := r.from.Read(p)
	for i := range len(r.marks) {
		r.found += bytes.Count(p[:n], []byte{r.marks[i]})
	}
	if r.bytes += n; r.bytes > maxTextObjectBytes || r.found > maxTextObjectMarks {
		return 0, fmt.Errorf("one object is past the limit of %d MiB or about a million points: %s", maxTextObjectBytes>>20, cutAdvice)
	}
	return n, err
}
