package experiment

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"maps"
	"net/url"
	"slices"
	"strings"
)

// The names in inputs.zip.
const (
	scenarioInput = "scenario.yaml"
	mapInputs     = "maps/"  // each map's plan, as a recording holds it
	fileInputs    = "files/" // the files that the scenario names, by their escaped paths
	sourceInputs  = "source/"
)

// inputs is all that a study's runs read. The experiment and its design file are there too, for people only.
type inputs map[string][]byte

// hashes returns the study's Inputs.
func (in inputs) hashes() map[string]string {
	hashes := map[string]string{}
	for name, content := range in {
		if !strings.HasPrefix(name, sourceInputs) {
			hashes[name] = hash(content)
		}
	}
	return hashes
}

// files returns those that the scenario names, by their paths as written.
func (in inputs) files() map[string][]byte {
	files := map[string][]byte{}
	for name, content := range in {
		if escaped, ok := strings.CutPrefix(name, fileInputs); ok {
			path, _ := url.PathUnescape(escaped) // one that is not found is reported by the scenario
			files[path] = content
		}
	}
	return files
}

// WriteInputs writes the content of inputs.zip.
func (s *Stage) WriteInputs(w io.Writer) error {
	archive := zip.NewWriter(w)
	for _, name := range slices.Sorted(maps.Keys(s.inputs)) {
		// Maps are packed already.
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		if err == nil {
			_, err = entry.Write(s.inputs[name])
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}

// readInputs takes from inputs.zip what the study lists, and checks it.
func readInputs(s *Study, zipped []byte) (inputs, error) {
	archive, err := zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))
	if err != nil {
		return nil, err
	}
	// Nothing in it is compressed, so it cannot hold more than its own size.
	in, room := inputs{}, int64(len(zipped))
	for _, entry := range archive.File {
		if s.Inputs[entry.Name] == "" {
			continue
		}
		file, err := entry.Open()
		if err == nil {
			in[entry.Name], err = io.ReadAll(io.LimitReader(file, room))
		}
		if err != nil {
			return nil, err
		}
		room -= int64(len(in[entry.Name]))
	}
	if !maps.Equal(in.hashes(), s.Inputs) {
		return nil, fmt.Errorf("it does not hold what %s lists", StudyFile)
	}
	return in, nil
}
