package record

import (
	"maps"
	"slices"
	"strings"

	"picket/trace"
)

// chunk is a few seconds of a run on their way to the file.
type chunk struct {
	first, last int32
	tracks      []byte
	// bands holds only those in use, since a town has thousands and few decide at once.
	bands  map[int32]*band
	events []placedEvent
	rounds []Round
}

func (c *chunk) clear() {
	c.tracks, c.events, c.rounds = c.tracks[:0], c.events[:0], nil
	for i, b := range c.bands {
		if b.people == 0 {
			delete(c.bands, i)
		}
		b.people, b.data = 0, b.data[:0]
	}
}

func (c *chunk) addDecision(d *trace.Decision) {
	i := d.Who / bandSize
	if c.bands[i] == nil {
		c.bands[i] = new(band)
	}
	c.bands[i].add(d)
}

func (c *chunk) insert(s *statements) {
	s.run("INSERT INTO tracks VALUES (?, ?, ?)", c.first, c.last, pack(c.tracks))
	for _, i := range slices.Sorted(maps.Keys(c.bands)) {
		if b := c.bands[i]; b.people != 0 {
			s.run("INSERT INTO decisions VALUES (?, ?, ?, ?)", i, c.first, b.people, pack(b.data))
		}
	}
	for _, round := range c.rounds {
		var block coder
		codeRound(&block, &round.Vitals)
		s.run("INSERT INTO vitals VALUES (?, ?)", round.Step, pack(block.data))
	}
	c.insertEvents(s)
}

// insertEvents writes several rows a statement, which shares the statement's own cost among them.
func (c *chunk) insertEvents(s *statements) {
	const columns, rowsAtOnce = 13, 16
	const row = ",(?, ?, ?, nullif(?, -1), nullif(?, -1), ?, ?, ?, ?, ?, ?, ?, ?)"
	args := make([]any, 0, columns*rowsAtOnce)
	seq := int64(0)
	for i, e := range c.events {
		seq++
		if i == 0 || e.Step != c.events[i-1].Step {
			seq = 0
		}
		at, to := round(e.At, perMetre).over(perMetre), round(e.To, perMetre).over(perMetre)
		level, room := e.columns()
		args = append(args, int64(e.Step), seq, string(e.Kind), int64(e.Who), int64(e.Other), at.X, at.Y, to.X, to.Y, e.Detail, int64(e.ToFloor), level, room)
		if len(args) == cap(args) || i == len(c.events)-1 {
			s.run("INSERT INTO events VALUES "+strings.Repeat(row, len(args)/columns)[1:], args...)
			args = args[:0]
		}
	}
}
