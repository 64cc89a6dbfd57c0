package team

import (
	"picket/internal/behavior/stress"
	"picket/internal/param"
	"picket/mind"
	"picket/mind/pandemonium"
)

var (
	blindShare = param.Declare("suppression.blind_fire", 0.71, 0, 1, "share", param.Calibrated, "Share of his time under cover in which a person fires blind. Once he is pinned it falls, to none at the greatest suppression.")
	peekShare  = param.Declare("suppression.peek", 0.25, 0, 1, "share", param.Assumed, "The same for looking out without firing.")
	tunnel     = param.Declare("suppression.tunnel_vision", 1, 0, 1, "share", param.Assumed, "Tunnel vision of the untrained when firing and pinned. Each halves without the other, and the elite have half as much.")
	flankRange = param.Declare("suppression.flank_range", 80, 0, 1000, "m", param.Assumed, "Distance within which an enemy to the side makes a person feel flanked.")

	forStance = mind.For("stance")
)

// Stance is how far a person under fire dares to show himself.
type Stance uint8

// The stances, from boldest.
const (
	Up Stance = iota
	Peek
	Blind
	Down
)

// Duck is suppression as a stress. For each spell, about the time between two
// bursts, he pops up with the probability of Eq 8, and otherwise peeks, fires blind or stays down.
func (m *Member) Duck(t *Turn) {
	gun, nerve := &m.Gun, &m.Nerve
	if gun.Stance == Peek || gun.Stance == Down {
		gun.Paced += m.Percept.Elapsed
	}
	length := max(param.StepsIn(m.Weapon().Period(false)), postureHolds)
	if spell := (m.Percept.Now+mind.Tick(m.Dice.Uniform(forStance, 1)*float64(length)))/length + 1; spell != gun.Spell {
		gun.Spell = spell
		draw, rest := m.Dice.Even(forStance, spell)-nerve.Willing, float64((1-nerve.Willing)*stress.Daring(nerve.Suppression))
		switch {
		case draw < 0:
			gun.Stance = Up
		case draw < rest*m.Params[blindShare]:
			gun.Stance = Blind
		case draw < rest*(m.Params[blindShare]+m.Params[peekShare]):
			gun.Stance = Peek
		default:
			gun.Stance = Down
		}
	}
	nerve.SuppressionImpairs(t, m.Ordered && m.Order.Retreat || m.Mode() == Scared || m.Fleeing, m.Params)
	if gun.Stance != Up {
		gun.Served = m.Percept.Now
	}
	if gun.Stance == Peek || gun.Stance == Down {
		t.Impair(mind.Hands, 1)
	}
	t.Note([...]string{"up to fire", "peeking", "head down, firing blind", "head down"}[gun.Stance])
	m.Intent.Narrowing = m.tunnelVision() / 2
	// With no use of his legs, nothing else will see to his posture.
	if nerve.Suppression >= stress.Pinned && !m.Indoors {
		m.settle()
	}
}

// tunnelVision returns how far his field of view narrows while he fires.
func (m *Member) tunnelVision() float64 {
	untrained := 1 - float64(2*(m.Nerve.Skill-mind.Quality(0)))
	return float64(m.Params[tunnel] * untrained * (1 + pandemonium.Stress(m.Nerve.Suppression, 0, stress.Pinned)) / 2)
}

// Caught reports whether fire has just found him out of cover, with no order that says to run through it.
func (m *Member) Caught() bool {
	const reflexFor = 4 * mind.Second
	placed, running := m.Post.Chosen && m.Post.Wary, m.Marching() && m.Order.Pace > m.WalkSpeed
	return m.Percept.Now-m.Nerve.Opened < reflexFor && !placed && !running && !m.Indoors
}

// expectsFire returns how far, from 0 to 1, enemy action would be no surprise.
func (m *Member) expectsFire() float64 {
	const foreseen = 0.9
	// Whoever goes in to clear a building looks for fire behind every door.
	if m.Indoors && m.Mission.Task == mind.Clear {
		return 1
	}
	if m.InContact() && m.Percept.Now-m.Picture.Engaged > mind.Second || m.Mission.Task >= mind.Ambush || m.Percept.Now < m.Warning.Until {
		return max(m.Unit.ExpectsContact, foreseen)
	}
	return m.Unit.ExpectsContact
}

// takeToHeart finds the events of Morrissey's perception stage in the change of his picture.
func (m *Member) takeToHeart(before *Picture) {
	now, nerve, p := m.Percept.Now, &m.Nerve, &m.Picture
	if nerve.Suppression == 0 {
		m.Gun.Stance = Up
	}
	if p.Saw == now && before.Target == mind.Nobody && now-before.Threatened > m.Params.Steps(forgetAfter) {
		nerve.Met(m.expectsFire(), m.Params)
	}
	wounds := 2*(p.Dead-before.Dead) + p.Hurt - before.Hurt
	if p.Wounded && !before.Wounded {
		wounds++
	}
	if wounds > 0 {
		nerve.Casualty(float64(wounds)/2, p.Size+p.Dead, now-p.Saw > current/2, m.expectsFire(), m.Params)
	}
	if p.EnemyLosses > before.EnemyLosses {
		nerve.Wanted(m.Params)
	}
	// In a room, a step turns any angle, and there is no flank to lose.
	if m.Percept.Reviewed && m.Percept.At.Floor == 0 && p.Saw == now && p.TargetRange < m.Params[flankRange] {
		nerve.Flanked(now, m.Percept.At.Toward(p.TargetAt), mind.Seconds(mind.ReviewEvery), m.Params)
	}
}
