package scenario

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/encoding/unicode"
)

func everything(tb testing.TB) string {
	tb.Helper()
	text, err := os.ReadFile("testdata/everything.yaml")
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

func parse(t *testing.T, text string, sets ...string) *Scenario {
	t.Helper()
	s, faults := Parse("s.yaml", []byte(text), sets...)
	if len(faults) > 0 {
		t.Fatalf("%v\nin:\n%s", faults, text)
	}
	return s
}

// data returns a value without its sources, for comparing.
func data(t *testing.T, value any) string {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestEveryKeyIsRead(t *testing.T) {
	s := parse(t, everything(t))
	zulu, alpha, watchers, guard := s.Units[0].Value, s.Units[1].Value, s.Units[2].Value, s.Units[3].Value
	kind, route := alpha.Mission.Task()
	draw := s.Map.Draw
	for _, c := range [][2]any{
		{s.Seed, uint64(999999999999999)},
		{s.Duration.Value, 90 * time.Minute},
		{s.Start.Time, time.Date(2027, 6, 14, 7, 30, 0, 0, time.UTC)},
		{*draw.Size, Size{400, 300}},
		{draw.Buildings[1].Outline[2], Point{-30, 40}},
		{draw.Buildings[0].Name, "Mill"},
		{*s.Places[1].Value.Y, -40.5},
		{s.Sides[0].Value.Neutral[0].Value, "white"},
		{s.Units[0].Name, "zulu"},
		{[]int{zulu.Size, alpha.Size, watchers.Size, guard.Size}, []int{6, 9, 2, 3}},
		{[]string{zulu.Skill, alpha.Skill, guard.Skill, alpha.Morale, guard.Morale}, []string{"veteran", "elite", "trained", "good", "average"}},
		{zulu.Teamwork, Teamwork{1, 0.25, 0.5}},
		{[]string{alpha.Side, alpha.Formation, guard.Formation}, []string{"blue", "column", "coil"}},
		{alpha.Facing.Degrees, 225},
		{watchers.Facing.Place.Word, "mill"},
		{[]string{kind, route[1].Word, alpha.Mission.Pace, guard.Mission.Pace}, []string{"patrol", "ford", "run", "walk"}},
		{s.Events[0].At.Value, 90 * time.Second},
		{*s.Events[1].Mission.Move[0].Y, 6},
		{s.Parameters, Parameters{{Name: "sight.range", Value: 200}, {Name: "sight.field", Value: 120}}},
		{alpha.At.Source, Source{Line: 40, Column: 9, Path: "units.alpha.at"}},
	} {
		if got, want := data(t, c[0]), data(t, c[1]); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := everything(t)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	if err != nil {
		t.Fatal(err)
	}
	want := data(t, parse(t, clean))
	for name, text := range map[string]string{
		"BOM":     "\ufeff" + clean,
		"UTF-16":  utf16,
		"pasted":  strings.NewReplacer("  ", "\u00a0\u00a0", ": ", ":\u00a0", "squad", "ｓｑｕａｄ").Replace(clean),
		"CRLF":    strings.ReplaceAll(clean, "\n", "\r\n"),
		"markers": "---\n" + clean + "---\n",
		"case":    strings.NewReplacer("unit_types", "Unit Types", "elite", "ELITE", "side: red", "Side: Red", "squad", "Squad", "southwest", "South-West", "true", "Yes").Replace(clean),
		"quotes":  strings.NewReplacer("-40.5", `" −40.5"`, "size: 6", "size: '6.0'", "1h30m", "90 min").Replace(clean),
	} {
		if got := data(t, parse(t, text)); got != want {
			t.Errorf("%s changed the result:\n%s\n%s", name, got, want)
		}
	}
}

func TestJSON(t *testing.T) {
	s := parse(t, "{\n\t\"$schema\": \"x\",\n\t\"name\":\"\\ud842\\udfb7 \\\\ud842\\\\udfb7\",\n\t\"map\": \"maps\\\\a\\/b.osm\"\n}")
	if s.Name != `𠮷 \ud842\udfb7` || s.Map.File.Value != "maps/a/b.osm" || s.Map.Line != 4 {
		t.Errorf("name %q, map %+v", s.Name, s.Map.File)
	}
}

func TestAnchorsMergesAndTypes(t *testing.T) {
	s := parse(t, `map: a.osm
unit_types:
  team: {morale: high}
  heavy: {type: squad, skill: elite, at: here}
  pair: {positions: [a, b]}
units:
  a: &first {side: red, skill: veteran, size: 2}
  b: {SKILL: untrained, <<: [{size: 7}, *first]}
  c: *first
  d: {type: heavy}
  e: {type: pair}
  f: {type: pair, at: here}
  g:
`, "units.c.size=5")
	var got []string
	for _, entry := range s.Units {
		u := entry.Value
		got = append(got, fmt.Sprint(u.Side, " ", u.Skill, " ", u.Morale, " ", u.Size, u.At != nil, len(u.Positions)))
	}
	want := []string{
		"red veteran high 2 false 0", "red untrained high 7 false 0", "red veteran high 5 false 0", "blue elite average 9 true 0",
		"blue trained high 2 false 2", "blue trained high 4 true 0", "blue trained high 4 false 0",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestNumberedPlacesAreNotAPoint(t *testing.T) {
	s := parse(t, "map: a.osm\nunits: {a: {mission: {patrol: [1, 2]}}}\nplaces: {1: [0, 0], 2: [5, 5]}")
	if route := s.Units[0].Value.Mission.Patrol; len(route) != 2 || route[1].Word != "2" {
		t.Errorf("got %+v", route)
	}
}

func TestSets(t *testing.T) {
	clean := everything(t)
	for set, change := range map[string][2]string{
		"units.alpha.skill=veteran":               {"skill: elite", "skill: veteran"},
		"UNITS.Guard.morale = low":                {"size: 3,", "size: 3, morale: low,"},
		"units.zulu.teamwork.synchronise=0":       {"synchronize: 0.25", "synchronize: 0"},
		"units.guard.teamwork.monitor=0":          {"size: 3,", "size: 3, teamwork: {monitor: 0},"},
		"units.guard.mission={move: [mill]}":      {"{defend: stile}", "{move: mill}"},
		"units.guard.mission=null":                {", mission: {defend: stile}", ""},
		"events.0.at=2m":                          {"at: 90", "at: 120"},
		"events[1].when=time >= 3":                {"units.alpha.dead > 1", "time >= 3"},
		"units.alpha.mission.patrol.2=gate":       {"[mill, ford]", "[mill, ford, gate]"},
		"parameters.sight.range=5":                {"range: 200", "range: 5"},
		"parameters.sight.field=5":                {"field: 120", "field: 5"},
		"parameters.sight.field=null":             {"sight.field: 120", ""},
		"parameters.a.b.c=1":                      {"field: 120", "field: 120\n  a.b.c: 1"},
		"units.new={at: mill}":                    {"civilians:", "  new: {at: mill}\ncivilians:"},
		"map.draw.buildings.1.outline.0=[-61, 9]": {"[-60, 10]", "[-61, 9]"},
	} {
		if data(t, parse(t, clean, set)) != data(t, parse(t, strings.Replace(clean, change[0], change[1], 1))) {
			t.Errorf("--set %s differs from the same edit in the file", set)
		}
	}
}

func TestOrderOfTopLevelKeysIsFree(t *testing.T) {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(everything(t)), &document); err != nil {
		t.Fatal(err)
	}
	want := data(t, parse(t, everything(t)))
	root := document.Content[0]
	for range len(root.Content) / 2 {
		root.Content = append(root.Content[2:], root.Content[:2]...)
		text, err := yaml.Marshal(root)
		if err != nil {
			t.Fatal(err)
		}
		if data(t, parse(t, string(text))) != want {
			t.Errorf("the result changed with %s first", root.Content[0].Value)
		}
	}
}

func BenchmarkParse(b *testing.B) {
	for _, units := range []int{2500, 25000} {
		text := []byte("map: a.osm\nunits:\n")
		for i := range units {
			text = fmt.Appendf(text, "  u%d:\n    side: red\n    at: {x: %[1]d, y: 4}\n    mission: {move: hall}\n", i)
		}
		b.Run(fmt.Sprint(units), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, faults := Parse("s.yaml", text); len(faults) > 0 {
					b.Fatal(faults)
				}
			}
		})
	}
}
