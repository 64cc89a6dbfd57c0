package team

import (
	"picket/mind"
	"picket/mind/pandemonium"
)

// Give makes an order his own and the team's to hear.
func (m *Member) Give(order mind.Order) {
	order.Issuer, order.Issued, order.Mission = m.ID, m.Percept.Now, m.Mission
	m.adopt(&order)
	m.Talk.Owed, m.Talk.Announcing = true, true
	for i := range m.Teammates {
		m.Teammates[i].Briefed = false
	}
}

func (m *Member) adopt(order *mind.Order) {
	// A line that is only given a new task stays where it is.
	same := m.Ordered && m.Order.Pace == 0 && order.Pace == 0 && m.Order.Formation == order.Formation && m.Order.To == order.To &&
		m.Order.Facing.Dot(order.Facing) > 0.95 && (m.Order.Mission.Task == mind.Reserve) == (order.Mission.Task == mind.Reserve)
	m.Order, m.Ordered = *order, true
	m.Post.Chosen, m.Gaze.Until = m.Post.Chosen && same, 0
	if order.Pace > 0 {
		m.startMarch()
	}
}

// hearOrder obeys the highest rank that he knows of, and only its latest word.
func (m *Member) hearOrder(order *mind.Order, relay bool) {
	if order.Issuer == m.ID {
		return
	}
	// An order that was passed on tells him that its issuer lives.
	issuer, _ := m.contact(order.Issuer, mind.Teammate)
	if issuer.When < order.Issued {
		issuer.Sighting = mind.Sighting{Who: order.Issuer, Health: issuer.Health, At: order.From.Vec, Floor: order.From.Floor}
		issuer.Source, issuer.When, issuer.Missing = mind.Told, order.Issued, false
	}
	m.surveyTeam()
	switch {
	case order.Issuer != m.Picture.Leader:
	case m.Ordered && order.Issuer == m.Order.Issuer && order.Issued <= m.Order.Issued:
		m.Talk.Owed = m.Talk.Owed && relay
	default:
		m.adopt(order)
		m.Talk.Owed, m.Talk.Announcing = relay, false
		if order.Mission.Serial >= m.Mission.Serial || !m.Independent() {
			m.Mission = order.Mission
		}
	}
}

// WantsToOrder is the level of the demon that speaks an order, his own or one to pass on.
func (m *Member) WantsToOrder(t *Turn) float64 {
	if !m.Talk.Owed {
		return 0
	}
	if !m.Ordered || !m.Talk.Audience && !t.Continuing() {
		m.Talk.Owed, m.Talk.Announcing = false, false
		return 0
	}
	return m.Params[urgentLevel]
}

// SpeakOrder says the present order, and starts again if it has changed meanwhile.
func (m *Member) SpeakOrder(t *Turn) Progress {
	// Fear cannot mute an order or a signal, so neither needs any voice, and nothing else keeps them apart.
	if m.Intent.Speech != mind.Silent {
		return pandemonium.Idle
	}
	if t.Continuing() && !m.Percept.Said && m.isPresent(m.Intent.Message.Order) {
		m.Intent.Speech = mind.GoOn
		return pandemonium.Working
	}
	order := m.Order
	if !m.Begin(t, mind.Message{Order: &order, Report: m.PointOut()}) {
		m.finishSaying()
		return pandemonium.Idle
	}
	return pandemonium.Working
}

// PointOut returns the report that goes with an order: his target, if he has one.
func (m *Member) PointOut() mind.Contact {
	if target := m.Target(); target != nil {
		return *target
	}
	return mind.Contact{Sighting: mind.Sighting{Who: mind.Nobody}}
}

func (m *Member) isPresent(order *mind.Order) bool {
	return order.Issuer == m.Order.Issuer && order.Issued == m.Order.Issued
}

func (m *Member) finishOrder(order *mind.Order) {
	if !m.isPresent(order) {
		return
	}
	m.Talk.Owed, m.Talk.Announcing = false, false
	for i := range m.Teammates {
		if c := &m.Teammates[i]; m.Percept.Now-c.When < current && m.carries(m.Percept.At.Vec, c) {
			c.Briefed = true
		}
	}
}
