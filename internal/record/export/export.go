// Package export writes a recording's tracks and events in formats that other programs read.
package export

import (
	"cmp"
	"io"
	"path/filepath"
	"strings"

	"picket/internal/files"
	"picket/internal/record"
	"picket/internal/record/atomicfile"
	"picket/trace"
)

// Options says what to export.
type Options struct {
	// Every is the number of steps between samples of a track; 0 means 10, which
	// is a second. The last step is always sampled.
	Every int32
	// Only is "tracks", "events", or "" for both; or "vitals", which are a table of their own.
	Only string
	// Replace allows an existing file to be replaced.
	Replace bool
}

var formats = map[string]func(io.Writer, *source) error{
	".csv":     func(w io.Writer, s *source) error { return writeCSV(w, s.eachRow) },
	".parquet": func(w io.Writer, s *source) error { return writeParquet(w, s, s.eachRow) },
	".geojson": writeGeoJSON,
}

var vitalsFormats = map[string]func(io.Writer, *source) error{
	".csv":     func(w io.Writer, s *source) error { return writeCSV(w, s.eachVitals) },
	".parquet": func(w io.Writer, s *source) error { return writeParquet(w, s, s.eachVitals) },
}

// To exports rec to path, in the format that its extension names, and returns
// the files written. A failure leaves no file behind and any older one whole.
// Errors that other arguments would mend match record.ErrBadInput, and an
// existing file also matches fs.ErrExist.
func To(rec *record.Recording, path string, options Options) (written []string, err error) {
	extension := strings.ToLower(filepath.Ext(path))
	write := formats[extension]
	switch {
	case files.Same(path, rec.Path()):
		return nil, record.BadInput("cannot export to %s: it is the recording itself", path)
	case write == nil:
		return nil, record.BadInput("cannot tell the format of %q: its name must end in .csv, .parquet or .geojson", path)
	case options.Every < 0:
		return nil, record.BadInput("the time between samples cannot be negative")
	case options.Only == "vitals":
		if write = vitalsFormats[extension]; write == nil {
			return nil, record.BadInput("vitals are a table, so the name %q must end in .csv or .parquet", path)
		}
	case options.Only != "" && options.Only != "tracks" && options.Only != "events":
		return nil, record.BadInput("cannot export only %q: choose tracks, events or vitals", options.Only)
	}
	s, err := newSource(rec, cmp.Or(options.Every, trace.StepsPerSecond), options.Only)
	if err != nil {
		return nil, err
	}
	if err := atomicfile.Write(path, options.Replace, func(w io.Writer) error { return write(w, s) }); err != nil {
		return nil, record.BlameDestination(err)
	}
	return []string{path}, nil
}
