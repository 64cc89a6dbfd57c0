package link

import (
	"context"
	"sync"
	"time"
)

const (
	// After a view of a run that has no time to spare, the next waits restAfterView times as long as that one took.
	restAfterView = 30
	longestRest   = time.Second
)

// rest keeps the views of all clients together from slowing a run.
type rest struct {
	mu    sync.Mutex
	until time.Time
}

func (r *rest) wait(ctx context.Context) {
	r.mu.Lock()
	until := r.until
	r.mu.Unlock()
	sleep(ctx, until)
}

// charge adds to what is still owed, since viewers who waited together are drawn together.
func (r *rest) charge(took time.Duration) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.until = time.Now().Add(min(max(time.Until(r.until), 0)+restAfterView*took, longestRest))
}

// chargeForView makes this client's next view wait until the bytes of the last are paid for.
func (c *Client) chargeForView(bytes int) {
	for most := c.viewBytes.Burst(); bytes > 0; bytes -= most {
		c.viewBytes.ReserveN(time.Now(), min(bytes, most))
	}
}
