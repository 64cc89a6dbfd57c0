package link_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"picket/internal/link"
)

const hut = `{"type": "FeatureCollection", "features": [{"type": "Feature", "properties": {"building": "yes", "name": "<b>Hut</b>"},
"geometry": {"type": "Polygon", "coordinates": [[[11.5, 50], [11.5002, 50], [11.5002, 50.0001], [11.5, 50.0001], [11.5, 50]]]}}]}`

func symlink(t *testing.T, target, name string) {
	t.Helper()
	if err := os.Symlink(target, name); err != nil {
		t.Skip("this system makes no symbolic links: ", err)
	}
}

func TestNothingOutsideTheFolderIsRead(t *testing.T) {
	s := serveFolder(t, link.Options{})
	p := s.overTCP()
	outside := s.put("../beside/hut.geojson", hut)
	s.put("../served-too/hut.geojson", hut)
	s.put(".private/hut.geojson", hut)
	s.put("maps/hut.geojson", hut)
	s.put("../beside/quiet.yaml", quiet)
	symlink(t, outside, filepath.Join(s.dir, "link.geojson"))
	symlink(t, filepath.Dir(outside), filepath.Join(s.dir, "door"))
	must(t, os.Mkdir(filepath.Join(s.dir, "tiles"), 0o777))
	symlink(t, outside, filepath.Join(s.dir, "tiles", "N50E011.hgt"))
	symlink(t, "maps/hut.geojson", filepath.Join(s.dir, "inner.geojson"))

	const says = "in the served folder"
	for _, path := range []string{
		"../beside/hut.geojson", filepath.ToSlash(outside), "../served-too/hut.geojson", "link.geojson", "door/hut.geojson",
		"door/../beside/hut.geojson", "maps/../../beside/hut.geojson", ".private/hut.geojson", "../beside/absent.geojson",
	} {
		for _, key := range []string{"map: @", "map: {file: @}", "elevation: [@]", "event_list: @", "comprehension: @", "civilians: {count: 1, model: @}"} {
			text := strings.Replace(key, "@", `"`+path+`"`, 1)
			if !strings.HasPrefix(key, "map") {
				text += "\nmap: maps/hut.geojson"
			}
			if faults := p.refused("load", args{"text": text}, link.BadInput, says).Data.Faults; faults[0].Line != 1 {
				t.Errorf("%s: %v", text, faults)
			}
		}
		p.refused("load", args{"text": "map: maps/hut.geojson", "sets": []string{"map=" + path}}, link.BadInput, says)
		p.refused("load", args{"file": path}, link.BadInput, says)
		p.refused("load", args{"recording": path}, link.BadInput, says)
	}
	p.refused("load", args{"text": "map: maps/hut.geojson\nelevation: tiles"}, link.BadInput, says)
	p.refused("load", args{"text": "map: hut.geojson", "file": "door/any.yaml"}, link.BadInput, says)
	p.refused("load", args{"file": "door/quiet.yaml"}, link.BadInput, says)

	s.put("lessons/one.yaml", "map: ../maps/hut.geojson")
	p.do("load", args{"file": "lessons/one.yaml", "record": false})
	p.do("load", args{"text": "map: inner.geojson", "record": false})
	if listed := ask[link.Listing](p, "list", nil); len(listed.Maps) != 1 || len(listed.Scenarios) != 1 || len(listed.Examples) == 0 {
		t.Errorf("listed %v and %v", listed.Maps, listed.Scenarios)
	}
}

func TestScenarioFromTheCommandLineMayUseItsOwnFiles(t *testing.T) {
	s := serveFolder(t, link.Options{})
	p := s.overTCP()
	s.put("../beside/hut.geojson", hut)
	s.put("../beside/other.geojson", hut)
	s.put("named.yaml", "map: ../beside/hut.geojson")
	s.hub.Trust("named.yaml")
	p.do("load", args{"file": "named.yaml", "record": false})
	p.do("load", args{"text": "map: ../beside/hut.geojson\nduration: 1m", "record": false})
	p.refused("load", args{"text": "map: ../beside/other.geojson"}, link.BadInput, "in the served folder")
}

func TestFaultsNameFilesAsTheClientDoes(t *testing.T) {
	s := serveFolder(t, link.Options{})
	s.put("lessons/bad.geojson", "{")
	s.put("lessons/bad.yaml", "duration: soon\nmap: bad.geojson\n")
	refusal := s.overTCP().refused("load", args{"file": "lessons/bad.yaml"}, link.BadInput, "lessons/bad.yaml:1:")
	if len(refusal.Data.Faults) != 2 || strings.Contains(refusal.Message, s.dir) {
		t.Error(refusal.Message)
	}
}

func TestChangedMapIsReadAgain(t *testing.T) {
	s := serveFolder(t, link.Options{})
	p := s.overTCP()
	for _, name := range []string{"<b>Hut</b>", "Shed"} {
		s.put("hut.geojson", strings.Replace(hut, "<b>Hut</b>", name, 1))
		run := p.do("load", args{"text": "map: hut.geojson", "record": false}).Run
		if labels := ask[link.Map](p, "map", args{"run": run}).Labels; labels.Words[summed(t, labels.Name)[0]] != name {
			t.Errorf("got %v, want %s", labels.Words, name)
		}
	}
}

func TestRecordingsGoElsewhereIfTheFolderCannotTakeThem(t *testing.T) {
	for name, block := range map[string]func(s *testServer){
		"a file is in the way": func(s *testServer) { s.put("recordings", "") },
		"a link leads outside": func(s *testServer) { symlink(s.t, s.t.TempDir(), filepath.Join(s.dir, "recordings")) },
		"it is read-only": func(s *testServer) {
			if must(s.t, os.Chmod(s.dir, 0o555)); os.Mkdir(filepath.Join(s.dir, "trial"), 0o777) == nil {
				s.t.Skip("permissions do not bind this user")
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Setenv("TMPDIR", t.TempDir())
			s := serveFolder(t, link.Options{})
			block(s)
			p := s.overTCP()
			run := p.load(quiet)
			p.do("step", args{"run": run, "steps": 3})
			branch := p.do("close", args{"run": p.do("branch", args{"run": run}).Run}).Recording
			name := p.do("close", args{"run": run}).Recording
			listed := ask[link.Listing](p, "list", nil).Recordings
			if !strings.HasPrefix(name, "~temporary/") || len(listed) != 2 || p.do("load", args{"recording": listed[0].Path}).Step != 3 ||
				p.do("load", args{"recording": branch}).Parent.Recording != name {
				t.Errorf("recorded in %s, and listed %v", name, listed)
			}
			if files, _ := os.ReadDir(filepath.Join(s.dir, "recordings")); len(files) > 0 {
				t.Errorf("wrote %v", files)
			}
		})
	}
}
