package review

import (
	"slices"
	"sort"

	"picket/internal/record"
)

// Comparison sets two runs side by side, such as a parent and its branch.
type Comparison struct {
	// Parted is the first step in which their commands, events or soldiers' tracks differ.
	// It is absent if they are the same for as long as both last.
	Parted *int32     `json:"parted,omitempty"`
	Runs   []Compared `json:"runs"`
}

// Compared is one of two runs.
type Compared struct {
	Outcome *Outcome `json:"outcome"`
	// Moments are its key moments from where they part.
	Moments []Moment `json:"moments,omitempty"`
}

// history is what has been read of a run. The index only appends, so it stays true when the lock is let go.
type history struct {
	eventLog
	rec *record.Recording
}

// Compare finds where two runs part, and how each went on from there. If a is nil, it tells of b alone.
func Compare(a, b *Review) (*Comparison, error) {
	if a == nil {
		only, err := b.since(0)
		return &Comparison{Runs: []Compared{only}}, err
	}
	var pasts [2]history
	var err error
	for i, r := range []*Review{a, b} {
		if pasts[i], err = ask(r, func() (history, error) { return history{r.log, r.rec}, nil }); err != nil {
			return nil, err
		}
	}
	shared := min(pasts[0].rec.LastStep(), pasts[1].rec.LastStep())
	parted, err := partingOfTracks(pasts[0].rec, pasts[1].rec, min(shared+1, partingOfEvents(pasts, shared+1)))
	if err != nil {
		return nil, err
	}
	c := &Comparison{}
	if parted <= shared {
		c.Parted = &parted
	}
	for _, r := range []*Review{a, b} {
		run, err := r.since(parted)
		if err != nil {
			return nil, err
		}
		c.Runs = append(c.Runs, run)
	}
	return c, nil
}

func (r *Review) since(step int32) (Compared, error) {
	const moments = 14
	timeline, err := r.Timeline(Span{From: step, Limit: moments})
	if err != nil {
		return Compared{}, err
	}
	outcome, err := r.Outcome()
	return Compared{outcome, timeline.Moments}, err
}

// partingOfEvents returns the step of the first event that only one run has, or else never.
func partingOfEvents(pasts [2]history, never int32) int32 {
	a, b := &pasts[0], &pasts[1]
	for i := range max(len(a.entries), len(b.entries)) {
		switch {
		case i == len(a.entries):
			return b.entries[i].step
		case i == len(b.entries):
			return a.entries[i].step
		}
		if x, y := a.entries[i], b.entries[i]; x.step != y.step || x.x != y.x || x.y != y.y || a.lines[x.line].text != b.lines[y.line].text {
			return min(x.step, y.step)
		}
	}
	return never
}

// partingOfTracks returns the first step before a limit at which anyone stands otherwise, or else the limit.
// It halves the time, since runs that have parted do not meet again to the centimetre.
func partingOfTracks(a, b *record.Recording, limit int32) (step int32, err error) {
	step = int32(sort.Search(int(limit), func(step int) bool {
		x, failure := a.Poses(int32(step))
		if failure != nil {
			err = failure
		}
		y, failure := b.Poses(int32(step))
		if failure != nil {
			err = failure
		}
		return !slices.Equal(x, y)
	}))
	return step, err
}
