package explain_test

import (
	"encoding/json"
	"errors"
	"math"
	"strings"
	"testing"

	"picket/geo"
	"picket/internal/record"
	"picket/internal/record/explain"
	"picket/internal/record/recordtest"
	"picket/trace"
)

// errand records a soldier, and civilian/3, who sets off to eat, is shot on the way and then goes home.
func errand(t *testing.T) *record.Recording {
	const civilian, person = 2, 3
	h := recordtest.WithTown(recordtest.Header(1), 4)
	return recordtest.Record(t, h, func(yield func(*trace.Frame) bool) {
		for step := range int32(400) {
			f := &trace.Frame{Step: step, Poses: make([]trace.Pose, 1)}
			switch step {
			case 10:
				f.Trips = []trace.Trip{{Who: civilian, Step: step, From: geo.Vec{X: 60}, Path: []int32{1}, Speed: 1, To: 1}}
				f.Choices = []trace.Choice{{
					Who: civilian, Step: step, Open: 0b101, Inputs: []float32{0.5, 1, 0.5}, Attitudes: []float32{0.25, -0.5},
					Beliefs: []trace.Belief{{Kind: "hazard", Source: "was told", At: geo.Vec{X: 60, Y: 100}, Radius: 40, Risk: 0.5, Side: 1}},
				}}
			case 200:
				f.Events = []trace.Event{{Step: step, Kind: trace.Hit, Who: person, Other: 0, Detail: "mobility wound"}}
				f.Decisions = []trace.Decision{
					{Step: step, Beliefs: trace.Beliefs{Target: trace.Nobody, Contacts: []trace.Contact{{Who: person, Relation: "neutral", At: geo.Vec{X: 48}, Step: step}}}},
					{Step: step, Who: person, Mode: "civilian", Demons: []trace.Demon{{Name: "flee", Level: 70, Acted: true}}, Beliefs: trace.Beliefs{Leader: trace.Nobody}},
				}
			case 300:
				f.Trips = []trace.Trip{{Who: civilian, Step: step, To: 2}}
			}
			if step >= 200 && step < 300 {
				f.Bystanders = []trace.Bystander{{Who: civilian, Pose: trace.Pose{At: geo.Vec{X: 41}, Facing: geo.North, Health: trace.MobilityWound}}}
			}
			yield(f)
		}
	})
}

func TestACiviliansValuesAreComputedAgain(t *testing.T) {
	e, err := explain.At(errand(t), "civilian/3", 110, "")
	recordtest.Must(t, err)
	// With weights of -1 and 1.5, eating leaves a hunger of 0.25 and a wealth of 0.9, and work 0.7 and 0.9.
	a := e.Civilian.Choice.Actions
	if a[0].Name != "eat" || math.Abs(*a[0].Value-1.1) > 1e-9 || a[1].Name != "work" || math.Abs(a[1].ByGoal[0].Value+0.7) > 1e-9 || a[2].Open {
		t.Errorf("got the actions %+v", a)
	}
	if _, err := json.Marshal(e); err != nil || e.Where.X != 50 {
		t.Errorf("he is at %v, and as JSON: %v", e.Where, err)
	}
}

func TestWhatIsSaidOfACivilian(t *testing.T) {
	rec := errand(t)
	for _, c := range []struct {
		who, whyNot string
		step        int32
		want        []string
	}{
		{"civilian/3", "", 5, []string{"at his home, since 0s", "no choice yet"}},
		{"civilian/3", "", 110, []string{"(farmers)", "walking to his workplace", "Market (square) in South", "rest closed: he knows no place", "100 m north, for 40 m around was told 1s earlier red 0.50 0.00", "blue 0.25, red -0.5"}},
		{"civilian/3", "work", 110, []string{"worth 0.6500, against 1.1000 for eat", "It lost on hunger by 0.45."}},
		{"civilian/3", "Rest", 110, []string{"knew no place for it"}},
		{"civilian/3", "", 250, []string{"near danger", "flee, since 20s", "was hit by team1/1", "he chose eat at 1s"}},
		{"civilian/3", "flee", 250, []string{"That is what he chose"}},
		{"civilian/3", "", 350, []string{"Body: mobility wound Now: at his home, since 30s Who he is"}},
		{"team1/1", "", 200, []string{"civilian/3 neutral", "7 m off, mobility wound"}},
	} {
		e, err := explain.At(rec, c.who, c.step, c.whyNot)
		recordtest.Must(t, err)
		for _, want := range c.want {
			if !strings.Contains(strings.Join(strings.Fields(e.Text()), " "), want) {
				t.Errorf("%q is not in\n%s", want, e.Text())
			}
		}
	}
	for _, c := range [][3]string{
		{"civilian/5", "", "civilian/1 to civilian/4"}, {"Civilian/2", "", `did you mean "civilian/2"`}, {"civilian/3", "wrk", "Actions: eat, work, rest"},
	} {
		if _, err := explain.At(rec, c[0], 110, c[1]); !errors.Is(err, record.ErrBadInput) || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%q: got %v", c, err)
		}
	}
}
