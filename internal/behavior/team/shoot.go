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
	aimTime      = param.Declare("shoot.aim_time", 0.7, 0.1, 10, "s", param.Assumed, "Least time on a new target before firing. Every shot takes up to as long again, at random.")
	dangerAngle  = param.Declare("shoot.danger_angle", 4, 0, 45, "degrees", param.Assumed, "He holds fire for a friend within this angle either side of the target (the thesis's fratricide check).")
	dangerCircle = param.Declare("shoot.danger_circle", 0.7, 0, 5, "m", param.Assumed, "He also holds fire for a friend this close to the muzzle or the line of fire.")

	forAiming = mind.For("aim time")
)

const (
	// onTarget is the cosine of the angle within which he counts as facing his target.
	onTarget = 0.99
	// overshoot is how far beyond the target he minds his friends.
	overshoot = 40.0
)

// Gun is the state of his shooting.
type Gun struct {
	// Aiming is the target that he has been on, and Steady is when he will be ready to fire at him.
	Aiming mind.ID
	Steady mind.Tick
	Fired  mind.Tick
	// Masked is a target with a friend in the way, whom he avoids until MaskedUntil.
	Masked      mind.ID
	MaskedUntil mind.Tick
	// Holding is set while his last try at a shot found a friend in the way.
	Holding bool
}

func (m *Member) canShoot() bool { return m.Percept.Health&trace.FirepowerWound == 0 }

// Shoot aims at the target and fires when he is steady and the line is clear of friends.
func (m *Member) Shoot(t *Turn) Progress {
	gun, p := &m.Gun, m.Percept
	target := m.target()
	switch {
	case target == nil || !m.inView(target):
		t.Note("no target in view")
		return pandemonium.Idle
	case m.Picture.TargetRange > m.WeaponRange:
		t.Note("target out of range")
		return pandemonium.Idle
	}
	m.face(target.Expected(p.Now))
	if !t.Continuing() || gun.Aiming != target.Who || p.Facing.Dot(m.Intent.Face) < onTarget {
		gun.Aiming, gun.Steady = target.Who, p.Now+m.Params.Steps(aimTime)+m.hesitation(p.Now)
	}
	if when := max(gun.Steady, p.Loaded+m.hesitation(p.Loaded), p.Now); when < p.Now+mind.ReviewEvery {
		// The round leaves at the end of its step, and the sighting dates from the start of one.
		at := target.Expected(when + 1)
		if gun.Holding = m.friendInLine(p.At.Vec, at); gun.Holding {
			gun.Masked, gun.MaskedUntil = target.Who, p.Now+3*mind.Second
		} else {
			gun.Fired, m.Intent.FireAt = when, when
			m.Intent.Aim = mind.Aim{Target: target.Who, At: at, Height: float64(target.Middle), Steadiness: t.Performance()}
		}
	}
	if gun.Holding {
		t.Note("holding fire for a friend in the line")
	}
	t.Term("range", m.Picture.TargetRange)
	return pandemonium.Working
}

// hesitation is how much longer than the least this one shot takes him.
func (m *Member) hesitation(occasion mind.Tick) mind.Tick {
	return mind.Tick(m.Dice.Uniform(forAiming, occasion) * float64(m.Params.Steps(aimTime)+1))
}

// friendInLine is the fratricide check. It knows only his contacts, so it can be wrong.
func (m *Member) friendInLine(from, to geo.Vec) bool {
	now, circle := m.Percept.Now, m.Params[dangerCircle]
	direction, reach := from.Toward(to), from.Dist(to)+overshoot
	spread := m.Params[dangerAngle] * (math.Pi / 180)
	return m.anyone(func(c *mind.Contact) bool {
		if c.Relation == mind.Enemy || !c.Health.Alive() || now-c.When > 2*current {
			return false
		}
		offset := c.Expected(now).Sub(from)
		along := offset.Dot(direction)
		// A friend on the move may be a second's walk from where he is expected.
		return along > 0 && along < reach && math.Abs(offset.Cross(direction)) < circle+float64(along*spread)+c.Velocity.Len()
	})
}
