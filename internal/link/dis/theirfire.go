package dis

import (
	"cmp"
	"slices"
	"time"

	"picket/geo"
	"picket/internal/link/dis/pdu"
	"picket/internal/sim"
	"picket/trace"
)

// mostFireOfPeer is for one step.
const mostFireOfPeer = sim.MostFire / 4

// incomingFire is what the other simulators have fired.
type incomingFire struct {
	// due is for the next step, and counts says how many PDUs of each peer went into it.
	due    []trace.Fire
	counts map[*peer]int
	// flying holds small-arms fire whose Detonation has not come.
	flying []flight
}

type flight struct {
	shooter, event pdu.ID
	fire           trace.Fire
	until          time.Time
}

// describe returns fire of the kind that a descriptor stands for: Aimed for any small arm, and Fired for what does no harm.
func (g *Gateway) describe(l *letter, e pdu.Engagement, d pdu.Descriptor) trace.Fire {
	f := trace.Fire{Kind: trace.Aimed, By: nameOf(e.Shooter), Side: g.forces.sides[opposing], Target: g.own.who(e.Target), Rounds: int(d.Quantity)}
	if t := g.theirs.named[f.By]; t != nil {
		if f.Side, f.From = t.now.Side, t.now.At; t.carries != anyName && !same(t.carries, civilian) {
			f.Weapon = t.carries
		}
	}
	const antiPersonnel = 8
	r, warhead := g.types.incoming(d.Type, f.Weapon, round, burst, ignore), d.Warhead/1000*1000
	switch {
	case l.Explosion():
		f.Kind = trace.Mortar
	case l.Expendable() || r.what == ignore || warhead >= smoke && warhead < kinetic:
		f.Kind = trace.Fired
	case r.what == round && r.name != anyName:
		f.Weapon = r.name
	case r.what == burst && same(r.name, grenade), r.what == "" && warhead == explosive && d.Type.Domain == antiPersonnel:
		f.Kind, f.Radius = trace.Grenade, r.radius
	case r.what == burst, r.what == "" && warhead == explosive:
		f.Kind, f.Radius = trace.Mortar, r.radius
	}
	return f
}

// queue adds fire for the next step, and reports whether there was room.
func (g *Gateway) queue(l *letter, f trace.Fire) bool {
	s, p := &g.shots, g.admit(l, f.By, false)
	if p == nil {
		return false
	}
	if s.counts[p] >= mostFireOfPeer || len(s.due) >= sim.MostFire*3/4 {
		g.tally.drop(flood, "from %v, past %d Fire and Detonation PDUs in a step", l.from, mostFireOfPeer)
		return false
	}
	if s.counts == nil {
		s.counts = map[*peer]int{}
	}
	s.due = append(s.due, f)
	s.counts[p]++
	return true
}

// within returns the nearest point that the run can hold.
func (g *Gateway) within(at geo.Vec) geo.Vec {
	r := g.stage.Reach.Pad(-1)
	return coarse(geo.Vec{X: geo.Clamp(at.X, r.Min.X, r.Max.X), Y: geo.Clamp(at.Y, r.Min.Y, r.Max.Y)}, 100)
}

// course returns the direction of a velocity over the ground, or zero.
func (g *Gateway) course(at geo.Vec, velocity pdu.Vector) geo.Vec {
	if direction := g.earth.level(at, velocity.Wide())[0].Unit(); direction.Len() < 2 {
		return direction
	}
	return geo.Vec{}
}

// usualRange stands in for a distance that a PDU leaves out.
const usualRange = 200

// hearFire lets the shot be seen and heard at once. Its effect waits for the Detonation.
func (g *Gateway) hearFire(l *letter, b *pdu.Fire) {
	f := g.describe(l, b.Engagement, b.Descriptor)
	if from, _, ok := g.earth.local(b.Location); ok && g.stage.Reach.Contains(from) {
		f.From = g.within(from)
	} else if g.theirs.named[f.By] == nil {
		g.tally.drop(offTheMap, "from %v, the fire of %s", l.from, f.By)
		return
	}
	reach, course := float64(usualRange), g.course(f.From, b.Velocity)
	if b.Range > 0 && b.Range < 1e4 {
		reach = float64(b.Range)
	}
	f.To, f.Height = g.within(f.From.Along(course, reach)), 1
	if !g.queue(l, trace.Fire{Kind: trace.Fired, By: f.By, Side: f.Side, From: f.From}) || f.Kind != trace.Aimed || course == (geo.Vec{}) && f.Target == nil {
		return
	}
	// No round is slower than this, and a second more allows for the network.
	const slowest = 300 // m/s
	wait := time.Second + time.Duration(min(reach/slowest, 4)*float64(time.Second))
	if len(g.shots.flying) >= sim.MostFire {
		g.tally.drop(flood, "from %v, past %d bursts in flight", l.from, sim.MostFire)
		return
	}
	g.shots.flying = append(g.shots.flying, flight{b.Shooter, b.Event, f, l.at.Add(wait)})
}

func (g *Gateway) hearDetonation(l *letter, b *pdu.Detonation) {
	f, t := g.describe(l, b.Engagement, b.Descriptor), g.theirs.named[nameOf(b.Shooter)]
	fired := slices.IndexFunc(g.shots.flying, func(f flight) bool { return f.shooter == b.Shooter && f.event == b.Event })
	if fired >= 0 {
		f.From, f.Target = g.shots.flying[fired].fire.From, cmp.Or(f.Target, g.shots.flying[fired].fire.Target)
		g.shots.flying = slices.Delete(g.shots.flying, fired, fired+1)
	}
	to, elevation, placed := g.earth.local(b.Location)
	hit := f.Kind == trace.Aimed && b.Result == pdu.EntityImpact && g.own.who(b.Target) != nil
	if placed = placed && g.stage.Reach.Contains(to); !placed && !hit {
		g.tally.drop(offTheMap, "from %v, a detonation of %s", l.from, f.By)
		return
	}
	if f.To = g.within(to); placed {
		f.Height = float64(int(geo.Clamp(elevation-g.run.Elevation(f.To, 0), 0, 1000)*10)) / 10
	}
	if t != nil {
		t.settles = true
	} else if fired < 0 {
		f.From = g.within(f.To.Along(cmp.Or(g.course(f.To, b.Velocity), geo.North), -usualRange))
	}
	const harmlessAbove = 30 // metres
	switch {
	case f.Kind == trace.Fired, f.Kind != trace.Aimed && (b.Result == pdu.NoDetonation || b.Result == pdu.AirHit || b.Result == pdu.AirBurst && f.Height > harmlessAbove):
		g.tally.drop(unusedType, "from %v, a detonation of %v with warhead %d and result %d", l.from, b.Descriptor.Type, b.Descriptor.Warhead, b.Result)
		return
	case f.Kind != trace.Aimed:
	case hit:
		f.Kind = trace.OnTarget
	// These results do not say whether anyone was hit, so the round stays Aimed.
	case b.Result == pdu.OtherResult || b.Result == pdu.Detonated || b.Result == pdu.EntityImpact && b.Target == pdu.ID{}:
		f.Height = min(f.Height, 1)
	default:
		// The other simulator's ground may be higher than ours, and the round would then pass harmlessly overhead.
		f.Kind, f.Height = trace.Missed, min(f.Height, 2)
	}
	g.queue(l, f)
}

// dueFire returns the next step's, with any whose Detonation is overdue. That is flown here,
// unless its shooter is known to send Detonations, when the want of one means a miss.
func (g *Gateway) dueFire(now time.Time) (due []trace.Fire) {
	s := &g.shots
	due, s.due, s.counts = s.due, nil, nil
	s.flying = slices.DeleteFunc(s.flying, func(f flight) bool {
		if now.Before(f.until) || len(due) == sim.MostFire {
			return false
		}
		if t := g.theirs.named[f.fire.By]; t != nil && t.settles {
			f.fire.Kind = trace.Missed
		}
		due = append(due, f.fire)
		return true
	})
	return due
}

func (g *Gateway) forgetFire() {
	for _, f := range g.shots.due {
		g.tally.drop(whileFrozen, "of %s", f.By)
	}
	g.shots = incomingFire{}
}
