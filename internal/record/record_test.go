package record_test

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"picket/internal/record"
	. "picket/internal/record/recordtest"
	"picket/trace"
)

// roundingError is the furthest that rounding to centimetres moves a point.
const roundingError = 0.00708

func samePoses(a, b []trace.Pose) bool {
	return slices.EqualFunc(a, b, func(p, q trace.Pose) bool {
		return p.At.Dist(q.At) < roundingError && p.Facing.Dist(q.Facing) < 0.001 && p.Posture == q.Posture && p.Health == q.Health
	})
}

func sameEvents(a, b []trace.Event) bool {
	return slices.EqualFunc(a, b, func(e, f trace.Event) bool {
		near := e.At.Dist(f.At) < roundingError && e.To.Dist(f.To) < roundingError
		e.At, e.To = f.At, f.To
		return near && e == f
	})
}

// checkHolds compares all of a recording's steps with the skirmish that they came from.
func checkHolds(t *testing.T, rec *record.Recording) {
	t.Helper()
	want, step := Keep(Frames(len(rec.Header().Roster), rec.LastStep())), 0
	for f, err := range rec.Frames(0, rec.LastStep()) {
		Must(t, err)
		if !samePoses(f.Poses, want[step].Poses) || !sameEvents(f.Events, want[step].Events) || f.Step != want[step].Step {
			t.Fatalf("step %d: got %+v, want %+v", step, f, want[step])
		}
		step++
	}
	if step != len(want) {
		t.Fatalf("read %d steps of %d", step, len(want))
	}
}

func wantBadInput(t *testing.T, err error, words string) {
	t.Helper()
	if !errors.Is(err, record.ErrBadInput) || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want bad input that says %q", err, words)
	}
}

func TestARunComesBack(t *testing.T) {
	h := Header(40)
	h.Seed, h.Name = 1<<64-1, "'); DROP TABLE run; --"
	h.Files = map[string][]byte{"own.fll": []byte("Engine: own\n"), "events.xlsx": {0, 255, 0}, "empty.csv": {}}
	rec := Record(t, h, Frames(40, 333))
	if !reflect.DeepEqual(*rec.Header(), h) {
		t.Errorf("got the header %+v, want %+v", *rec.Header(), h)
	}
	if rec.LastStep() != 333 || !rec.Complete() || string(rec.Summary()) != `{"seed":7}` {
		t.Errorf("last step %d, summary %q", rec.LastStep(), rec.Summary())
	}
	checkHolds(t, rec)
}

func TestSeekingFindsWhatStoodAtAnyStep(t *testing.T) {
	const people, last = 70, 260
	frames, rec := Keep(Frames(people, last)), Record(t, Header(people), Frames(people, last))
	random := rand.New(rand.NewPCG(5, 6))
	for step := range int32(last + 1) {
		who := random.Int32N(people)
		var want trace.Decision
		var involved []trace.Event
		for _, f := range frames[:step+1] {
			if i := slices.IndexFunc(f.Decisions, func(d trace.Decision) bool { return d.Who == who }); i >= 0 {
				want = f.Decisions[i]
			}
			involved = append(involved, slices.DeleteFunc(slices.Clone(f.Events), func(e trace.Event) bool { return e.Who != who && e.Other != who })...)
		}
		got, err := rec.DecisionAt(who, step)
		Must(t, err)
		if got.Step != want.Step || got.Who != who || !reflect.DeepEqual(got.Demons, want.Demons) {
			t.Fatalf("person %d at step %d: got %+v, want %+v", who, step, got, want)
		}
		events, err := rec.EventsOf(who, 0, step, 3)
		Must(t, err)
		poses, err := rec.Poses(step)
		Must(t, err)
		if !samePoses(poses, frames[step].Poses) || !sameEvents(events, involved[max(len(involved)-3, 0):]) {
			t.Fatalf("the poses, or the events of person %d, differ at step %d", who, step)
		}
	}
	for who := range int32(people) {
		var steps []int32
		for step := int32(0); step <= last; step += random.Int32N(2 + 2*who) {
			steps = append(steps, step)
		}
		sampled, err := rec.DecisionsAt(who, steps)
		Must(t, err)
		for i, step := range steps {
			for step > 0 && !slices.ContainsFunc(frames[step].Decisions, func(d trace.Decision) bool { return d.Who == who }) {
				step--
			}
			if got := sampled[i]; got.Who != who || got.Step != step {
				t.Fatalf("person %d sampled at step %d: got %+v, want that of step %d", who, steps[i], got, step)
			}
		}
	}
	_, err := rec.Poses(last + 1)
	wantBadInput(t, err, "26.1s is outside the recording, which runs from 0s to 26s")
	_, err = rec.DecisionAt(0, -1)
	wantBadInput(t, err, "-0.1s is outside")
	_, err = rec.DecisionAt(people, 0)
	wantBadInput(t, err, "no person 70")
}

func TestAnInterruptedRunKeepsCommandsAndSnapshots(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run")
	w, err := record.Create(path, Header(4), false)
	Must(t, err)
	command, state := trace.Command{Step: 3, Kind: "order", Body: `{"unit":"team1"}`}, []byte{0}
	Must(t, w.Command(command))
	for f := range Frames(4, 25) {
		Must(t, w.Frame(f))
		if state[0] = byte(f.Step); f.Step%10 == 0 {
			Must(t, w.Snapshot(f.Step, state))
		}
	}
	Must(t, w.Close(nil))
	if err := w.Command(command); !errors.Is(err, fs.ErrClosed) || !errors.Is(w.Close(nil), fs.ErrClosed) {
		t.Errorf("after Close, got %v", err)
	}

	rec := Open(t, path)
	if commands, err := rec.Commands(); err != nil || !slices.Equal(commands, []trace.Command{command}) || rec.Complete() || rec.LastStep() != 25 {
		t.Errorf("got %v, %v; complete %v at step %d", commands, err, rec.Complete(), rec.LastStep())
	}
	if s, err := rec.SnapshotBefore(19, "test"); err != nil || !reflect.DeepEqual(s, &record.Snapshot{Step: 10, State: []byte{10}}) {
		t.Errorf("got the snapshot %v, %v", s, err)
	}
	if s, err := rec.SnapshotBefore(19, "another build"); s != nil || err != nil {
		t.Errorf("another build got %v, %v", s, err)
	}
}

func TestAWrongFrameIsRefused(t *testing.T) {
	w, err := record.Create(filepath.Join(t.TempDir(), "run"), Header(1), false)
	Must(t, err)
	one := make([]trace.Pose, 1)
	for _, f := range []trace.Frame{
		{Step: 1, Poses: one}, {}, {Poses: one, Decisions: []trace.Decision{{Who: 1}}}, {Poses: one, Events: []trace.Event{{Step: 9}}},
	} {
		if w.Frame(&f) == nil {
			t.Errorf("took %+v", f)
		}
	}
	Must(t, w.Close(nil))
}
