// Package explain says why a person did what he did. It only arranges what the
// recording holds: the data of his own decision, his events and the tracks.
package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"picket/internal/record"
	"picket/internal/suggest"
	"picket/trace"
)

// Explanation is one person at one moment. All times are seconds from the start of the run.
type Explanation struct {
	Who       string  `json:"who"`
	Unit      string  `json:"unit"`
	Side      string  `json:"side"`
	Seconds   float64 `json:"seconds"`
	LocalTime string  `json:"local_time,omitempty"`
	Where     Where   `json:"where"`
	Health    string  `json:"health"`
	Posture   string  `json:"posture"`
	// Death is set if he was dead by then. The decision is then his last.
	Death *Death `json:"death,omitempty"`
	// Decision is nil if he had made none.
	Decision *Decision `json:"decision"`
	Events   []Event   `json:"events"`
	// WhyNot is set if that was the question.
	WhyNot *WhyNot `json:"why_not,omitempty"`
}

// Death says when a person was killed and by whom.
type Death struct {
	Seconds    float64 `json:"seconds"`
	By         string  `json:"by,omitempty"`
	Metres     float64 `json:"metres"`
	Fratricide bool    `json:"fratricide"`
	// Mortar is set if By called for the round that killed him. Metres is then from where it landed.
	Mortar bool `json:"mortar,omitempty"`
}

// At explains the person named who at a step. If whyNot names a demon, a goal, a mode
// or a course of action, it also says why that was not chosen. An unknown name, or
// a step outside the recording, is an error that matches record.ErrBadInput.
func At(rec *record.Recording, who string, step int32, whyNot string) (*Explanation, error) {
	h := rec.Header()
	index, err := findPerson(h.Roster, who)
	if err != nil {
		return nil, err
	}
	poses, err := rec.Poses(step)
	if err != nil {
		return nil, err
	}
	person, pose := h.Roster[index], poses[index]
	e := &Explanation{
		Who: person.Name, Unit: person.Unit, Side: person.Side, Seconds: record.Seconds(step),
		Where: whereIs(h, pose), Health: pose.Health.String(), Posture: pose.Posture.String(),
	}
	if !h.Start.IsZero() {
		e.LocalTime = h.Start.Add(time.Duration(step) * time.Second / trace.StepsPerSecond).Format(time.DateTime)
	}
	if !pose.Health.Alive() {
		hits, err := rec.HitsOn(index, step)
		if err != nil {
			return nil, err
		}
		if i := slices.IndexFunc(hits, func(hit trace.Event) bool { return hit.Detail == trace.Dead.String() }); i >= 0 {
			e.Death, step = deathBy(h, hits[i]), hits[i].Step
			if e.Death.Mortar, err = byMortar(rec, hits[i]); err != nil {
				return nil, err
			}
		}
	}
	if e.Events, err = lastEvents(rec, index, step); err != nil {
		return nil, err
	}
	if e.Decision, err = decisionAt(rec, index, step); err != nil {
		return nil, err
	}
	if whyNot != "" {
		if e.WhyNot, err = e.answer(whyNot); err != nil {
			return nil, err
		}
	}
	return e, nil
}

func findPerson(roster []trace.Person, who string) (int32, error) {
	names := make([]string, len(roster))
	for i, p := range roster {
		names[i] = p.Name
	}
	if i := slices.Index(names, who); i >= 0 {
		return int32(i), nil
	}
	const listed = 12
	known := strings.Join(names[:min(len(names), listed)], ", ")
	if len(names) > listed {
		known += fmt.Sprintf(" and %d more", len(names)-listed)
	}
	return 0, record.BadInput("nobody in the recording is called %q%s It holds %s", who, didYouMean(who, names), cmp.Or(known, "nobody"))
}

// didYouMean ends a sentence about an unknown word.
func didYouMean(word string, known []string) string {
	if closest := suggest.Closest(word, known); closest != "" {
		return fmt.Sprintf("; did you mean %q?", closest)
	}
	return "."
}

func deathBy(h *record.Header, hit trace.Event) *Death {
	d := &Death{Seconds: record.Seconds(hit.Step), By: h.NameOf(hit.Other)}
	if d.By != "" {
		d.Metres = tenths(hit.At.Dist(hit.To))
		d.Fratricide = h.Roster[hit.Other].Side == h.Roster[hit.Who].Side
	}
	return d
}
