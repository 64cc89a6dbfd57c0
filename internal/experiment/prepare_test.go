package experiment

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

// pointsOf writes each point's sets on a line.
func pointsOf(s *Study) string {
	var lines []string
	for point := range s.Points {
		lines = append(lines, strings.Join(s.SetsAt(point+1), " "))
	}
	return strings.Join(lines, "\n")
}

func TestFactorials(t *testing.T) {
	const air = "factors: {weather.air: {from: 10, to: 20}}\n"
	for text, want := range map[string]string{
		"":                                       "",
		air:                                      "weather.air=10\nweather.air=20",
		air + "design: {factorial: 3}":           "weather.air=10\nweather.air=15\nweather.air=20",
		air + "design: {levels: 3}":              "weather.air=10\nweather.air=15\nweather.air=20",
		air + "design: {factorial: {levels: 3}}": "weather.air=10\nweather.air=15\nweather.air=20",
		"factors: {weather.cloud: {from: 0.1, to: 0.3, step: 0.1}}":                              "weather.cloud=0.1\nweather.cloud=0.2\nweather.cloud=0.3",
		"factors: {units.guard.size: {from: 1, to: 2, levels: 5}}":                               "units.guard.size=1\nunits.guard.size=2",
		"factors: {duration: {from: 90s, to: 2m}}":                                               "duration=90\nduration=120",
		"factors: {casualties: [yes, no], weather.wind: [1, 2]}":                                 "casualties=yes weather.wind=1\ncasualties=yes weather.wind=2\ncasualties=no weather.wind=1\ncasualties=no weather.wind=2",
		"factors: {units.alpha.mission: [{move: {x: 1, y: -2}}, null]}":                          "units.alpha.mission={move: {x: 1, y: -2}}\nunits.alpha.mission=null",
		"factors: {both: {levels: [2], paths: [units.alpha.size, units.guard.size]}}":            "units.alpha.size=2 units.guard.size=2",
		"factors: {climate: {levels: {mild: {}, hot: {weather.air: 40, weather.humidity: 10}}}}": "\nweather.air=40 weather.humidity=10",
		"set: {until: time > 3}\nfactors: {dummy: {from: 0, to: 1, paths: []}}":                  "until=\"time > 3\"\nuntil=\"time > 3\"",
	} {
		if got := pointsOf(prepare(t, files(t, "scenario: fight.yaml\n"+text)).Study); got != want {
			t.Errorf("%s gives\n%s\nwant\n%s", text, got, want)
		}
	}
}

func TestAHypercubeUsesEveryStratumAndSharesItsMaps(t *testing.T) {
	stage := prepare(t, files(t, `scenario: fight.yaml
design: {latin: 17}
factors:
  weather.air: {from: 10, to: 42}
  units.guard.size: {from: 2, to: 5}
  units.alpha.skill: [untrained, trained, veteran]
  map.draw.buildings[0].width: [10, 20]
`))
	s, counts := stage.Study, []map[float64]int{{}, {}, {}, {}}
	grounds := map[any]bool{}
	for _, point := range s.Points {
		for f, value := range point.Values {
			counts[f][value]++
		}
		ground, err := stage.mapNamed(point.Map)
		must(t, err)
		grounds[ground] = true
	}
	if got := fmt.Sprint(len(counts[0]), counts[0][12], counts[1:], s.Factors[1].Kind, len(grounds)); got != "17 1 [map[2:4 3:4 4:5 5:4] map[0:6 1:5 2:6] map[10:8 20:9]]whole2" {
		t.Error(got)
	}
}

func TestDesignFilesAsSpreadsheetsSaveThem(t *testing.T) {
	book := excelize.NewFile()
	for i, row := range [][]any{{"Design for Tuesday"}, {}, {"Run", "weather.air", "units.alpha.skill", "weather.cloud", "duration"}, {1, 12.375, "elite", 0.5, 90}, {2, -3, "trained", 0.25, "2m"}} {
		must(t, book.SetSheetRow("Sheet1", fmt.Sprint("B", i+1), &row))
	}
	workbook, err := book.WriteToBuffer()
	must(t, err)
	const want = "weather.air=12.375 units.alpha.skill=elite weather.cloud=0.5 duration=90\nweather.air=-3 units.alpha.skill=trained weather.cloud=0.25 duration=120"
	for _, content := range []string{
		"weather.air,units.alpha.skill,weather.cloud,duration\n12.375,elite,0.5,90\n-3,trained,0.25,120\n",
		"\ufeffMy design;;;\r\n;;;\r\nWeather.Air;units.alpha.skill;weather.cloud;duration;Notes\r\n12,375;elite;0,5;1m30s;first\r\n;;;\r\n−3; trained ;25%;0:02:00\r\n",
		"\tweather.air\tunits.alpha.skill\tweather.cloud\tduration\n0\t12.375\telite\t.5\t90 s\n1\t-3.0\ttrained\t2.5E-01\t120\n",
		workbook.String(),
	} {
		if got := pointsOf(prepare(t, files(t, "scenario: fight.yaml\ndesign: {file: points}", "points", content)).Study); got != want {
			t.Errorf("%.200q gives\n%s", content, got)
		}
	}
}

func TestFaultsNameTheFileTheLineAndTheCause(t *testing.T) {
	const fromFile = "design: {file: p.csv}\n"
	for _, c := range [][3]string{
		{"replicatons: 5", `study.yaml:2:1: unknown key "replicatons" in the experiment; did you mean "replications"?`},
		{"format: 2", "study.yaml:2:9: this file is in format 2"},
		{"replications: 0", "study.yaml:2:15: replications must be a whole number from 1"},
		{"replications: {min: 9, max: 5, within: {stuck: 1}}", "max is less than min"},
		{"replications: {max: 50, within: {stuk: 1}}", `study.yaml:2:34: "stuk" is not a measure that has a mean; did you mean "stuck"?`},
		{"replications: 100000000\nfactors: {weather.air: [1, 2]}", "200000000 runs, which is past the limit"},
		{"design: latin", "design must be factorial, {latin: POINTS} or {file: PATH}"},
		{"design: {latin: 3}\nfactors: {units.alpha.skill: [untrained, trained, veteran, elite]}", "has 4 levels, so 3 points would leave some out"},
		{"factors:\n  units.alpha.skill:\n  - trained\n  - elyte", `study.yaml:5:5: units.alpha.skill: unknown skill "elyte"; did you mean "elite"?`},
		{"factors:\n  units.alpah.skill: [trained]", "study.yaml:3:"},
		{"factors:\n  weather.air: {from: 10, to: 500}", "study.yaml:3:3: weather.air: air must be a number from"},
		{"factors:\n  weather.air: {from: 10}", "a range needs both from and to"},
		{"factors:\n  weather.air: {from: 9, to: 1}", "to must be more than from"},
		{"factors:\n  weather.wind: {from: 1m, to: 2m}", "from must be a number"},
		{"factors:\n  weather.air: [1, 1.0]", "has the level 1.0 twice"},
		{"factors:\n  weather.air: 10, 20", "must be a list of levels"},
		{"factors:\n  units.guard.size: {from: 1.5, to: 3}", "from must be a whole number"},
		{"factors:\n  parameters.nonsense: [1]", `study.yaml:3:25: parameters.nonsense: unknown parameter`},
		{"factors:\n  seed: [1, 2]", "the scenario's seed cannot be set"},
		{"factors:\n  weather.air: [1, 2]\n  weather: [{wind: 1}]", "study.yaml:4:3: weather sets weather, which would undo the factor weather.air"},
		{"factors:\n  map.draw.size: [[200, 200], [20, 20]]", "(at point 2, with map.draw.size=[20, 20])"},
		{"factors: {weather.air: {from: 0, to: 9, levels: 1000}, weather.wind: {from: 0, to: 9, levels: 1000}}", "passes the limit of 100000 points"},
		{"measures:\n  x: units.alpha.ded", `study.yaml:3:6: in the measure x, "units.alpha.ded" is not a field of the summary, a factor or an earlier measure; did you mean "units.alpha.dead"?`},
		{"measures: {Seed: 1}", `have a column "Seed" already`},
		{fromFile, `p.csv:3: weather.air: air must be a number from`, "weather.air\n10\n900\n"},
		{fromFile, `p.csv:2: weather.air: "warm" is not a number`, "weather.air\nwarm\n"},
		{fromFile, `p.csv:2: weather.wind: the cell is empty`, "weather.air,weather.wind\n1,\n"},
		{fromFile, `p.csv:2: this row has more cells than the header`, "weather.air,weather.wind\n1,5,2\n"},
		{fromFile, `p.csv:1: the heading "wether.wind" is neither`, "weather.air,wether.wind\n1,2\n"},
		{fromFile, `p.csv:2: units.alpha.at.x: 1,500 is ambiguous`, "units.alpha.at.x;weather.air\n1,500;2\n"},
		{fromFile, `p.csv:2: weather.air: write "70 F" without its unit`, "weather.air\n70 F\n"},
		{fromFile, "p.csv:1: there are no points", "weather.air\n"},
		{fromFile + "factors: {weather.wind: [1]}", "there is no column for the factor weather.wind", "weather.air\n1\n"},
		{fromFile + "factors: {weather.air: {from: 5, to: 9}}", "p.csv:2: weather.air: 1 is outside its range", "weather.air\n1\n"},
	} {
		_, err := Prepare(files(t, "scenario: fight.yaml\n"+c[0], "p.csv", c[2]))
		says(t, err, c[1])
	}
	_, err := Prepare(files(t, "scenario: patrl"))
	says(t, err, `did you mean "patrol"?`)
	_, err = Prepare(filepath.Join(filepath.Dir(files(t, "")), "fight.yaml"))
	says(t, err, "this is a scenario, not an experiment")
}

func TestTheBuiltInStudiesAreFound(t *testing.T) {
	if names := BuiltIn(); !slices.Contains(names, "skill") || !IsFile("Skill") || IsFile("patrol") {
		t.Errorf("the studies are %v", names)
	}
}
