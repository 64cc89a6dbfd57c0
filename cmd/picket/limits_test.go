//go:build linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// capped runs a command with 1 GiB of memory. Its processor time only ends one that would never finish.
const capped = `ulimit -d 1048576 && ulimit -t 30 && exec picket "$@"`

func TestInputPastALimitIsRefusedUnderAMemoryCap(t *testing.T) {
	if testing.Short() {
		t.Skip("the race detector's own memory is past the cap")
	}
	const (
		scenario = "check big.yaml"
		list     = "check walk.yaml --set event_list=big"
		design   = "check design.yaml"
		types    = "run walk.yaml --dis-listen 127.0.0.1:0 --dis-types big"
		ground   = "map big"
		explain  = "explain big --who alpha/1 --at 3m"
		values   = "more than 2000000 values"
		cells    = "limit of 200 sheets or 2000000 cells"
		swollen  = "past the limit of 128 MiB"
	)
	for _, c := range []struct {
		name, command, says string
		write               writer
	}{
		{"aliases in a scenario", scenario, values, text(stroll + aliasBomb())},
		{"aliases in a model", "policy big.yaml", values, text(aliasBomb())},
		{"aliases in an experiment", "experiment big.yaml --out out", values, text("scenario: walk.yaml\n" + aliasBomb())},
		{"aliases for a type table", types, "a type table has the columns", text(aliasBomb())},
		{"an endless scenario", scenario, "limit of 16 MiB", sparse},
		{"deep nesting", scenario, "nested more than 32", repeat("x: ", "[", 100_000, "")},
		{"brackets with few commas", scenario, values, repeat("x: [", "[[[[[[[[[[]]]]]]]]]],", 700_000, "]")},
		{"keys with no values", scenario, values, repeat("x: {", "a,", 1_990_000, "}")},
		{"a long list", scenario, "limit of 250000 items", repeat(stroll+"events: [", "a,", 250_001, "]")},
		{"a fault in every item", scenario, "stops at its limit of 10000", repeat(stroll+"events: [", "a,", 20_000, "]")},
		{"too many civilians", scenario, "0 to 5000000", text(stroll + "civilians: {count: 5000001}")},
		{"too many runs", scenario, "limit of 100000000", text("scenario: walk.yaml\nfactors: {weather.air: [1, 2]}\nreplications: 50000001")},
		{"endless rules", "check walk.yaml --set comprehension=big", "limit of 4 MiB", sparse},
		{"a row of commas", list, "limit of 1 MiB", repeat("at,event\n", ",", 15<<20, "x")},
		{"too many rows", design, "limit of 100000 rows", repeat("weather.air\n", "1\n", 200_000, "")},
		{"a swollen workbook", types, "64 MiB unpacked", zipped("xl/styles.xml", repeat("", " ", 65<<20, ""))},
		{"a workbook of empty texts", list, cells, zipped("xl/sharedStrings.xml", repeat("<sst>", "<si/>", 3<<20, "</sst>"))},
		{"a swollen map", ground, "200 times its size", gzipped(repeat("<osm>", " ", 40<<20, "</osm>"))},
		{"a swollen feature", ground, "one object is past the limit", gzipped(repeat(`{"elements":[{"members":[`, "{},", 10<<20, "{}]}]}"))},
		{"a swollen PBF block", ground, "the format allows", text("\x00\x00\x00\x11\x0a\x09OSMHeader\x18\xff\xff\xff\xff\x0f")},
		{"a swollen tile", "map path.osm --elevation N10E000.hgt.zip", "not a whole SRTM tile", zipped("N10E000.hgt", repeat("", "\x00", 40<<20, ""))},
		{"MSDL of attributes", "new --msdl big", "limit of 2000000 attributes", repeat("<MilitaryScenario ", `a="" `, 3<<20, "/>")},
		{"a swollen map in a recording", explain, swollen, damaged("UPDATE map SET data = ?", zeros(nil, 2000<<20))},
		{"swollen tracks", explain, swollen, damaged("UPDATE tracks SET data = ?", zeros(nil, 2000<<20))},
		{"a list of empty items", explain, "garbled", damaged("UPDATE vitals SET data = ?", zeros([]byte{0xfe, 0xff, 0xff, 0x7f}, 100<<20))},
		{"a garbled decision", explain, "garbled", damaged("UPDATE decisions SET data = ?", zeros([]byte{4, 2, 5, 0, 0, 0, 0, 0xfe, 0xff, 0xff, 0x7f}, 0))},
		{"a recording of years", "debrief big --to out.html", "no run is that long", damaged("UPDATE tracks SET last_step = 2147483647")},
		{"missing trips", "explain big --who civilian/3 --at 3m", "trips are missing", damaged("UPDATE legs SET block = block + 2000000000")},
		{"events at infinity", "debrief big --to out.html", "not on the map", damaged("UPDATE events SET x = 1e999")},
		{"a roster without end", explain, "people is not a table", damaged(`DROP TABLE people; CREATE VIEW people AS
			WITH RECURSIVE n(id) AS (SELECT 0 UNION ALL SELECT id + 1 FROM n) SELECT id, 'a' AS name, 'a' AS unit, 'a' AS side FROM n`)},
		{"an endless study", "report .", "limit of 2048 MiB", sparse},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			text(stroll)(t, filepath.Join(dir, "walk.yaml"))
			text("scenario: walk.yaml\ndesign: {file: big}")(t, filepath.Join(dir, "design.yaml"))
			text(`<osm><node id="1" lat="10.001" lon="0.001"/><node id="2" lat="10.002" lon="0.002"/>
				<way id="1"><nd ref="1"/><nd ref="2"/><tag k="highway" v="path"/></way></osm>`)(t, filepath.Join(dir, "path.osm"))
			c.write(t, filepath.Join(dir, "big"))
			for _, name := range []string{"big.yaml", "N10E000.hgt.zip", "study.json"} {
				must(t, os.Symlink("big", filepath.Join(dir, name)))
			}
			cmd := exec.Command("sh", append([]string{"-c", capped, "sh"}, strings.Fields(c.command)...)...)
			cmd.Dir = dir
			// Go's runtime also exits with 2 when memory runs out, so the message matters.
			if said, err := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != badInput || !strings.Contains(string(said), c.says) {
				t.Errorf("picket %s: %v, and it did not say %q:\n%.500s", c.command, err, c.says, said)
			}
		})
	}
}
