package explain

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"picket/geo"
	. "picket/internal/record/recordtest"
	"picket/trace"
)

// leading explains team1/1 at 18 s, when he has the mission to attack and an appraisal. A hit among the events kills him.
func leading(t *testing.T, a *trace.Appraisal, whyNot string, events ...trace.Event) *Explanation {
	d := fighting(180)
	d.Appraisal, d.Goals[0] = a, trace.Goal{Name: "attack"}
	var frames []*trace.Frame
	for step := range int32(181) {
		frames = append(frames, &trace.Frame{Step: step, Poses: make([]trace.Pose, 8)})
	}
	last := frames[180]
	last.Decisions = []trace.Decision{d}
	for _, e := range events {
		e.Step = last.Step
		if last.Events = append(last.Events, e); e.Kind == trace.Hit {
			last.Poses[0].Health = trace.Dead
		}
	}
	e, err := At(Record(t, Header(8), slices.Values(frames)), "team1/1", 180, whyNot)
	Must(t, err)
	return e
}

func TestALeaderShowsHowHeCameToHisCourse(t *testing.T) {
	a := Balked()
	for i := range 9 {
		a.Rules = append(a.Rules, trace.Term{Name: fmt.Sprint("weak rule ", i), Value: 0.1})
	}
	e := leading(t, a, "")
	wantWords(t, e.Text(), "leader of 2 elements, 9 people", "Cues: cover 0.4", "0.80  if enemySuppression is HIGH", "and 3 more",
		"comprehension", "0.82", "projection", "0.77", "awareness", "0.74", "0.26 from the centre, outside his decision circle of 0.2",
		`quadrant "assault"`, "winning", "support by fire, since 15s", "assault was rejected: the way to the flank is too exposed", "risk 0.7",
		"support by fire was taken", "team1/2", "at 12s: 4 strong", "team1/3", "reserve, not acknowledged  none")
	text, err := json.Marshal(e)
	Must(t, err)
	wantWords(t, string(text), `"state":"suppressed"`, `"rounds":148`, "weak rule 8", `"distance":0.26`, `"since":15`, `"leader":"team1/3"`, `"report":null`)
}

func TestWhyNotACourseOfAction(t *testing.T) {
	undecided := func(superiority, risk float64) *trace.Appraisal {
		return &trace.Appraisal{Plane: trace.Plane{Awareness: trace.Point{FireSuperiority: superiority, ManoeuvreRisk: risk}, Circle: 0.2, Tolerance: 0.6}}
	}
	for _, c := range []struct {
		appraisal *trace.Appraisal
		option    string
		chosen    bool
		words     []string
	}{
		{Balked(), "attack", false, []string{"rejected it: the way to the flank", "risk 0.7", `been "support by fire"`, "The goal attack was chosen"}},
		{Balked(), "Support-by-fire", true, []string{"would work"}},
		{Balked(), "defend", false, []string{"did not reach", `prefers "support by fire"`}},
		{undecided(0.6, 0.5), "assault", false, []string{"inside the circle", "0.1 from the centre, still inside"}},
		{undecided(0.2, 0.55), "assault", false, []string{"another quadrant", `"break contact": he lacks`}},
		{undecided(0.8, 0.6), "defend", false, []string{"another quadrant", `"support by fire": he has`, "not under"}},
		{undecided(0.5, 0.9), "defend", false, []string{"not thought it through yet"}},
		{nil, "break contact", false, []string{"Only a leader in a fight"}},
		{nil, "attack", true, []string{"The goal attack was chosen", "Only a leader in a fight"}},
	} {
		e := leading(t, c.appraisal, c.option)
		if wantWords(t, e.Text(), c.words...); e.WhyNot.Chosen != c.chosen {
			t.Errorf("%s: got:\n%s", c.option, e.Text())
		}
	}
}

func TestGaugesGetTheirWords(t *testing.T) {
	for effectiveness, want := range map[float64]string{0.5: "fighting", 0.49: "suppressed", 0.2: "suppressed", 0.19: "pinned down"} {
		if g := gaugesOf(trace.Gauges{Effectiveness: effectiveness, Shock: 0.01}); g.State != want || !g.InShock {
			t.Errorf("got %+v, want %s and in shock", g, want)
		}
	}
}

func TestAMortarRoundIsNotTakenForAShot(t *testing.T) {
	landed := geo.Vec{X: 3}
	e := leading(t, nil, "", trace.Event{Kind: trace.Impact, Who: 4, Other: trace.Nobody, To: landed}, trace.Event{Kind: trace.Hit, Other: 4, To: landed, Detail: "dead"})
	wantWords(t, e.Text(), "killed at 18s 3 m from a mortar round called for by team2/1", "was hit by a mortar round")
}

func TestEventsOfCommandHavePhrases(t *testing.T) {
	impact := trace.Event{Kind: trace.Impact}
	e := leading(t, nil, "", trace.Event{Kind: trace.Assigned, Who: 1, Detail: "assault"}, impact, impact)
	wantWords(t, e.Text(), `team1/2 gave the element of team1/1 the task "assault"`, "landed (2 times)")
	for _, kind := range []trace.EventKind{trace.Verdict, trace.Course, trace.Rejected, trace.Plan, trace.Sitrep, trace.Succeeded, trace.CallForFire, trace.Smoke} {
		if got := (Event{Kind: kind, Who: "a/1"}).Sentence(); !strings.HasPrefix(got, "a/1 ") {
			t.Errorf("%s has no phrase of its own: %q", kind, got)
		}
	}
}
