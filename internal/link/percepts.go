package link

import (
	"slices"

	"picket"
)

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
