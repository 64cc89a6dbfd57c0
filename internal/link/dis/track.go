package dis

import (
	"cmp"
	"math"
	"net/netip"
	"slices"
	"time"

	"picket/geo"
	"picket/internal/link/dis/pdu"
	"picket/internal/sim"
	"picket/trace"
)

// One peer may bring so many entities at once and over a run, which leaves room for others'.
const mostOfPeer, mostEverOfPeer = sim.MostOutsiders * 3 / 4, sim.MostEverOutside / 2

// tracked is the other simulators' side of the exercise.
type tracked struct {
	// all is in order of arrival, so that the commands are.
	all   []*track
	named map[string]*track
	// ever holds every name that the run has been given, or is about to be.
	ever  map[string]bool
	peers map[netip.AddrPort]*peer
	// gone names those whom the run has yet to be told have left.
	gone []string
}

type peer struct{ present, ever int }

// track is one outside entity.
type track struct {
	state   pdu.EntityState
	stamp   pdu.Timestamp
	heard   time.Time
	peer    *peer
	carries string
	// left is set once he has been withdrawn or is off the map, and settles once he has sent a Detonation.
	left, settles bool
	// now is his latest reckoning. The run was given told, so many steps ago; age is -1 before that.
	now, told trace.Entity
	age       int32
}

func nameOf(id pdu.ID) string { return "dis/" + id.String() }

// inherit removes the entities that a resumed run brought with it. Any that are still in the exercise come back by themselves.
func (g *Gateway) inherit() {
	g.theirs = tracked{named: map[string]*track{}, ever: map[string]bool{}, peers: map[netip.AddrPort]*peer{}}
	names := g.run.Outsiders()
	for _, p := range names {
		g.theirs.ever[p.Name] = true
	}
	for _, o := range g.run.Frame().Outsiders {
		if g.listener != nil {
			g.theirs.gone = append(g.theirs.gone, names[o.Who-trace.FirstOutsider].Name)
		}
	}
}

// admit returns a letter's peer, or nil if the run has no room for another name from it.
func (g *Gateway) admit(l *letter, name string, stays bool) *peer {
	ts := &g.theirs
	p := cmp.Or(ts.peers[l.from], &peer{})
	fresh := !ts.ever[name]
	if stays && (len(ts.all) >= sim.MostOutsiders || p.present >= mostOfPeer) || fresh && (len(ts.ever) >= sim.MostEverOutside || p.ever >= mostEverOfPeer) {
		g.tally.drop(tooMany, "from %v, %s; one peer may have %d at once, and all %d", l.from, name, mostOfPeer, sim.MostOutsiders)
		return nil
	}
	if len(ts.peers) < sim.MostOutsiders {
		ts.peers[l.from] = p
	}
	if fresh {
		ts.ever[name] = true
		p.ever++
		g.tally.add(&g.tally.Entities, 1)
	}
	p.present += one(stays)
	return p
}

func (g *Gateway) track(l *letter, s *pdu.EntityState) {
	const overtakenWithin = 2 * time.Second
	name := nameOf(s.ID)
	t := g.theirs.named[name]
	// A longer step back means that the sender's clock has begun again.
	if t != nil && t.stamp.Since(l.Timestamp) > 0 && t.stamp.Since(l.Timestamp) < overtakenWithin && l.at.Sub(t.heard) < overtakenWithin {
		g.tally.drop(outOfOrder, "from %v, %s", l.from, name)
		return
	}
	kind, left := g.types.incoming(s.Type, "", person, ignore), s.Appearance&deactivatedBit != 0
	e, onMap := g.place(s, 0)
	switch {
	case left:
	case math.IsNaN(0 * (s.Location.Len() + s.Velocity.Wide().Len() + s.Acceleration.Wide().Len() + s.Angular.Wide().Len() + s.Orientation.Axes().Down.Len())):
		g.tally.drop(malformed, "from %v, %s has a number that is not finite", l.from, name)
		return
	case kind.what != person:
		g.tally.drop(unusedType, "from %v, %s of type %v", l.from, name, s.Type)
		left = true
	case !onMap:
		where, height := s.Location.Geodetic()
		g.tally.drop(offTheMap, "from %v, %s at lat %.5f, lon %.5f, %.0f m up; the map is at lat %.5f, lon %.5f", l.from, name, where.Lat, where.Lon, height, g.stage.Origin.Lat, g.stage.Origin.Lon)
		left = true
	case t == nil:
		if p := g.admit(l, name, true); p != nil {
			t = &track{peer: p, age: -1}
			g.theirs.all, g.theirs.named[name] = append(g.theirs.all, t), t
		}
	}
	if t != nil {
		e.Name, e.Label, e.Side = name, cmp.Or(s.Marking.String(), name), g.forces.sides[s.Force]
		t.state, t.stamp, t.heard, t.left, t.carries, t.now = *s, l.Timestamp, l.at, left, kind.name, e
	}
}

func (g *Gateway) update(l *letter, u *pdu.EntityUpdate) {
	t := g.theirs.named[nameOf(u.ID)]
	if t == nil {
		g.tally.drop(outOfOrder, "from %v, an update of %s before any full state", l.from, nameOf(u.ID))
		return
	}
	s := t.state
	s.Motion = u.Motion
	g.track(l, &s)
}

// place reckons an entity so many seconds on, and reports whether he is then within the run's reach.
func (g *Gateway) place(s *pdu.EntityState, seconds float64) (e trace.Entity, ok bool) {
	frozen := s.Appearance&frozenBit != 0
	location, velocity, axes := s.Reckon(seconds * float64(one(!frozen)))
	at, elevation, ok := g.earth.local(location)
	if !ok || !g.stage.Reach.Contains(at) {
		return e, false
	}
	level := g.earth.level(at, velocity, axes.Forward)
	e = trace.Entity{At: coarse(at, 1000), Height: math.Round(10*(elevation-g.run.Elevation(at, 0))) / 10, Facing: coarse(level[1].Unit(), 1000)}
	if e.Posture, e.Health = stateOf(s.Type, s.Appearance); !frozen {
		e.Velocity = coarse(level[0], 1000)
	}
	return e, g.stage.Reach.Contains(e.At) && math.Abs(e.Height) <= sim.HighestOutsider && e.Velocity.Len() <= sim.FastestOutsider && e.Facing.Len() < 2
}

// coarse rounds a vector, so that a recorded command is short. Adding 0 makes -0, which a command would leave out, into 0.
func coarse(v geo.Vec, parts float64) geo.Vec {
	return geo.Vec{X: math.Round(v.X*parts)/parts + 0, Y: math.Round(v.Y*parts)/parts + 0}
}

// expire forgets those who have left or fallen silent.
func (g *Gateway) expire(now time.Time) {
	ts := &g.theirs
	ts.all = slices.DeleteFunc(ts.all, func(t *track) bool {
		if !t.left && now.Sub(t.heard) <= g.options.Timeout {
			return false
		}
		if t.age >= 0 {
			ts.gone = append(ts.gone, t.now.Name)
		}
		delete(ts.named, t.now.Name)
		t.peer.present--
		return true
	})
}

// reckon returns those who have left, and those whom the run's own straight lines would now have wrong.
func (g *Gateway) reckon(now time.Time) (traffic trace.Traffic) {
	const metres, storey, facing = 0.05, 0.5, 0.05
	g.expire(now)
	for _, t := range g.theirs.all {
		e, onMap := g.place(&t.state, max(now.Sub(t.heard).Seconds(), 0))
		if t.left = !onMap; t.left {
			continue
		}
		e.Name, e.Label, e.Side = t.now.Name, t.now.Label, t.now.Side
		told, stale := &t.told, t.age < 0 || t.age+1 >= trace.ReckonSteps && e.Velocity != geo.Vec{}
		if t.now, t.age = e, t.age+1; stale || e.Side != told.Side || e.Posture != told.Posture || e.Health != told.Health ||
			told.After(t.age).Dist(e.At) > metres || told.Velocity.Dist(e.Velocity) > 10*metres || math.Abs(told.Height-e.Height) > storey || told.Facing.Dist(e.Facing) > facing {
			t.told, t.age, traffic.Entities = e, 0, append(traffic.Entities, e)
		}
	}
	g.expire(now)
	traffic.Gone, g.theirs.gone = g.theirs.gone, nil
	return traffic
}
