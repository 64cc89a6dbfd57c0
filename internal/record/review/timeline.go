package review

import (
	"math"
	"sort"

	"picket/geo"
	"picket/internal/record"
	"picket/internal/record/story"
	"picket/trace"
)

// Span is a stretch of a run, and how much to tell of it.
type Span struct {
	// From and To are steps. By default they are the whole run so far.
	From int32  `json:"from,omitempty"`
	To   *int32 `json:"to,omitempty"`
	// Limit is the most key moments wanted: 40 by default, and at most 500.
	Limit int `json:"limit,omitempty"`
}

// Timeline is the key moments of a stretch of a run.
type Timeline struct {
	From int32 `json:"from"`
	To   int32 `json:"to"`
	// Moments are those that matter most, in order of time, out of Found.
	Moments []Moment `json:"moments,omitempty"`
	Found   int      `json:"found"`
	// Fire counts the rounds fired in each of up to 240 equal parts of the stretch.
	Fire []int `json:"fire,omitempty"`
}

// Moment is an event that matters.
type Moment struct {
	Told
	// Theme is command, mission, contact, fire, casualty, decision, building, town or person.
	Theme string `json:"theme"`
	// Rank is lower for a moment that matters more.
	Rank int `json:"rank"`
	// Other is the other person in it, or -1.
	Other int32 `json:"other"`
}

// Timeline finds the key moments of a span. A shorter span shows more of its own.
func (r *Review) Timeline(span Span) (*Timeline, error) {
	const usual, most = 40, 500
	if span.Limit < 0 || span.Limit > most || span.From < 0 || span.To != nil && *span.To < span.From {
		return nil, record.BadInput("a span runs forward from step 0 or later, and has a limit from 1 to %d", most)
	}
	if span.Limit == 0 {
		span.Limit = usual
	}
	return ask(r, func() (*Timeline, error) {
		t := &Timeline{From: span.From, To: max(r.rec.LastStep(), span.From)}
		if span.To != nil {
			t.To = min(t.To, *span.To)
		}
		var chosen []story.Moment
		chosen, t.Found = r.story.Between(t.From, t.To, span.Limit)
		for _, m := range chosen {
			t.Moments = append(t.Moments, r.tell(m))
		}
		t.Fire = r.fire(t.From, t.To)
		return t, nil
	})
}

func (r *Review) tell(m story.Moment) Moment {
	told := Moment{Told{Step: m.Step, Kind: string(m.Kind), Text: r.story.Sentence(m), Who: m.Who}, m.Theme(), m.Rank, m.Other}
	if m.Kind != story.Commanded {
		told.At = &geo.Vec{X: tenths(m.At.X), Y: tenths(m.At.Y)}
	}
	return told
}

func (r *Review) fire(from, to int32) []int {
	steps, entries := int64(to)-int64(from)+1, r.log.entries
	parts := make([]int, min(240, steps))
	for _, e := range entries[sort.Search(len(entries), func(i int) bool { return entries[i].step >= from }):] {
		if e.step > to {
			break
		}
		if r.log.lines[e.line].kind == trace.Shot {
			parts[int64(e.step-from)*int64(len(parts))/steps]++
		}
	}
	return parts
}

func tenths(x float64) float64 { return math.Round(10*x) / 10 }
