package link

import (
	"context"
	"encoding/json"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

// wire carries whole messages. An *Error from read is the peer's last answer.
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
	// Values is for methods that keep something for as long as the connection lasts. Use a key of your own type.
	Values sync.Map

	wire     wire
	hangUp   context.CancelFunc
	writing  sync.Mutex
	admitted atomic.Bool
	notices  chan any
	// dropped counts the notifications for which his queue had no room, and refused his own messages for which ours had none.
	dropped, refused atomic.Int64
	waitingBytes     atomic.Int64
	viewBytes        *rate.Limiter
}

// serve answers a connection until it ends.
func (h *Hub) serve(w wire, admitted bool) {
	c := &Client{Hub: h, wire: w, notices: make(chan any, maxNotices), viewBytes: rate.NewLimiter(viewBytesPerSecond, viewBytesPerSecond/5)}
	c.Context, c.hangUp = context.WithCancel(h.context)
	defer c.hangUp()
	context.AfterFunc(c.Context, w.close)
	defer h.clients.Add(-1)
	if h.clients.Add(1) > MaxClients {
		c.send(failure(nil, refuse(OverLimit, "this server already has its limit of %d connections", MaxClients)))
		return
	}
	c.admitted.Store(admitted)
	defer time.AfterFunc(writePatience, func() {
		if !c.admitted.Load() {
			c.hangUp()
		}
	}).Stop()

	waiting := make(chan message, maxWaiting)
	go c.listen(waiting)
	go c.deliverNotices()
	c.work(waiting)
	c.hangUp()
	for _, run := range h.Runs() {
		run.forget(c)
	}
}

// listen never waits for the work, so that it notices a flood, or the end of the connection, during a long request.
func (c *Client) listen(waiting chan<- message) {
	defer close(waiting)
	for {
		text, err := c.wire.read()
		if last, ok := errors.AsType[*Error](err); ok {
			c.send(failure(nil, last))
		}
		if err != nil {
			// Someone who has only closed his own half, as a shell pipe does, still gets the answers that are ready in time.
			time.AfterFunc(writePatience, c.hangUp)
			return
		}
		m := parseMessage(text)
		if len(waiting) < cap(waiting) && c.waitingBytes.Load()+int64(m.size) <= maxWaitingBytes {
			c.waitingBytes.Add(int64(m.size))
			waiting <- m
			continue
		}
		c.refused.Add(1)
		c.send(m.answer(func(request) (any, error) {
			return nil, refuse(OverLimit, "too many requests are waiting: the limit is %d, or %d MiB", maxWaiting, maxWaitingBytes>>20)
		}))
	}
}

func (c *Client) work(waiting <-chan message) {
	var queries sync.WaitGroup
	defer queries.Wait()
	room := make(chan None, maxQueries)
	for m := range waiting {
		c.waitingBytes.Add(-int64(m.size))
		switch {
		case c.Context.Err() != nil:
		case m.alongside():
			room <- None{}
			queries.Go(func() {
				if sent := c.send(m.answer(c.call)); m.requests[0].name == "view" {
					c.viewBytes.ReserveN(time.Now(), min(sent, c.viewBytes.Burst()))
				}
				<-room
			})
		default:
			c.send(m.answer(c.call))
		}
	}
}

func (c *Client) send(value any) (size int) {
	if value == nil {
		return 0
	}
	text, err := json.Marshal(value)
	if err != nil {
		var id json.RawMessage
		if single, ok := value.(*response); ok {
			id = single.ID
		}
		text, _ = json.Marshal(failure(id, asError(err))) // plain data
	}
	c.writing.Lock()
	defer c.writing.Unlock()
	if c.wire.write(text) != nil {
		c.hangUp()
	}
	return len(text)
}

// notify never waits: it counts a drop instead. params must not change afterwards.
func (c *Client) notify(name string, params any) {
	select {
	case c.notices <- map[string]any{"jsonrpc": "2.0", "method": name, "params": params}:
	default:
		c.dropped.Add(1)
	}
}

func (c *Client) deliverNotices() {
	for {
		select {
		case notice := <-c.notices:
			c.send(notice)
		case <-c.Context.Done():
			return
		}
	}
}
