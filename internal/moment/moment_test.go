package moment

import (
	"slices"
	"strings"
	"testing"

	"picket/examples"
	"picket/geo"
	"picket/internal/setup"
	"picket/internal/sim"
	"picket/mind"
	"picket/trace"
)

func start(t *testing.T, text []byte, steps int, sets ...string) (*setup.Setup, *sim.World) {
	t.Helper()
	s, err := setup.Load("run.yaml", text, ".", sets...)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	w, err := sim.New(s, sim.Options{Seed: 1, Workers: 1})
	for i := 0; err == nil && i < steps && !w.Ended; i++ {
		err = w.Step()
	}
	if err != nil {
		t.Fatal(err)
	}
	return s, w
}

// again starts the scenario of a moment, and checks that the same people stand in the same places.
func again(t *testing.T, s *setup.Setup, w *sim.World) (*setup.Setup, *sim.World, string) {
	t.Helper()
	text, _, err := Write(s, w, 1)
	if err != nil {
		t.Fatal(err)
	}
	next, world := start(t, text, 0)
	left := slices.DeleteFunc(slices.Clone(w.Bodies[:len(w.Minds)]), func(b sim.Body) bool { return !b.Health.Active() })
	if len(left) != len(world.Minds) {
		t.Fatalf("%d are left, and %d start:\n%s", len(left), len(world.Minds), text)
	}
	for i, was := range left {
		// Two who stood closer than people start are moved apart.
		if is := world.Bodies[i]; is.At.Dist(was.At.Vec) > 1.5 || is.At.Floor != was.At.Floor || is.Weapon != was.Weapon || is.Skill != was.Skill {
			t.Errorf("%s was %+v at %v, and is %+v at %v", w.Roster()[was.ID].Name, was.Weapon, was.At, is.Weapon, is.At)
		}
	}
	if next.Map.Plan.Bounds.Min.Dist(s.Map.Plan.Bounds.Min) > 0.01 || next.Start.Sub(s.Start) != duration(w.Now-w.Now%10) {
		t.Errorf("the map is %v, and the clock %v", next.Map.Plan.Bounds, next.Start)
	}
	return next, world, string(text)
}

func TestMomentsOfFightsLoadAndRun(t *testing.T) {
	for name, steps := range map[string]int{"farm": 2500, "house": 2000} {
		text, _ := examples.Text(name)
		s, w := start(t, text, steps, "units.alpha.skill=elite")
		_, world, written := again(t, s, w)
		for range 50 {
			if err := world.Step(); err != nil {
				t.Fatalf("%v\n%s", err, written)
			}
		}
		t.Log(written)
	}
}

func TestWhoeverFallsTheRestKeepTheirPlacesAndWeapons(t *testing.T) {
	const text = "map: {draw: {}}\nunit_types: {team: {weapons: [M4, M240, AK47], leader: {skill: elite}}}\nunits: {a: {type: platoon, at: [0, 0], profile: fanatic}, b: {at: [90, 0]}}"
	for round := range int32(25) {
		s, w := start(t, []byte(text), 0)
		for i := range w.Bodies {
			if w.Bodies[i].Dice.Uniform(mind.For("test"), round) < float64(round)/25 {
				w.Bodies[i].Health = trace.Dead
			}
		}
		if err := w.Step(); err != nil {
			t.Fatal(err)
		}
		again(t, s, w)
	}
}

func TestEventsAndConditionsGoOnFromTheMoment(t *testing.T) {
	s, w := start(t, []byte(`
map: {generate: town, buildings: 40}
until: units.b.dead > 3 and units.a.dead > 2
places: {far: [0, 300]}
civilians: 20
units:
  a: {at: [0, 0], mission: {patrol: [[0, 5], far]}}
  b: {side: green, at: [50, 0]}
sides: {blue: {friendly: green}}
events:
  - {at: 0, hazard: far, risk: 0.8, for: 2m, by: blue, cost: 0.25}
  - {at: 90s, change: {wealth: 0.125}}
  - {when: time > 100, order: a, mission: {move: far, pace: run}}
  - {at: 5m, order: b, mission: {move: far}}
  - {when: "distance(units.a, units.b) < 1", repair: far}
`), 599)
	for _, id := range []int{3, 4, 5, 6, 7} {
		w.Bodies[id].Health = trace.Dead
	}
	w.Bodies[1].Health, w.Bodies[1].Rounds = trace.FirepowerWound, 0
	if err := w.Step(); err != nil {
		t.Fatal(err)
	}
	next, world, text := again(t, s, w)
	for _, want := range []string{
		"4 > 3 and (units.a.dead + 1) > 2", "(time + 60) > 100", "mission: {patrol: far}", "{at: 30s, change: {wealth: 0.125}}", "resources: 0.75",
		"ammunition: 0.67", "duration: 9m0s", "wounds of a/2", "An order to b", "distance(units.a, units.b)", "nobody left: b",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
	if err := world.Step(); err != nil || len(next.Events) != 3 {
		t.Fatalf("%v, with %d events", err, len(next.Events))
	}
	far := geo.Vec{Y: 300}
	if was, is := w.Civilians().Risk(far), world.Civilians().Risk(far); was < 0.3 || is < was-0.01 || is > was+0.01 {
		t.Errorf("the risk was %g, and is %g", was, is)
	}
}
