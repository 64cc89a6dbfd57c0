package setup

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"

	"picket/internal/terrain"
	"picket/scenario"
)

// LoadShared is Load for one of many variations on a scenario. It gives find a
// key that is the same for those with the same map, and builds the map only if
// find returns nil. It returns the key too, under which to keep the setup's map.
func LoadShared(find func(key string) *terrain.Map, file string, text []byte, dir string, sets ...string) (*Setup, string, error) {
	s, faults := scenario.Parse(file, text, sets...)
	r := newResolver(s, file, faults)
	r.files.dir = dir
	r.loadEventLists(s)
	key := mapKey(s)
	if r.out.Map = find(key); r.out.Map == nil {
		r.out.Map = r.buildMap(s, dir)
	}
	loaded, err := r.resolve(s, text, sets)
	return loaded, key, err
}

func mapKey(s *scenario.Scenario) string {
	if s.Map == nil || s.Map.Broken {
		return ""
	}
	parts := []any{s.Map, s.Elevation}
	if s.Longitude != nil {
		parts = append(parts, s.Latitude, s.Longitude)
	}
	if s.Map.Draw != nil && s.Map.File == nil && s.Map.Generate == "" {
		// A drawing with no size grows to hold the scenario's places.
		parts = append(parts, newResolver(s, "", nil).draw(s, nil).Bounds)
	}
	text, _ := json.Marshal(parts) // plain, finite data always marshals
	return fmt.Sprintf("%x", sha256.Sum256(text))
}
