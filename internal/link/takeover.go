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

func init() {
	Register("take", "Takes over people until they are released or the connection ends.", func(c *Client, p TakeParams) (Percepts, error) {
		return perceptsAfter(c, p.Run, func(r *Run) error { return r.change(func() error { return r.take(c, p.People, p.Force) }) })
	})
	Register("release", "Gives people back to their own minds.", func(c *Client, p ReleaseParams) (RunInfo, error) {
		return infoAfter(c, p.Run, func(r *Run) error { return r.change(func() error { return r.release(c, p.People) }) })
	})
	Register("act", "Sends intents and returns percepts, without touching the run's clock.", func(c *Client, p ActParams) (Percepts, error) {
		return perceptsAfter(c, p.Run, func(r *Run) error { return r.change(func() error { return r.act(c, p.Intents) }) })
	})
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

// named returns the people whom names stand for. Another client must hold none of them, unless that is allowed.
func (r *Run) named(c *Client, others bool, names ...string) ([]mind.ID, error) {
	var ids []mind.ID
	for _, name := range names {
		more, err := r.sim.People(name)
		if err != nil {
			return nil, err
		}
		if ids = append(ids, more...); len(ids) > maxDirected {
			return nil, refuse(OverLimit, "one request may name %d people", maxDirected)
		}
	}
	for _, id := range ids {
		if holder := r.holders[id]; holder != nil && holder != c && holder.Context.Err() == nil && !others {
			return nil, record.BadInput("%s has been taken by another client", r.Header.Roster[id].Name)
		}
	}
	return ids, nil
}

func (r *Run) take(c *Client, names []string, force bool) error {
	if len(names) == 0 {
		return refuse(InvalidParams, "name the people or units to take")
	}
	// He may have been forgotten already, and then nobody would give them back.
	if c.Context.Err() != nil {
		return nil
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
	r.dismissIdle()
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
	if r.dismissIdle(); r.done || r.fault != nil || r.context.Err() != nil {
		return nil
	}
	return r.give(picket.Command{Release: names})
}

func (r *Run) act(c *Client, intents []picket.Intent) error {
	if len(intents) == 0 || r.done {
		return nil
	}
	names := make([]string, len(intents))
	for i := range intents {
		names[i] = intents[i].Who
	}
	ids, err := r.named(c, false, names...)
	if err == nil && r.directed+len(ids) > maxDirected {
		err = refuse(OverLimit, "%d intents may wait for one step: let the run advance", maxDirected)
	}
	if err == nil {
		err = r.give(picket.Command{Intents: intents})
	}
	if err == nil {
		r.directed += len(ids)
	}
	return err
}

// forget gives the people of a client who has gone back to their own minds.
func (r *Run) forget(c *Client) {
	_ = r.Simulation(func(*picket.Simulation) (err error) { // there is nobody left to tell
		defer survive(&err)
		delete(r.subscribers, c)
		return r.release(c, nil)
	})
}

// inherit takes on the clients of the run that this one replaces. The caller holds the locks of both.
func (r *Run) inherit(old *Run) error {
	r.pace.speed = old.pace.speed
	for c, wants := range old.subscribers {
		r.subscribe(c, wants)
	}
	// In the roster's order, so that the recorded commands do not depend on a map's.
	for _, id := range slices.Sorted(maps.Keys(old.holders)) {
		if err := r.take(old.holders[id], []string{r.Header.Roster[id].Name}, false); err != nil {
			return err
		}
	}
	for c := range old.barrier.allowed {
		r.barrier.allowed[c] = 0
	}
	r.dismissIdle()
	return nil
}
