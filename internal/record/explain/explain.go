// Package explain says why a person did what he did. It only arranges what the
// recording holds: the data of his own decision, his events and the tracks.
package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"picket/internal/record"
	"picket/internal/suggest"
	"picket/trace"
)

// Explanation is one person at one moment. All times are seconds from the start of the run.
type Explanation struct {
	// Mode is the run's: "ordinary" or "expected".
	Mode      string  `json:"mode"`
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
	// Outside is set for an entity of another simulator, whose reasons no recording holds.
	Outside bool `json:"outside,omitempty"`
	// Civilian is set for a civilian, whose Unit is his group.
	Civilian *Civilian `json:"civilian,omitempty"`
	// Decision is nil if he had made none, and for a civilian while he has no body.
	Decision *Decision `json:"decision"`
	// Body is nil for someone who has none that is simulated, and History for a civilian.
	Body    *Body    `json:"body,omitempty"`
	History *History `json:"history,omitempty"`
	Events  []Event  `json:"events"`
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
	// Grenade is the same for a grenade that By threw.
	Grenade bool `json:"grenade,omitempty"`
}

// At explains the person named who at a step. If whyNot names a demon, a goal or operator, a mode,
// a course of action or a civilian's action, it also says why that was not chosen. An unknown name, or
// a step outside the recording, is an error that matches record.ErrBadInput.
func At(rec *record.Recording, who string, step int32, whyNot string) (*Explanation, error) {
	h := rec.Header()
	index, err := findPerson(h, who)
	if err != nil {
		return nil, err
	}
	pose, err := rec.PoseOf(index, step)
	if err != nil {
		return nil, err
	}
	interiors, err := rec.Interiors()
	if err != nil {
		return nil, err
	}
	person := h.Person(index)
	e := &Explanation{
		Mode: h.Mode(), Who: person.Name, Unit: person.Unit, Side: person.Side, Seconds: record.Seconds(step),
		Where: whereIs(h, interiors, pose), Health: pose.Health.String(), Posture: pose.Posture.String(),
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
			if e.Death.Mortar, e.Death.Grenade, err = byExplosion(rec, hits[i]); err != nil {
				return nil, err
			}
		}
	}
	if e.Events, err = lastEvents(rec, index, step); err != nil {
		return nil, err
	}
	if e.Body, err = bodyAt(rec, index, step); err != nil {
		return nil, err
	}
	if e.Outside = index >= trace.FirstOutsider; e.Outside {
		return e, nil
	}
	if int(index) < len(h.Roster) {
		if e.Decision, err = decisionAt(rec, index, 0, step); err == nil {
			e.History, err = historyOf(rec, index, step, len(e.Body.strains()) > 0)
		}
	} else {
		err = e.addCivilian(rec, index, step)
	}
	if err != nil {
		return nil, err
	}
	if whyNot != "" {
		if e.WhyNot, err = e.answer(whyNot, h.Operators); err != nil {
			return nil, err
		}
	}
	return e, nil
}

func findPerson(h *record.Header, who string) (int32, error) {
	names := make([]string, len(h.Roster))
	for i, p := range h.Roster {
		names[i] = p.Name
	}
	if i := slices.Index(names, who); i >= 0 {
		return int32(i), nil
	}
	if i := slices.IndexFunc(h.Outsiders, func(p trace.Person) bool { return p.Name == who }); i >= 0 {
		return trace.FirstOutsider + int32(i), nil
	}
	for _, p := range h.Outsiders {
		names = append(names, p.Name)
	}
	const listed = 12
	known := strings.Join(names[:min(len(names), listed)], ", ")
	if len(names) > listed {
		known += fmt.Sprintf(" and %d more", len(names)-listed)
	}
	if h.Town != nil && len(h.Town.Residents) > 0 {
		count := int32(len(h.Town.Residents))
		_, digits, _ := strings.Cut(who, "/")
		if n, err := strconv.ParseInt(digits, 10, 32); err == nil && n >= 1 && int32(n) <= count {
			name := record.CivilianName(int32(n) - 1)
			if who == name {
				return int32(len(h.Roster)) + int32(n) - 1, nil
			}
			names = append(names, name)
		}
		known = joinSome(", and ", known, record.CivilianName(0)+" to "+record.CivilianName(count-1))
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
		d.Fratricide = h.Person(hit.Other).Side == h.Person(hit.Who).Side
	}
	return d
}
