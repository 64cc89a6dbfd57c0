package record

import (
	"cmp"
	"fmt"
	"slices"

	"picket/trace"
)

// sightingSteps is how often a body that has moved is stored. A change of health is stored at once.
const sightingSteps = 2

// townWriter records civilians. Its memory grows with their number, and not with the run's length.
type townWriter struct {
	town  *trace.Town
	store *store
	err   error

	legs, choices ledger
	legBlock      coder
	legBefore     int32
	choiceBlock   choiceBlock
	links         links
	freshLinks    coder
	turns         []byte
	// ends holds where each civilian's latest leg leads.
	ends []legEnd
	// bodies holds the last pose stored of each bystander. lastSeen is the bystanders of the step before.
	bodies   map[int32]body
	lastSeen []trace.Bystander
}

type legEnd struct{ site, arrives int32 }

type body struct {
	stored      trace.Pose
	since, seen int32
}

func newTownWriter(t *trace.Town, s *store) *townWriter {
	n := len(t.Residents)
	w := &townWriter{
		town: t, store: s, links: make(links, len(t.Points)), ends: make([]legEnd, n), bodies: map[int32]body{},
		legs: ledger{table: legsTable, latest: make([]int32, n)}, choices: ledger{table: choicesTable, latest: make([]int32, n)},
	}
	for who, r := range t.Residents {
		w.ends[who].site = r.Start
	}
	return w
}

func (w *townWriter) frame(f *trace.Frame) error {
	w.addSightings(f)
	for _, trip := range f.Trips {
		w.turns = w.links.appendTurns(w.turns[:0], trip.Path, &w.freshLinks)
		leg := storedLeg{Leg{Trip: trip}, w.turns}
		leg.Arrives = leg.arrival(w.town)
		w.addLeg(&leg)
		delete(w.bodies, trip.Who)
	}
	for i := range f.Choices {
		if w.choiceBlock.add(&f.Choices[i]); w.choices.note(f.Choices[i].Who, f.Step) {
			w.flushChoices(f.Step)
		}
	}
	if f.Census != nil {
		var c coder
		step := f.Step
		codeCensus(&c, &Census{step, *f.Census})
		w.fail(w.store.send(func(s *statements) { s.run("INSERT INTO censuses VALUES (?, ?)", step, pack(c.data)) }))
	}
	return w.err
}

func (w *townWriter) addSightings(f *trace.Frame) {
	sight := func(b trace.Bystander, since int32) {
		w.addLeg(&storedLeg{Leg: Leg{Trip: trace.Trip{Who: b.Who, Step: f.Step}, Body: &b.Pose, Embodied: since}})
	}
	for _, b := range f.Bystanders {
		known, had := w.bodies[b.Who]
		if !had {
			known.since = f.Step
		}
		if !had || b.Health != known.stored.Health || f.Step%sightingSteps == 0 && b.Pose != known.stored {
			sight(b, known.since)
			known.stored = b.Pose
		}
		w.bodies[b.Who] = body{known.stored, known.since, f.Step}
	}
	for _, b := range w.lastSeen {
		if known, had := w.bodies[b.Who]; had && known.seen < f.Step {
			if delete(w.bodies, b.Who); b.Pose != known.stored {
				sight(b, known.since)
			}
		}
	}
	w.lastSeen = append(w.lastSeen[:0], f.Bystanders...)
}

func (w *townWriter) addLeg(l *storedLeg) {
	codeLeg(&w.legBlock, l, w.legBefore)
	w.legBefore, w.ends[l.Who] = l.Step, legEnd{l.To, l.Arrives}
	if w.legs.note(l.Who, l.Step) {
		w.flushLegs(l.Step)
	}
}

// flush sends all that has been gathered up to a step.
func (w *townWriter) flush(step int32) error {
	w.flushLegs(step)
	w.flushChoices(step)
	return w.err
}

func (w *townWriter) flushLegs(step int32) {
	if fresh := w.freshLinks.data; fresh != nil {
		w.freshLinks.data = nil
		w.fail(w.store.send(func(s *statements) { s.run("INSERT INTO links (data) VALUES (?)", pack(fresh)) }))
	}
	if w.legs.entries > 0 {
		w.fail(w.legs.write(w.store, slices.Clone(w.legBlock.data), step, w.resting))
		w.legBlock.data, w.legBefore = w.legBlock.data[:0], 0
	}
}

func (w *townWriter) flushChoices(step int32) {
	if w.choices.entries > 0 {
		w.fail(w.choices.write(w.store, w.choiceBlock.take(), step, nil))
	}
}

func (w *townWriter) fail(err error) { w.err = cmp.Or(w.err, err) }

// resting says who is at which site, for a keyframe.
func (w *townWriter) resting(step int32) []int32 {
	codes := make([]int32, len(w.ends))
	for who, end := range w.ends {
		switch r := &w.town.Residents[who]; {
		case end.site < 0 || end.arrives > step:
			codes[who] = seeLeg
		case end.site == r.Home:
			codes[who] = atHome
		case end.site == r.Work:
			codes[who] = atWork
		default:
			codes[who] = atSite + end.site
		}
	}
	return codes
}

// checkCivilians refuses a frame that does not fit the town, which may be nil.
func checkCivilians(t *trace.Town, f *trace.Frame) error {
	known := func(who int32) bool { return t != nil && within(who, t.Residents) }
	for _, trip := range f.Trips {
		if !known(trip.Who) || trip.Step != f.Step || int(trip.To) >= len(t.Sites) ||
			slices.ContainsFunc(trip.Path, func(point int32) bool { return !within(point, t.Points) }) {
			return fmt.Errorf("cannot record step %d: it has the trip %+v", f.Step, trip)
		}
	}
	for _, c := range f.Choices {
		if !known(c.Who) || c.Step != f.Step || len(c.Inputs) != len(t.Variables) || len(c.Attitudes) != len(t.Sides) || !within(c.Action, t.Actions) {
			return fmt.Errorf("cannot record step %d: it has the choice %+v", f.Step, c)
		}
	}
	for _, b := range f.Bystanders {
		if !known(b.Who) {
			return fmt.Errorf("cannot record step %d: it has the bystander %+v", f.Step, b)
		}
	}
	return nil
}
