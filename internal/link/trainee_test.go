package link_test

import (
	"fmt"
	"slices"
	"testing"

	"picket"
	"picket/geo"
	"picket/internal/link"
	"picket/trace"
)

// yard has a trainee on each side of a long building, one who faces away, and one in a room, all of one side.
const yard = `
map: {draw: {size: [600, 600], buildings: [{name: Shed, x: 0, y: 0, width: 300, depth: 10}]}}
start: 2027-06-14 12:00
casualties: false
units:
  thrower: {side: blue, type: person, at: [0, 45], facing: east, grenades: 1}
  facing: {side: blue, type: person, at: [30, 48], facing: south}
  away: {side: blue, type: person, at: [50, 100], facing: north}
  behind: {side: blue, type: person, at: [20, -12], facing: north}
`

// shownTo counts what is drawn for a trainee, by kind.
func shownTo(p *testPeer, run, who string, step int32) map[string]int {
	v := ask[link.View](p, "view", args{"run": run, "as": []string{who}, "step": step})
	shown := map[string]int{"cloud": len(v.Smoke), "door": len(v.Doors)}
	for _, e := range v.Events {
		shown[e.Kind]++
	}
	return shown
}

func TestTraineeIsShownOnlyWhatHeCouldSee(t *testing.T) {
	skipIfShort(t)
	for kind, intent := range map[string]string{"cloud": "smoke", "blast": "grenade", "shot": "fire"} {
		p := serveFolder(t, link.Options{}).overTCP()
		run := p.load(yard)
		ask[link.Percepts](p, "take", args{"run": run, "people": []string{"thrower", "facing", "away", "behind"}})
		// The rounds end in the wall that the last of them stands behind.
		at := map[bool]geo.Vec{true: {X: 20, Y: 4}, false: {X: 20, Y: 40}}[kind == "shot"]
		step := ask[link.Percepts](p, "lockstep", args{"run": run, "steps": 80}).Step
		ask[link.Percepts](p, "act", args{"run": run, "intents": []args{{"who": "thrower", intent: at}}})
		for step < 300 && shownTo(p, run, "thrower", step)[kind] == 0 {
			step = p.do("step", args{"run": run, "steps": 10}).Step
		}
		for _, from := range []string{"the run", "its recording"} {
			sees := func(who string) bool { return shownTo(p, run, who, step)[kind] > 0 }
			if got := fmt.Sprint(sees("thrower"), sees("facing"), sees("away"), sees("behind")); got != "true true false false" {
				t.Errorf("a %s, from %s: %s", kind, from, got)
			}
			p.do("step", args{"run": run})
		}
	}
}

func TestTraineeIsNotShownDoorsOutOfHisSight(t *testing.T) {
	skipIfShort(t)
	p := serveFolder(t, link.Options{}).overTCP()
	run := p.do("load", args{"example": "house", "sets": []string{"units.alpha.at=[0,-30]", "units.far={side: blue, type: person, at: [0, 140], facing: north}"}}).Run
	info := p.do("pause", args{"run": run})
	for !info.Done && shownTo(p, run, "alpha", info.Step)["door"] == 0 {
		info = p.do("step", args{"run": run, "steps": 100})
	}
	all := len(ask[link.View](p, "view", args{"run": run}).Doors)
	if own, far := shownTo(p, run, "alpha", info.Step)["door"], shownTo(p, run, "far", info.Step)["door"]; own == 0 || own >= all || far > 0 {
		t.Errorf("of %d doors, the squad is shown %d and a man far off %d", all, own, far)
	}
}

func TestOutsidersInViews(t *testing.T) {
	s := serveFolder(t, link.Options{})
	p := s.overTCP()
	id := p.load(yard)
	run, err := s.hub.Run(id)
	must(t, err)
	must(t, run.Command(picket.Command{Outside: &trace.Traffic{Entities: []trace.Entity{
		{Name: "1:1:7", Side: "raiders", At: geo.Vec{X: 100, Y: 200}},
		{Name: "1:1:8", Side: "raiders", At: geo.Vec{X: 35, Y: 25}, Posture: trace.Kneeling},
	}}}))
	p.do("step", args{"run": id, "steps": 30})
	for _, step := range []int{30, 25} {
		v := ask[link.View](p, "view", args{"run": id, "step": step, "bounds": link.Bounds{East: 100, North: 100}})
		if len(v.Strangers) != 1 || v.Strangers[0].Name != "1:1:8" || !slices.Equal(unpacked[float32](t, v.Outsiders.XY), []float32{35, 25}) || v.Outsiders.Posture[0] != 1 {
			t.Fatalf("step %d: %+v and %+v", step, v.Strangers, v.Outsiders)
		}
		near := unpacked[int32](t, v.Outsiders.Who)[0]
		for who, knows := range map[string]bool{"facing": true, "behind": false} {
			v := ask[link.View](p, "view", args{"run": id, "step": step, "as": []string{who}})
			if v.Outsiders != nil || v.Strangers != nil || slices.ContainsFunc(v.Contacts, func(c link.Belief) bool { return c.Who == near }) != knows {
				t.Errorf("step %d: %s is shown %+v and %+v", step, who, v.Outsiders, v.Contacts)
			}
		}
	}
}
