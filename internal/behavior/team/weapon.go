package team

import (
	"picket/internal/param"
	"picket/mind"
	"picket/mind/pandemonium"
	"picket/trace"
)

var (
	serviceLevel  = param.Declare("shoot.service_level", 110, 0, 200, "points", param.Assumed, "Level at which a person out of doors sees to a weapon that has clicked or jammed.")
	closeQuarters = param.Declare("shoot.close_quarters", 15, 0, 200, "m", param.Assumed, "Distance within which he fires as fast as he can, and needs less time to aim the closer the enemy is.")
)

// CanShoot reports whether he has the arm and the rounds for it.
func (m *Member) CanShoot() bool {
	return m.Percept.Health&trace.FirepowerWound == 0 && m.Percept.Rounds > 0
}

// Remedy returns what his weapon needs.
func (m *Member) Remedy() mind.DeedKind {
	return [...]mind.DeedKind{mind.Click: mind.Reload, mind.Jam: mind.ClearJam}[m.Percept.Stoppage]
}

// WantsToService is the level of the demon that reloads and clears jams. Indoors, operators see to that.
func (m *Member) WantsToService(*Turn) float64 {
	if m.Percept.Stoppage == mind.NoStoppage || m.Indoors || !m.CanShoot() {
		return 0
	}
	return m.Params[serviceLevel]
}

// Service is that demon's turn.
func (m *Member) Service(*Turn) Progress {
	m.Intent.Deed.Kind, m.Gun.Served = m.Remedy(), m.Percept.Now
	return pandemonium.Working
}

// Strategy is a way of choosing among the enemies in view.
type Strategy uint8

// The strategies.
const (
	Nearest Strategy = iota
	// Shooter is whoever last fired at him.
	Shooter
	MostExposed
	// Same keeps to the one that he has.
	Same
)

// remoteness returns how poor a target an enemy is by his strategy, as the square of a distance.
func (m *Member) remoteness(c *mind.Contact, present bool) float64 {
	const favoured = 0.01
	cost := c.At.Dist2(m.Percept.At.Vec)
	switch {
	case m.Strategy == Shooter && c.Who == m.Gun.Assailant, m.Strategy == Same && present:
		cost *= favoured
	case m.Strategy == MostExposed && c.Middle > 0:
		// Someone upright in the open has his middle at about this height.
		const upright = 0.875
		off := float64(c.Middle) - upright
		cost *= favoured + float64(off*off)
	}
	// He does not switch for a few metres.
	if present {
		cost *= 0.7
	}
	return cost
}
