package link_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"picket"
	"picket/internal/link"
)

func TestCommandsAreRecordedAndTheRunRepeats(t *testing.T) {
	s := serveFolder(t, link.Options{})
	p := s.overSocket()
	run := p.load(meeting)
	p.do("step", args{"run": run, "steps": 20})
	p.do("order", args{"run": run, "unit": "alpha", "mission": args{"move": []int{-100, -50}}})
	ask[link.Percepts](p, "take", args{"run": run, "people": []string{"guard/2"}})
	ask[link.Percepts](p, "lockstep", args{"run": run, "steps": 13, "intents": []args{{"who": "guard/2", "posture": "prone"}}})
	p.do("inject", args{"run": run, "event": "{order: guard, mission: {move: north}}"})
	p.do("release", args{"run": run})
	if faults := p.refused("order", args{"run": run, "unit": "alpha", "mission": "{move: nowhere}"}, link.BadInput, "nowhere").Data.Faults; len(faults) != 1 {
		t.Errorf("faults: %v", faults)
	}
	info := p.do("step", args{"run": run, "steps": 10_000})
	digest := p.digest(run)
	if !info.Done || info.Step != 400 || digest != s.digestOfRepeat(info.Recording) || digest == digestOfRun(t, meeting) {
		t.Errorf("%+v came to %s", info, digest)
	}
	if files, _ := os.ReadDir(filepath.Join(s.dir, "recordings")); len(files) != 1 {
		t.Errorf("a finished recording is not one file: %v", files)
	}
	p.refused("order", args{"run": run, "unit": "alpha", "mission": "{move: east}"}, link.BadInput, "ended")
}

func TestWatchingChangesNothing(t *testing.T) {
	s := serveFolder(t, link.Options{})
	text := strings.Replace(village, "4m", "1m", 1)
	p, deaf := s.overSocket(), s.overTCP()
	run := p.load(text)
	deaf.do("subscribe", args{"run": run, "topics": []string{"events", "frames"}})
	p.do("play", args{"run": run, "speed": 300})
	for done := false; !done; {
		view := ask[link.View](p, "view", args{"run": run, "layers": allLayers})
		ask[link.View](p, "view", args{"run": run, "step": view.Step / 2})
		ask[link.Explained](p, "explain", args{"run": run, "who": "alpha/1"})
		done = view.Info.Done
	}
	if got, want := p.digest(run), digestOfRun(t, text); got != want {
		t.Errorf("watched, it came to %s, and alone to %s", got, want)
	}
}

func TestRunOutlivesItsClientAndPauses(t *testing.T) {
	s := serveFolder(t, link.Options{})
	first := s.overSocket()
	run := first.load(quiet)
	first.refused("play", args{"run": run, "speed": -1}, link.InvalidParams, "speed")
	began := first.do("play", args{"run": run, "speed": 50})
	must(t, first.Close())
	second := s.overSocket()
	soon(t, "the run to go on", func() bool { return ask[link.Listing](second, "list", nil).Runs[0].Step > began.Step+10 })
	paused := second.do("pause", args{"run": run})
	if stepped := second.do("step", args{"run": run}); !began.Playing || paused.Playing || paused.Speed != 50 || stepped.Step != paused.Step+1 {
		t.Errorf("paused %+v, then stepped %+v", paused, stepped)
	}
}

func TestResetKeepsIdAndTakenPeople(t *testing.T) {
	s := serveFolder(t, link.Options{})
	p := s.overTCP()
	first := p.do("load", args{"text": meeting, "sets": []string{"duration=10s"}})
	ask[link.Percepts](p, "take", args{"run": first.Run, "people": []string{"alpha/4"}})
	recordings := map[string]bool{first.Recording: true}
	play := func(seed int) string {
		info := p.do("reset", args{"run": first.Run, "seed": seed})
		if info.Run != first.Run || info.Step != 0 || info.Epoch != len(recordings) || !slices.Equal(info.Taken, []string{"alpha/4"}) || recordings[info.Recording] {
			t.Errorf("after a reset: %+v", info)
		}
		recordings[info.Recording] = true
		p.do("step", args{"run": first.Run, "steps": 100})
		return p.digest(first.Run)
	}
	if a, b, again := play(7), play(8), play(7); a != again || a == b {
		t.Errorf("seeds 7, 8 and 7 gave %s, %s and %s", a, b, again)
	}
	if listed := ask[link.Listing](p, "list", nil); len(listed.Runs) != 1 || len(listed.Recordings) != 4 {
		t.Errorf("listed %v and %v", listed.Runs, listed.Recordings)
	}
}

func TestUnrecordedRunWritesNothing(t *testing.T) {
	s := serveFolder(t, link.Options{})
	p := s.overTCP()
	run := p.do("load", args{"text": quiet, "record": false}).Run
	p.do("step", args{"run": run, "steps": 5})
	ask[link.View](p, "view", args{"run": run})
	p.refused("view", args{"run": run, "step": 2}, link.BadInput, "not recorded")
	if files, _ := os.ReadDir(s.dir); len(files) > 0 {
		t.Errorf("wrote %v", files)
	}
	for range link.MaxRuns - 1 {
		p.do("load", args{"text": quiet, "record": false})
	}
	p.refused("load", args{"text": quiet}, link.OverLimit, "close one")
	p.do("close", args{"run": run})
	p.refused("step", args{"run": run}, link.NoSuchRun, run)
	p.load(quiet)
}

func TestBranches(t *testing.T) {
	s := serveFolder(t, link.Options{})
	p := s.overTCP()
	// The first snapshot is at step 3000.
	parent := p.load(strings.Replace(quiet, "2h", "320s", 1))
	for _, x := range []int{50, -50} {
		p.do("order", args{"run": parent, "unit": "solo", "mission": args{"move": []int{x, 20}}})
		p.do("step", args{"run": parent, "steps": 3010})
	}
	finish := func(from string, step int, order string) (link.RunInfo, string) {
		run := p.do("branch", args{"run": from, "step": step}).Run
		if order != "" {
			p.do("order", args{"run": run, "unit": "solo", "mission": order})
		}
		info := p.do("step", args{"run": run, "steps": 10_000})
		ask[link.View](p, "view", args{"run": run, "step": 5})
		digest := p.digest(run)
		if p.do("close", args{"run": run}); s.digestOfRepeat(info.Recording) != digest || info.Parent.Run != from || int(info.Parent.Step) != step {
			t.Errorf("the branch %+v does not repeat, or forgot its parent", info)
		}
		return info, digest
	}
	if _, digest := finish(parent, 3050, ""); digest != p.digest(parent) {
		t.Error("a branch with no new order went another way")
	}
	other, digest := finish(parent, 3005, "{move: [0, -80]}")
	if digest == p.digest(parent) {
		t.Error("a new order changed nothing")
	}
	opened := p.do("load", args{"recording": other.Recording})
	if _, again := finish(opened.Run, 3100, ""); again != digest || opened.Parent.Recording != other.Parent.Recording {
		t.Errorf("a branch of the recording %+v went another way", opened)
	}
	p.refused("branch", args{"run": parent, "step": 9999}, link.BadInput, "outside the recording")
	p.refused("step", args{"run": opened.Run}, link.BadInput, "branch it")
}

func TestBranchOfARecordedTownGoesTheSameWay(t *testing.T) {
	skipIfShort(t)
	p := serveFolder(t, link.Options{}).overTCP()
	run := p.load(strings.Replace(village, "4m", "20s", 1))
	p.do("step", args{"run": run, "steps": 200})
	want := p.digest(run)
	opened := p.do("load", args{"recording": p.do("close", args{"run": run}).Recording}).Run
	branch := p.do("branch", args{"run": opened, "step": 150}).Run
	if p.do("step", args{"run": branch, "steps": 50}); p.digest(branch) != want || p.digest(opened) != want {
		t.Errorf("got %s, want %s", p.digest(branch), want)
	}
}

func TestBranchFromASnapshotOfATownGoesTheSameWay(t *testing.T) {
	p := serveFolder(t, link.Options{}).overTCP()
	// With so few civilians, the first snapshot is at step 3000.
	run := p.do("load", args{"text": village, "sets": []string{"civilians=20", "duration=320s"}}).Run
	p.do("step", args{"run": run, "steps": 3200})
	branch := p.do("branch", args{"run": run, "step": 3050}).Run
	p.do("step", args{"run": branch, "steps": 150})
	ask[link.View](p, "view", args{"run": branch, "step": 5})
	if info := p.do("pause", args{"run": branch}); p.digest(branch) != p.digest(run) || info.Error != "" {
		t.Errorf("got %+v", info)
	}
}

func TestExplainsUpToThePresentStep(t *testing.T) {
	p := serveFolder(t, link.Options{}).overTCP()
	run := p.load(meeting)
	for _, steps := range []int{0, 7, 1, 60} {
		now := p.do("step", args{"run": run, "steps": steps}).Step
		told := ask[link.Explained](p, "explain", args{"run": run, "who": "alpha/3"})
		if told.Explanation.Seconds != float64(now)/10 || !strings.Contains(told.Text, "alpha/3") {
			t.Errorf("at step %d: %s", now, told.Text)
		}
	}
	if told := ask[link.Explained](p, "explain", args{"run": run, "who": "alpha/3", "step": 30, "why_not": "shoot"}); told.Explanation.WhyNot == nil {
		t.Error("why not was not answered")
	}
	p.refused("explain", args{"run": run, "who": "alpha/3", "step": 69}, link.BadInput, "outside the recording")
}

func TestShutdownFinishesRecordings(t *testing.T) {
	s := serveFolder(t, link.Options{})
	p := s.overTCP()
	run := p.load(meeting)
	info := p.do("step", args{"run": run, "steps": 33})
	ask[link.View](p, "view", args{"run": run, "step": 3})
	digest := p.digest(run)
	must(t, s.hub.Close())
	if files, _ := os.ReadDir(filepath.Join(s.dir, "recordings")); len(files) != 1 || s.digestOfRepeat(info.Recording) != digest {
		t.Errorf("left %v", files)
	}
	if err := p.Call("hello", nil, nil); err == nil {
		t.Error("the connection goes on")
	}
}

// diary is a gateway that notes what is done to it.
type diary struct {
	sync.Mutex
	lines []string
	fails error
}

func (d *diary) note(line string) error {
	d.Lock()
	defer d.Unlock()
	d.lines = slices.Compact(append(d.lines, line))
	return nil
}

func (d *diary) BeforeStep() error { return d.fails }
func (d *diary) AfterStep() error  { return d.note("step") }
func (d *diary) Close() error      { return d.note("close") }
func (d *diary) Playing(on bool)   { _ = d.note(map[bool]string{true: "play", false: "pause"}[on]) }

func TestGatewayFollowsTheRunThatPlays(t *testing.T) {
	diaries := []*diary{{}, {fails: errors.New("the exercise has gone")}}
	left := diaries
	p := serveFolder(t, link.Options{Gateway: func(*link.Run, *picket.Simulation) (g link.Gateway, _ error) {
		g, left = left[0], left[1:]
		return g, nil
	}}).overTCP()
	first, second := p.load(quiet), p.load(quiet)
	info := func(run string) link.RunInfo { return ask[link.Answer](p, "query", args{"run": run}).Info }
	if speed := p.do("play", args{"run": first, "speed": 0}).Speed; speed != 1 {
		t.Errorf("with a gateway, the speed is %g", speed)
	}
	soon(t, "a step", func() bool { return info(first).Step > 0 })
	p.do("play", args{"run": second})
	soon(t, "the failure", func() bool { return info(second).Error == "the exercise has gone" })
	if got := strings.Join(diaries[0].lines, " "); got != "play step pause close" || info(first).Playing || info(second).Playing {
		t.Errorf("the first gateway saw: %s", got)
	}
}
