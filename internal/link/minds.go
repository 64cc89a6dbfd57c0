package link

import (
	"picket"
	"picket/engine"
	"picket/geo"
)

var errCeded = refuse(BadInput, "this run supplies minds only, so only minds.think moves its clock")

// MindsStartParams names a live run that has not begun.
type MindsStartParams struct {
	Run string `json:"run"`
	// Duties are what the engine does itself, beyond moving bodies, seeing and wounding.
	Duties engine.Duties `json:"duties,omitzero"`
}

// MindsStarted is what an engine needs to place its bodies.
type MindsStarted struct {
	// People are in the order of their ids.
	People List[engine.Person] `json:"people"`
	// Min and Max are the corners of the map, in metres east and north of its centre.
	Min geo.Vec `json:"min"`
	Max geo.Vec `json:"max"`
}

// MindsThinkParams is a batch for a run that supplies minds only.
type MindsThinkParams struct {
	Run string `json:"run"`
	engine.Batch
}

func init() {
	Register("minds.start", "Makes a live run that has not begun supply minds only, to an engine that owns the bodies.", startMinds)
	Register("minds.think", "Sends a batch of percepts, advances the minds to its time, and returns their intents.", thinkMinds)
}

func startMinds(c *Client, p MindsStartParams) (started MindsStarted, err error) {
	run, err := c.Hub.Run(p.Run)
	if err != nil {
		return started, err
	}
	err = run.change(func() error {
		if err := run.give(picket.Command{Cede: &p.Duties}); err != nil {
			return err
		}
		run.pause()
		started = MindsStarted{internals.World(run.sim).Cast(), run.Header.Plan.Bounds.Min, run.Header.Plan.Bounds.Max}
		return nil
	})
	return started, err
}

func thinkMinds(c *Client, p MindsThinkParams) (reply *engine.Reply, err error) {
	run, err := c.Hub.Run(p.Run)
	if err != nil {
		return nil, err
	}
	err = run.stepping(func() (err error) {
		reply, err = internals.Think(run.sim, &p.Batch, run.give, run.takeStep)
		return err
	})
	return reply, err
}
