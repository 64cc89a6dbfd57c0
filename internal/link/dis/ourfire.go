package dis

import (
	"slices"

	"picket/geo"
	"picket/internal/link/dis/pdu"
	"picket/trace"
)

// Some warheads. Each thousand is a family.
const explosive, fragmentation, smoke, kinetic = 1000, 1500, 2000, 5000

// chestHeights is where a round leaves or strikes someone, by posture.
var chestHeights = [...]float64{1.3, 0.8, 0.2}

func (g *Gateway) soldier(who int32) bool { return who >= 0 && int(who) < len(g.stage.Carries) }

func (g *Gateway) noteShooters() {
	for _, e := range g.run.Events() {
		if e.Kind == trace.Shot && g.soldier(e.Who) {
			g.ours.people[e.Who].fired = g.run.Seconds()
		}
	}
}

// sendFire publishes a Fire and a Detonation for each of our rounds and grenades. A mortar is off the map, so its rounds only land.
func (g *Gateway) sendFire(events []trace.Event) {
	for i, e := range events {
		if !g.soldier(e.Who) {
			continue
		}
		k, thrown := &g.ours.kinds[g.ours.people[e.Who].kind], g.ours.thrown
		switch {
		case e.Kind == trace.Shot:
			g.sendRound(e, events[i+1:], k)
		case e.Kind == trace.Throw && e.Detail == grenade:
			const throwSpeed = 15
			fire := g.launch(e, g.ground(e.To, e.ToFloor), pdu.Descriptor{Type: k.grenade, Warhead: fragmentation, Quantity: 1}, throwSpeed)
			thrown[e.Who] = append(thrown[e.Who], fire.Event)
		case e.Kind == trace.Blast && len(thrown[e.Who]) > 0:
			g.sendBurst(e, thrown[e.Who][0], pdu.Descriptor{Type: k.grenade, Warhead: fragmentation, Quantity: 1})
			thrown[e.Who] = thrown[e.Who][1:]
		case e.Kind == trace.Impact:
			g.sendBurst(e, g.nextEvent(), pdu.Descriptor{Type: k.mortar, Warhead: explosive, Quantity: 1})
		}
	}
}

func (g *Gateway) nextEvent() pdu.ID {
	id := g.self()
	g.ours.events = g.ours.events%pdu.All + 1
	id.Number = g.ours.events
	return id
}

func (g *Gateway) ground(at geo.Vec, floor int32) geo.Geocentric {
	return g.earth.location(at, g.run.Elevation(at, floor))
}

// chest returns the location of one of our people or theirs, and his ID. That is zero for anyone else.
func (g *Gateway) chest(who int32) (geo.Geocentric, pdu.ID) {
	if who >= 0 && int(who) < len(g.ours.people) {
		m := &g.ours.people[who]
		return g.earth.location(m.at, m.elevation+chestHeights[g.ours.figures[who].Posture]), g.own.id(who)
	}
	if who >= trace.FirstOutsider {
		if t := g.theirs.named[g.run.Outsiders()[who-trace.FirstOutsider].Name]; t != nil {
			// His own simulator's ground may not be ours.
			return g.earth.location(t.now.At, g.run.Elevation(t.now.At, 0)+t.now.Height+chestHeights[t.now.Posture]), t.state.ID
		}
	}
	return geo.Geocentric{}, pdu.ID{}
}

func (g *Gateway) launch(e trace.Event, toward geo.Geocentric, what pdu.Descriptor, speed float64) *pdu.Fire {
	from, shooter := g.chest(e.Who)
	_, target := g.chest(e.Other)
	flight := toward.Along(from, -1)
	fire := &pdu.Fire{
		Engagement: pdu.Engagement{Shooter: shooter, Target: target, Event: g.nextEvent()}, Location: from, Descriptor: what,
		Velocity: pdu.VectorOf(geo.Geocentric{}.Along(flight, speed/max(flight.Len(), 0.01))), Range: float32(flight.Len()),
	}
	g.out.put(fire)
	return fire
}

// sendRound names whomever the round struck, and otherwise whom it was meant for.
func (g *Gateway) sendRound(shot trace.Event, later []trace.Event, k *kind) {
	d := &pdu.Detonation{Location: g.ground(shot.To, g.ours.people[shot.Who].floor), Result: pdu.GroundImpact}
	var victim pdu.ID
	// A burst's wounds follow its shots, before anyone else fires.
	if next := slices.IndexFunc(later, func(e trace.Event) bool { return e.Kind == trace.Shot && e.Who != shot.Who }); shot.Detail == "hit" && next >= 0 {
		later = later[:next]
	}
	for i := 0; shot.Detail == "hit" && i < len(later) && d.Result != pdu.EntityImpact; i++ {
		const halfWidth = 0.5
		if e := &later[i]; (e.Kind == trace.Hit || e.Kind == trace.Struck) && e.Other == shot.Who && e.At.Dist(shot.To) < halfWidth {
			if at, id := g.chest(e.Who); id != (pdu.ID{}) {
				d.Location, victim, d.Result = at, id, pdu.EntityImpact
			}
		}
	}
	weapon := &g.stage.Weapons[k.weapon]
	fire := g.launch(shot, d.Location, pdu.Descriptor{Type: k.round, Warhead: kinetic, Quantity: 1}, weapon.MuzzleVelocity)
	d.Engagement, d.Descriptor = fire.Engagement, fire.Descriptor
	d.Velocity = pdu.VectorOf(geo.Geocentric{}.Along(fire.Velocity.Wide(), weapon.Velocity(float64(fire.Range))/weapon.MuzzleVelocity))
	if d.Result == pdu.EntityImpact {
		d.Target = victim
	}
	g.out.put(d)
}

func (g *Gateway) sendBurst(e trace.Event, event pdu.ID, what pdu.Descriptor) {
	g.out.put(&pdu.Detonation{
		Engagement: pdu.Engagement{Shooter: g.own.id(e.Who), Event: event}, Location: g.ground(e.To, e.ToFloor), Descriptor: what, Result: pdu.Detonated,
	})
}
