package record

import (
	"database/sql"
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"

	"picket/trace"
)

// Events returns the events from one step to another, both included, in order.
func (r *Recording) Events(from, to int32) ([]trace.Event, error) {
	return r.events("WHERE step BETWEEN ? AND ? ORDER BY step, seq", from, min(to, r.last))
}

// EventsOf returns the last events, up to limit, that a person did or was the
// object of from one step to another, in order.
func (r *Recording) EventsOf(who, from, to int32, limit int) ([]trace.Event, error) {
	events, err := r.events("WHERE step BETWEEN ? AND ? AND ? IN (who, other) ORDER BY step DESC, seq DESC LIMIT ?",
		from, min(to, r.last), who, limit)
	slices.Reverse(events)
	return events, err
}

// HitsOn returns the hits that a person took up to a step, in order.
func (r *Recording) HitsOn(who, step int32) ([]trace.Event, error) {
	return r.events("WHERE kind = 'hit' AND who = ? AND step <= ? ORDER BY step, seq", who, min(step, r.last))
}

func (r *Recording) events(clauses string, args ...any) ([]trace.Event, error) {
	events, err := selectAll(r.db, func(e *trace.Event) []any {
		return []any{&e.Step, (*string)(&e.Kind), &e.Who, &e.Other, &e.At.X, &e.At.Y, &e.To.X, &e.To.Y, &e.Detail, &e.ToFloor}
	}, "SELECT step, kind, coalesce(who, -1), coalesce(other, -1), x, y, to_x, to_y, detail, to_floor FROM events "+clauses, args...)
	// Rows have no checksum. Nothing happens this far from the map's centre, in metres.
	const farthest = 1e8
	for i := 0; i < len(events) && err == nil; i++ {
		if e := &events[i]; !(max(math.Abs(e.At.X), math.Abs(e.At.Y), math.Abs(e.To.X), math.Abs(e.To.Y)) < farthest) {
			err = fmt.Errorf("an event at %s is not on the map", Clock(e.Step))
		}
	}
	return events, r.damaged(err)
}

// DecisionAt returns the decision that stood for a person at a step, or nil if he had made none.
func (r *Recording) DecisionAt(who, step int32) (*trace.Decision, error) {
	found, err := r.DecisionsAt(who, []int32{step})
	if err != nil {
		return nil, err
	}
	return found[0], nil
}

// DecisionsBack yields a person's decisions up to a step, the latest first.
func (r *Recording) DecisionsBack(who, step int32) iter.Seq2[*trace.Decision, error] {
	return func(yield func(*trace.Decision, error) bool) {
		err := r.checkPersonAt(who, step)
		for before := step + 1; err == nil && before > 0; {
			var decisions []trace.Decision
			decisions, before, err = r.decisionsBefore(who, before)
			for i := len(decisions) - 1; i >= 0; i-- {
				if decisions[i].Step <= step && !yield(&decisions[i], nil) {
					return
				}
			}
		}
		if err != nil {
			yield(nil, err)
		}
	}
}

// decisionsBefore returns a person's decisions in the last chunk that has any
// and starts before a step, and that chunk's first step, or 0 if there is none.
func (r *Recording) decisionsBefore(who, step int32) (decisions []trace.Decision, first int32, err error) {
	var data []byte
	err = r.db.QueryRow("SELECT first_step, data FROM decisions WHERE band = ? AND first_step < ? AND people & ? ORDER BY first_step DESC LIMIT 1",
		who/bandSize, step, int64(1)<<(who%bandSize)).Scan(&first, &data)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, 0, nil
	}
	if err == nil && first >= step {
		err = fmt.Errorf("the decisions before %s are out of order", Clock(step))
	}
	if err == nil {
		data, err = unpack(data)
	}
	if err == nil {
		decisions, err = decisionsOf(who, data)
	}
	return decisions, first, r.damaged(err)
}

// Commands returns the instructions from outside the scenario, in the order given.
func (r *Recording) Commands() ([]trace.Command, error) {
	commands, err := selectAll(r.db, func(c *trace.Command) []any { return []any{&c.Step, &c.Kind, &c.Body} },
		"SELECT step, kind, body FROM commands ORDER BY id")
	return commands, r.damaged(err)
}

// Snapshot is the simulation's state after a step.
type Snapshot struct {
	Step  int32
	State []byte
}

// SnapshotBefore returns the last snapshot that a build took at or before a step, or nil if there is none.
func (r *Recording) SnapshotBefore(step int32, build string) (*Snapshot, error) {
	var s Snapshot
	err := r.db.QueryRow("SELECT step, data FROM snapshots WHERE build = ? AND step <= ? ORDER BY step DESC LIMIT 1", build, step).
		Scan(&s.Step, &s.State)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	if err == nil {
		s.State, err = unpack(s.State)
	}
	if err != nil {
		return nil, r.damaged(err)
	}
	return &s, nil
}
