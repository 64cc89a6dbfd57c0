package explain

import (
	"cmp"
	"fmt"
	"slices"

	"picket/internal/record"
	"picket/trace"
)

// Event is something that the person did or that was done to him. Shots that
// differ only in their time count as one event, at the time of the last.
type Event struct {
	Seconds float64         `json:"seconds"`
	Kind    trace.EventKind `json:"kind"`
	Who     string          `json:"who"`
	Other   string          `json:"other,omitempty"`
	Detail  string          `json:"detail,omitempty"`
	Times   int             `json:"times"`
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
		e := Event{record.Seconds(s.Step), s.Kind, rec.Header().NameOf(s.Who), rec.Header().NameOf(s.Other), s.Detail, 1}
		same := slices.IndexFunc(events, func(later Event) bool {
			return e.Kind == trace.Shot && later.Kind == e.Kind && later.Who == e.Who && later.Other == e.Other && later.Detail == e.Detail
		})
		switch {
		case same >= 0:
			events[same].Times++
		case s.Who != who && e.Kind != trace.Shot && e.Kind != trace.Hit:
			// What others say or feel about him did not happen to him.
		case len(events) < eventsShown:
			events = append(events, e)
		}
	}
	slices.Reverse(events)
	return events, nil
}

func (e Event) sentence() string {
	other := cmp.Or(e.Other, "nobody in particular")
	switch e.Kind {
	case trace.Shot:
		if e.Times > 1 {
			return fmt.Sprintf("%s fired at %s: %s (%d times)", e.Who, other, e.Detail, e.Times)
		}
		return fmt.Sprintf("%s fired at %s: %s", e.Who, other, e.Detail)
	case trace.Hit:
		return fmt.Sprintf("%s was hit by %s: %s", e.Who, other, e.Detail)
	case trace.Report:
		return fmt.Sprintf("%s reported %s (%s)", e.Who, other, e.Detail)
	case trace.Order:
		return fmt.Sprintf("%s ordered the formation %q", e.Who, e.Detail)
	case trace.Mode:
		return fmt.Sprintf("%s changed to the mode %q", e.Who, e.Detail)
	case trace.Tasked:
		return fmt.Sprintf("%s was given the mission %q", e.Who, e.Detail)
	case trace.Mission:
		return fmt.Sprintf("the mission of %s ended: %s", e.Who, e.Detail)
	case trace.Stuck:
		return e.Who + " was stuck"
	}
	return fmt.Sprintf("%s: %s", e.Who, joinSome(", ", string(e.Kind), e.Other, e.Detail))
}
