package picket_test

import (
	"errors"
	"math"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"picket"
	"picket/geo"
	"picket/mind"
	"picket/trace"
)

const yard = `
map: {draw: {size: [300, 300], buildings: [{name: Mill, x: 0, y: 0, width: 16, depth: 10, levels: 2}]}}
duration: 4m
civilians: 20
units:
  alpha: {at: [0, -30], facing: north}
  hidden: {side: red, type: person, inert: true, at: [0, 20]}
  shown: {side: red, type: person, inert: true, at: [25, -10]}
`

func parseYard(t *testing.T, sets ...string) *picket.Scenario {
	t.Helper()
	s, err := picket.Parse("test.yaml", []byte(yard), sets...)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func give(t *testing.T, r *picket.Simulation, command picket.Command) {
	t.Helper()
	if err := r.Command(command); err != nil {
		t.Fatal(err)
	}
}

func direct(t *testing.T, r *picket.Simulation, who string, d mind.Direction) {
	t.Helper()
	give(t, r, picket.Command{Intents: []picket.Intent{{Who: who, Direction: d}}})
}

func TestATraineeSeesOnlyWhatIsInViewAndDoesOnlyWhatHeIsTold(t *testing.T) {
	r := begin(t, parseYard(t, "units.alpha.size=1"), 1, picket.Options{})
	give(t, r, picket.Command{Take: []string{"ALPHA/1"}})
	direct(t, r, "alpha", mind.Direction{Face: &geo.Vec{X: 15, Y: 0}, Posture: "kneeling"})
	stepTo(t, r, 15)
	p := r.Percepts()[0].Percept
	sees := func(who mind.ID) bool {
		return slices.ContainsFunc(p.Seen, func(s mind.Sighting) bool { return s.Who == who })
	}
	if sees(1) || !sees(2) || p.Posture != trace.Kneeling || p.At.Dist(geo.Vec{Y: -30}) > 0.01 || r.Summary().Units["alpha"].Shots != 0 {
		t.Fatalf("%+v", p)
	}
	direct(t, r, "alpha/1", mind.Direction{Fire: &geo.Vec{X: 25, Y: -10}})
	if stepTo(t, r, 20); r.Summary().Units["alpha"].Shots != 1 {
		t.Errorf("one burst was asked for: %+v", r.Summary().Units["alpha"])
	}
	give(t, r, picket.Command{Release: []string{"alpha"}})
	if stepTo(t, r, 120); len(r.Percepts()) != 0 || r.Summary().Units["shown"].Unhurt != 0 {
		t.Errorf("his own mind should have fought on: %+v", r.Summary().Units)
	}
}

func TestADirectedTeamFindsItsWayUpstairsAndOutAgain(t *testing.T) {
	r := begin(t, parseYard(t), 1, picket.Options{})
	give(t, r, picket.Command{Take: []string{"alpha"}})
	for _, leg := range []struct {
		to    geo.Vec
		floor int32
		by    float64
	}{{geo.Vec{X: 5, Y: 2}, mind.FloorOf(0, 1), 150}, {geo.Vec{X: -20, Y: 20}, 0, 230}} {
		direct(t, r, "alpha", mind.Direction{Go: &leg.to, Floor: leg.floor, Run: true})
		stepTo(t, r, leg.by)
		for _, p := range r.Percepts("alpha") {
			if at := p.Percept.At; at.Floor != leg.floor || at.Dist(leg.to) > 5 {
				t.Errorf("%s is at %v, not %v", p.Who, at, leg)
			}
		}
	}
}

func TestADirectedTeamTriesTheDoorsTowardItsGoal(t *testing.T) {
	r := begin(t, parseYard(t, "map.draw.buildings=[{x: 40, y: 0, width: 30, depth: 22, levels: 2}]", "units.alpha.at=[15, 0]", "units.shown=null", "civilians=0"), 1, picket.Options{})
	goal := geo.Vec{X: 48, Y: 6}
	give(t, r, picket.Command{Take: []string{"alpha"}})
	direct(t, r, "alpha", mind.Direction{Go: &goal, Floor: mind.FloorOf(0, 0)})
	stepTo(t, r, 80)
	for _, p := range r.Percepts("alpha") {
		if at := p.Percept.At; at.Floor != mind.FloorOf(0, 0) || at.Dist(goal) > 3 {
			t.Errorf("%s is at %v", p.Who, at)
		}
	}
}

func TestARawIntentAsksNoMoreThanABodyCanGive(t *testing.T) {
	r := begin(t, parseYard(t), 1, picket.Options{})
	give(t, r, picket.Command{Take: []string{"alpha/1"}, Intents: []picket.Intent{
		{Who: "alpha/1", Raw: &mind.Intent{Action: mind.Action{Toward: geo.Vec{X: -140, Y: -30}, Speed: 1000}}},
	}})
	stepTo(t, r, 10)
	if gone := -r.Percepts()[0].Percept.At.X; gone < 20 || gone > 70 {
		t.Errorf("he ran %g m in 10 s", gone)
	}
}

func TestNoPartOfARefusedCommandApplies(t *testing.T) {
	s := parseYard(t, "duration=10s")
	r := begin(t, s, 1, picket.Options{})
	take := []string{"alpha"}
	for want, command := range map[string]picket.Command{
		"empty":            {},
		`"alpha"`:          {Take: []string{"alhpa"}},
		"members 1 to 4":   {Take: []string{"alpha/5"}},
		"inert":            {Take: []string{"hidden"}},
		"not been taken":   {Unit: "alpha", Mission: "{move: [9, -40]}", Intents: []picket.Intent{{Who: "alpha/1"}}},
		"no at or when":    {Take: take, Event: "{at: 5m, hazard: Mill}"},
		"kneeling or pro":  {Take: take, Intents: []picket.Intent{{Who: "alpha", Direction: mind.Direction{Posture: "flying"}}}},
		"no floor 999":     {Take: take, Intents: []picket.Intent{{Who: "alpha", Direction: mind.Direction{Go: &geo.Vec{}, Floor: 999}}}},
		"is not between -": {Take: take, Intents: []picket.Intent{{Who: "alpha", Raw: &mind.Intent{Action: mind.Action{Speed: math.NaN()}}}}},
	} {
		if err := r.Command(command); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
	if finish(t, r).Digest != finish(t, begin(t, s, 1, picket.Options{})).Digest {
		t.Error("a refused command changed the run")
	}
}

func TestAnyCommandsRepeatFromTheRecording(t *testing.T) {
	s, folder := parseYard(t, "units.shown.inert=false", "units.shown.size=2"), t.TempDir()
	point := rapid.Custom(func(t *rapid.T) geo.Vec {
		return geo.Vec{X: rapid.Float64Range(-200, 200).Draw(t, "x"), Y: rapid.Float64Range(-40, 40).Draw(t, "y")}
	})
	small, who := rapid.Int32Range(-1, 3), rapid.SampledFrom([]string{"alpha", "alpha/1", "alpha/3", "shown/1"})
	command := rapid.Custom(func(t *rapid.T) (c picket.Command) {
		name, at := who.Draw(t, "who"), point.Draw(t, "at")
		switch rapid.IntRange(0, 6).Draw(t, "kind") {
		case 0:
			return picket.Command{Unit: "alpha", Mission: rapid.SampledFrom([]string{"{clear: Mill}", "{move: [40, 40]}"}).Draw(t, "mission")}
		case 1:
			return picket.Command{Event: "{hazard: Mill, by: red}"}
		case 2:
			return picket.Command{Release: []string{name}}
		case 3, 4:
			raw := &mind.Intent{Face: at, Action: mind.Action{
				Toward: at, Speed: at.Y, FireAt: small.Draw(t, "fire"), Aim: mind.Aim{Target: small.Draw(t, "target"), At: at}, Speech: mind.Begin,
				Deed: mind.Deed{Kind: mind.DeedKind(rapid.IntRange(0, int(mind.Capture)).Draw(t, "deed")), Opening: small.Draw(t, "opening"), Who: small.Draw(t, "prisoner")},
			}}
			if raw.Message.Report.Who = small.Draw(t, "report"); at.X > 0 {
				raw.Message.Order = &mind.Order{To: geo.Spot{Vec: at, Cell: 1 << 20}, Pace: at.Y}
			}
			return picket.Command{Take: []string{name}, Intents: []picket.Intent{{Who: name, Raw: raw}}}
		}
		return picket.Command{Take: []string{name}, Intents: []picket.Intent{{Who: name, Direction: mind.Direction{
			Go: &at, Floor: rapid.Int32Range(0, 2).Draw(t, "floor"), Fire: rapid.Ptr(point, true).Draw(t, "fire"), Grenade: rapid.Ptr(point, true).Draw(t, "grenade"),
		}}}}
	})
	for seed := range 12 {
		path := filepath.Join(folder, "run.picket")
		r := begin(t, s, 1, picket.Options{Record: path, Replace: true})
		for i, c := range rapid.SliceOfN(command, 8, 8).Example(seed) {
			give(t, r, c)
			r.Percepts()
			stepTo(t, r, float64(7*i+5))
		}
		want := r.Summary()
		closing := r.Close()
		again, err := picket.Repeat(path, picket.Options{Workers: 2})
		if err := errors.Join(closing, err); err != nil {
			t.Fatal(err)
		}
		if got := finish(t, again); got.Digest != want.Digest || !reflect.DeepEqual(got.Units, want.Units) {
			t.Errorf("commands %d: repeated as %+v, not %+v", seed, got, want)
		}
	}
}
