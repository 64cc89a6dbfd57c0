package team

import (
	"picket/internal/behavior/stress"
	"picket/internal/param"
	"picket/mind"
	"picket/mind/pandemonium"
)

var haltHolds = param.Declare("march.halt_holds", 20, 5, 600, "s", param.Assumed,
	"How long a team stays halted for someone who has said that he must rest. He says so again before then, until he is ready.")

// Halt is the team's stopping for one who must rest. He has heard that it must Until a time, and last Asked for it himself.
type Halt struct{ Until, Asked mind.Tick }

// Body is for the demons of strain.
func (m *Member) Body() (*mind.Self, *stress.Strain) { return &m.Self, &m.Strain }

// Pressed also holds in a battle drill with no enemy in mind, since nobody would wait for him in it.
func (m *Member) Pressed() bool {
	return m.InContact() || m.Marching() && m.rushing() || m.Mission.Pursued() == mind.Assault
}

// able turns a gait, named by the speed that it would give the usual soldier on open, level ground, into the speed that it gives him here and now.
func (m *Member) able(gait float64) float64 {
	walk, run := m.Strain.Pace(m.Percept.Body)
	if gait <= m.WalkSpeed {
		return float64(walk * (gait / m.WalkSpeed))
	}
	return walk + float64((run-walk)*((gait-m.WalkSpeed)/(m.RunSpeed-m.WalkSpeed)))
}

// catchingUp returns the most that he will add to his pace to regain his place. Under strain he has nothing to add, and so the leader must slow for him.
func (m *Member) catchingUp() float64 {
	const spent = 0.25
	return float64(m.able(m.WalkSpeed) * max(spent-m.Strain.Largest(), 0) / spent)
}

func (m *Member) halted() bool { return m.Percept.Now < m.Halt.Until && !m.InContact() && !m.rushing() }

// WantsAHalt is the level of the demon that tells the team that he is resting.
func (m *Member) WantsAHalt(t *Turn) float64 {
	speaking := t.Continuing() && !m.Percept.Said
	if !speaking && (!m.Strain.Resting || !m.Talk.Audience || m.Percept.Now-m.Halt.Asked < m.Params.Steps(haltHolds)*2/3) {
		return 0
	}
	return m.Params[newsLevel]
}

// AskForAHalt is that demon's turn.
func (m *Member) AskForAHalt(t *Turn) Progress {
	switch {
	case m.Intent.Speech != mind.Silent:
		return pandemonium.Idle
	case t.Continuing() && !m.Percept.Said:
		m.Intent.Speech = mind.GoOn
	default:
		if m.Halt.Asked = m.Percept.Now; !m.Begin(t, mind.Message{Resting: true, Report: m.PointOut()}) {
			return pandemonium.Idle
		}
	}
	return pandemonium.Working
}
