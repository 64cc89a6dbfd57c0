package record

import (
	"strings"
	"sync"

	"picket/trace"
)

// Flush sends every step so far to the file. Readers can see them once wait has returned; any goroutine may call that.
func (w *Writer) Flush() (wait func() error, err error) {
	if w.chunk != nil {
		if err := w.sendChunk(); err != nil {
			return nil, err
		}
	}
	committed := make(chan struct{})
	err = w.store.send(func(s *statements) {
		if s.run("COMMIT; BEGIN IMMEDIATE"); s.err == nil {
			close(committed)
		}
	})
	return func() error {
		select {
		case <-committed:
			return nil
		case <-w.store.stopped:
			return w.store.err
		}
	}, err
}

// Later returns a recording that is still being written as it stands now, without reading its map again.
// The two share the file, so close only one.
func (r *Recording) Later() (*Recording, error) {
	later := &Recording{path: r.path, db: r.db, header: r.header, recent: r.recent}
	later.links, later.interiors = sync.OnceValues(later.readLinks), sync.OnceValues(later.readInteriors)
	return later, later.readEnd()
}

// LevelEvent is an event and the level on which its doer stood, which is 0 out of doors too.
type LevelEvent struct {
	trace.Event
	Level int
}

// EventsOfKinds returns all the events of some kinds, in order.
func (r *Recording) EventsOfKinds(kinds ...trace.EventKind) ([]LevelEvent, error) {
	args := []any{r.last}
	for _, kind := range kinds {
		args = append(args, string(kind))
	}
	events, err := selectAll(r.db, func(e *LevelEvent) []any {
		return []any{&e.Step, (*string)(&e.Kind), &e.Who, &e.Other, &e.At.X, &e.At.Y, &e.To.X, &e.To.Y, &e.Detail, &e.Level}
	}, `SELECT step, kind, coalesce(who, -1), coalesce(other, -1), x, y, to_x, to_y, detail, coalesce(level, 0) FROM events
		WHERE step <= ? AND kind IN (NULL`+strings.Repeat(", ?", len(kinds))+") ORDER BY step, seq", args...)
	return events, r.damaged(err)
}

// CopyTo writes all that has been committed to a new file, which needs no log.
func (r *Recording) CopyTo(path string) error {
	_, err := r.db.Exec("VACUUM INTO ?", path)
	return err
}
