package picket_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"picket"
	"picket/geo"
	"picket/trace"
)

func runWithHouse(t *testing.T, units string) *picket.Simulation {
	t.Helper()
	s, err := picket.Parse("house.yaml", []byte("map: {draw: {size: [200, 200], buildings: [{x: 0, y: 20, width: 10, depth: 8, levels: 2, name: Mill}]}}\nunits: "+units))
	if err != nil {
		t.Fatal(err)
	}
	run, err := picket.New(s, 1, picket.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func TestAnOutsiderUpstairsIsFoundByThoseWhoClearTheHouse(t *testing.T) {
	run := runWithHouse(t, "{alpha: {at: [0, 5], grenades: 0, mission: {clear: Mill}}}")
	upstairs := trace.Entity{Name: "sniper", Side: "red", At: geo.Vec{X: 2.3, Y: 21.7}, Height: 3.2}
	if err := run.Command(picket.Command{Outside: &trace.Traffic{Entities: []trace.Entity{upstairs}}}); err != nil {
		t.Fatal(err)
	}
	for !run.Done() {
		if err := run.Step(); err != nil {
			t.Fatal(err)
		}
		if i := slices.IndexFunc(run.Events(), func(e trace.Event) bool { return e.Kind == trace.Struck }); i >= 0 {
			f := run.Frame()
			if floor := f.Outsiders[0].Floor; f.Events[i].Who != trace.FirstOutsider || run.Elevation(upstairs.At, floor) < 2 {
				t.Errorf("%+v happened with him on floor %d", f.Events[i], floor)
			}
			return
		}
	}
	t.Error("nobody ever hit him")
}

func TestWrongTrafficIsRefusedWhole(t *testing.T) {
	run := runWithHouse(t, "{alpha: {at: [0, 0]}}")
	good := trace.Entity{Name: "a"}
	crowd := make([]trace.Entity, 20_001)
	for i := range crowd {
		crowd[i].Name = string(rune('a' + i))
	}
	for want, traffic := range map[string]trace.Traffic{
		"needs a name":    {Entities: []trace.Entity{good, {}}},
		"from the map":    {Entities: []trace.Entity{good, {Name: "b", At: geo.Vec{X: math.NaN()}}}},
		"speed is over":   {Entities: []trace.Entity{good, {Name: "b", Velocity: geo.Vec{X: 1e9}}}},
		"20000 outside":   {Entities: crowd},
		"expected fired":  {Fire: []trace.Fire{{By: "a", Kind: "laser"}}},
		"no weapon":       {Fire: []trace.Fire{{By: "a", Kind: trace.Aimed, Weapon: "bow"}}},
		"its target must": {Fire: []trace.Fire{{By: "a", Kind: trace.OnTarget, Target: new(int32(4))}}},
	} {
		if err := run.Command(picket.Command{Outside: &traffic}); !errors.Is(err, picket.ErrBadInput) || !strings.Contains(err.Error(), want) || len(run.Outsiders()) > 0 {
			t.Errorf("got %v with %d outsiders, want %q", err, len(run.Outsiders()), want)
		}
	}
}
