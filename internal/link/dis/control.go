package dis

import (
	"time"

	"picket/internal/link/dis/pdu"
)

// order is a Start or a Stop, to take effect at a time.
type order struct {
	at               time.Time
	start, terminate bool
}

// control is where the exercise's Start and Stop have left the run.
type control struct {
	frozen, terminated bool
	// pending is the latest order, until its time comes.
	pending *order
	// told is set while the exercise believes that the run is going, and begun once it ever has.
	told, begun bool
	requests    uint32
}

// Frozen reports whether another simulator has stopped the run, or has yet to start it.
func (g *Gateway) Frozen() bool { return g.control.frozen }

// Terminated reports whether it was stopped for good.
func (g *Gateway) Terminated() bool { return g.control.terminated }

// Thaw lets the run's own user go on after another simulator has stopped it.
func (g *Gateway) Thaw() { g.control.frozen, g.control.terminated = false, false }

// obey accepts an order that is for us or for all. Senders that leave the address at 0 mean all.
func (g *Gateway) obey(now time.Time, parties pdu.Parties, request uint32, o order) {
	means := func(number, ours uint16) bool { return number == ours || number == pdu.All || number == 0 }
	if to := parties.To; !means(to.Site, g.own.site) || !means(to.Application, g.own.application) || !means(to.Number, 0) {
		return
	}
	// Any time further off comes from a clock that is not ours, or from a field that was never filled in.
	if o.at.Sub(now) > time.Hour {
		o.at = now
	}
	g.control.pending = &o
	g.control.advance(now)
	answer := &pdu.Acknowledge{Parties: pdu.Parties{From: g.self(), To: parties.From}, Of: pdu.OfStop, Response: pdu.Able, Request: request}
	if o.start {
		answer.Of = pdu.OfStart
	}
	g.out.put(answer)
	g.out.flush()
}

// advance carries out an order whose time has come. The exercise knows of it, so it is not announced again.
func (c *control) advance(now time.Time) {
	if o := c.pending; o != nil && !o.at.After(now) {
		c.frozen, c.terminated, c.told, c.begun, c.pending = !o.start, o.terminate, o.start, !o.terminate && (c.begun || o.start), nil
	}
}

func (g *Gateway) self() pdu.ID { return pdu.ID{Site: g.own.site, Application: g.own.application} }

// announce tells all that the run has started, or has stopped for a reason, unless they know.
func (g *Gateway) announce(now time.Time, going bool, reason uint8) {
	c := &g.control
	if g.options.Control != Lead || going == c.told && (reason != pdu.Termination || !c.begun) {
		return
	}
	c.told, c.begun, c.requests = going, true, c.requests+1
	parties := pdu.Parties{From: g.self(), To: pdu.ID{Site: pdu.All, Application: pdu.All, Number: pdu.All}}
	if going {
		simulated := g.stage.Start.Add(time.Duration(g.run.Seconds() * float64(time.Second)))
		g.out.put(&pdu.Start{Parties: parties, When: pdu.ClockAt(now), Simulated: pdu.ClockAt(simulated), Request: c.requests})
	} else {
		g.out.put(&pdu.Stop{Parties: parties, When: pdu.ClockAt(now), Reason: reason, Behavior: pdu.KeepTalking, Request: c.requests})
	}
}
