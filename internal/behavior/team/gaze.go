package team

import (
	"picket/geo"
	"picket/internal/param"
	"picket/mind"
	"picket/mind/pandemonium"
)

var (
	dwell       = param.Declare("search.dwell", 0.8, 0.8, 20, "s", param.Assumed, "How long a searching person looks one way.")
	glanceEvery = param.Declare("monitor.every", 4, 0.5, 600, "s", param.Assumed, "Time without seeing a teammate after which a person starts to want a look at him.")
	glanceLevel = param.Declare("monitor.level", 90, 0, 200, "points", param.Assumed, "Level that this wish reaches after three times as long.")
)

// Gaze is where he is looking, and why.
type Gaze struct {
	// Direction is the way that he searches Until a time; Sweep counts such looks.
	Direction geo.Vec
	Until     mind.Tick
	Sweep     int
	// Glancing is the teammate whom he is looking for, since Glanced; else Glanced is when he last did.
	Glancing mind.ID
	Glanced  mind.Tick
	// Overdue is the teammate who most needs a look, with the Urge to take it.
	Overdue mind.ID
	Urge    float64
}

// Search watches the enemy if there is one, and otherwise sweeps his share of the team's arc.
func (m *Member) Search(t *Turn) Progress {
	gaze, p := &m.Gaze, m.Percept
	if m.InContact() && m.Mode() != Scared {
		t.Note("watching for the enemy")
		m.face(m.Picture.TargetAt)
		return pandemonium.Working
	}
	if p.Now >= gaze.Until {
		gaze.Until, gaze.Sweep = p.Now+m.Params.Steps(dwell), gaze.Sweep+1
		gaze.Direction = m.nextLook()
	}
	t.Note("sweeping his sector")
	m.Intent.Face = gaze.Direction
	return pandemonium.Working
}

func (m *Member) nextLook() geo.Vec {
	sweep, facing := m.Gaze.Sweep, m.Order.Facing
	if m.Marching() {
		// Two looks in five are to where he is going. An odd count gives each direction its share of the rarer, farther looks.
		if facing = m.March.Direction; sweep%5%2 == 1 {
			return facing
		}
		sweep = sweep % 5 / 2
	}
	middle, width := 0.0, 360.0
	if m.synchronises() {
		middle, width = Sector(m.Params, m.Formation(), m.Picture.Index, m.Picture.Size)
	}
	return facing.Turn(geo.Heading(middle + wing(sweep%3)*width/3))
}

func (m *Member) face(point geo.Vec) {
	if direction := m.Percept.At.Toward(point); direction != (geo.Vec{}) {
		m.Intent.Face = direction
	}
}

// WantsToMonitor is the level of the demon that checks on teammates.
func (m *Member) WantsToMonitor(t *Turn) float64 {
	gaze, p := &m.Gaze, m.Percept
	if m.Indoors {
		return 0
	}
	if gaze.Glancing != mind.Nobody && t.Continuing() {
		return m.Params[urgentLevel]
	}
	gaze.Glancing = mind.Nobody
	if p.Reviewed {
		m.findOverdue()
	}
	if gaze.Urge == 0 {
		return 0
	}
	return gaze.Urge * m.talkativeness(t)
}

// findOverdue finds the teammate within earshot whom he has checked least lately. The leader counts double.
func (m *Member) findOverdue() {
	gaze, now, every := &m.Gaze, m.Percept.Now, m.Params[glanceEvery]
	gaze.Urge = 0
	if mind.Seconds(now-gaze.Glanced) < every || !m.monitors() {
		return
	}
	longest := mind.Tick(0)
	for i := range m.Teammates {
		c := &m.Teammates[i]
		age := now - max(c.Checked, c.When)
		if c.Who == m.Picture.Leader {
			age *= 2
		}
		if age > longest && present(c) && c.At.Dist2(m.Percept.At.Vec) < m.VoiceRange*m.VoiceRange {
			longest, gaze.Overdue = age, c.Who
		}
	}
	gaze.Urge = m.Params[glanceLevel] * pandemonium.Stress(mind.Seconds(longest), every, 3*every)
}

// Monitor looks toward where a teammate should be until he is seen, or plainly is not there.
func (m *Member) Monitor(t *Turn) Progress {
	gaze, now := &m.Gaze, m.Percept.Now
	if gaze.Glancing == mind.Nobody {
		gaze.Glancing, gaze.Glanced = gaze.Overdue, now
	}
	c := m.Teammates.Find(gaze.Glancing)
	if c.Checked > gaze.Glanced || now-gaze.Glanced >= m.Params.Steps(dwell) {
		c.Checked, gaze.Glancing, gaze.Glanced, gaze.Urge = now, mind.Nobody, now, 0
		return pandemonium.Idle
	}
	t.Note("checking on a teammate")
	m.face(c.At.Along(c.Velocity, mind.Seconds(min(now-c.When, current))))
	return pandemonium.Working
}
