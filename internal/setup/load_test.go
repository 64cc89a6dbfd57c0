package setup

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"picket/geo"
	"picket/internal/param"
	"picket/internal/shareddata"
	"picket/scenario"
)

var testRange = param.Declare("test.range", 300, 1, 1000, "m", param.Assumed, "A constant for tests.")

const yard = `map:
  draw:
    size: [400, 400]
    buildings: [{x: 0, y: 100, width: 20, depth: 10, name: Turnhalle}]
places:
  hall: {x: 100, y: 0}
  Gym: {name: turnhalle}
units:
  alpha: {type: squad, at: [0, 0], mission: {patrol: [[0, 0], HALL], loop: true, facing: [100, -50], pace: run}}
  1st-squad: {side: red, skill: elite, positions: [[5, 5], hall]}
`

func load(tb testing.TB, text string, sets ...string) *Setup {
	tb.Helper()
	s, err := Load("yard.yaml", []byte(text), ".", sets...)
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

// expect checks that a list has one entry for each wanted fragment, in order.
func expect(t *testing.T, err error, want ...string) {
	t.Helper()
	var faults scenario.Faults
	if !errors.As(err, &faults) || !slices.EqualFunc(faults, want, func(f scenario.Fault, part string) bool { return strings.Contains(f.String(), part) }) {
		t.Errorf("got\n%v\nwant\n%s", err, strings.Join(want, "\n"))
	}
}

func TestLoad(t *testing.T) {
	s := load(t, yard+`  medics: {side: green, at: Turnhalle, facing: east}
  press: {side: white, inert: true}
sides: {Blue: {friendly: green, neutral: [white, grey]}}
duration: 90.05
weather: {air: 20}
events:
  - {at: 1m, order: Medics, mission: {attack: hall, formation: line}}
  - {at: 2m, order: alpha, mission: {defend: gym}}
`, "parameters.test.range=200")
	alpha, red, medics := s.Units[0], s.Units[1], s.Units[2]
	hall := s.Places[0].At
	for i, c := range [][2]any{
		{s.Name, "yard"},
		{s.Steps, int32(901)},
		{s.Sides, []string{"blue", "red", "green", "white", "grey"}},
		{s.Stance[0], []Stance{Friendly, Hostile, Friendly, Neutral, Neutral}},
		{s.Stance[3], []Stance{Neutral, Hostile, Hostile, Friendly, Hostile}},
		{hall.Vec, geo.Vec{X: 100}},
		{[]string{s.Places[1].Name, s.Places[2].Name}, []string{"Gym", "Turnhalle"}},
		{*alpha.Mission, Mission{Kind: "patrol", Places: []geo.Spot{alpha.At, hall}, Loop: true, Facing: geo.Vec{Y: -1}, Run: true}},
		{[]geo.Vec{alpha.Facing, red.Facing, medics.Facing}, []geo.Vec{{X: 1}, geo.North, {X: 1}}},
		{[]int{red.Side, red.Size, red.Members[1].Skill, red.Members[1].Morale}, []int{1, 2, 3, 1}},
		{red.Positions, []geo.Spot{red.At, hall}},
		{s.Map.Solid(medics.At.Vec), false},
		{s.Events[0], Event{Step: 600, Happening: Happening{Unit: 2, Mission: Mission{Kind: "attack", Places: []geo.Spot{hall}, Formation: "line"}}}},
		{s.Parameters[testRange], 200.0},
	} {
		if !reflect.DeepEqual(c[0], c[1]) {
			t.Errorf("check %d: got %+v, want %+v", i, c[0], c[1])
		}
	}
	expect(t, s.Notes, `7:8: "turnhalle" is inside a building, so it moves 5.`, `11:29: "Turnhalle" is inside`, "map's centre",
		`no unit is on the side "grey"`, "never happens")
}

func TestFaultsOfEveryStageComeTogether(t *testing.T) {
	_, err := Load("yard.yaml", []byte(yard+`  b: {skil: elite, at: hal}
  c: {at: {name: Turnhale}, facing: nroth}
  d: {at: {x: 900, y: 0}, side: green}
sides: {blue: {friendly: red}, red: {neutral: [blue, gren]}}
events: [{at: 1, order: alpa, mission: {move: nowhere}}]
parameters: {test: {rnge: 1}}
`), ".", "parameters.test.range=0")
	expect(t, err, "--set parameters.test.range=0: test.range must be", `11:7: unknown key "skil"`, `11:24: unknown place "hal"; did you mean "hall"?`,
		`12:11: nothing on the map is called "Turnhale"; did you mean "Turnhalle"?`, `did you mean "north"?`, "13:11: {x: 900, y: 0} is outside the map",
		"both friendly and neutral", `did you mean "green"?`, `unknown unit "alpa"; did you mean "alpha"?`, `"nowhere" is not one of`, `did you mean "test.range"?`)
}

func TestNoFaultFollowsFromAnother(t *testing.T) {
	const uses = "until: distance(units.alpha, places.hall) < 1\nevents: [{at: 1, order: alpha, mission: {move: [hall, Turnhalle]}}]\n"
	for old, slip := range map[string]string{
		"places:": "locations:", "units:": "forces:", "  alpha:": "units:\n  alpha:", "  hall:": "  - hall: 1\nmore:\n  x:",
		"{x: 100, y: 0}": "{x: 100}", "size: [400, 400]": "size: 400", "width: 20": "width: -1", "map:": "mpa:", "squad,": "sqad,",
	} {
		_, err := Load("yard.yaml", []byte(strings.Replace(yard, old, slip, 1)+uses), ".")
		if faults := (scenario.Faults{}); !errors.As(err, &faults) || len(faults) != 1+strings.Count(slip, "more:") {
			t.Errorf("%q gave\n%v", slip, err)
		}
	}
}

func TestLimitsOnPeopleAndSides(t *testing.T) {
	crowd := func(units int, side string) error {
		text := []byte("map: {draw: {}}\nunits:\n")
		for i := range units {
			text = fmt.Appendf(text, "  u%d: {size: 200, side: %s}\n", i, strings.ReplaceAll(side, "#", fmt.Sprint(i)))
		}
		_, err := Load("s.yaml", text, ".")
		return err
	}
	if err := errors.Join(crowd(1000, "blue"), crowd(100, "s#")); err != nil {
		t.Error(err)
	}
	expect(t, crowd(1005, "blue"), "1003:3: u1000 takes the scenario past the limit of 200000 people")
	expect(t, crowd(105, "s#"), "limit of 100 sides")
}

func TestOnMapIgnoresTheMapKey(t *testing.T) {
	m := load(t, yard).Map
	for _, text := range []string{"", "map: absent.osm\nelevation: absent.hgt\n", "map: {generate: city}\n"} {
		s, err := OnMap(m, "s.yaml", []byte(text+"units: {a: {at: Turnhalle}}"))
		if err != nil || s.Map != m || s.Units[0].At.Dist(geo.Vec{Y: 100}) > 6 {
			t.Errorf("%q: %+v, %v", text, s, err)
		}
	}
}

func TestOrder(t *testing.T) {
	s := load(t, yard)
	event, err := s.Order("1ST-squad", "{move: [Turnhalle, hall], facing: n}")
	want := Event{Happening: Happening{Unit: 1, Mission: Mission{Kind: "move", Places: []geo.Spot{s.Places[1].At, s.Places[0].At}, Facing: geo.North}}}
	if err != nil || !reflect.DeepEqual(event, want) || len(s.Places) != 2 {
		t.Errorf("got %+v, %v, and places %v", event, err, s.Places)
	}
	_, err = s.Order("alpa", "{move: hal, pace: jog}")
	expect(t, err, `did you mean "alpha"?`, `did you mean "hall"?`, "walk or run")
	_, err = s.Order("alpha", "")
	expect(t, err, "needs one of")
}

func TestRealMap(t *testing.T) {
	path := shareddata.Path(t, "maps/village-neudrossenfeld.osm")
	text := []byte(`map: .\village-neudrossenfeld.osm
elevation: N50E011.hgt.zip
places: {station: {name: Feuerwehr}, hall: {lat: 50.01674, lon: 11.50127}}
units: {alpha: {at: station, mission: {move: Rathaus}}}
`)
	s, err := Load("s.yaml", text, filepath.Dir(path))
	if err != nil {
		t.Fatal(err)
	}
	hall := s.Places[1].At.Vec
	if off, height := s.Units[0].Mission.Places[0].Dist(hall), s.Map.Ground(hall); off > 30 || height < 300 || height > 400 {
		t.Errorf("the town hall is %.0f m from its coordinates, at an elevation of %.0f m", off, height)
	}
	_, err = Load("s.yaml", text, filepath.Dir(path), "elevation=absent.hgt", "places.hall={lat: 11.50127, lon: 50.01674}", "places.station=[50.01674, 11.50127]")
	expect(t, err, "absent.hgt", "degrees or metres", "look swapped")
}

func TestMissingMapFile(t *testing.T) {
	_, err := Load("s.yaml", []byte("seed: x\nmap: absent.osm\nplaces: {hall: Rathaus}\nunits: {a: {at: hal}, b: {at: Kirche}}"), os.TempDir())
	expect(t, err, "1:7: seed", "2:6: cannot use this map", `did you mean "hall"?`)
}

func BenchmarkLoad(b *testing.B) {
	m := load(b, "map: {generate: town, buildings: 800}").Map
	for _, units := range []int{2500, 25000} {
		text := []byte("places: {hall: [0, 0]}\nunits:\n")
		for i := range units {
			text = fmt.Appendf(text, "  u%d: {at: {x: %d, y: %d}, mission: {move: hall}}\n", i, i%500-250, i/50-250)
		}
		b.Run(fmt.Sprint(units), func(b *testing.B) {
			for b.Loop() {
				if _, err := OnMap(m, "s.yaml", text); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
