package link

import (
	"maps"
	"slices"

	"picket"
	"picket/internal/record"
	"picket/mind"
)

// TakeParams names people, such as alpha/3, or units.
type TakeParams struct {
	Run    string       `json:"run"`
	People List[string] `json:"people"`
	// Force takes them from another client, such as the same browser tab before it was reloaded.
	Force bool `json:"force,omitempty"`
}

// ReleaseParams names people or units; by default, all whom this client has taken.
type ReleaseParams struct {
	Run    string   `json:"run"`
	People []string `json:"people,omitempty"`
}

// ActParams holds intents for people whom this client has taken. Each stands until his next.
type ActParams struct {
	Run     string          `json:"run"`
	Intents []picket.Intent `json:"intents,omitempty"`
}

// LockstepParams is ActParams, and how many steps to take afterwards.
type LockstepParams struct {
	ActParams
	// Steps is 1 by default.
	Steps *int32 `json:"steps,omitempty"`
}

// Percepts is what the people whom this client has taken perceive, and nothing else about the run.
type Percepts struct {
	Run      string      `json:"run"`
	Step     int32       `json:"step"`
	Done     bool        `json:"done"`
	Percepts perceptions `json:"percepts"`
}

// perceptions is never nil. A List would be read through again after it was encoded, in every lock step.
type perceptions []picket.Perception

func (perceptions) neverNull() {}

func init() {
	Register("take", "Takes over people until they are released or the connection ends.", func(c *Client, p TakeParams) (Percepts, error) {
		return perceptsAfter(c, p.Run, func(r *Run) error { return r.change(func() error { return r.take(c, p.People, p.Force) }) })
	})
	Register("release", "Gives people back to their own minds.", func(c *Client, p ReleaseParams) (RunInfo, error) {
		return infoAfter(c, p.Run, func(r *Run) error { return r.change(func() error { return r.release(c, p.People) }) })
	})
	Register("act", "Sends intents and returns percepts, without touching the run's clock.", func(c *Client, p ActParams) (Percepts, error) {
		return perceptsAfter(c, p.Run, func(r *Run) error { return r.act(c, p.Intents) })
	})
	Register("lockstep", "Sends intents, pauses and advances the run, and returns percepts.", func(c *Client, p LockstepParams) (Percepts, error) {
		return perceptsAfter(c, p.Run, func(r *Run) error {
			if err := r.act(c, p.Intents); err != nil {
				return err
			}
			return r.advanceBy(c.Context, p.Steps)
		})
	})
}

func perceptsAfter(c *Client, id string, do func(*Run) error) (Percepts, error) {
	run, err := c.Hub.Run(id)
	if err == nil {
		err = do(run)
	}
	if err != nil {
		return Percepts{}, err
	}
	run.mu.Lock()
	defer run.mu.Unlock()
	return run.percepts(c), nil
}

// percepts copies what the next step would reuse, since they are sent while the run goes on.
func (r *Run) percepts(c *Client) Percepts {
	all := Percepts{Run: r.ID, Step: r.step, Done: r.done, Percepts: perceptions{}}
	if held := r.heldBy(c); held != nil {
		all.Percepts = append(all.Percepts, r.sim.Percepts(held...)...)
	}
	for i := range all.Percepts {
		p := &all.Percepts[i].Percept
		p.Seen, p.Sounds, p.Heard, p.Ways = slices.Clone(p.Seen), slices.Clone(p.Sounds), slices.Clone(p.Heard), slices.Clone(p.Ways)
		if p.Body != nil {
			p.Body = new(*p.Body)
		}
	}
	return all
}

// named returns the people whom names stand for. Another client must hold none of them, unless that is allowed.
func (r *Run) named(c *Client, others bool, names ...string) ([]mind.ID, error) {
	ids, err := r.sim.People(names...)
	for _, id := range ids {
		if holder := r.holders[id]; holder != nil && holder != c && holder.Context.Err() == nil && !others {
			return nil, record.BadInput("%s has been taken by another client", r.Header.Roster[id].Name)
		}
	}
	return ids, err
}

func (r *Run) take(c *Client, names []string, force bool) error {
	if len(names) == 0 {
		return refuse(InvalidParams, "name the people or units to take")
	}
	ids, err := r.named(c, force, names...)
	if err == nil {
		err = r.give(picket.Command{Take: names})
	}
	if err != nil {
		return err
	}
	for _, id := range ids {
		r.holders[id] = c
	}
	return nil
}

func (r *Run) release(c *Client, names []string) error {
	if len(names) == 0 {
		names = r.heldBy(c)
	}
	ids, err := r.named(c, false, names...)
	if err != nil || len(ids) == 0 {
		return err
	}
	for _, id := range ids {
		delete(r.holders, id)
	}
	if r.done || r.fault != nil {
		return nil
	}
	return r.give(picket.Command{Release: names})
}

func (r *Run) act(c *Client, intents []picket.Intent) error {
	return r.change(func() error {
		if len(intents) == 0 || r.done {
			return nil
		}
		for i := range intents {
			if _, err := r.named(c, false, intents[i].Who); err != nil {
				return err
			}
		}
		return r.give(picket.Command{Intents: intents})
	})
}

// forget gives the people of a client who has gone back to their own minds.
func (r *Run) forget(c *Client) {
	_ = r.change(func() error { return r.release(c, nil) }) // a run that cannot change has nobody to give back
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.subscribers, c)
}

// inherit takes on the clients of the run that this one has replaced.
func (r *Run) inherit(old *Run) error {
	old.mu.Lock()
	defer old.mu.Unlock()
	return r.change(func() error {
		r.pace.speed = old.pace.speed
		maps.Copy(r.subscribers, old.subscribers)
		// In the roster's order, so that the recorded commands do not depend on a map's.
		for _, id := range slices.Sorted(maps.Keys(old.holders)) {
			if c := old.holders[id]; c.Context.Err() == nil {
				if err := r.take(c, []string{r.Header.Roster[id].Name}, false); err != nil {
					return err
				}
			}
		}
		return nil
	})
}
