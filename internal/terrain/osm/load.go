// Package osm imports OpenStreetMap files as plans.
//
// Each reader (XML, PBF, Overpass JSON, GeoJSON) only fills a dataset of nodes,
// ways and relations. Everything after that is shared, so the plan depends on
// neither the format nor the order of the file.
package osm

import (
	"bufio"
	"bytes"
	"compress/bzip2"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"

	"github.com/klauspost/compress/gzip"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"picket/internal/terrain/plan"
)

const (
	credit     = "© OpenStreetMap contributors, ODbL"
	bufferSize = 64 << 10
)

var errTruncated = errors.New("the file ends too soon: the download was probably cut short")

var extensions = regexp.MustCompile(`(?i)(\.(osm|osh|xml|pbf|json|geojson|geojsonseq|gz|bz2))+$`)

// Load imports the map at path. The content decides the format, not the name.
func Load(path string) (*plan.Plan, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	p, err := read(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	p.Name = extensions.ReplaceAllString(filepath.Base(path), "")
	return p, nil
}

func read(file io.Reader) (*plan.Plan, error) {
	d := newDataset()
	stored := &countingReader{from: file}
	if err := d.decode(stored, &expansion{stored: stored}); err != nil {
		return nil, err
	}
	features, err := d.features()
	if err != nil {
		return nil, err
	}
	untagged := d.untagged // so that the dataset can be freed during the build
	p, err := build(features, d.stated)
	if err == nil && untagged > 0 {
		p.Skipped[skipUntagged] = untagged
	}
	return p, err
}

// decode unpacks the stream if need be, and hands it to the reader for its format.
func (d *dataset) decode(stream io.Reader, budget *expansion) error {
	unpacked, err := unpack(bufio.NewReaderSize(stream, bufferSize))
	if err != nil {
		return err
	}
	in := bufio.NewReaderSize(&limitedReader{unpacked, budget}, bufferSize)
	start, err := peek(in)
	if err != nil {
		return err
	}
	if len(start) > 6 && bytes.Contains(start[4:min(len(start), 24)], []byte("\x0a\x09OSMHeader")) {
		return d.readPBF(in, budget)
	}
	text := bufio.NewReaderSize(transform.NewReader(in, unicode.BOMOverride(transform.Nop)), bufferSize)
	if start, err = peek(text); err != nil {
		return err
	}
	switch start = bytes.TrimLeft(start, " \t\r\n\x1e"); {
	case len(start) == 0:
		return errors.New("the file is empty")
	case start[0] == '<':
		return d.readXML(text)
	case start[0] == '{':
		return d.readJSON(text)
	}
	return describeStranger(start)
}

func unpack(in *bufio.Reader) (io.Reader, error) {
	start, err := peek(in)
	switch {
	case err != nil:
		return nil, err
	case bytes.HasPrefix(start, []byte("\x1f\x8b")):
		unpacked, err := gzip.NewReader(in)
		return unpacked, plainly(err)
	case bytes.HasPrefix(start, []byte("BZh")):
		return bzip2.NewReader(in), nil
	}
	return in, nil
}

// peek returns the start of the stream without consuming it.
func peek(in *bufio.Reader) ([]byte, error) {
	start, err := in.Peek(4096)
	if errors.Is(err, io.EOF) {
		return start, nil
	}
	return start, plainly(err)
}

// plainly rewords an early end of input, and passes other errors on.
func plainly(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return errTruncated
	}
	return err
}

// strangers are the files that people mistake for a map, by their first bytes.
var strangers = []struct{ start, what string }{
	{"PK", "a zip archive: unpack it and give the map file inside"},
	{"\x1f\x8b", "compressed twice: unpack it once"},
	{"\xfd7zXZ", "compressed with xz: unpack it first"},
	{"\x28\xb5\x2f\xfd", "compressed with zstd: unpack it first"},
	{"7z\xbc\xaf", "a 7z archive: unpack it and give the map file inside"},
	{"\x89PNG", "a PNG picture, not map data"},
	{"\xff\xd8\xff", "a JPEG picture, not map data"},
	{"%PDF", "a PDF document, not map data"},
	{"SQLite format", "an SQLite database or GeoPackage: convert it to GeoJSON with ogr2ogr"},
	{"\x00\x00\x27\x0a", "a shapefile: convert it to GeoJSON with ogr2ogr"},
	{"\xff\xe0\x04o5", "an o5m file: convert it to PBF with osmium cat"},
	{"version https://git-lfs", "a Git LFS pointer: fetch the map itself with git lfs pull"},
}

func describeStranger(start []byte) error {
	for _, s := range strangers {
		if bytes.HasPrefix(start, []byte(s.start)) {
			return fmt.Errorf("this is %s", s.what)
		}
	}
	line, _, _ := bytes.Cut(start, []byte("\n"))
	return fmt.Errorf("this is not OpenStreetMap XML, PBF, Overpass JSON or GeoJSON: it starts with %.100q", bytes.TrimSpace(line))
}
