package remote

import (
	"picket"
	"picket/engine"
	"picket/internal/link"
	"picket/internal/sim"
)

// Engine loads a scenario in the server as minds only, and returns the built-in world, in this process, as their engine.
// whole is as in sim.AsEngine. load must have a Text and a Seed.
func (c *Conn) Engine(load link.LoadParams, whole bool) (world *sim.AsEngine, run string, err error) {
	s, err := picket.Parse("scenario.yaml", []byte(load.Text), load.Sets...)
	if err != nil {
		return nil, "", err
	}
	own, err := sim.New(picket.Internals{}.Setup(s), sim.Options{Seed: *load.Seed, Workers: 1})
	if err != nil {
		return nil, "", err
	}
	var loaded link.RunParams
	if err := c.Call("load", load, &loaded); err != nil {
		return nil, "", err
	}
	world = &sim.AsEngine{World: own, Whole: whole, Think: func(batch *engine.Batch) (reply *engine.Reply, err error) {
		err = c.Call("minds.think", link.MindsThinkParams{Run: loaded.Run, Batch: *batch}, &reply)
		return reply, err
	}}
	return world, loaded.Run, c.Call("minds.start", link.MindsStartParams{Run: loaded.Run, Duties: world.Duties()}, nil)
}
