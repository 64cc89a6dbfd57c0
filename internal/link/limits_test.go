package link_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"picket"
	"picket/internal/link"
)

func TestClientWithoutTheTokenIsCutOff(t *testing.T) {
	s := serveFolder(t, link.Options{Token: "sesame"}, func(h *link.Hub) { h.Hurry(50*time.Millisecond, time.Minute) })
	if text, err := s.overTCP().Receive(); err == nil {
		t.Errorf("got %s", text)
	}
}

func TestClientWhoNeverReadsIsCutOffAndHisPeopleReleased(t *testing.T) {
	s := serveFolder(t, link.Options{}, func(h *link.Hub) { h.Hurry(200*time.Millisecond, time.Minute) })
	deaf := s.overTCP()
	id := deaf.do("load", args{"text": quiet + "#" + strings.Repeat("x", 100_000), "record": false}).Run
	ask[link.Percepts](deaf, "take", args{"run": id, "people": []string{"solo"}})
	// The answers come to more than the system will buffer for one socket.
	request := fmt.Sprintf(`{"jsonrpc":"2.0","id":1,"method":"query","params":{"run":%q,"what":["scenario"]}}`, id)
	must(t, deaf.Send([]byte(strings.Repeat(request+"\n", 250))))
	run, err := s.hub.Run(id)
	must(t, err)
	soon(t, "his soldier to be released", func() bool { return run.Info().Taken == nil })
}

func TestHalfClosedConnectionGetsItsAnswers(t *testing.T) {
	p := serveFolder(t, link.Options{}).overTCP()
	must(t, p.Send([]byte(`{"jsonrpc":"2.0","id":1,"method":"load","params":{"example":"house"}}`+"\n"+`{"jsonrpc":"2.0","id":2,"method":"list"}`)))
	must(t, p.CloseWrite())
	var got []string
	for text, err := p.Receive(); err == nil; text, err = p.Receive() {
		got = append(got, gist(t, text))
	}
	if !slices.Equal(got, []string{"1:ok", "2:ok"}) {
		t.Error(got)
	}
}

func TestIdlestRunMakesRoom(t *testing.T) {
	s := serveFolder(t, link.Options{}, func(h *link.Hub) { h.Hurry(time.Minute, -time.Hour) })
	p := s.overTCP()
	load := func(recorded bool) link.RunInfo { return p.do("load", args{"text": quiet, "record": recorded}) }
	held, playing, followed, idle := load(false).Run, load(false).Run, load(false).Run, load(true)
	ask[link.Percepts](p, "take", args{"run": held, "people": []string{"solo"}})
	p.do("play", args{"run": playing, "speed": 0.01})
	p.do("subscribe", args{"run": followed, "topics": []string{"events"}})
	p.do("step", args{"run": idle.Run, "steps": 3})
	digest := p.digest(idle.Run)
	for len(s.hub.Runs()) < link.MaxRuns {
		load(false)
	}
	if p.refused("load", args{"text": "map: 7"}, link.BadInput, "7"); len(s.hub.Runs()) < link.MaxRuns {
		t.Error("a load that failed closed a run")
	}
	load(false)
	p.refused("pause", args{"run": idle.Run}, link.NoSuchRun, idle.Run)
	if len(s.hub.Runs()) != link.MaxRuns || s.digestOfRepeat(idle.Recording) != digest {
		t.Error("another run was closed too, or the recording was not finished")
	}
}

func TestIntentsCannotPileUp(t *testing.T) {
	skipIfShort(t)
	p := serveFolder(t, link.Options{}).overTCP()
	run := p.do("load", args{"text": strings.Replace(quiet, "person", "company", 1), "record": false}).Run
	people := len(ask[link.Percepts](p, "take", args{"run": run, "people": []string{"solo"}}).Percepts)
	p.refused("take", args{"run": run, "people": slices.Repeat([]string{"solo"}, 2000)}, link.OverLimit, "100000")
	many := args{"run": run, "intents": slices.Repeat([]args{{"who": "solo", "stop": true}}, 100_000/people)}
	must(t, p.Call("act", many, nil))
	few := args{"run": run, "intents": []args{{"who": "solo", "stop": true}}}
	p.refused("act", few, link.OverLimit, "advance")
	p.do("step", args{"run": run})
	must(t, p.Call("act", few, nil))
}

func TestResetsAtOnceLeaveOneRun(t *testing.T) {
	s := serveFolder(t, link.Options{})
	p := s.overTCP()
	run := p.do("load", args{"text": quiet, "record": false}).Run
	ask[link.Percepts](p, "take", args{"run": run, "people": []string{"solo"}})
	var others sync.WaitGroup
	for range 4 {
		other := s.overTCP()
		others.Go(func() {
			for range 20 {
				_ = other.Call("reset", args{"run": run}, nil) // of two at once, one may be refused
			}
		})
	}
	if others.Wait(); len(s.hub.Runs()) != 1 || len(p.do("pause", args{"run": run}).Taken) != 1 {
		t.Errorf("%d runs, or his soldier was lost", len(s.hub.Runs()))
	}
}

type brokenGateway struct{ diary }

func (*brokenGateway) AfterStep() error { panic("on purpose") }

func TestPanicEndsOnlyItsOwnRun(t *testing.T) {
	s := serveFolder(t, link.Options{Gateway: func(*link.Run, *picket.Simulation) (link.Gateway, error) { return &brokenGateway{}, nil }})
	p, follower := s.overTCP(), s.overTCP()
	id, other := p.load(quiet), p.load(quiet)
	ask[link.Percepts](follower, "take", args{"run": id, "people": []string{"solo"}})
	follower.do("subscribe", args{"run": id, "topics": []string{"frames"}, "every": 100})
	p.do("play", args{"run": id})
	if text, _ := follower.Receive(); !strings.Contains(string(text), "on purpose") {
		t.Errorf("the subscriber got %s", text)
	}
	p.refused("step", args{"run": id}, link.InternalError, "on purpose")
	p.do("step", args{"run": other})
	must(t, follower.Close())
	soon(t, "his soldier to be forgotten", func() bool { return p.do("pause", args{"run": id}).Taken == nil })
}
