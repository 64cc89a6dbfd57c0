package link

import (
	"context"
	"crypto/subtle"
	"errors"
	"path/filepath"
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

	mu   sync.Mutex
	runs []*Run
	made int
	// start is the run that the command line named.
	start string
}

// NewHub returns a hub with no runs. Close it.
func NewHub(folder *Folder, options Options) *Hub {
	h := &Hub{Folder: folder, options: options}
	h.context, h.stop = context.WithCancel(context.Background())
	return h
}

// Close ends every connection, and finishes every recording.
func (h *Hub) Close() (err error) {
	h.stop()
	for _, run := range h.Runs() {
		err = errors.Join(err, h.CloseRun(run))
	}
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
			run.used.Store(time.Now().UnixNano())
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

// makeRoom closes the idle run that was used longest ago, if there are too many. Its recording stays.
func (h *Hub) makeRoom() error {
	runs := h.Runs()
	if len(runs) < MaxRuns {
		return nil
	}
	var oldest *Run
	before := time.Now().Add(-idleBeforeClosing).UnixNano()
	for _, run := range runs {
		if info, used := run.Info(), run.used.Load(); used < before && !info.Playing && len(info.Taken) == 0 {
			oldest, before = run, used
		}
	}
	if oldest == nil {
		return tooManyRuns()
	}
	return h.CloseRun(oldest)
}

func tooManyRuns() error {
	return refuse(OverLimit, "%d runs are in use, which is the limit: close one", MaxRuns)
}

// add gives a run an id, or that of the one that it replaces, which it closes.
func (h *Hub) add(run, replaced *Run) (err error) {
	h.mu.Lock()
	switch i := slices.Index(h.runs, replaced); {
	case h.context.Err() != nil:
		err = errClosed
	case i >= 0:
		run.ID, run.epoch, h.runs[i] = replaced.ID, replaced.epoch+1, run
	case len(h.runs) >= MaxRuns:
		err = tooManyRuns()
	default:
		h.made++
		run.ID, h.runs = "r"+strconv.Itoa(h.made), append(h.runs, run)
	}
	run.used.Store(time.Now().UnixNano())
	h.mu.Unlock()
	if err != nil {
		return errors.Join(err, run.close())
	}
	if replaced != nil {
		return replaced.close()
	}
	return nil
}

// CloseRun finishes a run's recording and forgets the run.
func (h *Hub) CloseRun(run *Run) error {
	h.mu.Lock()
	h.runs = slices.DeleteFunc(h.runs, func(r *Run) bool { return r == run })
	h.mu.Unlock()
	return run.close()
}

// HelloParams may be empty unless the server has a token and the connection is by TCP.
type HelloParams struct {
	Token string `json:"token,omitempty"`
}

// Hello describes the server and the connection.
type Hello struct {
	// Version is the API's.
	Version string `json:"version"`
	// Folder is the last part of the served folder's path.
	Folder string `json:"folder"`
	// Start is the run that the command line named, if it is still open.
	Start string `json:"start,omitempty"`
	// Dropped counts the notifications that this client was too slow for, and Refused its messages that came too fast.
	Dropped int64 `json:"dropped"`
	Refused int64 `json:"refused"`
}

func init() {
	Register("hello", "Gives the token, if one is needed, and returns the API's version.", func(c *Client, p HelloParams) (Hello, error) {
		h := c.Hub
		if !c.admitted.Load() && !h.Admits(p.Token) {
			return Hello{}, refuse(Unauthorised, "that is not this server's token")
		}
		c.admitted.Store(true)
		hello := Hello{Version: Version, Folder: filepath.Base(h.Folder.Root), Dropped: c.dropped.Load(), Refused: c.refused.Load()}
		h.mu.Lock()
		defer h.mu.Unlock()
		if slices.ContainsFunc(h.runs, func(r *Run) bool { return r.ID == h.start }) {
			hello.Start = h.start
		}
		return hello, nil
	})
}
