package team

import (
	"slices"

	"picket/geo"
	"picket/internal/param"
	"picket/mind"
	"picket/trace"
)

var (
	alarmRange = param.Declare("team.alarm_range", 80, 0, 1000, "m", param.Assumed,
		"An enemy who is only heard counts as a threat within this distance, or if he is firing at us.")
	warningHolds = param.Declare("team.warning_holds", 1800, 0, 86400, "s", param.Assumed,
		"How long word of an enemy whom none of them has met, such as a civilian's tip, keeps people on their guard.")
)

// Warning is the place of such an enemy, and when the word goes stale.
type Warning struct {
	At    geo.Vec
	Floor int32
	Until mind.Tick
}

// mostStrangers bounds the contacts outside his own team.
const mostStrangers = 32

// Perceive takes the percept into his beliefs, and brings his picture of the situation up to date.
func (m *Member) Perceive() {
	p := m.Percept
	if p.Reviewed {
		m.Strain.Feel(p.Body, m.Params)
	}
	m.Nerve.Tired = m.Strain.Largest()
	m.Nerve.Feel(&m.Self, m.expectsFire(), m.Params)
	if p.Said {
		m.finishSaying()
	}
	if !p.Reviewed && len(p.Seen)+len(p.Sounds)+len(p.Heard) == 0 && !p.Said {
		return
	}
	m.forget()
	monitors := m.monitors()
	for i := range p.Seen {
		if seen := &p.Seen[i]; monitors || seen.Relation > mind.Friend {
			m.see(seen)
		}
	}
	for i := range p.Sounds {
		if sound := &p.Sounds[i]; sound.Noise < mind.Blast {
			m.hear(sound)
		}
	}
	if monitors {
		for i := range p.Heard {
			m.listen(&p.Heard[i])
		}
	}
	before := m.Picture
	m.survey()
	m.takeToHeart(&before)
}

// contact returns his belief about someone, and whether that person is new to him.
func (m *Member) contact(who mind.ID, relation mind.Relation) (c *mind.Contact, fresh bool) {
	list := &m.Strangers
	if relation == mind.Teammate {
		list = &m.Teammates
	}
	if c = list.Find(who); c != nil {
		return c, false
	}
	if relation != mind.Teammate && len(m.Strangers) == mostStrangers {
		m.makeRoom()
	}
	return list.Add(who, relation), true
}

// makeRoom forgets the least useful stranger.
func (m *Member) makeRoom() {
	least, leastWorth := 0, 0.0
	for i := range m.Strangers {
		c := &m.Strangers[i]
		// A second of age weighs as much as ten metres.
		worth := -float64(m.Percept.Now-c.When) - c.At.Dist(m.Percept.At.Vec)
		if !c.Health.Alive() {
			worth -= 1e5
		} else if c.Relation == mind.Neutral {
			// A crowd must not drive the enemy out of his mind, and of a crowd he minds those who are before his weapon.
			worth -= 1000 + float64(1e4*(1-m.Percept.At.Toward(c.At).Dot(m.Percept.Facing)))
		}
		if worth < leastWorth {
			least, leastWorth = i, worth
		}
	}
	m.Strangers = slices.Delete(m.Strangers, least, least+1)
}

// Anyone reports whether a test holds for any of his contacts.
func (m *Member) Anyone(test func(*mind.Contact) bool) bool {
	for _, list := range [2]mind.Contacts{m.Teammates, m.Strangers} {
		for i := range list {
			if test(&list[i]) {
				return true
			}
		}
	}
	return false
}

func (m *Member) see(seen *mind.Sighting) {
	now := m.Percept.Now
	c, fresh := m.contact(seen.Who, seen.Relation)
	// The protocol: report someone when first perceived, and again when his state changes.
	// Neutrals and the other teams of his own unit are no news while they are well.
	expected := seen.Health == trace.Unhurt && (seen.Relation == mind.Neutral || seen.Relation == mind.Friend && m.Unit.Chart[0].Holds(seen.Who-m.Unit.First))
	if fresh && !expected && (seen.Health.Alive() || seen.Relation == mind.Teammate) || !fresh && c.Health != seen.Health {
		c.Unreported = true
	}
	c.Sighting, c.Source, c.When, c.Checked, c.Missing = *seen, mind.Seen, now, now, false
	if seen.Relation == mind.Enemy && seen.Health.Active() {
		m.threatenedBy(c)
		m.Picture.Saw = now
	}
}

// threatenedBy notes a live enemy. One who had been lost is news again.
func (m *Member) threatenedBy(c *mind.Contact) {
	if !m.Threatens(c) {
		c.Unreported = true
	}
	c.Threatened = m.Percept.Now
}

func (m *Member) hear(sound *mind.Sound) {
	p := m.Percept
	c, _ := m.contact(sound.Who, mind.Enemy)
	if c.Source == mind.Heard || p.Now-c.When > 3*mind.Second {
		c.Sighting = m.placeByEar(c, sound.At, sound.Floor)
		c.Source, c.When = mind.Heard, p.Now
	}
	if sound.AtHim() {
		m.Gun.Assailant = sound.Who
	}
	if reach := m.Params[alarmRange]; sound.AtHim() || sound.At.Dist2(p.At.Vec) < reach*reach {
		m.threatenedBy(c)
	}
}

// placeByEar returns where a sound puts someone. If it could have come from where he
// already was, it shifts that belief slowly, and more slowly still if the belief came from sight.
func (m *Member) placeByEar(c *mind.Contact, at geo.Vec, floor int32) mind.Sighting {
	const fits, byEar, bySight = 0.35, 6.0, 25.0
	heard := mind.Sighting{Who: c.Who, Relation: c.Relation, Health: c.Health, At: at, Floor: floor}
	if c.When == mind.Never || c.Floor != floor || c.At.Dist(at) > fits*m.Percept.At.Dist(at) {
		return heard
	}
	settling := byEar
	if heard.Middle = c.Middle; c.Middle > 0 {
		settling = bySight
	}
	heard.At = c.At.Lerp(at, min(mind.Seconds(m.Percept.Now-c.When)/settling, 1))
	return heard
}

// listen takes in a message. A teammate's also tells where the speaker is.
func (m *Member) listen(message *mind.Message) {
	now := m.Percept.Now
	// Word to run for it steadies nobody.
	if message.Order == nil || !message.Order.Retreat {
		m.Talk.Heard = now
	}
	if message.Signal != nil || m.Commander() || !m.Unit.Chart[m.Team].Holds(message.From-m.Unit.First) {
		if message.Report.Relation == mind.Enemy {
			m.hearReport(&message.Report, true)
		}
		return
	}
	relay := m.mustRelay(message)

	speaker, fresh := m.contact(message.From, mind.Teammate)
	if now-speaker.When > mind.ReviewEvery {
		speaker.Sighting = mind.Sighting{Who: message.From, Health: speaker.Health, At: message.FromAt.Vec, Floor: message.FromAt.Floor}
		speaker.Source, speaker.When = mind.Heard, now
	}
	if speaker.Missing, speaker.Dry = false, message.Dry; message.Resting {
		m.Halt.Until = now + m.Params.Steps(haltHolds)
	}
	if speaker.Health == trace.Unhurt {
		speaker.Unreported = relay && (fresh || speaker.Unreported)
	}

	if message.Order != nil {
		m.hearOrder(message.Order, relay)
	}
	if message.Report.Relation == mind.Enemy {
		m.Talk.Warned = now
	}
	if message.Report.Who != m.ID && message.Report.Who != mind.Nobody {
		m.hearReport(&message.Report, relay)
	}
}

func (m *Member) hearReport(report *mind.Contact, relay bool) {
	if report.Relation == mind.Enemy && report.Threatened == mind.Never && report.Health.Alive() {
		m.Warning = Warning{report.At, report.Floor, m.Percept.Now + m.Params.Steps(warningHolds)}
	}
	c, news := m.contact(report.Who, report.Relation)
	// Wounds do not heal, so a late report cannot raise the dead.
	health := c.Health | report.Health
	news = news || health != c.Health || m.Threatens(report) && !m.Threatens(c)
	// What he saw himself lately is better than a teammate's guess from sound.
	if report.When > c.When && (report.Source != mind.Heard || report.When-c.When > 3*mind.Second) {
		c.Sighting, c.Source, c.When, c.Missing = report.Sighting, mind.Told, report.When, false
	}
	c.Health, c.Threatened = health, max(c.Threatened, report.Threatened)
	if health == report.Health {
		c.Unreported = relay && (news || c.Unreported)
	}
}

// mustRelay reports whether he can reach a teammate whom the speaker probably could not.
func (m *Member) mustRelay(message *mind.Message) bool {
	for i := range m.Teammates {
		if c := &m.Teammates[i]; present(c) && !m.carries(message.FromAt.Vec, c) && m.carries(m.Percept.At.Vec, c) {
			return true
		}
	}
	return false
}
