package team

import (
	"picket/geo"
	"picket/internal/param"
	"picket/mind"
	"picket/mind/pandemonium"
	"picket/trace"
)

var (
	chargeSpeed = param.Declare("berserk.speed", 0.65, 0.1, 1, "share", param.Assumed, "Share of his running speed at which a berserk person closes, firing as he goes.")
	chargeStop  = param.Declare("berserk.stop", 6, 1, 100, "m", param.Assumed, "Distance from a target in view at which he stops closing.")
	fleeBound   = param.Declare("scared.bound", 60, 5, 500, "m", param.Assumed, "How far a scared person runs before he thinks again.")
)

// Flight is where an impulse is taking him.
type Flight struct {
	To geo.Spot
	// Since is when he chose it.
	Since mind.Tick
}

// Charge goes straight for the target, whatever the orders.
func (m *Member) Charge(t *Turn) Progress {
	p, target := m.Percept, m.Target()
	if m.InView(target) && m.Picture.TargetRange < m.Params[chargeStop] {
		return pandemonium.Done
	}
	if !t.Continuing() || p.Now-m.Flight.Since > 2*mind.Second {
		m.Flight = Flight{m.Terrain.Nearest(p.At, target.At), p.Now}
	}
	m.Post.Chosen = false
	if m.MoveTo(t, m.Flight.To, m.RunSpeed*m.Params[chargeSpeed]) {
		return pandemonium.Done
	}
	return pandemonium.Working
}

// Flee runs from the centre of the enemy: to the rally point if he knows of one.
func (m *Member) Flee(t *Turn) Progress {
	p := m.Percept
	m.Post.Chosen = false
	// Going back to look for the leader would only bring him to the enemy again.
	if m.cutOff() {
		m.giveUpOnSeniors()
	}
	rally := m.Ordered && m.Order.Retreat && m.Order.Issued >= m.Flight.Since
	if rally && p.At.Dist(m.Order.To.Vec) > m.Params[interval] {
		t.Note("running to the rally point")
		m.Flight.To = m.Order.To
	} else if !t.Continuing() || p.At.Dist(m.Flight.To.Vec) <= m.Params[interval] && m.exposed() && p.Now-m.Flight.Since > postureHolds {
		m.Flight = Flight{m.Refuge(p.At, m.Picture.EnemyCentre, m.Params[fleeBound]), p.Now}
	}
	// Someone may have got there first. Having gone down beside him, he stays down.
	if (p.Hindered || p.Posture == trace.Prone) && p.At.Dist(m.Flight.To.Vec) < m.Params[interval] || m.MoveTo(t, m.Flight.To, m.RunSpeed) {
		t.Note("hiding")
		m.Intent.Speed, m.Intent.Posture = 0, trace.Prone
		m.face(m.Picture.EnemyCentre)
		return pandemonium.Done
	}
	m.face(m.Intent.Toward)
	return pandemonium.Working
}

// exposed reports whether he thinks that his target could see him where he is.
func (m *Member) exposed() bool {
	return m.seesFrom(m.Percept.At, trace.Kneeling, &m.Target().Sighting)
}

// Refuge returns a spot about so far off that is away from the enemy, out of
// his sight if possible, and reached without going toward him.
func (m *Member) Refuge(here geo.Spot, enemy geo.Vec, distance float64) geo.Spot {
	away := enemy.Toward(here.Vec)
	if away == (geo.Vec{}) {
		away = m.Percept.Facing.Scale(-1)
	}
	// Costs are metres lost on the enemy, so staying put costs nothing.
	var options shortlist
	options.add(option{spot: here})
	for _, swing := range swings[:7] {
		spot := m.Terrain.Nearest(here, here.Along(away.Turn(swing), distance))
		cost := here.Dist(enemy) - spot.Dist(enemy)
		if m.Terrain.Hidden(geo.Spot{Vec: enemy}, m.EyeHeight[trace.Standing], spot) > m.EyeHeight[trace.Kneeling] {
			cost -= float64(distance / 2)
		}
		options.add(option{spot: spot, cost: cost})
	}
	lead := options.lead()
	for ; lead.checks == 0; lead = options.lead() {
		corners, _ := m.way(here, lead.spot)
		closest, length, last := here.Dist(enemy), 0.0, here.Vec
		for _, corner := range corners {
			closest = min(closest, enemy.Dist(last.Lerp(corner.Vec, enemy.ShareAlong(last, corner.Vec))))
			length, last = length+last.Dist(corner.Vec), corner.Vec
		}
		lead.cost += float64(3*(here.Dist(enemy)-closest)) + float64(max(length-float64(1.3*distance), 0)/2)
		lead.checks++
	}
	return lead.spot
}
