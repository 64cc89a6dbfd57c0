package setup

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"picket/internal/shareddata"
)

// patrolLength loads the starter for a map, and returns how far apart its two places are.
func patrolLength(t *testing.T, mapPath, dir string) (float64, string) {
	t.Helper()
	text, err := Starter(mapPath, dir)
	if err != nil {
		t.Fatal(err)
	}
	s, err := Load("starter.yaml", text, dir)
	if err != nil {
		t.Fatalf("%v\nin:\n%s", err, text)
	}
	alpha, guard := s.Units[0], s.Units[1]
	if alpha.Mission.Places[0] != guard.At || s.Stance[alpha.Side][guard.Side] != Hostile {
		t.Errorf("the patrol meets no enemy in:\n%s", text)
	}
	return alpha.At.Dist(guard.At.Vec), string(text)
}

func TestStarterOnEveryMap(t *testing.T) {
	paths := []string{""}
	if !testing.Short() {
		maps, err := filepath.Glob(filepath.Join(shareddata.Path(t, "maps"), "*.osm*"))
		if err != nil || len(maps) == 0 {
			t.Fatalf("no maps: %v", err)
		}
		paths = append(paths, maps...)
	}
	for _, path := range paths {
		if apart, text := patrolLength(t, path, t.TempDir()); apart < 300 || apart > 600 || strings.Count(text, `{name: "`) != 2 {
			t.Errorf("the places are %.0f m apart in:\n%s", apart, text)
		}
	}
}

func TestStarterOnMapsWithoutNames(t *testing.T) {
	const hut = `<node id="1" lat="10.0001" lon="20.0001"/><node id="2" lat="10.0001" lon="20.0002"/><node id="3" lat="10.0002" lon="20.0002"/>
<way id="1"><nd ref="1"/><nd ref="2"/><nd ref="3"/><nd ref="1"/><tag k="building" v="yes"/></way>`
	root := t.TempDir()
	// From a linked folder, ".." is the parent of the link's target.
	target, link, path := filepath.Join(root, "a", "b"), filepath.Join(root, "link"), filepath.Join(root, "it's: #1 [map].osm")
	if err := os.MkdirAll(target, 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(target, link); err != nil {
		t.Fatal(err)
	}
	for corner, least := range map[string]float64{`maxlat="10.01" maxlon="20.01"`: 300, `maxlat="10.001" maxlon="20.001"`: 80} {
		if err := os.WriteFile(path, []byte(`<osm version="0.6"><bounds minlat="10" minlon="20" `+corner+"/>"+hut+"</osm>"), 0o644); err != nil {
			t.Fatal(err)
		}
		if apart, text := patrolLength(t, path, link); apart < least || apart > 600 || !strings.Contains(text, `map: "../../it's`) {
			t.Errorf("the places are %.0f m apart in:\n%s", apart, text)
		}
	}
}
