package link

import (
	"context"
	"errors"
	"slices"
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
	// viewAfter is the time, in Unix nanoseconds, before which another view would slow the run.
	viewAfter atomic.Int64

	// mu guards the rest. It is never held while waiting for a client.
	mu sync.Mutex
	// sim is nil for a recording, and step is then its last.
	sim       *picket.Simulation
	step      int32
	done      bool
	fault     error
	chronicle chronicle
	// unrecorded holds the commands that a branch's recording has yet to catch up with.
	unrecorded  []trace.Command
	pace        pace
	gateway     Gateway
	holders     map[mind.ID]*Client
	subscribers map[*Client]*subscription
}

func (h *Hub) newRun(kind, source string, s *picket.Scenario, header *record.Header) *Run {
	r := &Run{
		Kind: kind, Header: header, Scenario: s, hub: h, source: source, pace: pace{speed: 1},
		holders: map[mind.ID]*Client{}, subscribers: map[*Client]*subscription{},
	}
	r.context, r.cancel = context.WithCancel(h.context)
	r.packed = sync.OnceValue(func() *Map { return packMap(header.Plan) })
	return r
}

// RunParams names a run.
type RunParams struct {
	Run string `json:"run"`
}

// RunInfo is how a run stands.
type RunInfo struct {
	// Run is its id, and Kind is live or recording.
	Run  string `json:"run"`
	Kind string `json:"kind"`
	// Epoch rises when it is reset.
	Epoch int    `json:"epoch"`
	Name  string `json:"name"`
	// Source is the file or example that it was loaded from.
	Source string `json:"source"`
	Seed   uint64 `json:"seed"`
	// Start is the local time on the map at step 0, as 2027-06-14T07:30:00.
	Start string `json:"start"`
	// Step is how far it has got, in tenths of a second, and Steps how far it can go.
	Step    int32 `json:"step"`
	Steps   int32 `json:"steps"`
	Done    bool  `json:"done"`
	Playing bool  `json:"playing"`
	// Speed is the multiple of real time that was asked for; 0 is as fast as possible.
	Speed float64 `json:"speed"`
	// Recording is its file in the served folder. CatchingUp is set while that of a new branch is behind the run.
	Recording  string  `json:"recording,omitempty"`
	CatchingUp bool    `json:"catching_up,omitempty"`
	Parent     *Parent `json:"parent,omitempty"`
	// Taken names the people whom clients have taken over.
	Taken []string `json:"taken,omitempty"`
	// Error is what stopped it.
	Error string `json:"error,omitempty"`
}

// Parent is what a branch came from.
type Parent struct {
	// Run is its id at the time. It is empty in a branch that was opened from its recording.
	Run       string `json:"run"`
	Recording string `json:"recording"`
	Step      int32  `json:"step"`
}

// Info returns how the run stands.
func (r *Run) Info() RunInfo {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.info()
}

func (r *Run) info() RunInfo {
	info := RunInfo{
		Run: r.ID, Kind: r.Kind, Epoch: r.epoch, Name: r.Header.Name, Source: r.source, Seed: r.Header.Seed,
		Start: r.Header.Start.Format("2006-01-02T15:04:05"), Step: r.step, Steps: r.step, Done: r.done,
		Playing: r.pace.stop != nil, Speed: r.pace.speed, Recording: r.tape.name, CatchingUp: r.tape.behind(), Parent: r.parent, Taken: r.heldBy(nil),
	}
	if r.sim != nil && !r.done {
		info.Steps = internals.Setup(r.Scenario).Steps
	}
	if r.fault != nil {
		info.Error = r.fault.Error()
	}
	return info
}

// heldBy names the people whom a client has taken, or with nil whom any has, in the order of the roster.
func (r *Run) heldBy(c *Client) (names []string) {
	var ids []mind.ID
	for id, holder := range r.holders {
		if c == nil || holder == c {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	for _, id := range ids {
		names = append(names, r.Header.Roster[id].Name)
	}
	return names
}

// Simulation calls look between two steps of a live run. The run waits for it, so it must be quick. It must change nothing.
func (r *Run) Simulation(look func(*picket.Simulation) error) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.sim == nil {
		return record.BadInput("%s is a recording: branch it to get a live run", r.ID)
	}
	return look(r.sim)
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

// infoAfter is the shape of most methods: do something to a run, and say how it then stands.
func infoAfter(c *Client, id string, do func(*Run) error) (RunInfo, error) {
	run, err := c.Hub.Run(id)
	if err == nil {
		err = do(run)
	}
	if err != nil {
		return RunInfo{}, err
	}
	return run.Info(), nil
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
