package explain

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"picket/geo"
	"picket/internal/record"
	. "picket/internal/record/recordtest"
	"picket/trace"
)

// ambush records 30 s in which team1/1 marches, fights while wounded from 10 s,
// and is killed by a teammate at 25 s.
func ambush(t *testing.T) *record.Recording {
	marching := trace.Decision{Mode: "good soldier", Demons: []trace.Demon{
		{Name: "discipline", Level: 50, Acted: true}, {Name: "keep-formation", Level: 50, Parent: "discipline", Acted: true},
	}}
	events := map[int32]trace.Event{
		90:  {Kind: trace.Hit, Other: 4, Detail: "firepower wound"},
		95:  {Kind: trace.Report, Who: 5, Other: 0, Detail: "unhurt"},
		110: {Kind: trace.Shot, Other: 4, Detail: "miss"},
		130: {Kind: trace.Shot, Other: 4, Detail: "miss"},
		140: {Kind: trace.Order, Other: trace.Nobody, Detail: "line"},
		250: {Kind: trace.Hit, Other: 1, To: geo.Vec{X: 12}, Detail: "dead"},
	}
	var frames []*trace.Frame
	for step := range int32(301) {
		f := &trace.Frame{Step: step, Poses: []trace.Pose{
			0: {Facing: geo.Heading(90), Posture: trace.Kneeling, Health: trace.FirepowerWound},
			1: {At: geo.Vec{X: 12}}, 4: {At: geo.Vec{X: 60, Y: 65}, Health: trace.MobilityWound}, 7: {},
		}}
		if step >= 250 {
			f.Poses[0].Health = trace.Dead
		}
		if e, ok := events[step]; ok {
			e.Step = step
			f.Events = append(f.Events, e)
		}
		switch step {
		case 0:
			f.Decisions = append(f.Decisions, marching)
		case 100, 180:
			f.Decisions = append(f.Decisions, fighting(step))
		}
		frames = append(frames, f)
	}
	return Record(t, Header(8), slices.Values(frames))
}

func fighting(step int32) trace.Decision {
	return trace.Decision{
		Step: step, Mode: "good soldier", Gauges: trace.Gauges{Effectiveness: 0.45, Suppression: 1.2, Morale: 0.6}, Rounds: 148,
		Demons: []trace.Demon{
			{Name: "discipline", Level: 62, Acted: true, Performance: 1, Terms: []trace.Term{{Name: "teammates near", Value: 3}}},
			{Name: "shoot", Level: 62, Parent: "discipline", Acted: true, Performance: 0.6, Lacked: "hands", TakenBy: "wounds", Note: "firing", Terms: []trace.Term{{Name: "range", Value: 84.85}}},
			{Name: "keep-formation", Level: 62, Parent: "discipline", Acted: true, Performance: 1},
			{Name: "take-cover", Level: 62, Parent: "discipline", WokenBy: []string{"discipline"}, Note: "no cover near"},
			{Name: "wounds", Level: 40},
			{Name: "insecurity", Level: 31.25, Lacked: "will", TakenBy: "discipline", Terms: []trace.Term{{Name: "enemies", Value: 1}}},
			{Name: "flee", WokenBy: []string{"insecurity"}},
			{Name: "aggression"},
		},
		Resources: []trace.Resource{{Name: "will", Used: 1}, {Name: "hands", Impaired: 0.4, Used: 0.6}, {Name: "voice"}},
		Goals: []trace.Goal{
			{Name: "patrol", Options: []trace.Option{{Name: "patrol", Value: 1}}},
			{Name: "engage", Since: 100, Options: []trace.Option{{Name: "march", Value: 1}, {Name: "engage", Value: 3}, {Name: "withdraw"}}},
		},
		Beliefs: trace.Beliefs{Target: 4, Formation: "line", Ordered: true, Position: 1, TeamSize: 4, Destination: geo.Vec{Y: -20}, Contacts: []trace.Contact{
			{Who: 1, Relation: "teammate", At: geo.Vec{X: 12}, Health: "unhurt", Source: "seen", Step: step},
			{Who: 4, Relation: "enemy", At: geo.Vec{X: 60, Y: 60}, Health: "unhurt", Source: "told", Step: step - 35},
		}},
	}
}

func wantWords(t *testing.T, text string, words ...string) {
	t.Helper()
	rest := text
	for _, word := range words {
		var found bool
		if _, rest, found = strings.Cut(rest, word); !found {
			t.Fatalf("%q is missing or out of order in:\n%s", word, text)
		}
	}
}

func TestTheWholeExplanation(t *testing.T) {
	e, err := At(ambush(t), "team1/1", 200, "")
	Must(t, err)
	want, err := os.ReadFile("testdata/ambush.txt")
	Must(t, err)
	if e.Text() != string(want) {
		t.Errorf("got:\n%s", e.Text())
	}
	text, err := json.Marshal(e)
	Must(t, err)
	wantWords(t, string(text), `"who":"team1/1"`, `"seconds":20`, `"x":0`, `"lat":50`, `"taken_by":"discipline","outcome":"lacked"`, `"error_metres":5`)
}

func TestTheDeadHaveTheirDeathAndLastDecision(t *testing.T) {
	e, err := At(ambush(t), "team1/1", 300, "")
	Must(t, err)
	wantWords(t, e.Text(), "killed at 25s by team1/2 from 12 m, who was on his own side", "when he died (decided at 18s)", "shoot, since 10s")
}

func TestWhyNot(t *testing.T) {
	rec := ambush(t)
	for option, words := range map[string][]string{
		"flee":         {"not woken by insecurity", "insecurity (level 31.2): out-shrieked for will by discipline", "enemies 1", "teammates near 3"},
		"Scared":       {`His mode was "good soldier"`, "demon insecurity", "out-shrieked"},
		"berserk":      {"aggression: silent"},
		"take cover":   {`did not act, "no cover near"`},
		"withdraw":     {"did not apply at 10s, when engage was chosen"},
		"march":        {"was weighed at 10s", "engage 3, march 1"},
		"engage":       {"That is what he chose"},
		"good-soldier": {"That is what he chose"},
		"shoot":        {"That is what he chose", "60% of its best"},
	} {
		e, err := At(rec, "team1/1", 200, option)
		Must(t, err)
		if wantWords(t, e.Text(), words...); strings.Contains(e.Text(), "believed") || e.WhyNot.Chosen != strings.HasPrefix(words[0], "That") {
			t.Errorf("%s: got:\n%s", option, e.Text())
		}
	}
}

func TestSomeoneWhoNeverDecided(t *testing.T) {
	for option, words := range map[string]string{"": "no decision yet", "flee": "no options at all"} {
		e, err := At(ambush(t), "team2/4", 200, option)
		Must(t, err)
		wantWords(t, e.Text(), words)
	}
}

func TestWrongQuestionsAreBadInput(t *testing.T) {
	rec := ambush(t)
	for _, c := range []struct {
		who    string
		step   int32
		whyNot string
		words  []string
	}{
		{"taem2/3", 0, "", []string{`did you mean "team2/3"?`}},
		{"", 0, "", []string{"team1/1, team1/2"}},
		{"team1/1", 301, "", []string{"30.1s is outside", "0s to 30s"}},
		{"team1/1", -50, "", []string{"-5s is outside"}},
		{"team1/1", 200, "withdrew", []string{`did you mean "withdraw"?`, "Demons: aggression", "Modes: berserk", "Goals: engage"}},
	} {
		_, err := At(rec, c.who, c.step, c.whyNot)
		if !errors.Is(err, record.ErrBadInput) {
			t.Fatalf("%+v: got %v", c, err)
		}
		wantWords(t, err.Error(), c.words...)
	}
}

func TestEveryDemonIsAccountedFor(t *testing.T) {
	h, random := Header(12), rand.New(rand.NewPCG(1, 1))
	rec := Record(t, h, Frames(12, 300))
	for range 40 {
		who, step := h.Roster[random.IntN(12)].Name, random.Int32N(301)
		e, err := At(rec, who, step, "")
		Must(t, err)
		for _, demon := range e.Decision.Demons {
			wantWords(t, e.Text(), demon.Name)
		}
		if d := e.Decision; d.Seconds > e.Seconds || d.ModeSince != 0 || d.Beliefs.Contacts[0].ErrorMetres != 0 {
			t.Fatalf("%s at step %d: got %+v", who, step, d)
		}
	}
}
