package explain

import (
	"errors"
	"strings"
	"testing"

	"picket/geo"
	"picket/internal/record"
	. "picket/internal/record/recordtest"
	"picket/mind"
	"picket/trace"
)

// raid has a defender upstairs who, at 25 s, wrongly takes the attacker to be still in the hall.
func raid(t *testing.T) *record.Recording {
	h := Header(8)
	h.Operators = []record.Operator{
		{Name: "hide", Parents: []string{"defend"}}, {Name: "retreat", Parents: []string{"defend"}},
		{Name: "run", Parents: []string{"retreat"}}, {Name: "shut door", Parents: []string{"run"}},
	}
	decision := trace.Decision{
		Step: 250, Who: 5, Mode: "good soldier",
		Goals: []trace.Goal{{Name: "defend"}, {Name: "wait", Since: 240, Options: []trace.Option{
			{Name: "roam", Value: 1}, {Name: "pop out", Value: 3, Chance: 0.25}, {Name: "wait", Value: 3, Chance: 0.75},
			{Name: "throw grenade", Failed: "he has a grenade"}, {Name: "retreat", Failed: "he is outnumbered"},
		}}, {Name: "window, kneeling", Since: 241, Options: []trace.Option{
			{Name: "post 1 (north-east, corner), prone", Value: 1, Chance: 0.6}, {Name: "window, kneeling", Value: 1, Chance: 0.4},
		}}},
		Beliefs: trace.Beliefs{
			Leader: 4, Target: 0, Formation: "line",
			Contacts: []trace.Contact{{Relation: "enemy", At: geo.Vec{X: 11, Y: 16}, Floor: mind.FloorOf(0, 0), Health: "unhurt", Source: "heard", Step: 180}},
			Map: &trace.OwnMap{
				Room: 4, Known: []int32{0, 3, 4}, Cleared: []int32{3}, Locked: []int32{5}, Deadly: []int32{0}, Duty: "sentry", DutyRoom: 4, Watching: 4, Predicted: 3,
			},
		},
	}
	return Record(t, h, func(yield func(*trace.Frame) bool) {
		for f := range Raid() {
			if f.Step == decision.Step {
				f.Decisions = []trace.Decision{decision}
			}
			if !yield(f) {
				return
			}
		}
	})
}

func wantPhrases(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(strings.Join(strings.Fields(text), " "), phrase) {
			t.Errorf("%q is not in:\n%s", phrase, text)
		}
	}
}

func TestIndoorsHeHasARoomAStackAndAMap(t *testing.T) {
	rec := raid(t)
	e, err := At(rec, "team2/2", 299, "")
	Must(t, err)
	wantPhrases(t, e.Text(), "in bedroom (floor 1) of way/1", "surrendered, kneeling",
		"* wait 75% pop out 25% roam outranked, 1 to 3 throw grenade it needs: he has a grenade", "* window, kneeling 40%",
		"hall (ground floor), 8 m north-west heard 7s earlier unhurt bedroom (floor 1), 5 m off",
		"His duty: sentry, in bedroom", "He knew 3 of 6 rooms: hall, landing, bedroom", "Locked: the door between landing and study",
		"Losses at: the door between hall and outside", "watching the door between landing and bedroom", "lost to be in landing",
		"team2/2 found his weapon empty", "team1/1 took team2/2 prisoner")
	e, err = At(rec, "team2/1", 299, "")
	Must(t, err)
	wantPhrases(t, e.Text(), "killed at 9.5s 2 m from a grenade thrown by team1/1")
}

func TestWhyNotAnOperatorNamesWhatStoppedIt(t *testing.T) {
	rec := raid(t)
	for option, phrases := range map[string][]string{
		"throw-grenade": {"it needs: he has a grenade"},
		"roam":          {"but so did wait, which ranks higher (3 to 1)"},
		"pop out":       {"a probability of 25%, and lost to wait (75%)"},
		"corner":        {"a probability of 60%", "lost to window, kneeling (40%)"},
		"kneeling":      {"That is what he chose"},
		"hide":          {"comes under defend, which he was pursuing"},
		"shut door":     {"it comes only under run. He was pursuing defend > wait > window, kneeling.", "only under retreat", "it needs: he is outnumbered"},
	} {
		e, err := At(rec, "team2/2", 260, option)
		Must(t, err)
		wantPhrases(t, e.Text(), phrases...)
	}
	if _, err := At(rec, "team2/2", 260, "shut dor"); !errors.Is(err, record.ErrBadInput) || !strings.Contains(err.Error(), `did you mean "shut door"`) {
		t.Errorf("got %v", err)
	}
}
