package explain

import (
	"cmp"
	"math"

	"picket/internal/record"
	"picket/trace"
)

// Appraisal is how a leader in a fight read it, and what he made of that.
type Appraisal struct {
	Commands string       `json:"commands"`
	Cues     []trace.Term `json:"cues"`
	// Rules are all that fired, strongest first.
	Rules []trace.Term `json:"rules"`
	trace.Plane
	// Distance is that of his awareness from the centre of the plane. He can decide once it is OutsideCircle.
	Distance      float64 `json:"distance"`
	OutsideCircle bool    `json:"outside_circle"`
	// Quadrant is the course of action that his awareness points to, given his tolerance.
	Quadrant string `json:"quadrant"`
	Verdict  string `json:"verdict,omitempty"`
	// Course is the one that he has chosen, if any, at the time Since.
	Course string  `json:"course,omitempty"`
	Since  float64 `json:"since,omitempty"`
	// Weighed lists the courses that he last thought through, at the time Considered.
	Weighed      []trace.Weighed `json:"weighed"`
	Considered   float64         `json:"considered,omitempty"`
	Subordinates []Subordinate   `json:"subordinates"`
}

// Subordinate is what a commander knows of one element under him.
type Subordinate struct {
	Leader       string `json:"leader"`
	Task         string `json:"task"`
	Acknowledged bool   `json:"acknowledged"`
	// Report is nil if he has had none.
	Report *Report `json:"report"`
}

// Report is the last word from an element.
type Report struct {
	Seconds     float64 `json:"seconds"`
	Strength    int     `json:"strength"`
	Suppression float64 `json:"suppression"`
	Status      string  `json:"status"`
}

// neutral is the centre of the decision plane, on both axes.
const neutral = 0.5

func appraisalOf(h *record.Header, stored *trace.Appraisal) *Appraisal {
	if stored == nil {
		return nil
	}
	plane := stored.Plane
	distance := math.Hypot(plane.Awareness.FireSuperiority-neutral, plane.Awareness.ManoeuvreRisk-neutral)
	a := &Appraisal{
		Commands: stored.Commands, Cues: append([]trace.Term{}, stored.Cues...), Rules: append([]trace.Term{}, stored.Rules...),
		Plane: plane, Distance: math.Round(distance*1e6) / 1e6, Quadrant: quadrantOf(plane),
		Verdict: stored.Verdict, Course: stored.Course, Since: record.Seconds(stored.Since),
		Weighed: append([]trace.Weighed{}, stored.Weighed...), Considered: record.Seconds(stored.Considered), Subordinates: []Subordinate{},
	}
	a.OutsideCircle = a.Distance >= plane.Circle
	for _, s := range stored.Subordinates {
		known := Subordinate{Leader: cmp.Or(h.NameOf(s.Leader), "someone"), Task: s.Task, Acknowledged: s.Acknowledged}
		if s.Reported >= 0 {
			known.Report = &Report{record.Seconds(s.Reported), s.Strength, s.Suppression, s.Status}
		}
		a.Subordinates = append(a.Subordinates, known)
	}
	return a
}

func quadrantOf(p trace.Plane) string {
	superior, bearable := p.Awareness.FireSuperiority > neutral, p.Awareness.ManoeuvreRisk < p.Tolerance
	switch {
	case superior && bearable:
		return trace.Assault
	case superior:
		return trace.SupportByFire
	case bearable:
		return trace.BreakContact
	}
	return trace.Defend
}
