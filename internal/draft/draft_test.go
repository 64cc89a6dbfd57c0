package draft

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"picket/examples"
	"picket/geo"
	"picket/scenario"
)

func anywhere(string, *scenario.Scenario) scenario.Faults { return nil }

func set(path, value string) Edit { return Edit{Op: "set", Path: path, Value: json.RawMessage(value)} }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func farm() *Draft {
	text, _ := examples.Text("farm")
	return New("farm.yaml", text, anywhere)
}

func TestAStepIsUndoneWholeAndAFailedOneChangesNothing(t *testing.T) {
	d := farm()
	first, ground := string(d.Text()), d.Map()
	must(t, d.Apply(set("units.alpha.skill", `"elite"`), Edit{Op: "rename", Path: "places.yard", Name: "court"}))
	second := string(d.Text())
	if d.Apply(set("seed", "3"), Edit{Op: "remove", Path: "units.nobody"}) == nil || string(d.Text()) != second {
		t.Error("half of a step was made")
	}
	if l := d.Layout(); l.Units[0].Skill != "elite" || l.Units[0].Mission.Spots[0].Name != "court" || l.Faults != nil || d.Map() != ground {
		t.Errorf("%+v", l)
	}
	if d.Undo(); string(d.Text()) != first || d.Layout().Units[0].Skill != "trained" {
		t.Errorf("after undo:\n%s", d.Text())
	}
	if d.Redo(); string(d.Text()) != second {
		t.Errorf("after redo:\n%s", d.Text())
	}
}

func TestMovingABuildingTakesItsRoomsAndDoors(t *testing.T) {
	d := New("a.yaml", []byte(`map: {draw: {buildings: [{x: 0, y: 0, width: 8, depth: 8, floors: [{rooms: [{outline: [[-4, -4], [4, -4], [4, 4]]}], doors: [{at: [0, -4], width: 2}]}]}]}}`), anywhere)
	must(t, d.Apply(Edit{Op: "move", Path: "map.draw.buildings.0", By: geo.Vec{X: 10, Y: 0.5}}))
	if want := `{x: 10, y: 0.5, width: 8, depth: 8, floors: [{rooms: [{outline: [[6, -3.5], [14, -3.5], [14, 4.5]]}], doors: [{at: [10, -3.5], width: 2}]}]}`; !strings.Contains(string(d.Text()), want) {
		t.Errorf("%s", d.Text())
	}
}

func TestFaultsAreWhereTheyHappen(t *testing.T) {
	d := farm()
	must(t, d.Apply(set("units.guard.skill", `"best"`), set("units.alpha.at", "[900, 0]"), set("map.draw.walls.2.height", "-1")))
	l := d.Layout()
	want := map[string]geo.Vec{"units.guard.skill": {X: -12, Y: 110}, "units.alpha.at": {X: 900}, "map.draw.walls.2.height": {X: 29, Y: -12}}
	for _, f := range l.Faults {
		if f.At == nil || *f.At != want[f.Path] || f.Line == 0 {
			t.Errorf("%+v", f)
		}
	}
	if len(l.Faults) != 3 || len(l.Units) != 2 || len(d.Map().Plan.Buildings) != 3 {
		t.Errorf("%+v", l)
	}
}

// Whatever is put wherever, the draft can still be shown.
func TestAnyWrongValueStillGivesALayout(t *testing.T) {
	const text = `
map: {draw: {size: [60, 60], walls: [{line: [[9, 9], [20, 9]]}], buildings: [{name: B, x: 0, y: 0, width: 8, depth: 8, floors: [{rooms: [{name: r, x: 0, y: 0, width: 8, depth: 8}]}]}]}}
places: {p: [20, 20], q: {building: B}}
heat: [{at: q, air: 50}]
units: {a: {at: q, mission: {defend: r}}, b: {positions: [p], mission: {patrol: [p, q]}}}
events: [{at: 1, order: a, mission: {clear: B}}, {when: time > 1, hazard: p}]`
	paths := []string{"map", "map.draw", "map.draw.size", "map.draw.walls.0.line", "map.draw.buildings.0", "map.draw.buildings.0.floors.0.rooms", "places", "places.p",
		"places.q.building", "heat.0", "heat.0.at", "units.a", "units.a.at", "units.a.mission", "units.a.mission.defend", "units.b.positions", "units.b.type", "events.0", "events.0.order", "events.0.mission", "civilians"}
	for _, path := range paths {
		for _, value := range []string{"null", "x", "{}", "[]", "[0, 0]"} {
			d := New("a.yaml", []byte(text), anywhere)
			if d.Apply(set(path, value)) != nil {
				continue
			}
			if _, err := json.Marshal(d.Layout()); err != nil {
				t.Errorf("%s=%s: %v", path, value, err)
			}
		}
	}
}

func TestSaveReplacesNothingUnasked(t *testing.T) {
	dir := t.TempDir()
	file, other := filepath.Join(dir, "a.yaml"), filepath.Join(dir, "b.yaml")
	must(t, os.WriteFile(file, []byte("map: maps/m.osm # mine\n"), 0o600))
	must(t, os.WriteFile(other, nil, 0o600))
	d, err := Open(file, anywhere)
	must(t, err)
	must(t, d.Apply(set("seed", "2")))
	if err := d.Save(other, false); !errors.Is(err, ErrTaken) || d.Saved() {
		t.Errorf("over another file: %v", err)
	}
	must(t, d.Save(file, false))
	must(t, os.WriteFile(file, []byte("changed"), 0o600))
	if err := d.Save(file, false); !errors.Is(err, ErrChanged) {
		t.Errorf("over a changed file: %v", err)
	}
	must(t, d.Save(file, true))
	moved := filepath.Join(dir, "inner", "a.yaml")
	must(t, os.Mkdir(filepath.Dir(moved), 0o700))
	must(t, d.Save(moved, false))
	for path, want := range map[string]string{file: "map: maps/m.osm # mine\nseed: 2\n", moved: "map: \"../maps/m.osm\" # mine\nseed: 2\n", other: ""} {
		if got, _ := os.ReadFile(path); string(got) != want {
			t.Errorf("%s holds %q", path, got)
		}
	}
}
