package stress

import (
	"picket/geo"
	"picket/internal/param"
	"picket/mind"
)

// Events move the reservoirs as in Bridges's transition model: the unexpected
// brings shock, the unwanted costs morale, and the wanted restores it.
var (
	fireShock     = param.Declare("shock.fire", 0.25, 0, 1, "shock", param.Assumed, "Shock of wholly unexpected fire, before it is divided by skill.")
	meetingShock  = param.Declare("shock.meeting", 0.08, 0, 1, "shock", param.Assumed, "The same for first seeing an enemy.")
	flankShock    = param.Declare("shock.flanked", 0.15, 0, 1, "shock", param.Assumed, "The same for finding an enemy square on the flank.")
	casualtyShock = param.Declare("shock.casualty", 0.1, 0, 1, "shock", param.Assumed, "The same for a teammate's death.")
	blastShock    = param.Declare("shock.blast", 0.79, 0, 5, "share", param.Calibrated, "Shock of a mortar round as a share of its suppression, before it is divided by skill.")
	flankRate     = param.Declare("suppression.flanked", 0.06, 0, 2, "1/s", param.Assumed, "Suppression from watching an enemy square on the flank.")
	softening     = param.Declare("morale.softening", 2, 0, 4, "factor", param.Assumed, "Share of a casualty's cost in morale that is spared for each unit of skill above 0.5.")
	unseenShooter = param.Declare("morale.unseen_shooter", 1.5, 1, 5, "factor", param.Assumed, "How much more a casualty costs when he has seen no enemy.")
	goodNews      = param.Declare("morale.wanted", 0.02, 0, 0.5, "morale", param.Assumed, "Morale gained from an enemy's loss or a friendly mortar round, up to a tenth above the start.")
)

// lull is the quiet after which fire, or an enemy on the flank, is a new event.
const lull = 20 * mind.Second

func (n *Nerve) surprise(size, expected float64) {
	n.Shock = min(n.Shock+size*(1-expected)/n.Skill, 1)
}

// Met is the first sight of an enemy.
func (n *Nerve) Met(expected float64, v param.Values) { n.surprise(v[meetingShock], expected) }

// bombarded is never wanted, and shocks however well it was foreseen.
func (n *Nerve) bombarded(weight float64, v param.Values) { n.surprise(weight*v[blastShock], 0) }

// Flanked is the sight, for so many seconds, of an enemy close by in a direction.
// It counts by the cosine of the angle from the fire that he is facing, and not under 45 degrees.
func (n *Nerve) Flanked(now mind.Tick, direction geo.Vec, seconds float64, v param.Values) {
	degree := min(1-direction.Dot(n.From), 1)
	if degree < 0.3 || now-n.Shot > lull {
		return
	}
	if now-n.Outflanked > lull {
		n.surprise(degree*v[flankShock], 0)
	}
	n.Outflanked = now
	n.suppress(float64(degree * v[flankRate] * seconds))
}

// Casualty is the loss of so many of a group, where a wound counts as half.
func (n *Nerve) Casualty(lost float64, group int, unseen bool, expected float64, v param.Values) {
	cost := n.Initial * lost / float64(group) * (1 - float64(v[softening]*(n.Skill-mind.Quality(0))))
	if unseen {
		cost, expected = cost*v[unseenShooter], 0
	}
	n.Morale = max(n.Morale-float64(cost), leastMorale)
	n.surprise(lost*v[casualtyShock], expected)
}

// Wanted is a piece of good news.
func (n *Nerve) Wanted(v param.Values) { n.Morale = min(n.Morale+v[goodNews], 1.1*n.Initial) }
