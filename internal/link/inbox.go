package link

import (
	"errors"
	"sync"
	"time"
)

// relieveAfter is how long a connection goes unread while one of its commands is carried out.
const relieveAfter = 10 * time.Millisecond

// inbox holds the messages that a client has sent and that have not been begun.
//
// The goroutine that reads a message carries it out, since waking another would cost more than a lock step does. If that takes
// long, a second takes over the reading, so that a flood or the end of the connection is noticed. There are never more than two.
type inbox struct {
	relief  *time.Timer
	queries sync.WaitGroup
	// room holds one item for each query in progress.
	room chan None
	// finished is closed when nothing more will be read, and all that was read has been answered.
	finished chan None

	mu      sync.Mutex
	waiting []message
	bytes   int
	// reading and working say which duties some goroutine has. ended is set once reading has failed.
	reading, working, ended bool
}

func (c *Client) startListening() {
	in := &c.inbox
	in.room, in.finished = make(chan None, maxQueries), make(chan None)
	in.mu.Lock()
	defer in.mu.Unlock()
	in.relief = time.AfterFunc(0, c.listen)
}

// listen reads for as long as nobody else does, and works for as long as nobody else does.
func (c *Client) listen() {
	in := &c.inbox
	in.mu.Lock()
	defer in.mu.Unlock()
	for !in.reading && !in.ended {
		if c.receive(); in.working {
			continue
		}
		if c.work(); in.ended {
			go c.finish()
		}
	}
}

// unlocked calls do without the lock, which the caller holds, and with a duty taken.
func (in *inbox) unlocked(duty *bool, do func()) {
	*duty = true
	in.mu.Unlock()
	do()
	in.mu.Lock()
	*duty = false
}

// receive adds one message to those that wait, or refuses it.
func (c *Client) receive() {
	in := &c.inbox
	var m message
	var err error
	in.unlocked(&in.reading, func() {
		var text []byte
		if text, err = c.wire.read(); err == nil {
			m = parseMessage(text)
		} else if last, ok := errors.AsType[*Error](err); ok {
			c.send(failure(nil, last))
		}
	})
	switch {
	case err != nil:
		// Someone who has only closed his own half, as a shell pipe does, still gets the answers that are ready in time.
		in.ended = true
		time.AfterFunc(c.Hub.patience, c.hangUp)
	case len(in.waiting) < maxWaiting && in.bytes+m.size <= maxWaitingBytes:
		in.waiting, in.bytes = append(in.waiting, m), in.bytes+m.size
	default:
		c.refused.Add(1)
		in.unlocked(&in.reading, func() {
			c.send(m.answer(func(request) ([]byte, error) {
				return nil, refuse(OverLimit, "too many requests are waiting: the limit is %d, or %d MiB", maxWaiting, maxWaitingBytes>>20)
			}))
		})
	}
}

// work carries out messages until none waits.
func (c *Client) work() {
	in := &c.inbox
	for len(in.waiting) > 0 {
		m := in.waiting[0]
		in.waiting[0] = message{}
		in.waiting, in.bytes = in.waiting[1:], in.bytes-m.size
		in.relief.Reset(relieveAfter)
		in.unlocked(&in.working, func() { c.begin(m) })
	}
}

func (c *Client) begin(m message) {
	in := &c.inbox
	if !m.alongside() {
		c.send(m.answer(c.call))
		return
	}
	in.room <- None{}
	in.queries.Go(func() {
		c.send(m.answer(c.call))
		<-in.room
	})
}

func (c *Client) finish() {
	c.inbox.queries.Wait()
	c.hangUp()
	close(c.inbox.finished)
}
