package link_test

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"picket"
	"picket/internal/link"
)

func TestLockstepMovesAndPerceives(t *testing.T) {
	s := serveFolder(t, link.Options{})
	p, other := s.overTCP(), s.overTCP()
	run := p.do("load", args{"text": meeting, "record": false, "sets": []string{"casualties=false"}}).Run
	before := ask[link.Percepts](p, "take", args{"run": run, "people": []string{"alpha/2"}}).Percepts[0].Percept.At
	ask[link.Percepts](other, "take", args{"run": run, "people": []string{"guard"}})
	goal := before.Vec
	goal.X += 20
	ask[link.Percepts](p, "act", args{"run": run, "intents": []args{{"who": "alpha/2", "go": goal}}})
	var got link.Percepts
	for step := range int32(40) {
		if got = ask[link.Percepts](p, "lockstep", args{"run": run}); got.Step != step+1 || len(got.Percepts) != 1 || got.Percepts[0].Who != "alpha/2" {
			t.Fatalf("at step %d: %+v", step+1, got)
		}
	}
	if now := got.Percepts[0].Percept; now.At.X < before.X+2 || len(now.Seen) == 0 {
		t.Errorf("from %v he came to %v, and sees %v", before, now.At, now.Seen)
	}
	fields := slices.Sorted(maps.Keys(ask[map[string]json.RawMessage](p, "act", args{"run": run})))
	if want := []string{"done", "percepts", "run", "step"}; !slices.Equal(fields, want) {
		t.Errorf("a client with people is told %v", fields)
	}
	p.refused("lockstep", args{"run": run, "intents": []args{{"who": "guard/1", "stop": true}}}, link.BadInput, "another client")
	p.refused("lockstep", args{"run": run, "intents": []args{{"who": "alpha/3", "stop": true}}}, link.BadInput, "not been taken")
	p.refused("take", args{"run": run, "people": []string{"guard/1"}}, link.BadInput, "another client")
	p.refused("release", args{"run": run, "people": []string{"guard"}}, link.BadInput, "another client")
	if info := p.do("pause", args{"run": run}); info.Step != 40 {
		t.Errorf("a refused lock step moved the run to %d", info.Step)
	}
}

func TestPeopleOfAVanishedClientGetTheirMindsBack(t *testing.T) {
	s := serveFolder(t, link.Options{})
	tab, reloaded := s.overSocket(), s.overSocket()
	id := tab.load(meeting)
	run, err := s.hub.Run(id)
	must(t, err)
	taken := func() (names string) {
		must(t, run.Simulation(func(sim *picket.Simulation) error { names = strings.Join(sim.Taken(), " "); return nil }))
		return names
	}
	ask[link.Percepts](tab, "take", args{"run": id, "people": []string{"alpha/1", "alpha/2"}})
	ask[link.Percepts](reloaded, "take", args{"run": id, "people": []string{"alpha/2"}, "force": true})
	if taken() != "alpha/1 alpha/2" {
		t.Fatal(taken())
	}
	must(t, tab.Close())
	soon(t, "alpha/1 to be released", func() bool { return taken() == "alpha/2" })
	if got := ask[link.Percepts](reloaded, "take", args{"run": id, "people": []string{"alpha/1"}}); len(got.Percepts) != 2 {
		t.Errorf("took %d", len(got.Percepts))
	}
}

func TestSubscriptions(t *testing.T) {
	s := serveFolder(t, link.Options{})
	p := s.overTCP()
	run := p.do("load", args{"text": meeting, "record": false, "sets": []string{"duration=20s"}}).Run
	ask[link.Percepts](p, "take", args{"run": run, "people": []string{"alpha/2"}})
	p.refused("subscribe", args{"run": run, "topics": []string{"gossip"}}, link.InvalidParams, "frames")
	p.do("subscribe", args{"run": run, "topics": []string{"events", "frames", "percepts"}, "every": 10, "kinds": []string{"shot"}})
	p.do("play", args{"run": run, "speed": 0})
	soon(t, "the last update", func() bool {
		must(t, p.Call("hello", nil, nil))
		return len(p.Updates) > 0 && p.Updates[len(p.Updates)-1].Done
	})
	frames, shots, fired := 0, 0, 0
	for _, update := range p.Updates {
		if due := update.Step%10 == 0; (update.Frame != nil) != due || (update.Taken != nil) != due || update.Dropped > 0 {
			t.Errorf("got %+v", update)
		} else if due && len(update.Frame.Health) == 14 && len(update.Taken.Percepts) == 1 {
			frames++
		}
		shots += len(update.Events)
	}
	for _, unit := range ask[link.Answer](p, "query", args{"run": run, "what": []string{"summary"}}).Summary.Units {
		fired += unit.Shots
	}
	if frames != 20 || shots != fired || fired == 0 {
		t.Errorf("%d frames, and %d of %d shots", frames, shots, fired)
	}
}

func TestSlowSubscriberLosesUpdatesAndHoldsUpNothing(t *testing.T) {
	s := serveFolder(t, link.Options{})
	p, slow := s.overTCP(), s.overTCP()
	// The frames come to more than the system will buffer for one socket.
	const steps = 3000
	crowd := "map: {draw: {size: [400, 400]}}\nunits:\n"
	for _, name := range []string{"a", "b", "c"} {
		crowd += "  " + name + ": {side: blue, type: company, at: [0, 0], inert: true}\n"
	}
	run := p.do("load", args{"text": crowd, "record": false}).Run
	slow.do("subscribe", args{"run": run, "topics": []string{"frames"}})
	if info := p.do("step", args{"run": run, "steps": steps}); info.Step != steps {
		t.Fatalf("%+v", info)
	}
	dropped := ask[link.Hello](slow, "hello", nil).Dropped
	soon(t, "the updates that were kept", func() bool {
		must(t, slow.Call("hello", nil, nil))
		return int64(len(slow.Updates))+dropped == steps
	})
	if dropped == 0 {
		t.Error("nothing was dropped")
	}
}
