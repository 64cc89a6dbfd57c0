package review

import (
	"slices"
	"sort"
	"strings"

	"picket/geo"
	"picket/internal/record"
	"picket/internal/record/explain"
	"picket/internal/record/story"
	"picket/trace"
)

// eventLog holds every event in 20 bytes. The same sentence recurs so often that each is made, and searched, once.
type eventLog struct {
	entries []entry
	lines   []line
	known   map[wording]int32
}

type entry struct {
	step, line int32
	x, y       float32
	placed     bool
}

type wording struct {
	kind            trace.EventKind
	who, other      int32
	detail, where   string
	mortar, grenade bool
}

type line struct {
	wording
	text string
	// words is what a search looks through, in lower case.
	words string
}

func (r *Review) logEvent(e trace.Event, sameStep []trace.Event) {
	if e.Kind == story.Sighted {
		return
	}
	w := wording{kind: e.Kind, who: e.Who, other: e.Other, detail: e.Detail}
	if e.Kind == trace.Hit {
		w.mortar, w.grenade = record.ByMortar(e, sameStep), record.ByGrenade(e, sameStep)
	}
	if e.Who == trace.Nobody {
		w.where = r.cast.Where(e.At)
	}
	index, known := r.log.known[w]
	if !known {
		text := explain.Event{Kind: e.Kind, Who: r.cast.Name(e.Who), Other: r.header.NameOf(e.Other), Detail: e.Detail, Mortar: w.mortar, Grenade: w.grenade}.Sentence()
		if e.Who == trace.Nobody {
			text = r.story.Sentence(story.Moment{Event: e})
		} else if e.Kind == trace.Hit && r.fratricide(e) {
			text += " (fratricide)"
		}
		index = int32(len(r.log.lines))
		r.log.known[w], r.log.lines = index, append(r.log.lines, line{w, text, strings.ToLower(text + " " + string(e.Kind) + " " + r.header.Person(e.Who).Side)})
	}
	r.log.entries = append(r.log.entries, entry{e.Step, index, float32(e.At.X), float32(e.At.Y), e.Kind != story.Commanded})
}

// Search chooses a page of events.
type Search struct {
	// Text is words that must all be in an event's sentence, kind or side, in any order and letter case. A word after - must not be.
	Text string `json:"text,omitempty"`
	// Kinds, if any are given, are the only ones wanted.
	Kinds []string `json:"kinds,omitempty"`
	// Offset is how many matches to skip. With Step, the page is instead the one that holds the last match up to that step.
	Offset int    `json:"offset,omitempty"`
	Step   *int32 `json:"step,omitempty"`
	// Limit is the length of a page: 50 by default, and at most 1,000.
	Limit int `json:"limit,omitempty"`
}

// Page is some of the events that match, in order of time.
type Page struct {
	Events []Told `json:"events,omitempty"`
	// Offset counts the matches before these, and Total all of them.
	Offset int `json:"offset"`
	Total  int `json:"total"`
}

// Told is an event in words.
type Told struct {
	Step int32  `json:"step"`
	Kind string `json:"kind"`
	Text string `json:"text"`
	// Who is the person's index, or -1. At is absent for a command.
	Who int32    `json:"who"`
	At  *geo.Vec `json:"at,omitempty"`
}

// Events returns a page of the events that match a search.
func (r *Review) Events(s Search) (*Page, error) {
	const usual, most, longest = 50, 1000, 500
	if s.Limit < 0 || s.Limit > most || s.Offset < 0 || len(s.Text) > longest {
		return nil, record.BadInput("a search takes up to %d bytes of text, a limit from 1 to %d, and an offset from 0", longest, most)
	}
	if s.Limit == 0 {
		s.Limit = usual
	}
	return ask(r, func() (*Page, error) {
		words, matches := strings.Fields(strings.ToLower(s.Text)), make([]bool, len(r.log.lines))
		for i := range r.log.lines {
			l := &r.log.lines[i]
			matches[i] = (len(s.Kinds) == 0 || slices.Contains(s.Kinds, string(l.kind))) && holdsAll(l.words, words)
		}
		var found []int32
		for i, e := range r.log.entries {
			if matches[e.line] {
				found = append(found, int32(i))
			}
		}
		page := &Page{Offset: min(s.Offset, len(found)), Total: len(found)}
		if s.Step != nil {
			passed := sort.Search(len(found), func(i int) bool { return r.log.entries[found[i]].step > *s.Step })
			page.Offset = max(passed-1, 0) / s.Limit * s.Limit
		}
		for _, i := range found[page.Offset:min(page.Offset+s.Limit, len(found))] {
			e := r.log.entries[i]
			l := &r.log.lines[e.line]
			told := Told{Step: e.step, Kind: string(l.kind), Text: l.text, Who: l.who}
			if e.placed {
				told.At = &geo.Vec{X: tenths(float64(e.x)), Y: tenths(float64(e.y))}
			}
			page.Events = append(page.Events, told)
		}
		return page, nil
	})
}

func holdsAll(text string, words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool {
		if unwanted, negated := strings.CutPrefix(word, "-"); negated {
			return unwanted != "" && holds(text, unwanted)
		}
		return !holds(text, word)
	})
}

// holds does not find alpha/1 in alpha/12.
func holds(text, word string) bool {
	digit := func(b byte) bool { return '0' <= b && b <= '9' }
	for {
		_, after, found := strings.Cut(text, word)
		if !found || after == "" || !digit(after[0]) || !digit(word[len(word)-1]) {
			return found
		}
		text = after
	}
}
