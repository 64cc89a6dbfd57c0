package link

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

// wire carries whole messages. What read returns lasts until the next read, and an *Error from it is the peer's last answer.
// close ends a read or a write that is in progress.
type wire interface {
	read() ([]byte, error)
	write([]byte) error
	close()
}

// Client is one connection.
type Client struct {
	Hub *Hub
	// Context ends when the connection does.
	Context context.Context

	wire     wire
	hangUp   context.CancelFunc
	admitted atomic.Bool
	inbox    inbox
	notices  chan *Update
	// dropped counts the notifications for which his queue had no room, and refused his own messages for which ours had none.
	dropped, refused atomic.Int64
	viewBytes        *rate.Limiter

	writing sync.Mutex
	// stalled fires when a write has had its time. Stopping it after each would wake another thread at the next, so it looks at sending.
	stalled *time.Timer
	sending atomic.Bool
}

// serve answers a connection until it ends.
func (h *Hub) serve(w wire, admitted bool) {
	c := &Client{Hub: h, wire: w, notices: make(chan *Update, maxNotices+MaxRuns), viewBytes: rate.NewLimiter(viewBytesPerSecond, viewBytesPerSecond/5)}
	c.Context, c.hangUp = context.WithCancel(h.context)
	defer c.hangUp()
	context.AfterFunc(c.Context, w.close)
	c.admitted.Store(admitted)
	c.stalled = time.AfterFunc(h.patience, func() {
		if c.sending.Load() {
			c.hangUp()
		}
	})
	defer c.stalled.Stop()
	defer h.clients.Add(-1)
	if h.clients.Add(1) > MaxClients {
		c.send(failure(nil, refuse(OverLimit, "this server already has its limit of %d connections", MaxClients)))
		return
	}
	defer time.AfterFunc(h.patience, func() {
		if !c.admitted.Load() {
			c.hangUp()
		}
	}).Stop()

	c.startListening()
	c.deliverNotices()
	for _, run := range h.Runs() {
		run.forget(c)
	}
	// He keeps his place until his work has ended, or connecting again and again would pile it up.
	<-c.inbox.finished
}

func (c *Client) send(text []byte) {
	if text == nil {
		return
	}
	c.writing.Lock()
	defer c.writing.Unlock()
	c.stalled.Reset(c.Hub.patience + time.Duration(len(text))*c.Hub.patience/bytesPerPatience)
	c.sending.Store(true)
	defer c.sending.Store(false)
	if c.wire.write(text) != nil {
		c.hangUp()
	}
}

// deliverNotices returns when the connection has ended.
func (c *Client) deliverNotices() {
	for {
		select {
		case update := <-c.notices:
			if text, err := encode(`{"jsonrpc":"2.0","method":"update","params":`, update); err == nil {
				c.send(text)
			} else {
				c.dropped.Add(1)
			}
		case <-c.Context.Done():
			return
		}
	}
}
