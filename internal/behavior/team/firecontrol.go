package team

import (
	"math"

	"picket/geo"
	"picket/internal/param"
	"picket/mind"
	"picket/trace"
)

var (
	suspectFor   = param.Declare("shoot.suspect_for", 10, 0, 600, "s", param.Assumed, "How long after his last sign of an enemy a person goes on firing at the place, unless he is told to keep it up.")
	suppressArea = param.Declare("shoot.suppress_area", 40, 1, 500, "m", param.Assumed, "Radius of the ground that a base of fire is told to suppress.")
	rapidRange   = param.Declare("shoot.rapid_range", 50, 0, 2000, "m", param.Assumed, "Distance within which an enemy in view draws the rapid rate of fire without an order.")
	lowRounds    = param.Declare("shoot.low_ammunition", 0.25, 0, 1, "share", param.Assumed, "Share of a full load under which a person fires at half the sustained rate, and only at what he sees.")
	springRange  = param.Declare("shoot.open_fire_range", 50, 1, 2000, "m", param.Assumed, "Distance at which an ambush is sprung, and at which a reserve stops holding its fire.")

	forCadence = mind.For("cadence")
)

// holdsFire reports whether he is to keep hidden. An ambush, once sprung, stays so.
func (m *Member) holdsFire() bool {
	task, p := m.Mission.Pursued(), m.Percept
	if task != mind.Reserve && task != mind.Ambush || m.Sprung() {
		return false
	}
	forced := m.InContact() && m.Picture.TargetRange < m.Params[springRange] && p.Now-m.Picture.Saw < current || p.Now-m.Nerve.Shot < current
	if task == mind.Ambush && (forced || p.Now-p.Volley < postureHolds) {
		m.Gun.Sprung = m.Mission.Serial + 1
	}
	return !forced && !m.Sprung()
}

// Sprung reports whether he has opened fire from his present ambush.
func (m *Member) Sprung() bool { return m.Gun.Sprung == m.Mission.Serial+1 }

func (m *Member) lowOnRounds() bool {
	return float64(m.Percept.Rounds) < m.Params[lowRounds]*float64(m.Weapon().Rounds)
}

// nextBurst returns when his rate of fire lets him fire again. He makes up for a
// short interruption, but not for time spent under cover.
func (m *Member) nextBurst() mind.Tick {
	const mostOwed = 1
	gun, p, weapon := &m.Gun, m.Percept, m.Weapon()
	if m.Picture.TargetRange < m.Params[closeQuarters] && p.Now-m.Picture.Saw < mind.Second {
		return p.Fired + mind.FastestFire + mind.Tick(weapon.Burst)
	}
	pressed := m.Picture.TargetRange < m.Params[rapidRange] && p.Now-m.Picture.Saw < postureHolds
	ordered := m.Mission.Status == mind.Active && (m.Mission.Rapid || m.Mission.Task == mind.Ambush)
	period := param.StepsIn(weapon.Period(pressed || ordered && !m.lowOnRounds()))
	if m.lowOnRounds() && !pressed {
		period += period
	}
	gun.Paced = max(gun.Paced, m.Picture.Engaged-period, p.Now-(mostOwed+1)*period)
	if gun.Counted != p.Fired {
		gun.Counted, gun.Paced = p.Fired, gun.Paced+period
	}
	// A little hesitation keeps a team from firing in volleys.
	hesitation := mind.Tick(m.Dice.Uniform(forCadence, p.Fired) * float64(period) / 4)
	return max(gun.Paced+period, p.Fired+param.StepsIn(0.75*weapon.Period(true))+1) + hesitation
}

// toSuppress reports whether an enemy was last known on the ground that he has been told to keep under fire.
func (m *Member) toSuppress(c *mind.Contact) bool {
	radius := m.Params[suppressArea]
	return m.Mission.Suppress && m.Mission.Status == mind.Active && c.At.Dist2(m.Mission.Enemy) < radius*radius
}

// suspects reports whether to fire at the place of an enemy whom he cannot see.
func (m *Member) suspects(target *mind.Contact) bool {
	gun, p := &m.Gun, m.Percept
	// With an assault close to the enemy, the base of fire shoots only at what it sees.
	lifted := m.Mission.Pursued() == mind.Support && !m.Mission.Suppress
	if lifted || m.lowOnRounds() || p.Now-target.When > m.Params.Steps(suspectFor) && !m.toSuppress(target) {
		return false
	}
	if gun.Judged != target.Who || p.Now-gun.JudgedAt >= postureHolds {
		// Rounds on the wall in front of him will do.
		const short = 5.0
		near := geo.Spot{Vec: target.At.Along(target.At.Toward(p.At.Vec), min(short, m.Picture.TargetRange)), Floor: target.Floor}
		eye := m.EyeHeight[min(m.Post.Posture, trace.Kneeling)]
		gun.Judged, gun.JudgedAt = target.Who, p.Now
		gun.Reaches = m.Picture.TargetRange > 3*short && !math.IsInf(m.Terrain.Hidden(p.At, eye, near), 1)
	}
	return gun.Reaches
}
