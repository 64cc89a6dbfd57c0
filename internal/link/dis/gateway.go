// Package dis joins a run to an exercise of IEEE 1278.1 Distributed Interactive Simulation. It publishes
// the run's people and their fire, and turns what other simulators send into commands. docs/dis.md describes it.
package dis

import (
	"context"
	"net"
	"net/netip"
	"sync"
	"time"

	"picket"
	"picket/geo"
	"picket/internal/link/dis/pdu"
	"picket/internal/record"
	"picket/trace"
)

// tick is the length of a step.
const tick = time.Second / trace.StepsPerSecond

// Gateway serves one run at a time. Only Report may be called from more than one goroutine.
type Gateway struct {
	options   Options
	types     types
	tally     tally
	in        inbox
	out       outbox
	listener  *net.UDPConn
	listening sync.WaitGroup
	opened    time.Time

	// The rest is made afresh for each run.
	run     *picket.Simulation
	stage   picket.Stage
	earth   earth
	forces  *forces
	own     numbering
	ours    published
	theirs  tracked
	shots   incomingFire
	control control
}

// Open binds the sockets. It sends nothing before Attach.
func Open(options Options) (*Gateway, error) {
	err := options.check()
	g := &Gateway{options: options, opened: time.Now(), own: numbering{site: options.Site, application: options.Application}}
	g.in = inbox{exercise: options.Exercise, tally: &g.tally, own: g.own, counts: map[netip.AddrPort]int{}}
	g.out = outbox{header: pdu.Header{Version: options.Version, Exercise: options.Exercise}, bundle: options.Bundle, tally: &g.tally}
	if err == nil {
		g.types, err = loadTypes(options.Types)
	}
	if err == nil && options.Send != "" {
		err = g.out.dial(options.Send)
	}
	if err == nil && options.Listen != "" {
		if g.listener, err = bind(options.Listen); err == nil {
			g.listening.Go(func() { g.in.fill(g.listener) })
		}
	}
	if err != nil {
		_ = closeAll(g.out.conn)
		return nil, err
	}
	return g, nil
}

// Address returns where it listens, or "".
func (g *Gateway) Address() string {
	if g.listener == nil {
		return ""
	}
	return g.listener.LocalAddr().String()
}

// Attach makes a run the one that takes part, in place of any before it.
func (g *Gateway) Attach(run *picket.Simulation) error {
	stage := run.Stage()
	if stage.Expected {
		return record.BadInput("a run in expected-outcome mode has no single rounds or wounds, so it cannot join a DIS exercise")
	}
	if err := g.types.checkNames(g.options.Types, &stage); err != nil {
		return err
	}
	g.detach()
	g.run, g.stage, g.earth, g.forces = run, stage, earth{geo.NewFrame(stage.Origin), g.options.Geoid}, newForces(&stage, g.types)
	g.shots, g.control = incomingFire{}, control{frozen: g.options.Control == Wait}
	g.enlist()
	g.inherit()
	g.in.Lock()
	defer g.in.Unlock()
	g.own.people = len(g.ours.people)
	g.in.own = g.own
	return nil
}

// detach tells the exercise that the run's people have left it.
func (g *Gateway) detach() {
	if g.run != nil {
		now := time.Now()
		g.stamp(now)
		g.withdraw()
		g.announceStop(now, true)
		g.out.flush()
		g.run = nil
	}
}

// Close detaches the run and releases the sockets.
func (g *Gateway) Close() error {
	g.detach()
	err := closeAll(g.listener, g.out.conn)
	g.listening.Wait()
	return err
}

func (g *Gateway) stamp(now time.Time) { g.out.header.Timestamp = pdu.Stamp(max(now.Sub(g.opened), 0)) }

// listen takes in what has arrived.
func (g *Gateway) listen(now time.Time) {
	g.stamp(now)
	for _, l := range g.in.take() {
		switch body := l.Body.(type) {
		case *pdu.EntityState:
			g.track(&l, body)
		case *pdu.EntityUpdate:
			g.update(&l, body)
		case *pdu.Fire:
			g.hearFire(&l, body)
		case *pdu.Detonation:
			g.hearDetonation(&l, body)
		case *pdu.Start:
			g.obey(now, body.Parties, body.Request, order{at: body.When.Time(), start: true})
		case *pdu.Stop:
			g.obey(now, body.Parties, body.Request, order{at: body.When.Time(), terminate: body.Reason == pdu.Termination})
		}
	}
	g.control.advance(now)
}

// beforeStep gives the run the exercise's news.
func (g *Gateway) beforeStep(now time.Time) error {
	traffic := g.reckon(now)
	if traffic.Fire = g.dueFire(now); len(traffic.Gone)+len(traffic.Entities)+len(traffic.Fire) == 0 {
		return nil
	}
	return g.run.Command(picket.Command{Outside: &traffic})
}

// idle keeps up the heartbeats of a run that stands still.
func (g *Gateway) idle(now time.Time) {
	g.announceStop(now, g.run.Done())
	g.forgetFire()
	g.expire(now)
	g.publish(now, false)
}

// Tick is one round of a run that the gateway drives: it listens, takes a step unless the exercise is frozen, and publishes.
func (g *Gateway) Tick(now time.Time) error {
	if g.listen(now); g.control.frozen {
		g.idle(now)
		return nil
	}
	g.announceStart(now)
	err := g.beforeStep(now)
	if err == nil {
		err = g.run.Step()
	}
	if err == nil {
		g.publish(now, true)
	}
	return err
}

// Run steps the run in real time until it is done, the exercise is terminated or ctx is cancelled, and detaches it.
// After a stall of more than a second it goes on from there, and does not race to catch up.
func (g *Gateway) Run(ctx context.Context) (err error) {
	defer g.detach()
	for due := time.Now(); err == nil && !g.run.Done() && !g.Terminated(); {
		due = due.Add(tick)
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(time.Until(due)):
		}
		now := time.Now()
		if g.tally.add(&g.tally.LateSteps, one(now.Sub(due) > tick)); now.Sub(due) > time.Second {
			due = now
		}
		err = g.Tick(now)
	}
	return err
}
