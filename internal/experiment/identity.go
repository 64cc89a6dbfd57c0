package experiment

import (
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// ID is equal for studies whose runs may be mixed.
func (s *Study) ID() string {
	same := *s
	same.Build.Platform = ""
	return hash(same.Encode())[:16]
}

func hash(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:])
}

// differences says how a study differs from an earlier one, or returns "" if their runs may be mixed.
func (s *Study) differences(earlier *Study) string {
	if s.ID() == earlier.ID() {
		return ""
	}
	var changed []string
	compare := func(what string, now, then any) {
		if !reflect.DeepEqual(now, then) {
			changed = append(changed, what)
		}
	}
	compare("the build (it was "+earlier.Build.String()+", and is "+s.Build.String()+")", s.Build.ID, earlier.Build.ID)
	compare("the name", s.Name, earlier.Name)
	compare("the scenario", []string{s.Scenario, s.Inputs[scenarioInput]}, []string{earlier.Scenario, earlier.Inputs[scenarioInput]})
	compare("the map", s.hashesOf(mapInputs), earlier.hashesOf(mapInputs))
	compare("a file that the scenario names", s.hashesOf(fileInputs), earlier.hashesOf(fileInputs))
	compare("the values that are set", s.Sets, earlier.Sets)
	compare("the factors", s.Factors, earlier.Factors)
	if s.Design != earlier.Design || !slices.EqualFunc(s.Points, earlier.Points, func(a, b Point) bool { return slices.Equal(a.Values, b.Values) }) {
		changed = append(changed, "the design's points")
	}
	compare("the measures", s.Measures, earlier.Measures)
	compare("the seed", s.Seed, earlier.Seed)
	compare("the replications", []any{s.Replications, s.Precision}, []any{earlier.Replications, earlier.Precision})
	if len(changed) == 0 {
		return "the description"
	}
	return strings.Join(changed, "; ")
}

func (s *Study) hashesOf(folder string) (hashes []string) {
	for _, name := range slices.Sorted(maps.Keys(s.Inputs)) {
		if strings.HasPrefix(name, folder) {
			hashes = append(hashes, s.Inputs[name])
		}
	}
	return hashes
}
