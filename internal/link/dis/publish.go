package dis

import (
	"cmp"
	"math"
	"strconv"
	"time"

	"picket/geo"
	"picket/internal/link/dis/pdu"
	"picket/trace"
)

// published is our side of the exercise.
type published struct {
	people  []member
	figures []trace.Figure
	kinds   []kind
	// introduced counts those whose first state has been sent.
	introduced int
	events     uint16
	// thrown holds the event of each grenade that has yet to burst, by thrower.
	thrown map[int32][]pdu.ID
}

// kind is what the people of one side with one weapon share.
type kind struct {
	force                          uint8
	person, round, grenade, mortar pdu.Type
	weapon                         int
}

// motion is a place on the map, with its rate of change.
type motion struct {
	at, velocity     geo.Vec
	elevation, climb float64
}

// member is one of our people: as he is, and as the exercise was last told.
type member struct {
	kind int
	motion
	floor  int32
	facing geo.Vec
	// fired is the run's time at his last shot.
	fired float64

	told           motion
	toldFacing     geo.Vec
	toldAppearance uint32
	toldAt         time.Time
	toldSeconds    float64
}

// enlist numbers the run's people.
func (g *Gateway) enlist() {
	p, roster := published{figures: g.run.Figures(nil), thrown: map[int32][]pdu.ID{}}, g.run.Roster()
	p.kinds = []kind{{force: neutral, person: g.types.outgoing(person, civilian, "")}}
	known := map[[2]string]int{}
	for who, f := range p.figures {
		m := member{motion: motion{at: f.At, elevation: g.run.Elevation(f.At, f.Floor)}, floor: f.Floor, facing: geo.North, fired: math.Inf(-1)}
		if who < len(roster) {
			side, weapon := roster[who].Side, g.stage.Weapons[g.stage.Carries[who]].Name
			if m.kind = known[[2]string{side, weapon}]; m.kind == 0 {
				m.kind, known[[2]string{side, weapon}] = len(p.kinds), len(p.kinds)
				p.kinds = append(p.kinds, kind{
					g.forces.of[side], g.types.outgoing(person, weapon, side), g.types.outgoing(round, weapon, side),
					g.types.outgoing(burst, grenade, side), g.types.outgoing(burst, mortar, side), g.stage.Carries[who],
				})
			}
		}
		p.people = append(p.people, m)
	}
	g.ours = p
}

// publish sends the state of everyone whom others' dead reckoning has wrong, or whose heartbeat is due, and then the step's fire.
func (g *Gateway) publish(now time.Time, stepped bool) {
	if g.out.conn == nil {
		return
	}
	p, o := &g.ours, &g.options
	// A crowd is introduced over one heartbeat at most. Its heartbeats then stay apart, and overflow nobody's socket.
	const usualBatch = 250
	p.introduced = min(p.introduced+max(usualBatch, len(p.people)/int(o.Heartbeat/tick)+1), len(p.people))
	if stepped {
		p.figures = g.run.Figures(p.figures[:0])
		g.noteShooters()
	}
	leastCosine, seconds := math.Cos(o.Degrees*math.Pi/180), g.run.Seconds()
	for who := range p.people {
		m, f := &p.people[who], &p.figures[who]
		g.follow(m, f)
		const aimsFor = 2 // seconds
		weapon := one(m.kind > 0) * (deployed + one(seconds-m.fired < aimsFor))
		appearance := appearanceOf(f, m.velocity.Len(), uint32(weapon)) | uint32(one(!stepped))*frozenBit
		age := now.Sub(m.toldAt)
		// A step comes a little early or late, so the heartbeat goes with the one before its time is up.
		if who < p.introduced && (age > o.Heartbeat-tick/2 || appearance != m.toldAppearance || m.strayed(seconds-m.toldSeconds, o.Metres) ||
			m.facing != m.toldFacing && m.facing.Dot(m.toldFacing) < leastCosine) {
			m.told, m.toldFacing, m.toldAppearance, m.toldAt, m.toldSeconds = m.motion, m.facing, appearance, now, seconds
			g.sendState(int32(who))
		}
	}
	if stepped {
		g.sendFire(g.run.Events())
	}
	g.out.flush()
}

// follow takes in where someone now is.
func (g *Gateway) follow(m *member, f *trace.Figure) {
	const fastest = 10 // m/s; anything more is a jump, such as from a building's middle to its door
	m.velocity, m.climb = geo.Vec{}, 0
	if forgotten := !f.Health.Alive() && f.Facing == (geo.Vec{}); !forgotten && (f.At != m.at || f.Floor != m.floor) {
		elevation := g.run.Elevation(f.At, f.Floor)
		velocity, climb := f.At.Sub(m.at).Scale(trace.StepsPerSecond), (elevation-m.elevation)*trace.StepsPerSecond
		if velocity.Len() < fastest && math.Abs(climb) < fastest && f.Health.Alive() && !f.Concealed {
			m.velocity, m.climb = velocity, climb
		}
		m.at, m.elevation, m.floor = f.At, elevation, f.Floor
	}
	m.facing = cmp.Or(f.Facing, m.velocity.Unit(), m.facing)
}

// strayed goes by the run's clock. By the true one, a run that had fallen behind would send more, and so fall further.
func (m *member) strayed(seconds, metres float64) bool {
	up := m.told.elevation + m.told.climb*seconds - m.elevation
	return m.told.at.Along(m.told.velocity, seconds).Dist2(m.at)+up*up > metres*metres
}

func (g *Gateway) sendState(who int32) {
	m, roster := &g.ours.people[who], g.run.Roster()
	k, location := &g.ours.kinds[m.kind], g.earth.location(m.at, m.elevation)
	s := &pdu.EntityState{
		ID: g.own.id(who), Force: k.force, Type: k.person, Guise: k.person, Algorithm: pdu.FPW,
		Motion: pdu.Motion{Location: location, Orientation: g.earth.orientation(m.at, m.facing), Appearance: m.toldAppearance},
	}
	s.Velocity = pdu.VectorOf(g.earth.location(m.at.Add(m.velocity), m.elevation+m.climb).Along(location, -1))
	if int(who) < len(roster) {
		s.Marking = pdu.Mark(roster[who].Name)
	} else {
		s.Marking = pdu.Mark("civ/" + strconv.Itoa(int(who)-len(roster)+1))
	}
	g.out.put(s)
}

// withdraw sends everyone's last state, which tells others not to wait for a time-out.
func (g *Gateway) withdraw() {
	for who := range g.ours.people[:g.ours.introduced] {
		m := &g.ours.people[who]
		m.velocity, m.climb, m.toldAppearance = geo.Vec{}, 0, m.toldAppearance|deactivatedBit
		g.sendState(int32(who))
	}
}
