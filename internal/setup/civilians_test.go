package setup

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"picket/geo"
	"picket/mind/policy"
	"picket/scenario"
)

const village = yard + `sides:
  council: {office: hall, resources: 3, information: 0.5}
civilians:
  count: 100
  employed: 0.5
  horizon: 1
  attitudes: {Blue: 0.2}
  groups:
    old-town: {share: 2, near: gym, goals: {wealth: {mean: 2, sd: 0.3}}, horizon: 1, attitudes: {council: {min: -1, max: 0}}}
    farms: {count: 10, employed: 1}
    rest:
`

func TestGroupsInheritFromThePopulation(t *testing.T) {
	s := load(t, village, "civilians.horizon=null")
	life, groups := s.Civilians.Life, s.Civilians.Groups
	wealth := slices.IndexFunc(life.Goals, func(g policy.Goal) bool { return life.Variables[g.Variable] == "wealth" })
	for i, c := range [][2]any{
		{s.Sides, []string{"blue", "red", "council"}},
		{s.Standings, []Standing{{Resources: 1}, {Resources: 1}, {&s.Places[0].At, 3, 0.5}}},
		{[]int{groups[0].Count, groups[1].Count, groups[2].Count}, []int{60, 10, 30}},
		{[]float64{groups[0].Employed, groups[1].Employed, groups[0].Radius, groups[1].Radius}, []float64{0.5, 1, 500, 0}},
		{groups[0].Near, geo.Vec{Y: 100}},
		{groups[0].Attitudes, []policy.Spread{{Mean: 0.2}, {SD: 0.15}, {Mean: -0.5, Reach: 0.5}}},
		{groups[2].Attitudes, []policy.Spread{{Mean: 0.2}, {SD: 0.15}, {SD: 0.15}}},
		{[]policy.Spread{groups[0].Goals[wealth], groups[0].Horizon}, []policy.Spread{{Mean: 2, SD: 0.3}, {Mean: 1}}},
		{[]policy.Spread{groups[1].Goals[wealth], groups[1].Horizon}, []policy.Spread{life.Goals[wealth].Weight, life.Horizon}},
		{len(s.Notes), 0},
		{load(t, yard+"civilians: 5", "civilians.count=7").Civilians.Groups[0].Count, 7},
		{load(t, village, "civilians.count=0").Civilians == nil, true},
	} {
		if !reflect.DeepEqual(c[0], c[1]) {
			t.Errorf("check %d: got %+v, want %+v", i, c[0], c[1])
		}
	}
}

func TestSharesLeaveNobodyOver(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		count, shares := rapid.IntRange(1, MaxCivilians).Draw(t, "count"), rapid.SliceOfN(rapid.Float64Range(0.001, 1000), 1, 20).Draw(t, "shares")
		text, sum := fmt.Sprintf("map: a.osm\ncivilians:\n  count: %d\n  groups:\n", count), 0.0
		for i, share := range shares {
			text, sum = text+fmt.Sprintf("    g%d: {share: %g}\n", i, share), sum+share
		}
		s, faults := scenario.Parse("s.yaml", []byte(text))
		left := count
		for i, group := range s.Civilians.Groups {
			if off := float64(group.Value.Size) - shares[i]/sum*float64(count); off < -1.01 || off > 1.01 {
				t.Fatalf("group %d is %g from its share", i, off)
			}
			left -= group.Value.Size
		}
		if left != 0 || faults != nil {
			t.Fatalf("%d are left over: %v", left, faults)
		}
	})
}

func TestIncidents(t *testing.T) {
	s := load(t, village+`events:
  - {at: 5m, hazard: Turnhalle}
  - {at: 1, repair: hall, by: council, cost: 0.2}
  - {at: 1, rumor: hall, for: 1m, from: [1, 2], risk: 0.5}
  - {at: 1, change: {Wealth: 0.1}}
`)
	hall, changes := geo.Vec{X: 100}, make([]float64, len(s.Civilians.Life.Variables))
	changes[slices.Index(s.Civilians.Life.Variables, "wealth")] = 0.1
	for i, want := range []Incident{
		{Kind: Hazard, At: geo.Vec{Y: 100}, Radius: 60, Risk: 0.8, For: 72000, By: -1},
		{Kind: Repair, At: hall, Radius: 100, By: 2, Cost: 0.2},
		{Kind: Rumour, At: hall, Radius: 60, Risk: 0.5, For: 600, By: -1, From: geo.Vec{X: 1, Y: 2}, Told: 30},
		{Kind: Change, Radius: everywhere, By: -1, Changes: changes},
	} {
		if got := *s.Events[i].Incident; !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	expect(t, load(t, yard+"events: [{at: 1, hazard: gym}]").Notes, "no civilians")
}

func TestOneSlipAboutCiviliansGivesOneFault(t *testing.T) {
	for set, want := range map[string]string{
		"civilians.count=5":                           "add up to 10",
		"civilians.count=null":                        "needs a count",
		"civilians.count=5000001":                     "from 0 to 5000000",
		"civilians.groups={a: {count: 1}}":            "hold 1 of the 100",
		"civilians.groups.farms.share=1":              "both count and share",
		"civilians.groups.farms.radius=9":             "also needs near",
		"civilians.horizon=9":                         "from 1 to 8",
		"civilians.goals.welth=1":                     `no goal "welth"; did you mean "wealth"?`,
		"civilians.attitudes.blue={min: 0, max: 2}":   "from -1 to 1",
		"civilians.attitudes.counsil=0":               `did you mean "council"?`,
		"civilians.model=absent.yaml":                 "there is no file",
		"units.Civilian={at: hall}":                   "needs another name",
		"events.0={at: 1, hazard: hall, by: rde}":     `did you mean "red"?`,
		"events.0={at: 1, hazard: hall, cost: 1}":     "also needs by",
		"events.0={at: 1, repair: hall, risk: 1}":     "risk does not go with repair",
		"events.0={at: 1, repair: hall, hazard: gym}": "both hazard and repair",
		"events.0={at: 1, change: {hour: 1}}":         "the town fills in hour",
		"events.0={at: 1}":                            "needs one of order, hazard",
		"until=civilians.doing.wrok > 1":              `did you mean "work"?`,
		"until=sides.blue.atitude > 1":                `did you mean "attitude"?`,
		"until=civilians.mean > 1":                    "needs one name",
		"until=risk(hal) > 0":                         `did you mean "hall"?`,
	} {
		_, err := Load("s.yaml", []byte(village), ".", set)
		expect(t, err, want)
	}
	for _, term := range []string{"risk(hall)", "occupancy(hall)", "sides.blue.resources", "civilians.count", "civilians.mean.wealth"} {
		_, err := Load("s.yaml", []byte(yard), ".", "until="+term+" > 0")
		expect(t, err, "needs civilians")
	}
}

// echoTown answers each question with a number made from what was asked.
type echoTown struct{}

func (echoTown) Risk(at geo.Vec) float64                  { return at.Y }
func (echoTown) Occupancy(at geo.Vec, radius float64) int { return int(at.X + radius) }
func (echoTown) Attitude(side int) float64                { return float64(10 + side) }
func (echoTown) Resources(side int) float64               { return float64(20 + side) }
func (echoTown) Information(side int) float64             { return float64(30 + side) }
func (echoTown) Mean(variable int) float64                { return float64(40 + variable) }
func (echoTown) Doing(action int) int                     { return 50 + action }
func (echoTown) Wounded() int                             { return 60 }
func (echoTown) Dead() int                                { return 70 }

func TestConditionsOnTheTown(t *testing.T) {
	facts := &Facts{Seconds: 13.5 * 3600, Units: []UnitFacts{{At: geo.Vec{X: 7}}}, Town: echoTown{}}
	for term, want := range map[string]float64{
		"risk(gym)": 100, "risk(places.gym)": 100, `risk("Turnhalle")`: 100, "occupancy(hall)": 200, "occupancy(units.alpha, 5)": 12,
		"sides.red.attitude": 11, "sides.council.resources": 22, "sides.Blue.information": 30, "civilians.mean.wealth": 41,
		"civilians.doing.eat": 50, "civilians.wounded": 60, "civilians.dead": 70, "civilians.count": 100, "hour": 1.5,
	} {
		until := load(t, village, fmt.Sprintf("until=%s == %g", term, want)).Until
		if holds, err := until.Holds(facts); !holds || until.AsksTown() == (term == "hour" || term == "civilians.count") {
			t.Errorf("%v: holds %v, asks the town %v, %v", until, holds, until.AsksTown(), err)
		}
	}
}

func TestModelAndListOutliveTheirFiles(t *testing.T) {
	dir, text := t.TempDir(), []byte(yard+"civilians: {count: 9, model: own.yaml}\nevents: [{at: 1, hazard: hall}, list.csv]\n")
	write := func(model, list string) (*Setup, error) {
		for name, content := range map[string]string{"own.yaml": model, "list.csv": "Time,Event,Place\n" + list} {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		return Load("s.yaml", text, dir)
	}
	const model = "variables: [a]\ngoals: {a: 1}\nactions: {rest: {a: a + 1}}\ndestinations: {rest: home}\nstep: 1h\n"
	first, err := write(model, "5m,repair,gym")
	if err != nil {
		t.Fatal(err)
	}
	_, err = write(strings.Replace(model, "a + 1", "a * a", 1), "5m,repair,gim")
	expect(t, err, `list.csv:2:3: unknown place "gim"`, "own.yaml:3:")
	_, err = write(strings.Replace(model, "step: 1h", "horizon: 9", 1), "")
	expect(t, err, "needs a step", "limit of 8")
	_, err = write(strings.Replace(model, "a + 1", "1e200 * a", 1)+"horizon: 3", "")
	expect(t, err, "s.yaml:11:30: the civilians' model does not compile")

	again, err := Rebuild(first.Map, "s.yaml", text, first.Files)
	if err != nil || len(again.Events) != 2 || !reflect.DeepEqual(again.Events, first.Events) || string(again.Civilians.ModelText) != model {
		t.Errorf("the rebuilt setup is %+v, %v", again, err)
	}
}
