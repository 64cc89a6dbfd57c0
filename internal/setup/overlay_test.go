package setup

import (
	"fmt"
	"strings"
	"testing"

	"picket/geo"
	"picket/scenario"
)

func TestDrawingOverAGeneratedTown(t *testing.T) {
	plain, err := Load("a.yaml", []byte("map: {generate: town, buildings: 30}"), ".")
	if err != nil {
		t.Fatal(err)
	}
	var corners []string
	for _, p := range plain.Map.Plan.Buildings[0].Parts[0].Outer {
		corners = append(corners, fmt.Sprintf("[%g, %g]", p.X, p.Y))
	}
	outline := "outline: [" + strings.Join(corners, ", ") + "]"
	text := "map: {generate: town, buildings: 30, draw: {walls: [{line: [[0, 0], [9, 0]]}], buildings: [{name: Mine, " + outline +
		", floors: [{rooms: [{name: den, " + outline + "}]}]}]}}\nunits: {a: {at: {building: Mine, room: den}}}"
	over, err := Load("a.yaml", []byte(text), ".")
	if err != nil {
		t.Fatal(err)
	}
	p, base := over.Map.Plan, plain.Map.Plan
	if len(p.Buildings) != len(base.Buildings) || len(p.Barriers) != len(base.Barriers)+1 || p.Bounds != base.Bounds || over.Units[0].At.Floor == 0 {
		t.Errorf("%d buildings of %d, %d barriers over %d, unit at %v", len(p.Buildings), len(base.Buildings), len(p.Barriers), len(base.Barriers), over.Units[0].At)
	}
	for given, want := range map[string]string{
		"draw: {size: [9, 9]}":                          "size is for a map that is only drawn",
		"draw: {walls: [{line: [[9e4, 0], [9e4, 9]]}]}": "outside the map",
		"file: a.osm":                                   "both file and generate",
	} {
		if _, err := Load("a.yaml", []byte("map: {generate: town, buildings: 30, "+given+"}"), "."); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", given, err)
		}
	}
}

func TestASurveyOutlivesFaultsAndKeepsItsMap(t *testing.T) {
	const text = `
map: {draw: {size: [200, 200], buildings: [{x: 0, y: 0, width: 9, depth: 9}, {outline: [[0, 0], [9, 9], [9, 0], [0, 9]]}, {x: 1}]}}
units: {a: {at: [%d, 0], skill: best}}`
	var surveyor Surveyor
	survey := func(x int) (*Survey, geo.Spot) {
		s, faults := scenario.Parse("a.yaml", fmt.Appendf(nil, text, x))
		found := surveyor.Survey("a.yaml", s, faults, false)
		at, _ := found.Locate(s.Units[0].Value.At)
		return found, at
	}
	first, _ := survey(30)
	second, at := survey(900)
	if len(first.Faults) != 3 || len(second.Faults) != 4 || at.X != 900 {
		t.Errorf("at %v, with\n%v\nand then\n%v", at, first.Faults, second.Faults)
	}
	if m := first.Setup.Map; m == nil || len(m.Plan.Buildings) != 1 || second.Setup.Map != m {
		t.Error("the sound building alone should be built, and only once")
	}
}
