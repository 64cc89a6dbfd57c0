package rewrite

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"
	"pgregory.net/rapid"

	"picket/examples"
	"picket/scenario"
)

func untidy(t testing.TB) []byte {
	text, err := os.ReadFile("testdata/untidy.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func samples(t testing.TB) [][]byte {
	text := untidy(t)
	tree, _ := scenario.Tree("", text)
	var pretty bytes.Buffer
	if err := json.Indent(&pretty, []byte(strings.Replace(style{json: true}.flow(tree), "yard", `\ud842\udfb7`, 1)), "", "\t"); err != nil {
		t.Fatal(err)
	}
	wide, _ := marked["\xff\xfe"].NewEncoder().Bytes(text)
	farm, _ := examples.Text("farm")
	windows := append([]byte("\xef\xbb\xbf"), bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))...)
	return [][]byte{text, text, windows, wide, pretty.Bytes(), bytes.TrimSpace(farm), bytes.ReplaceAll(text, []byte(": "), []byte(":\u00a0")), []byte("# nothing yet")}
}

// meaning writes a tree so that equal scenarios give equal text. Order counts only among the names of a section.
func meaning(n *yaml.Node, depth int) string {
	var parts []string
	for i, inner := range n.Content {
		if n.Kind == yaml.SequenceNode {
			parts = append(parts, meaning(inner, depth+1))
		} else if i%2 == 1 {
			parts = append(parts, strings.ToLower(n.Content[i-1].Value)+"="+meaning(inner, depth+1))
		}
	}
	if n.Kind == yaml.MappingNode && depth > 1 {
		slices.Sort(parts)
	}
	if n.Kind == yaml.ScalarNode || depth == 0 && parts == nil {
		return strconv.Quote(n.Value) + strconv.FormatBool(isNull(n) || depth == 0)
	}
	return strconv.Itoa(int(n.Kind)) + "(" + strings.Join(parts, " ") + ")"
}

func drawPath(t *rapid.T, n *yaml.Node) string {
	var steps []string
	for len(n.Content) > 0 && (steps == nil || rapid.IntRange(0, 4).Draw(t, "deeper") > 0) {
		i := rapid.IntRange(0, len(n.Content)-1).Draw(t, "entry")
		step := strconv.Itoa(i)
		if n.Kind == yaml.MappingNode {
			i |= 1
			step = strings.ToLower(n.Content[i-1].Value)
		}
		n, steps = n.Content[i], append(steps, step)
	}
	if steps == nil || rapid.IntRange(0, 2).Draw(t, "new") == 0 {
		steps = append(steps, rapid.SampledFrom([]string{"skill", "units.new.at", "count", "rooms", strconv.Itoa(len(n.Content))}).Draw(t, "key"))
	}
	return strings.Join(steps, ".")
}

var values = []string{
	"null", "null", "null", "7", "-1.5", "elite", `"a: b # c"`, `"null"`, `"it's \"ü\""`, "{}", "[]", "[1, 2]", "{x: 5, y: 6}", "[{a: 1}, {b: [2]}]",
	"{floors: [{rooms: [{x: 1}], doors: [[1, 2]]}]}", `{long: "` + strings.Repeat("word ", 30) + `", more: {k: v}}`,
}

func TestAnEditMeansWhatASetMeans(t *testing.T) {
	texts := samples(t)
	rapid.Check(t, func(t *rapid.T) {
		text := texts[rapid.IntRange(0, len(texts)-1).Draw(t, "file")]
		for range 4 {
			before, _ := scenario.Tree("", text)
			path, written := drawPath(t, before), rapid.SampledFrom(values).Draw(t, "value")
			value, _ := Parse(written)
			want, faults := scenario.Tree("", text, path+"="+written)
			edited, err := Set(text, path, value)
			if (err != nil) != (faults != nil) {
				t.Fatalf("%s=%s: the edit gives %v, and the set %v in\n%s", path, written, err, faults, Decode(text))
			}
			if err != nil {
				continue
			}
			if got, _ := scenario.Tree("", edited); meaning(got, 0) != meaning(want, 0) {
				t.Fatalf("%s=%s turns\n%s\ninto\n%s", path, written, Decode(text), Decode(edited))
			}
			old, now := Decode(text), Decode(edited)
			if json.Valid([]byte(old)) && !json.Valid([]byte(now)) || encodingOf(text) != encodingOf(edited) ||
				strings.Contains(old, "\r\n") && strings.Count(now, "\n") != strings.Count(now, "\r\n") {
				t.Fatalf("%s=%s changes the kind of file:\n%q", path, written, edited)
			}
			text = edited
		}
	})
}

func TestChangingAWordTouchesOnlyItsLine(t *testing.T) {
	for _, name := range []string{"town", "house"} {
		text, _ := examples.Text(name)
		_, written, _ := scenario.ParseWritten("", text)
		tree, _ := scenario.Tree("", text)
		for _, w := range slices.DeleteFunc(written, func(w scenario.Written) bool { return Get(tree, strings.Split(w.Path, ".")...) == nil }) {
			edited, err := Set(text, w.Path, Word("QQQ"))
			before, after, _ := bytes.Cut(edited, []byte("QQQ"))
			if err != nil || !bytes.HasPrefix(text, before) || !bytes.HasSuffix(text, after) || len(text)-len(before)-len(after) > len(w.Text)+2 {
				t.Fatalf("%s: %v\n%s", w.Path, err, edited)
			}
		}
	}
}

func TestTheTextOfEdits(t *testing.T) {
	for _, c := range []struct{ text, path, name, value, want string }{
		{"a: 1  # one\n\n# b\nb: 2\n", "a", "=", "null", "\n# b\nb: 2\n"},
		{"at:\n  x: 1  # east\n  y: 2\n", "at", "=", "{x: 3, y: 4}", "at:\n  x: 3  # east\n  y: 4\n"},
		{"civilians: 20  # few\n", "civilians.employed", "=", "1", "civilians:  # few\n  count: 20\n  employed: 1\n"},
		{"map: a.osm\nseed: 2\n", "map.draw.walls", "", "{line: [[0, 0], [1, 1]]}", "map:\n  file: a.osm\n  draw:\n    walls:\n      - {line: [[0, 0], [1, 1]]}\nseed: 2\n"},
		{"map: {generate: town} # m\n", "map.draw.woods", "", "{x: 1}", "map: # m\n  generate: town\n  draw:\n    woods:\n      - {x: 1}\n"},
		{"units: {}\n", "units", "a.b", "{at: hall}", "units:\n  a.b: {at: hall}\n"},
		{"heat: {at: a}\n", "heat", "", "{at: b}", "heat: [{at: a}, {at: b}]\n"},
		{"{\n  \"a\": 1\n}\n", "b", "=", "x", "{\n  \"a\": 1,\n  \"b\": \"x\"\n}\n"},
		{"u:\n  a: &k {s: 1}\n  b: *k\n  c: *k\n", "u.a.s", "=", "2", "u:\n  a: {s: 2}\n  b: &k {s: 1}\n  c: *k\n"},
		{"u:\n  a: &k {s: 1, t: 1}\n  b: *k\n", "u.b.s", "=", "2", "u:\n  a: &k {s: 1, t: 1}\n  b: {<<: *k, s: 2}\n"},
	} {
		value, _ := Parse(c.value)
		got, err := Set([]byte(c.text), c.path, value)
		if c.name != "=" {
			got, err = Add([]byte(c.text), c.path, c.name, value)
		}
		if string(got) != c.want {
			t.Errorf("%s in %q gives %q, %v; want %q", c.path, c.text, got, err, c.want)
		}
	}
}

func TestRenameFollowsReferences(t *testing.T) {
	text, err := Rename(untidy(t), "places.mill", "Old Mill")
	if err == nil {
		text, err = Rename(text, "units.alpha", "first")
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"  Old Mill:\n    x: 10   # east", "  first:\n", "at: Old Mill", "{defend: Old Mill}", "order: first", "[Old Mill, gate]", "hazard: Old Mill",
		`distance(units.first, places[\"Old Mill\"]) < 50 and risk(places[\"Old Mill\"]) > 0`, "units.first.mission != active", "The miller''s yard",
	} {
		if !bytes.Contains(text, []byte(want)) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
	if _, err := Rename(text, "units.first", "COPY"); err == nil {
		t.Error("two units got one name")
	}
}

func TestRenamingAPlaceLeavesTheNameOnTheMapThatDefinesIt(t *testing.T) {
	text, err := Rename([]byte("map: m.osm\nplaces:\n  school: {building: School, floor: 1}\n"), "places.school", "upstairs")
	if want := "map: m.osm\nplaces:\n  upstairs: {building: School, floor: 1}\n"; err != nil || string(text) != want {
		t.Errorf("%v:\n%s", err, text)
	}
}

func TestBrokenTextIsRefusedWithItsLine(t *testing.T) {
	if _, err := Set([]byte("a: 1\nb: [\n"), "a", Word("2")); err == nil || !strings.Contains(err.Error(), "line ") {
		t.Errorf("got %v", err)
	}
}
