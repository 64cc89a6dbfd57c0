package explain

import (
	"slices"

	"picket/internal/record"
	"picket/trace"
)

// Decision is the choice that stood at the moment asked about.
type Decision struct {
	// Seconds is when it was made.
	Seconds   float64 `json:"seconds"`
	Mode      string  `json:"mode"`
	ModeSince float64 `json:"mode_since"`
	// Doing lists the demons that acted, without stresses and those that acted through a child.
	Doing []Activity `json:"doing"`
	// Demons lists every demon, loudest first.
	Demons    []Demon          `json:"demons"`
	Resources []trace.Resource `json:"resources"`
	Goals     []Goal           `json:"goals"`
	Beliefs   Beliefs          `json:"beliefs"`
	// Gauges is nil for someone who has none, and Rounds is the ammunition that he had left.
	Gauges *Gauges `json:"gauges"`
	Rounds int     `json:"rounds"`
	// Appraisal is set for a leader in a fight.
	Appraisal *Appraisal `json:"appraisal,omitempty"`
}

// Activity is one thing that a person is doing.
type Activity struct {
	Demon string `json:"demon"`
	Note  string `json:"note,omitempty"`
	// Since is the start of the unbroken run of decisions in which the demon acted.
	Since float64 `json:"since"`
}

// Demon is a demon's own record and how it fared.
type Demon struct {
	trace.Demon
	Outcome Outcome `json:"outcome"`
}

// Outcome is how a demon fared.
type Outcome string

// The outcomes.
const (
	Acted   Outcome = "acted"
	Lacked  Outcome = "lacked"      // it could not get a resource
	Idle    Outcome = "did not act" // it shrieked and lacked nothing; a stress only ever impairs
	Unwoken Outcome = "not woken"   // it acts only for a parent, and none called on it
	Silent  Outcome = "silent"
)

func outcomeOf(d trace.Demon) Outcome {
	switch {
	case d.Acted:
		return Acted
	case d.Lacked != "":
		return Lacked
	case d.Parent == "" && len(d.WokenBy) > 0 && d.Level == 0:
		return Unwoken
	case d.Level > 0:
		return Idle
	}
	return Silent
}

// Goal is one level of the goal stack, with the options as they scored when it was chosen.
type Goal struct {
	Name    string         `json:"name"`
	Since   float64        `json:"since"`
	Options []trace.Option `json:"options"`
}

// decisionAt disregards decisions from before the step from.
func decisionAt(rec *record.Recording, who, from, step int32) (*Decision, error) {
	stored, err := rec.DecisionAt(who, step)
	if stored == nil || stored.Step < from {
		return nil, err
	}
	d := &Decision{
		Seconds: record.Seconds(stored.Step), Mode: stored.Mode, Doing: []Activity{}, Demons: []Demon{}, Goals: []Goal{},
		Resources: append([]trace.Resource{}, stored.Resources...),
		Gauges:    gaugesOf(stored.Gauges), Rounds: stored.Rounds, Appraisal: appraisalOf(rec.Header(), stored.Appraisal),
	}
	if int(who) >= len(rec.Header().Roster) && d.Gauges != nil && d.Gauges.State == "fighting" {
		d.Gauges.State = "free to act"
	}
	for _, demon := range stored.Demons {
		d.Demons = append(d.Demons, Demon{demon, outcomeOf(demon)})
		throughChild := slices.ContainsFunc(stored.Demons, func(c trace.Demon) bool { return c.Acted && c.Parent == demon.Name })
		// A strain acts only when it takes over, to rest, drink or eat.
		if demon.Acted && !throughChild && (!slices.Contains(stresses, demon.Name) || slices.Contains(trace.Strains[:], demon.Name)) {
			d.Doing = append(d.Doing, Activity{Demon: demon.Name, Note: demon.Note})
		}
	}
	for _, g := range stored.Goals {
		d.Goals = append(d.Goals, Goal{g.Name, record.Seconds(g.Since), append([]trace.Option{}, g.Options...)})
	}
	if d.Beliefs, err = beliefsOf(rec, stored); err != nil {
		return nil, err
	}
	return d, d.date(rec, stored, from)
}

// date walks back through earlier decisions to find when the mode and each activity began.
func (d *Decision) date(rec *record.Recording, latest *trace.Decision, from int32) error {
	sameMode := true
	var unbroken []*Activity
	for i := range d.Doing {
		unbroken = append(unbroken, &d.Doing[i])
	}
	for earlier, err := range rec.DecisionsBack(latest.Who, latest.Step) {
		if err != nil || earlier.Step < from {
			return err
		}
		if sameMode = sameMode && earlier.Mode == d.Mode; sameMode {
			d.ModeSince = record.Seconds(earlier.Step)
		}
		unbroken = slices.DeleteFunc(unbroken, func(a *Activity) bool {
			return !slices.ContainsFunc(earlier.Demons, func(demon trace.Demon) bool { return demon.Acted && demon.Name == a.Demon })
		})
		for _, a := range unbroken {
			a.Since = record.Seconds(earlier.Step)
		}
		if !sameMode && len(unbroken) == 0 {
			break
		}
	}
	return nil
}

// demon returns the demon of a name, or nil.
func (d *Decision) demon(name string) *Demon {
	if i := slices.IndexFunc(d.Demons, func(demon Demon) bool { return demon.Name == name }); i >= 0 {
		return &d.Demons[i]
	}
	return nil
}

// stresses are the demons that work by impairing, whether or not they act. A decision
// cannot tell them apart: a stress may act, and a behaviour may shriek and do nothing.
var stresses = append([]string{"under-fire", "wounds", "suppression", "shock"}, trace.Strains[:]...)

func (d *Demon) pressing() bool { return d.Level > 0 && slices.Contains(stresses, d.Name) }
