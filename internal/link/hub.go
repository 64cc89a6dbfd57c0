package link

import (
	"context"
	"crypto/subtle"
	"errors"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"
)

// Options are the choices for a Hub.
type Options struct {
	// Token, unless empty, must be given by every client.
	Token string
	// Gateway, unless nil, is opened on a live run when it begins to play, and closed when another does.
	Gateway OpenGateway
}

// Hub holds the runs of one server.
type Hub struct {
	Folder *Folder

	options Options
	context context.Context
	stop    context.CancelFunc
	clients atomic.Int32
	lastMap atomic.Pointer[builtMap]
	desk    desk
	// linking is held while the gateway moves to a run.
	linking sync.Mutex
	// closing counts the runs that have left the list and are still finishing their recordings.
	closing sync.WaitGroup
	// These are the limits of the same names, which tests shorten.
	patience, idleBeforeClosing time.Duration

	mu   sync.Mutex
	runs []*Run
	made int
	// start is the run that the command line named.
	start string
}

// NewHub returns a hub with no runs. Close it.
func NewHub(folder *Folder, options Options) *Hub {
	h := &Hub{Folder: folder, options: options, patience: patience, idleBeforeClosing: idleBeforeClosing}
	h.context, h.stop = context.WithCancel(context.Background())
	return h
}

// Close ends every connection, and finishes every recording.
func (h *Hub) Close() (err error) {
	h.stop()
	for _, run := range h.Runs() {
		err = errors.Join(err, h.CloseRun(run))
	}
	h.closing.Wait()
	return err
}

// Guarded reports whether there is a token.
func (h *Hub) Guarded() bool { return h.options.Token != "" }

// Admits reports whether a client who gives this token may use the hub.
func (h *Hub) Admits(token string) bool {
	return !h.Guarded() || subtle.ConstantTimeCompare([]byte(token), []byte(h.options.Token)) == 1
}

// Runs returns those that are open, oldest first.
func (h *Hub) Runs() []*Run {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.runs)
}

// Run returns the live run or recording with an id.
func (h *Hub) Run(id string) (*Run, error) {
	if id == "" {
		return nil, refuse(InvalidParams, "params must name a run")
	}
	for _, run := range h.Runs() {
		if run.ID == id {
			run.touch()
			return run, nil
		}
	}
	return nil, refuse(NoSuchRun, "there is no run %.60q; list gives those that are open", id)
}

// StartWith makes a run the one that a browser opens first.
func (h *Hub) StartWith(run *Run) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.start = run.ID
}

// idlest returns the run to close if another is to be opened, which is nil while there is room.
func (h *Hub) idlest() (oldest *Run, err error) {
	runs := h.Runs()
	if len(runs) < MaxRuns {
		return nil, nil
	}
	before := time.Now().Add(-h.idleBeforeClosing).UnixNano()
	for _, run := range runs {
		if used := run.used.Load(); used < before && run.idle() {
			oldest, before = run, used
		}
	}
	if oldest == nil {
		return nil, errTooManyRuns
	}
	return oldest, nil
}

var errTooManyRuns = refuse(OverLimit, "%d runs are in use, which is the limit: close one", MaxRuns)

// add gives a new run an id, or else closes it. An idle run makes room for it if need be.
func (h *Hub) add(run *Run) error {
	idle, err := h.idlest()
	if idle != nil {
		err = h.CloseRun(idle)
	}
	if err == nil {
		err = run.locked(func() error { return h.enter(run, nil) })
	}
	if err != nil {
		return errors.Join(err, run.close())
	}
	return nil
}

// replace gives a new run the id and the clients of another, which it closes.
func (h *Hub) replace(old, run *Run) error {
	entered := false
	// Nobody who finds the new run can use it before it has the old one's clients.
	err := run.locked(func() error {
		if err := h.enter(run, old); err != nil {
			return err
		}
		entered = true
		return old.locked(func() error { return run.inherit(old) })
	})
	if !entered {
		return errors.Join(err, run.close())
	}
	defer h.closing.Done()
	return errors.Join(err, old.close())
}

// enter lists a run, whose lock the caller holds, in the place of another unless that is nil.
func (h *Hub) enter(run, replaced *Run) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	run.touch()
	switch i := slices.Index(h.runs, replaced); {
	case h.context.Err() != nil, i < 0 && replaced != nil:
		return errClosed
	case i >= 0:
		run.ID, run.epoch, h.runs[i] = replaced.ID, replaced.epoch+1, run
		h.closing.Add(1)
	case len(h.runs) >= MaxRuns:
		return errTooManyRuns
	default:
		h.made++
		run.ID, h.runs = "r"+strconv.Itoa(h.made), append(h.runs, run)
	}
	return nil
}

// CloseRun finishes a run's recording and forgets the run.
func (h *Hub) CloseRun(run *Run) error {
	h.mu.Lock()
	if i := slices.Index(h.runs, run); i >= 0 {
		h.runs = slices.Delete(h.runs, i, i+1)
		h.closing.Add(1)
		defer h.closing.Done()
	}
	h.mu.Unlock()
	return run.close()
}
