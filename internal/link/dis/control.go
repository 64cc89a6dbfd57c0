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
	// pending is the latest order, until its time comes. That sets carriedOut.
	pending    *order
	carriedOut bool
	// going is set while the exercise believes that the run is, and begun from its first Start until its end.
	going, begun bool
	requests     uint32
}

// Terminated reports whether another simulator has stopped the run for good.
func (g *Gateway) Terminated() bool { return g.control.terminated }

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
		c.frozen, c.terminated, c.carriedOut, c.pending = !o.start, o.terminate, true, nil
		c.going, c.begun = o.start, o.start || c.begun && !o.terminate
	}
}

func (g *Gateway) self() pdu.ID { return pdu.ID{Site: g.own.site, Application: g.own.application} }

func (g *Gateway) toAll() (pdu.Parties, uint32) {
	g.control.requests++
	return pdu.Parties{From: g.self(), To: pdu.ID{Site: pdu.All, Application: pdu.All, Number: pdu.All}}, g.control.requests
}

// announceStart tells all that the run is going, unless they know.
func (g *Gateway) announceStart(now time.Time) {
	if c := &g.control; g.options.Control == Lead && !c.going && !c.frozen {
		start := &pdu.Start{When: pdu.ClockAt(now), Simulated: pdu.ClockAt(g.stage.Start.Add(time.Duration(g.run.Seconds() * float64(time.Second))))}
		start.Parties, start.Request = g.toAll()
		c.going, c.begun = true, true
		g.out.put(start)
	}
}

// announceStop tells them that it has paused, or has ended for good.
func (g *Gateway) announceStop(now time.Time, forGood bool) {
	if c := &g.control; g.options.Control == Lead && (c.going || c.begun && forGood) {
		stop := &pdu.Stop{When: pdu.ClockAt(now), Reason: pdu.Recess, Behavior: pdu.KeepTalking}
		if stop.Parties, stop.Request = g.toAll(); forGood {
			stop.Reason = pdu.Termination
		}
		c.going, c.begun = false, !forGood
		g.out.put(stop)
	}
}
