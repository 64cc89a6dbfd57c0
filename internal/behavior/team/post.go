package team

import (
	"picket/geo"
	"picket/internal/param"
	"picket/mind"
	"picket/mind/pandemonium"
	"picket/trace"
)

var (
	lostAfter = param.Declare("team.lost_after", 40, 5, 3600, "s", param.Assumed,
		"Time without sight or word of anyone senior after which a person goes to look for the leader, and takes over if he is not there.")
	shiftAfter = param.Declare("team.shift_after", 6, 1, 600, "s", param.Assumed, "Time in contact without a shot to fire after which a person looks for a better place.")
)

// postureHolds keeps posture from flickering.
const postureHolds = 3 * mind.Second

// Post is his place in a standing formation.
type Post struct {
	Chosen bool
	At     geo.Spot
	// Anchor, Index and Size are the leader's place and the team as he saw them when he chose.
	Anchor      geo.Vec
	Index, Size int
	// Since is when he chose it, and Reached is set once he is there.
	Since   mind.Tick
	Reached bool
	// InVain counts the times in a row that he has looked for a better one and stayed; each doubles the wait for the next.
	InVain int
	// Wary is set if he knew of an enemy when he chose it.
	Wary bool
	// Shielded is the share of him that its cover hides.
	Shielded float64
	// Posture is the one that he watches and fires in, and Settled when he chose it; 0 if he has moved since.
	Posture trace.Posture
	Settled mind.Tick
}

func (m *Member) holdPost(t *Turn) Progress {
	post, p := &m.Post, m.Percept
	if !m.InContact() && m.cutOff() {
		return m.lookForLeader(t)
	}
	if !post.Chosen || p.Reviewed && m.postIsStale() {
		m.choosePost()
	}
	if !post.Reached {
		speed := m.WalkSpeed
		if m.InContact() {
			speed = m.RunSpeed
		} else if p.At.Dist2(post.At.Vec) > 12*12 {
			speed *= 1.6
		}
		t.Note("moving to his place")
		// If someone else is in the way at the very end, beside him will do.
		post.Reached = m.MoveTo(t, post.At, speed) || p.Hindered && p.At.Dist2(post.At.Vec) < 1.5*1.5
		return pandemonium.Working
	}
	t.Note("in his place")
	m.settle()
	return pandemonium.Done
}

// postIsStale reports whether what he chose his post by has changed.
func (m *Member) postIsStale() bool {
	post, now := &m.Post, m.Percept.Now
	if post.Reached && (m.Percept.At.Dist2(post.At.Vec) > 2*2 || now-post.Since > postureHolds && now-post.Since < current && m.taken(m.Percept.At.Vec, false)) {
		return true
	}
	if m.InContact() {
		if !post.Wary && m.Formation() == mind.Line && !m.holdsFire() {
			return true
		}
		// Nobody leaves a good firing position merely to close a gap in the line.
		return m.CanShoot() && post.Reached && now-max(post.Since, m.Gun.Served, m.Picture.Engaged) > m.Params.Steps(shiftAfter)<<min(post.InVain, 3) ||
			!m.Ordered && m.head().Dist(post.Anchor) > m.Params[leash]
	}
	if leader := m.Teammates.Find(m.Picture.Leader); leader != nil {
		if !m.Ordered {
			return post.Index != m.Picture.Index || post.Size != m.Picture.Size || leader.At.Dist2(post.Anchor) > 2*2
		}
		// At the end of a march the leader may still be on his way.
		if m.Order.Pace == 0 && m.InView(leader) && leader.At.Dist(m.Order.To.Vec) > m.Params[leash] && leader.Who == m.Order.Issuer {
			m.dropOrder()
			return true
		}
	}
	return post.Index != m.Picture.Index || post.Size != m.Picture.Size
}

// lookForLeader goes to where the leader should be. If no senior is there, he counts them all as missing.
func (m *Member) lookForLeader(t *Turn) Progress {
	t.Note("looking for the leader")
	m.Post.Chosen = false
	where := m.Terrain.Nearest(m.Percept.At, m.head())
	if m.Percept.At.Dist2(where.Vec) > 2*2 {
		m.MoveTo(t, where, m.WalkSpeed)
		m.Post.Since = m.Percept.Now
		return pandemonium.Working
	}
	// He may have outstripped a leader who is still coming, so he waits as long again.
	if m.Percept.Now-m.Post.Since > m.Params.Steps(lostAfter) {
		m.giveUpOnSeniors()
	}
	return pandemonium.Working
}

// cutOff reports whether he has long had no sight or word of anyone senior.
func (m *Member) cutOff() bool {
	return !m.Leads() && m.Percept.Now-m.Picture.SeniorKnown > m.Params.Steps(lostAfter)
}

// TakeOverIfCutOff is for someone in a building, whose seniors may have fallen where he could not see them.
func (m *Member) TakeOverIfCutOff() {
	if m.cutOff() {
		m.giveUpOnSeniors()
	}
}

// giveUpOnSeniors leaves him in charge until one of them turns up.
func (m *Member) giveUpOnSeniors() {
	for i := range m.Teammates {
		if c := &m.Teammates[i]; c.Who < m.ID && present(c) {
			c.Missing = true
		}
	}
	m.survey()
}

// settle takes the posture that he watches and fires in, unless he is keeping his head down.
func (m *Member) settle() {
	post, now := &m.Post, m.Percept.Now
	if post.Settled == 0 || now-post.Settled >= postureHolds {
		post.Settled, post.Posture = now, m.firingPosture()
	}
	if m.Intent.Posture = post.Posture; m.Gun.Stance >= Blind {
		m.Intent.Posture = trace.Prone
	}
}

// firingPosture is the lowest from which he can still see his target.
func (m *Member) firingPosture() trace.Posture {
	here, present := m.Percept.At, m.Post.Posture
	threat, wary := m.threat()
	if !wary {
		if m.Ordered && m.Terrain.Hidden(here, m.EyeHeight[trace.Kneeling], geo.Spot{Vec: here.Along(m.Order.Facing, 10), Floor: here.Floor}) < 1 {
			return trace.Kneeling
		}
		if present == trace.Prone {
			return trace.Standing
		}
		return present
	}
	for _, posture := range [...]trace.Posture{trace.Prone, trace.Kneeling, trace.Standing} {
		if m.seesFrom(here, posture, &threat) {
			return posture
		}
	}
	return max(present, trace.Kneeling)
}

// threat returns his target or, in a line that expects an enemy, someone imagined to its front.
func (m *Member) threat() (threat mind.Sighting, wary bool) {
	if target := m.Target(); target != nil {
		return target.Sighting, true
	}
	if task := m.Mission.Pursued(); m.Formation() == mind.Line && m.Order.Pace == 0 && task >= mind.Defend {
		const ahead = 40
		if task >= mind.Support {
			return mind.Sighting{At: m.Mission.Enemy}, true
		}
		return mind.Sighting{At: m.Order.To.Along(m.Order.Facing, ahead), Floor: m.Order.To.Floor}, true
	}
	return threat, false
}

// seesFrom reports whether he would see someone from a spot. One whom he has not seen is taken to be kneeling, with his head up.
func (m *Member) seesFrom(spot geo.Spot, posture trace.Posture, other *mind.Sighting) bool {
	middle := float64(other.Middle)
	if middle == 0 {
		middle = m.EyeHeight[trace.Kneeling]
	}
	return m.Terrain.Hidden(spot, m.EyeHeight[posture], geo.Spot{Vec: other.At, Floor: other.Floor}) < middle
}
