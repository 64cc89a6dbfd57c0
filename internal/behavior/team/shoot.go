package team

import (
	"math"

	"picket/geo"
	"picket/internal/param"
	"picket/mind"
	"picket/mind/pandemonium"
	"picket/trace"
)

var (
	aimTime      = param.Declare("shoot.aim_time", 0.7, 0.1, 10, "s", param.Assumed, "Least time on a new target before firing. It takes up to as long again, at random.")
	dangerAngle  = param.Declare("shoot.danger_angle", 4, 0, 45, "degrees", param.Assumed, "He holds fire for a friend within this angle either side of the target (the thesis's fratricide check).")
	dangerCircle = param.Declare("shoot.danger_circle", 0.7, 0, 5, "m", param.Assumed, "He also holds fire for a friend this close to the muzzle or the line of fire.")

	forAiming = mind.For("aim time")
)

const (
	// onTarget is the cosine of the angle within which he counts as facing his target.
	onTarget = 0.99
	// wildAngle is how much more room he gives his friends when he is not aiming at anyone.
	wildAngle = 2.5
	// overshoot is how far beyond the target he minds his friends.
	overshoot  = 40.0
	pointBlank = 1.5
)

// Gun is the state of his shooting.
type Gun struct {
	// Steady is when he will be ready to fire.
	Steady mind.Tick
	// Paced is when the last burst was due, and Counted is when it was fired.
	Paced, Counted mind.Tick
	// Served is when his place last did all that he asked of it.
	Served mind.Tick
	// Masked is a target with a friend in the way, whom he avoids until MaskedUntil.
	Masked      mind.ID
	MaskedUntil mind.Tick
	// Assailant is who last fired at him.
	Assailant mind.ID
	// Holding is set while his last try at a shot found a friend in the way.
	Holding bool
	// Reaches is whether his rounds would get to the area of Judged, as he found at JudgedAt.
	Reaches  bool
	Judged   mind.ID
	JudgedAt mind.Tick
	// Sprung is the serial, plus 1, of the last mission in which he stopped holding his fire.
	Sprung int32
	// Stance is how far he dares to show himself in the present Spell.
	Stance Stance
	Spell  mind.Tick
}

// Shoot aims at the target, or at where he suspects him, and fires when he is steady and the line is clear of friends.
func (m *Member) Shoot(t *Turn) Progress {
	gun, p, target := &m.Gun, m.Percept, m.Target()
	if why := m.whyNotShoot(target); why != "" {
		t.Note(why)
		return pandemonium.Idle
	}
	seen := m.InView(target) && gun.Stance == Up
	m.face(target.Expected(p.Now))
	if !t.Continuing() || p.Facing.Dot(m.Intent.Face) < onTarget {
		least := m.Params.Steps(aimTime)
		if near := m.Picture.TargetRange / m.Params[closeQuarters]; near < 1 {
			// A snap shot is a matter of drill.
			least = param.StepsIn(m.Params[aimTime] * (0.3 + float64(0.7*near)) * mind.Quality(1) / m.Nerve.Skill)
		}
		gun.Steady = p.Now + least + mind.Tick(m.Dice.Uniform(forAiming, p.Now)*float64(least+1))
	}
	if when := max(gun.Steady, m.nextBurst(), p.Now); when < p.Now+mind.ReviewEvery {
		// The round leaves at the end of its step, and the sighting dates from the start of one.
		aim := mind.Aim{Target: target.Who, At: target.Expected(when + 1), Floor: target.Floor, Height: float64(target.Middle), Steadiness: t.Performance()}
		room := 1.0
		if !seen {
			room = wildAngle
			aim.Target, aim.Height, aim.Blind = mind.Nobody, max(aim.Height, m.EyeHeight[trace.Kneeling]), gun.Stance == Blind
		}
		if gun.Holding = m.friendInLine(p.At.Vec, aim.At, room); gun.Holding {
			gun.Masked, gun.MaskedUntil = target.Who, p.Now+3*mind.Second
		} else {
			gun.Served, m.Intent.FireAt, m.Intent.Aim = when, when, aim
		}
	}
	switch {
	case gun.Holding:
		t.Note("holding fire for a friend in the line")
	case gun.Stance == Blind:
		t.Note("firing blind")
	case !seen:
		t.Note("firing at where he suspects the enemy")
	}
	t.Term("range", m.Picture.TargetRange)
	m.Intent.Narrowing = m.tunnelVision()
	return pandemonium.Working
}

func (m *Member) whyNotShoot(target *mind.Contact) string {
	switch {
	case target == nil:
		return "no target"
	case m.Percept.Rounds == 0:
		return "out of ammunition"
	case m.Picture.TargetRange > m.WeaponRange:
		return "target out of range"
	case m.holdsFire():
		m.Gun.Served = m.Percept.Now
		return "holding fire as ordered"
	case !m.InView(target) && !m.suspects(target):
		return "no target in view"
	}
	return ""
}

// friendInLine is the fratricide check, at so many times the danger angle. It knows only his contacts, so it can be wrong.
func (m *Member) friendInLine(from, to geo.Vec, angles float64) bool {
	now, circle := m.Percept.Now, m.Params[dangerCircle]
	direction, reach := from.Toward(to), from.Dist(to)+overshoot
	// At arm's length he can hardly miss. Otherwise those who had closed round an enemy would all hold their fire for ever.
	if distance := from.Dist(to); distance < pointBlank && angles == 1 {
		reach, circle = distance, circle/3
	}
	spread := angles * m.Params[dangerAngle] * (math.Pi / 180)
	return m.Anyone(func(c *mind.Contact) bool {
		if c.Relation == mind.Enemy && c.Health.Active() || !c.Health.Alive() || now-c.When > 2*current {
			return false
		}
		offset := c.Expected(now).Sub(from)
		along := offset.Dot(direction)
		// A friend on the move may be a second's walk from where he is expected.
		return along > 0 && along < reach && math.Abs(offset.Cross(direction)) < circle+float64(along*spread)+c.Velocity.Len() &&
			(c.Floor == 0 && m.Percept.At.Floor == 0 || m.Terrain.Hidden(m.Percept.At, m.EyeHeight[m.Percept.Posture], c.Spot()) < 1)
	})
}

// FireOn turns to a point that a trainee has chosen and fires a burst, at the enemy there if he sees one. It reports whether that is over.
// The trainee answers for whoever is in the way.
func (m *Member) FireOn(t *Turn, point geo.Vec) bool {
	p := m.Percept
	aim := mind.Aim{Target: mind.Nobody, At: point, Floor: p.At.Floor, Height: m.EyeHeight[trace.Kneeling], Steadiness: t.Performance()}
	nearest := max(1, p.At.Dist(point)/20)
	for i := range m.Strangers {
		if c := &m.Strangers[i]; c.Relation == mind.Enemy && c.Health.Active() && m.InView(c) && c.At.Dist(point) < nearest {
			nearest, aim.Target, aim.At, aim.Floor, aim.Height = c.At.Dist(point), c.Who, c.Expected(p.Now+1), c.Floor, float64(c.Middle)
		}
	}
	if m.face(aim.At); p.Facing.Dot(m.Intent.Face) < onTarget || p.Now-p.Fired < mind.FastestFire {
		return false
	}
	m.Intent.FireAt, m.Intent.Aim = p.Now, aim
	return true
}
