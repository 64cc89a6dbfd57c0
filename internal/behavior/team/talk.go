package team

import (
	"picket/geo"
	"picket/internal/param"
	"picket/mind"
	"picket/mind/pandemonium"
	"picket/trace"
)

var (
	urgentLevel  = param.Declare("talk.urgent", 115, 0, 200, "points", param.Assumed, "Level of an order, the first report of an enemy, a teammate's death, and a message already begun. It is above any motivator's.")
	newsLevel    = param.Declare("talk.news", 65, 0, 200, "points", param.Assumed, "Level of a report of a further enemy or of a casualty.")
	chatterLevel = param.Declare("talk.chatter", 30, 0, 200, "points", param.Assumed, "Level of a report of a friend.")
	checkInAfter = param.Declare("talk.check_in", 3, 0.5, 86400, "s", param.Calibrated, "Silence in contact after which a person wants to call out his target again.")
	eagerness    = param.Declare("talk.at_once", 2, 0.1, 200, "people", param.Assumed, "How many of a team, on average, would seize the same pause in a fight to say something that is not urgent.")
	gunnerTalks  = param.Declare("talk.gunner", 0.2, 0, 1, "factor", param.Assumed, "Level of a machine gunner's reports and glances in a fight, as a share of a rifleman's.")

	forTakingTurns = mind.For("take turns")
)

// Talk is the state of his speaking and listening.
type Talk struct {
	// Heard is when a teammate last spoke to him, and Said when he last finished speaking.
	Heard, Said mind.Tick
	// News is the contact most worth reporting, with its Urgency; 0 means that there is none.
	News    mind.ID
	Urgency float64
	// Audience is set while he believes that a teammate is within earshot.
	Audience bool
	// Owed is set while the present order has yet to be spoken or passed on.
	Owed bool
	// Announcing is set until a leader has spoken his new order once.
	Announcing bool
	// Warned is when he last spoke or was told of an enemy.
	Warned mind.Tick
}

// warned reports whether he takes the team to know that there is an enemy about.
func (m *Member) warned() bool { return m.Percept.Now-m.Talk.Warned < m.Params.Steps(threatMemory) }

// carries reports whether a voice at from would surely reach a contact.
func (m *Member) carries(from geo.Vec, to *mind.Contact) bool {
	sure := 0.6 * m.VoiceRange
	return from.Dist2(to.At) < sure*sure
}

// chooseNews finds what is most worth saying, and whether there is anyone to say it to.
func (m *Member) chooseNews() {
	talk, here := &m.Talk, m.Percept.At.Vec
	talk.Urgency, talk.Audience = 0, false
	for i := range m.Teammates {
		c := &m.Teammates[i]
		if present(c) && here.Dist2(c.At) < m.VoiceRange*m.VoiceRange {
			talk.Audience = true
			// A leader repeats his order to someone who was out of earshot.
			if !c.Briefed && m.Ordered && m.Order.Issuer == m.ID && m.InView(c) && m.carries(here, c) {
				talk.Owed = true
			}
		}
	}
	urgent, news, chatter := m.Params[urgentLevel], m.Params[newsLevel], m.Params[chatterLevel]
	// Until the team has been warned, his target is the most urgent news there is.
	alarm := mind.Nobody
	if !m.warned() {
		alarm = m.Picture.Target
	}
	m.Anyone(func(c *mind.Contact) bool {
		urgency := chatter
		switch {
		case !c.Unreported:
			return false
		case c.Who == alarm, c.Relation == mind.Teammate && !c.Health.Alive():
			urgency = urgent
		case c.Relation == mind.Enemy, c.Health != trace.Unhurt:
			urgency = news
		}
		if urgency > talk.Urgency {
			talk.News, talk.Urgency = c.Who, urgency
		}
		return false
	})
}

// WantsToReport is the level of the demon that reports contacts.
func (m *Member) WantsToReport(t *Turn) float64 {
	talk := &m.Talk
	if t.Continuing() && !m.Percept.Said {
		// Word of who is where breaks off when there is an enemy to mind.
		if about := &m.Intent.Message.Report; m.InContact() && about.Relation != mind.Enemy && about.Health == trace.Unhurt {
			return 0
		}
		return m.Params[urgentLevel] * m.talkativeness(t)
	}
	if !talk.Audience {
		t.Note("no teammate in earshot")
		return 0
	}
	// In a fight, all who have the same news do not stop firing to shout it at once.
	if m.InContact() && (m.Percept.Listening || m.warned() && !m.Dice.Chance(m.Params[eagerness]/float64(m.Picture.Size), forTakingTurns, m.Percept.Now/mind.ReviewEvery)) {
		return 0
	}
	level := talk.Urgency
	if (m.InContact() || m.Indoors) && level <= m.Params[chatterLevel] {
		level = 0
	}
	t.Term("news", level)
	if m.InContact() {
		// Whoever spoke last waits longer, for an answer.
		silence := min(m.silence(), float64(mind.Seconds(m.Percept.Now-talk.Said)/2))
		after := m.Params[checkInAfter]
		checkIn := float64(m.Params[urgentLevel] * pandemonium.Stress(silence, after, 2*after))
		t.Term("breaking the silence", checkIn)
		if checkIn > level {
			level = checkIn
		}
	}
	return level * m.talkativeness(t)
}

// talkativeness keeps a machine gunner, who is most of his team's fire, on his gun.
func (m *Member) talkativeness(t *Turn) float64 {
	if m.Weapon().Burst == 1 || !m.InContact() || m.Percept.Now-max(m.Picture.Saw, m.Nerve.Shot) > current {
		return 1
	}
	t.Term("manning the gun (factor)", m.Params[gunnerTalks])
	return m.Params[gunnerTalks]
}

// Report speaks the most urgent news, or else calls out his target.
func (m *Member) Report(t *Turn) Progress {
	if t.Continuing() && !m.Percept.Said {
		m.Intent.Speech = mind.GoOn
		return pandemonium.Working
	}
	subject := m.Picture.Target
	if m.Talk.Urgency > m.Params[chatterLevel] || !m.InContact() {
		subject = m.Talk.News
	}
	// A louder demon may just have had him dismiss the target that he meant to call out.
	news := m.Contact(subject)
	if news == nil {
		return pandemonium.Idle
	}
	if !m.Begin(t, mind.Message{Report: *news}) {
		m.finishSaying()
		m.chooseNews()
		return pandemonium.Idle
	}
	return pandemonium.Working
}

// Begin starts to say a message, unless he does not care to.
func (m *Member) Begin(t *Turn, message mind.Message) bool {
	message.Dry = m.Percept.Rounds == 0
	m.Intent.Message = message
	if !m.Dice.Chance(m.Traits.Communicate, forSpeaking, m.Percept.Now) {
		t.Note("keeps it to himself")
		return false
	}
	m.Intent.Speech = mind.Begin
	return true
}

// finishSaying settles his debt for the message in his intent.
func (m *Member) finishSaying() {
	message := &m.Intent.Message
	if message.Signal != nil {
		return
	}
	m.Talk.Said = m.Percept.Now
	if message.Order != nil {
		m.finishOrder(message.Order)
	}
	if message.Report.Relation == mind.Enemy {
		m.Talk.Warned = m.Percept.Now
	}
	if c := m.Contact(message.Report.Who); c != nil && c.Health == message.Report.Health {
		c.Unreported = false
	}
}
