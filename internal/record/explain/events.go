package explain

import (
	"slices"

	"picket/internal/record"
	"picket/trace"
)

// Event is something that the person did or that was done to him. Shots, impacts and
// reports upward that differ only in their time count as one event, at the time of the last.
type Event struct {
	Seconds float64         `json:"seconds"`
	Kind    trace.EventKind `json:"kind"`
	Who     string          `json:"who"`
	Other   string          `json:"other,omitempty"`
	Detail  string          `json:"detail,omitempty"`
	Times   int             `json:"times"`
	// Mortar is set for a hit by a mortar round that Other called for.
	Mortar bool `json:"mortar,omitempty"`
	// Grenade is set for a hit by a grenade that Other threw.
	Grenade bool `json:"grenade,omitempty"`
}

// How far back events are sought, and how many are kept.
const (
	eventSteps  = 120 * trace.StepsPerSecond
	eventsRead  = 1000
	eventsShown = 8
)

func lastEvents(rec *record.Recording, who, step int32) ([]Event, error) {
	stored, err := rec.EventsOf(who, step-eventSteps, step, eventsRead)
	if err != nil {
		return nil, err
	}
	events := []Event{}
	for _, s := range slices.Backward(stored) {
		e := Event{record.Seconds(s.Step), s.Kind, rec.Header().NameOf(s.Who), rec.Header().NameOf(s.Other), s.Detail, 1, false, false}
		same := slices.IndexFunc(events, func(later Event) bool {
			return repeats(e.Kind) && later.Kind == e.Kind && later.Who == e.Who && later.Other == e.Other && later.Detail == e.Detail
		})
		switch {
		case same >= 0:
			events[same].Times++
		case s.Who != who && !befalls(e.Kind):
		case len(events) < eventsShown:
			if e.Mortar, e.Grenade, err = byExplosion(rec, s); err != nil {
				return nil, err
			}
			events = append(events, e)
		}
	}
	slices.Reverse(events)
	return events, nil
}

// repeats reports whether a kind of event comes so often that it would crowd out the rest.
func repeats(kind trace.EventKind) bool {
	return kind == trace.Shot || kind == trace.Impact || kind == trace.Sitrep
}

// befalls reports whether a kind of event happens to its Other. What others merely say or feel about him does not.
func befalls(kind trace.EventKind) bool {
	return kind == trace.Shot || kind == trace.Hit || kind == trace.Assigned || kind == trace.Succeeded || kind == trace.Tip ||
		kind == trace.Call || kind == trace.Capture || kind == trace.Struck
}

// byExplosion reports whether an event is a hit by a mortar round, or by a grenade.
func byExplosion(rec *record.Recording, e trace.Event) (mortar, grenade bool, err error) {
	if e.Kind != trace.Hit {
		return false, false, nil
	}
	sameStep, err := rec.Events(e.Step, e.Step)
	return record.ByMortar(e, sameStep), record.ByGrenade(e, sameStep), err
}
