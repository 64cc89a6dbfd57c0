package srtm

import (
	"archive/zip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/klauspost/compress/gzip"
)

// Intervals in a degree, at one and at three arc-seconds.
const finePerDegree, coarsePerDegree = 3600, 1200

// Samples beyond these heights, in metres, are voids. SRTM marks them -32768.
const lowestGround, highestGround = -500, 9000

var void = float32(math.NaN())

func isVoid(height float32) bool { return math.IsNaN(float64(height)) }

// tile is one square degree of big-endian 16-bit samples, in rows from north
// to south. Its outermost rows and columns are shared with its neighbours.
type tile struct {
	path      string
	corner    corner
	perDegree int
	data      []byte
}

func tileBytes(perDegree int) int { return 2 * (perDegree + 1) * (perDegree + 1) }

// sample returns the height at a column and row counted from the south-west corner.
func (t *tile) sample(col, row int) float32 {
	height := int16(binary.BigEndian.Uint16(t.data[2*((t.perDegree-row)*(t.perDegree+1)+col):]))
	if height < lowestGround || height > highestGround {
		return void
	}
	return float32(height)
}

func readTile(path string, c corner) (*tile, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	in, err := unpack(file, c)
	var data []byte
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(in, int64(tileBytes(finePerDegree))+1))
	}
	if err != nil {
		return nil, fmt.Errorf("%s: cannot unpack the tile, so its download may have failed: %w", path, err)
	}
	for _, perDegree := range []int{finePerDegree, coarsePerDegree} {
		if len(data) == tileBytes(perDegree) {
			return &tile{path, c, perDegree, data}, nil
		}
	}
	size := fmt.Sprint(len(data))
	if len(data) > tileBytes(finePerDegree) {
		size = "more"
	}
	return nil, fmt.Errorf("%s: this is not a whole SRTM tile, which has %d bytes (3 arc-seconds) or %d (1 arc-second): it has %s",
		path, tileBytes(coarsePerDegree), tileBytes(finePerDegree), size)
}

// unpack goes by the name, since a bare tile can start with any bytes.
func unpack(file *os.File, c corner) (io.Reader, error) {
	switch strings.ToLower(filepath.Ext(file.Name())) {
	case ".gz":
		return gzip.NewReader(file)
	case ".zip":
		info, err := file.Stat()
		if err != nil {
			return nil, err
		}
		archive, err := zip.NewReader(file, info.Size())
		if err != nil {
			return nil, err
		}
		for _, entry := range archive.File {
			name := filepath.Base(entry.Name)
			if inside, ok := cornerNamed(name); tileExtension.MatchString(name) && (!ok || inside == c.wrapped()) {
				return entry.Open()
			}
		}
		return nil, errors.New("the archive holds no " + c.String() + ".hgt")
	}
	return file, nil
}
