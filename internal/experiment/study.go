// Package experiment runs studies: a scenario at every point of a design, many
// times over, into a folder that can be resumed, merged, reported and replayed.
//
// Prepare checks an experiment file and gives a Stage, on which any run can be
// made. Begin opens the folder as a Session, which knows the runs that are
// missing and keeps those that are given to it. Open reads a folder.
package experiment

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"math/bits"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"

	"picket/internal/record"
	"picket/internal/setup"
)

// Format is the newest version of a study's folder that this release reads.
const Format = 1

// The files in a study's folder.
const (
	StudyFile   = "study.json"
	InputsFile  = "inputs.zip"
	CSVFile     = "results.csv"
	ParquetFile = "results.parquet"
	ReportFile  = "report.html"
	runsFolder  = "runs"
)

// Limits, all well above real use.
const (
	MaxPoints   = 100_000
	MaxRuns     = 100_000_000
	MaxMeasures = 5000
	MaxShards   = 10_000
	maxSources  = 64 << 20 // bytes of the experiment and its design, which inputs.zip holds too
	maxInputs   = 2 << 30  // bytes of scenario and maps, and of a study's description
)

// Study is all that decides a study's results. It is the content of study.json.
type Study struct {
	Format int    `json:"format"`
	Name   string `json:"name"`
	// Scenario is the name of its file, without folders. Sets change it at every point.
	Scenario string   `json:"scenario"`
	Sets     []string `json:"sets,omitempty"`
	// Design is factorial, latin or file.
	Design   string    `json:"design"`
	Factors  []Factor  `json:"factors"`
	Measures []Measure `json:"measures"`
	// Seed is that from which SeedOf draws the runs' own.
	Seed uint64 `json:"seed"`
	// Replications is how many each point has, or at least has if there is a Precision.
	Replications int        `json:"replications"`
	Precision    *Precision `json:"precision,omitempty"`
	// Inputs holds the SHA-256 of each file in inputs.zip that a run reads.
	Inputs map[string]string `json:"inputs"`
	Build  Build             `json:"build"`
	// Points are numbered from 1.
	Points []Point `json:"points"`

	// Dir is the folder from which it was opened.
	Dir string `json:"-"`
}

// Kind says what values a factor or a measure has.
type Kind string

// The kinds.
const (
	Number   Kind = "number"
	Whole    Kind = "whole"    // factors only
	YesNo    Kind = "yes/no"   // measures only: 1 or 0
	Category Kind = "category" // an index of Levels
)

// Factor is something that varies between points.
type Factor struct {
	Name string `json:"name"`
	Kind Kind   `json:"kind"`
	// Paths are where in the scenario a number goes.
	Paths []string `json:"paths,omitempty"`
	// Levels names a category's values, and Sets holds what each does to the scenario.
	Levels []string   `json:"levels,omitempty"`
	Sets   [][]string `json:"sets,omitempty"`
}

// Measure is something that each run gives.
type Measure struct {
	Name   string   `json:"name"`
	Kind   Kind     `json:"kind"`
	Levels []string `json:"levels,omitempty"`
	// Formula is empty for a field of the summary.
	Formula string `json:"formula,omitempty"`
}

// Point is one combination of the factors' values.
type Point struct {
	// Values has one for each factor.
	Values []float64 `json:"values"`
	// Map names its map among the inputs.
	Map string `json:"map"`
}

// Text returns one of the factor's values as a table shows it.
func (f *Factor) Text(value float64) string { return valueText(value, f.Levels) }

// Text returns one of the measure's values as a table shows it, or "" for NaN.
func (m *Measure) Text(value float64) string { return valueText(value, m.Levels) }

func valueText(value float64, levels []string) string {
	switch {
	case math.IsNaN(value):
		return ""
	case value >= 0 && value < float64(len(levels)):
		return levels[int(value)]
	}
	return strconv.FormatFloat(value, 'f', -1, 64)
}

// SetsAt returns the changes that make the scenario into a point, as for --set.
func (s *Study) SetsAt(point int) []string {
	sets := append([]string{}, s.Sets...)
	for i, value := range s.Points[point-1].Values {
		sets = append(sets, s.Factors[i].setsAt(value)...)
	}
	return sets
}

func (f *Factor) setsAt(value float64) (sets []string) {
	if f.Kind == Category {
		return f.Sets[int(value)]
	}
	for _, path := range f.Paths {
		sets = append(sets, path+"="+f.Text(value))
	}
	return sets
}

// SeedOf returns the seed of a replication, which is the same at every point.
// The stride shares no divisor with the modulus, so no two are equal. A
// spreadsheet shows a number of 11 digits in full, and so saves it unharmed.
func (s *Study) SeedOf(replication int) uint64 {
	const modulus, stride = 100_000_000_000, 61_803_398_873
	high, low := bits.Mul64(uint64(replication), stride)
	return (rand.NewPCG(s.Seed, stride).Uint64()%modulus + bits.Rem64(high, low, modulus)) % modulus
}

// mostReplications is the number past which no point goes.
func (s *Study) mostReplications() int {
	if s.Precision != nil {
		return s.Precision.Most
	}
	return s.Replications
}

// IsFolder reports whether dir holds a study.
func IsFolder(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, StudyFile))
	return err == nil
}

// Open reads the description of the study in a folder, finished or not.
func Open(dir string) (*Study, error) {
	path := filepath.Join(dir, StudyFile)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, record.BadInput("%s is not a study's folder: it has no %s", dir, StudyFile)
	}
	text, err := setup.ReadLimited(path, maxInputs)
	if err != nil {
		return nil, record.BadInput("%w", err)
	}
	s, err := Decode(text)
	if err != nil {
		return nil, record.BadInput("%s: %w", path, err)
	}
	s.Dir = dir
	return s, nil
}

// Encode returns the content of study.json.
func (s *Study) Encode() []byte {
	text, _ := json.MarshalIndent(s, "", " ") // plain, finite data always marshals
	return append(text, '\n')
}

// Decode reads what Encode wrote.
func Decode(text []byte) (*Study, error) {
	s := new(Study)
	err := json.Unmarshal(text, s)
	switch {
	case s.Format > Format:
		return nil, fmt.Errorf("this study is in format %d, and this release reads format %d; use a newer Picket", s.Format, Format)
	case err != nil:
		return nil, fmt.Errorf("this is not a study's description, or it is damaged: %w", err)
	case !s.sound():
		return nil, errors.New("this is not a study's description, or it is damaged")
	}
	return s, nil
}

// sound reports whether every index and count in the study can be used.
func (s *Study) sound() bool {
	most := s.mostReplications()
	ok := s.Format >= 1 && len(s.Points) >= 1 && len(s.Points) <= MaxPoints && len(s.Measures) <= MaxMeasures &&
		s.Replications >= 1 && most >= s.Replications && most <= MaxRuns/len(s.Points)
	for _, point := range s.Points {
		ok = ok && len(point.Values) == len(s.Factors)
		for i := 0; ok && i < len(s.Factors); i++ {
			ok = s.Factors[i].Kind != Category || point.Values[i] >= 0 && point.Values[i] < float64(len(s.Factors[i].Sets))
		}
	}
	for i := 0; ok && s.Precision != nil && i < len(s.Precision.Targets); i++ {
		ok = uint(s.Precision.Targets[i].Measure) < uint(len(s.Measures))
	}
	return ok
}
