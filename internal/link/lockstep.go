package link

import (
	"cmp"
	"maps"
	"math"
	"time"
)

// LockstepParams is ActParams, and how many steps to take afterwards.
type LockstepParams struct {
	ActParams
	// Steps is 1 by default. With 0 the client only joins those for whom each lock step waits.
	Steps *int32 `json:"steps,omitempty"`
	// Patience is how many seconds a step waits for another client before it goes on without him. The default is 5.
	Patience *float64 `json:"patience,omitempty"`
}

// barrier makes a lock step wait for every client who holds people and has called lockstep.
type barrier struct {
	// allowed is the step to which each of them has let the run go.
	allowed map[*Client]int32
	// stirred is closed when the run has advanced or one of them has left. It is nil while nobody waits.
	stirred chan None
}

func (b *barrier) stir() {
	if b.stirred != nil {
		close(b.stirred)
		b.stirred = nil
	}
}

// wait returns nil if all of them allow the step after this one, and otherwise what to wait for.
func (b *barrier) wait(step int32) <-chan None {
	for _, allowed := range b.allowed {
		if allowed <= step {
			if b.stirred == nil {
				b.stirred = make(chan None)
			}
			return b.stirred
		}
	}
	return nil
}

func (r *Run) holds(c *Client) bool {
	for _, holder := range r.holders {
		if holder == c {
			return true
		}
	}
	return false
}

// dismissIdle stops the waiting for clients who no longer hold anyone.
func (r *Run) dismissIdle() {
	maps.DeleteFunc(r.barrier.allowed, func(c *Client, _ int32) bool { return !r.holds(c) })
	r.barrier.stir()
}

// dismissLate stops the waiting for those who hold up a step, if the run is still before it.
func (r *Run) dismissLate(step int32) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.step == step {
		maps.DeleteFunc(r.barrier.allowed, func(_ *Client, allowed int32) bool { return allowed <= step })
		r.barrier.stir()
	}
}

func init() {
	Register("lockstep", "Sends intents, advances the run once every client in lock step has, and returns percepts.", func(c *Client, p LockstepParams) (Percepts, error) {
		return perceptsAfter(c, p.Run, func(r *Run) error { return r.lockstep(c, &p) })
	})
}

func (r *Run) lockstep(c *Client, p *LockstepParams) error {
	steps, err := stepsAsked(p.Steps)
	if err != nil {
		return err
	}
	seconds := *cmp.Or(p.Patience, new(lockstepPatience.Seconds()))
	if seconds < 0 || seconds > longestLockstepPatience.Seconds() {
		return refuse(InvalidParams, "patience must be from 0 to %g seconds", longestLockstepPatience.Seconds())
	}
	var until int32
	err = r.change(func() error {
		if r.sim.Ceded() {
			return errCeded
		}
		if err := r.act(c, p.Intents); err != nil {
			return err
		}
		r.pause()
		if until = r.step + min(steps, math.MaxInt32-r.step); r.holds(c) {
			r.barrier.allowed[c] = until
		}
		return nil
	})
	if err != nil {
		return err
	}
	return r.advanceTogether(c, until, time.Duration(seconds*float64(time.Second)))
}

// advanceTogether returns when the run has reached a step. Whichever client is the last to allow a step takes it.
func (r *Run) advanceTogether(c *Client, until int32, patience time.Duration) error {
	var giveUp <-chan time.Time
	for waitedAt := int32(-1); c.Context.Err() == nil; {
		var step int32
		var others <-chan None
		ended, err := r.advance(func() bool {
			if step = r.step; step < until {
				others = r.barrier.wait(step)
			}
			return step < until && others == nil
		})
		switch {
		case ended || step >= until || others == nil && step+1 == until:
			return err
		case others == nil:
			continue
		case step != waitedAt:
			waitedAt, giveUp = step, time.After(patience)
		}
		select {
		case <-others:
		case <-r.context.Done():
		case <-c.Context.Done():
		case <-giveUp:
			r.dismissLate(step)
			waitedAt = -1
		}
	}
	return nil
}
