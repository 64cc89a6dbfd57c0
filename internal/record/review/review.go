// Package review answers the questions of an after-action review from a recording: what mattered, who knew what and when,
// how it ended, and how a branch differs from its parent.
package review

import (
	"cmp"
	"slices"
	"sync"

	"picket/internal/record"
	"picket/internal/record/story"
	"picket/trace"
)

// Review answers questions about a recording as it stood when it was opened. Several goroutines may use it at once.
type Review struct {
	*Index
	rec *record.Recording
}

// Index is what has been gathered from one run. Each step is read once, when a question first needs it,
// so it can follow a recording that is still being written. Its zero value is ready.
type Index struct {
	parse sync.Once
	sides stances

	mutex sync.Mutex
	// next is the first step that has not been read.
	next int32

	header *record.Header
	cast   story.Cast
	units  []*story.Unit
	story  *story.Story

	log       eventLog
	knowledge knowledge
	tally     tally
	// commandsRead counts the recording's commands that have been read, and commands holds those that are told.
	commandsRead int
	commands     []trace.Event
}

// Of returns the review of a recording.
func Of(rec *record.Recording) *Review { return new(Index).Of(rec) }

// Of returns the review of the run's recording, as far as that now goes.
func (x *Index) Of(rec *record.Recording) *Review { return &Review{x, rec} }

// Recording returns what is being reviewed.
func (r *Review) Recording() *record.Recording { return r.rec }

func (r *Review) stances() stances {
	r.parse.Do(func() { r.sides = stancesOf(r.rec.Header()) })
	return r.sides
}

// ask answers a question with the index up to date.
func ask[T any](r *Review, answer func() (T, error)) (T, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.header == nil {
		r.begin(r.rec.Header())
	}
	if h := r.rec.Header(); r.next <= r.rec.LastStep() {
		r.header, r.cast.Outsiders = h, h.Outsiders
	}
	// Reading a stretch at a time bounds the memory, and lets others use the recording meanwhile.
	// Chunks end at whole minutes, so a stretch holds whole chunks.
	const minute, personMinutes = 60 * trace.StepsPerSecond, 20_000
	stretch := minute * int32(1+personMinutes/(len(r.header.Roster)+100))
	for r.next <= r.rec.LastStep() {
		if err := r.read(min((r.next/stretch+1)*stretch, r.rec.LastStep())); err != nil {
			r.header = nil
			return *new(T), err
		}
	}
	return answer()
}

func (x *Index) begin(h *record.Header) {
	x.header, x.next, x.commands, x.commandsRead = h, 0, nil, 0
	x.cast = story.Cast{
		Places:  h.Places,
		Name:    func(who int32) string { return cmp.Or(x.header.NameOf(who), "someone") },
		Legible: func(fallback string, names ...string) string { return cmp.Or(cmp.Or(names...), fallback) },
	}
	if h.Town != nil {
		x.cast.Districts = h.Town.Districts
	}
	x.units, x.cast.UnitOf = story.Muster(h.Roster)
	x.story = story.New(&x.cast)
	x.story.Whole = true
	x.log, x.knowledge, x.tally = eventLog{known: map[wording]int32{}}, newKnowledge(), newTally()
}

// read takes in the steps up to last.
func (r *Review) read(last int32) error {
	events, err := r.rec.Events(r.next, last)
	if err != nil {
		return err
	}
	sightings, err := r.readKnowledge(last)
	if err != nil {
		return err
	}
	commands, err := r.readCommands(last)
	if err != nil {
		return err
	}
	events = slices.Concat(commands, sightings, events)
	slices.SortStableFunc(events, func(a, b trace.Event) int { return cmp.Compare(a.Step, b.Step) })
	for len(events) > 0 {
		n := 1
		for n < len(events) && events[n].Step == events[0].Step {
			n++
		}
		for _, e := range events[:n] {
			r.note(e, events[:n])
		}
		events = events[n:]
	}
	r.next = last + 1
	return nil
}

func (r *Review) note(e trace.Event, sameStep []trace.Event) {
	r.story.Note(e, sameStep)
	r.logEvent(e, sameStep)
	r.count(e)
	if r.cast.Has(e.Who) {
		r.cast.UnitOf[e.Who].Note(e)
	}
}
