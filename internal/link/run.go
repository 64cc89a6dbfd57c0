package link

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"picket"
	"picket/internal/record"
	"picket/internal/record/review"
	"picket/mind"
	"picket/trace"
)

// The kinds of run.
const (
	Live     = "live"
	Recorded = "recording"
)

var errClosed = refuse(NoSuchRun, "the run has been closed or reset")

// Run is a live run or a recording. Any goroutine may use it.
type Run struct {
	// These never change.
	ID, Kind string
	Header   *record.Header
	// Scenario is nil for a recording whose scenario this release cannot read. It still plays.
	Scenario *picket.Scenario
	// completing finishes a recording's scenario when a simulation of it is first needed.
	completing sync.Once
	hub        *Hub
	epoch      int
	source     string
	parent     *Parent
	context    context.Context
	cancel     context.CancelFunc
	packed     func() *Map
	tape       tape
	routes     routes
	review     review.Index
	used       atomic.Int64
	rest       rest

	// mu guards the rest. It is never held while waiting for a client.
	mu sync.Mutex
	// sim is nil for a recording, and step is then its last.
	sim       *picket.Simulation
	step      int32
	done      bool
	fault     error
	chronicle chronicle
	// unrecorded holds the commands that a branch's recording has yet to catch up with.
	unrecorded []trace.Command
	pace       pace
	gateway    Gateway
	holders    map[mind.ID]*Client
	// directed counts the intents that wait for the next step.
	directed    int
	barrier     barrier
	subscribers map[*Client]*subscription
}

func (h *Hub) newRun(kind, source string, s *picket.Scenario, header *record.Header) *Run {
	r := &Run{
		Kind: kind, Header: header, Scenario: s, hub: h, source: source, pace: pace{speed: 1},
		holders: map[mind.ID]*Client{}, subscribers: map[*Client]*subscription{}, barrier: barrier{allowed: map[*Client]int32{}},
	}
	r.context, r.cancel = context.WithCancel(h.context)
	r.packed = sync.OnceValue(func() *Map { return packMap(header.Plan) })
	return r
}

func (r *Run) locked(do func() error) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return do()
}

// Simulation calls look between two steps of a live run. The run waits for it, so it must be quick. It must change nothing.
func (r *Run) Simulation(look func(*picket.Simulation) error) error {
	return r.locked(func() error {
		if r.sim == nil {
			return record.BadInput("%s is a recording: branch it to get a live run", r.ID)
		}
		return look(r.sim)
	})
}

// change calls do between two steps of a live run that can go on.
func (r *Run) change(do func() error) error {
	return r.Simulation(func(*picket.Simulation) error {
		switch {
		case r.context.Err() != nil:
			return errClosed
		case r.fault != nil:
			return r.fault
		}
		return do()
	})
}

func (r *Run) touch() { r.used.Store(time.Now().UnixNano()) }

// idle reports whether the run could be closed with no loss to anyone who is connected, or to its recording.
func (r *Run) idle() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.pace.stop == nil && len(r.holders) == 0 && len(r.subscribers) == 0 && r.gateway == nil && !r.tape.behind()
}

func (r *Run) close() error {
	r.cancel()
	r.Pause()
	if r.tape.caughtUp != nil {
		<-r.tape.caughtUp
	}
	return errors.Join(r.closeGateway(), r.finishRecording())
}

// sleep waits until a time, and reports whether the context lasted.
func sleep(ctx context.Context, until time.Time) bool {
	if wait := time.Until(until); wait > 0 {
		select {
		case <-ctx.Done():
		case <-time.After(wait):
		}
	}
	return ctx.Err() == nil
}
