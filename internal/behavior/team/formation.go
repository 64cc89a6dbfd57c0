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
	interval = param.Declare("formation.interval", 4, 1, 30, "m", param.Assumed, "Distance between neighbours in a formation.")
	frontArc = param.Declare("formation.front_arc", 90, 10, 360, "degrees", param.Assumed, "Arc that a line or wedge shares out to watch; a coil or column shares the full circle.")
	stride   = param.Declare("formation.running_impairs_aim", 0.9, 0, 1, "share", param.Assumed, "Steadiness of the hands lost at a full run; less in proportion at lower speeds.")
)

// wing numbers the places on either side of the leader: 0, then 1 (right), -1, 2, -2 and so on.
func wing(index int) float64 {
	if index%2 == 1 {
		return float64((index + 1) / 2)
	}
	return float64(-index / 2)
}

// Slot returns the place in a formation of the member at index, from 0, among
// size: X is to the right of the leader's place and Y is ahead of it.
func Slot(v param.Values, formation mind.Formation, index, size int) geo.Vec {
	gap, side := v[interval], wing(index)
	switch formation {
	case mind.Line:
		return geo.Vec{X: side}.Scale(gap)
	case mind.Column:
		return geo.Vec{X: geo.Clamp(side, -0.4, 0.4), Y: -0.8 * float64(index)}.Scale(gap)
	case mind.Wedge:
		return geo.Vec{X: side, Y: -math.Abs(side)}.Scale(0.75 * gap)
	}
	radius := max(0.75*gap, gap*float64(size)/(2*math.Pi))
	return geo.Heading(side * 360 / float64(size)).Sub(geo.North).Scale(radius)
}

// Sector returns the middle, in degrees clockwise from the formation's facing,
// and the width of the arc that the member at index watches.
func Sector(v param.Values, formation mind.Formation, index, size int) (middle, width float64) {
	width = 360 / float64(size)
	if formation == mind.Line || formation == mind.Wedge {
		width = v[frontArc] / float64(size|1)
	}
	return float64(wing(index) * width), width
}

// Formation returns the formation that he is keeping. Without an order, or at the end of a march, it is the coil.
func (m *Member) Formation() mind.Formation {
	if !m.Ordered || m.Order.Pace > 0 && m.March.Over {
		return mind.Coil
	}
	return m.Order.Formation
}

func (m *Member) slot(index int) geo.Vec { return Slot(m.Params, m.Formation(), index, m.Picture.Size) }

// KeepFormation takes him to his place in the formation and keeps him there.
func (m *Member) KeepFormation(t *Turn) Progress {
	switch {
	case !m.Leads() && !m.synchronises():
		t.Note("not synchronising with the team")
		m.settle()
		return pandemonium.Idle
	case m.Marching():
		return m.march(t)
	case m.betweenBounds():
		t.Note("down until the next bound")
		m.settle()
		return pandemonium.Done
	}
	return m.holdPost(t)
}

// betweenBounds reports whether he has just finished one of an assault's bounds, and expects the order for the next.
func (m *Member) betweenBounds() bool {
	mission := &m.Order.Mission
	return m.Ordered && m.Order.Pace > 0 && mission.Task == mind.Assault && !mission.Charging() && !m.Leads() &&
		m.Percept.Now-m.March.Steered < current && m.Percept.At.Dist(m.Order.To.Vec) < m.VoiceRange/3
}

// MoveTo walks or runs a step toward goal, and reports whether he is there.
func (m *Member) MoveTo(t *Turn, goal geo.Spot, gait float64) bool {
	return m.moveAt(t, goal, m.able(gait))
}

func (m *Member) moveAt(t *Turn, goal geo.Spot, speed float64) bool {
	if most := float64(m.able(m.RunSpeed) * t.Performance()); speed > most {
		speed = most
	}
	if m.WalkTo(goal, speed) {
		return true
	}
	m.Intent.Posture, m.Post.Posture, m.Post.Settled = trace.Standing, trace.Standing, 0
	t.Impair(mind.Hands, m.Params[stride]*speed/m.RunSpeed)
	return false
}
