package team

import (
	"math"
	"math/bits"
	"slices"

	"picket/geo"
	"picket/internal/param"
	"picket/mind"
	"picket/trace"
)

var (
	threatMemory = param.Declare("team.threat_memory", 20, 1, 600, "s", param.Assumed,
		"How long an enemy stays a threat after he was last perceived or reported.")
	forgetAfter = param.Declare("team.forget_after", 120, 1, 86400, "s", param.Assumed,
		"How long an enemy is remembered.")
)

// current is the age up to which a belief about someone's place counts as up to date.
const current = 10 * mind.Second

// Picture is the summary of his contacts that the demons work from.
type Picture struct {
	// Leader is the living teammate of highest rank that he knows of, or himself.
	Leader mind.ID
	// Index is his place by rank, from 0, among the Size members whom he believes alive.
	Index, Size int
	// Hurt and Dead count teammates. Armed counts those who can shoot, himself too.
	Hurt, Dead, Armed int
	// Gone counts the teammates who are dead or missing.
	Gone int
	// Friends counts the living of his side, himself apart. He takes the rest of his squad to be about.
	Friends int
	// SeniorKnown is when he last knew the whereabouts of anyone above him.
	SeniorKnown mind.Tick
	// Apart is his distance from the centre of his teammates.
	Apart float64

	// Enemies counts present threats, and EnemyLosses the known injuries and deaths among all enemies.
	Enemies, EnemyLosses int
	EnemyCentre          geo.Vec
	// Target is the closest threat, preferring one in view.
	Target      mind.ID
	TargetAt    geo.Vec
	TargetRange float64
	// Threatened is when any enemy last was a threat, and Engaged when the present contact began.
	Threatened, Engaged mind.Tick
	// Sensed is the date of his latest knowledge of a present threat, and Saw when he last saw one himself.
	Sensed, Saw mind.Tick
	// Wounded is set once he has taken in a wound of his own.
	Wounded bool

	// Revision changes with every belief that is worth recording.
	Revision int
}

// InContact reports whether he knows of a present threat.
func (m *Member) InContact() bool { return m.Picture.Target != mind.Nobody }

// present reports whether a teammate can be counted on.
func present(c *mind.Contact) bool {
	return c.Health.Active() && !c.Missing
}

func (m *Member) Threatens(c *mind.Contact) bool {
	return c.Health.Active() && m.Percept.Now-c.Threatened < m.Params.Steps(threatMemory)
}

// InView reports whether he saw the contact when he last reviewed what he can see.
func (m *Member) InView(c *mind.Contact) bool {
	return c.Source == mind.Seen && m.Percept.Now-c.When < mind.ReviewEvery
}

// Target returns the contact that he attends to, or nil.
func (m *Member) Target() *mind.Contact { return m.Strangers.Find(m.Picture.Target) }

// forget drops enemies of whom he has long known nothing, and other strangers once he no longer minds where they were.
func (m *Member) forget() {
	now := m.Percept.Now
	oldest := [...]mind.Tick{mind.Friend: now - 2*current, mind.Neutral: now - 2*current, mind.Enemy: now - m.Params.Steps(forgetAfter)}
	for i := len(m.Strangers) - 1; i >= 0; i-- {
		if c := &m.Strangers[i]; c.When < oldest[c.Relation] {
			m.Strangers = slices.Delete(m.Strangers, i, i+1)
		}
	}
}

// Dismiss stops treating as threats the enemies whom a test picks out, since he has looked and they are not there.
func (m *Member) Dismiss(gone func(*mind.Contact) bool) {
	for i := range m.Strangers {
		if c := &m.Strangers[i]; c.Relation == mind.Enemy && m.Threatens(c) && !m.InView(c) && gone(c) {
			c.Threatened = mind.Never
		}
	}
	m.survey()
}

// KnowTeam makes him aware of every teammate whom he has not met yet, as someone who is about the place.
func (m *Member) KnowTeam() {
	team := &m.Unit.Chart[m.Team]
	for who := m.Unit.First + team.First; !m.Commander() && who < m.Unit.First+team.End; who++ {
		if who == m.ID {
			continue
		}
		if c, fresh := m.contact(who, mind.Teammate); fresh {
			c.At, c.Floor, c.Source = m.Percept.At.Vec, m.Percept.At.Floor, mind.Told
		}
	}
	m.survey()
}

// survey rebuilds the picture from the contacts.
func (m *Member) survey() {
	m.surveyTeam()
	m.surveyStrangers()
	p := &m.Picture
	p.Wounded = m.Percept.Health != trace.Unhurt
	p.Revision = p.Hurt + 13*p.Dead + 47*p.Enemies + 1009*p.EnemyLosses + 40009*p.Size
	m.chooseNews()
	m.weighMotives()
}

func (m *Member) surveyTeam() {
	p, now := &m.Picture, m.Percept.Now
	p.Leader, p.Index, p.Size, p.Hurt, p.Dead, p.Gone, p.Armed, p.SeniorKnown = m.ID, 0, 1, 0, 0, 0, 0, mind.Never
	if m.CanShoot() {
		p.Armed++
	}
	var sum geo.Vec
	placed := 0.0
	for i := range m.Teammates {
		c := &m.Teammates[i]
		if !c.Health.Active() {
			p.Dead++
		}
		if !present(c) {
			p.Gone++
			continue
		}
		p.Size++
		if c.Who < m.ID {
			p.Index++
			p.Leader, p.SeniorKnown = min(p.Leader, c.Who), max(p.SeniorKnown, c.When)
		}
		if c.Health != trace.Unhurt {
			p.Hurt++
		}
		if c.Health&trace.FirepowerWound == 0 && !c.Dry {
			p.Armed++
		}
		if now-c.When < current {
			sum, placed = sum.Add(c.At), placed+1
		}
	}
	switch here := m.Percept.At.Vec; {
	case placed > 0:
		p.Apart = here.Dist(sum.Scale(1 / placed))
	case p.Size > 1:
		p.Apart = here.Dist(m.head())
	default:
		p.Apart = 0
	}
}

func (m *Member) surveyStrangers() {
	p, here, now := &m.Picture, m.Percept.At.Vec, m.Percept.Now
	before, faded := p.Target, now-m.Params.Steps(threatMemory)
	p.Friends, p.Enemies, p.EnemyLosses, p.Target = p.Size-1, 0, 0, mind.Nobody
	var sum geo.Vec
	best := math.Inf(1)
	for i := range m.Strangers {
		c := &m.Strangers[i]
		if c.Relation != mind.Enemy {
			if c.Relation == mind.Friend && c.Health.Alive() {
				p.Friends++
			}
			continue
		}
		p.EnemyLosses += bits.OnesCount8(uint8(c.Health))
		if !c.Health.Active() || c.Threatened <= faded && !m.toSuppress(c) {
			continue
		}
		p.Enemies++
		p.Threatened, p.Sensed = max(p.Threatened, c.Threatened), max(p.Sensed, c.When)
		sum = sum.Add(c.At)
		// One whom he can shoot at comes before any other.
		cost := float64(m.remoteness(c, c.Who == before))
		if !m.InView(c) {
			// Of those out of view, the one known most lately is the likeliest to be there still.
			cost += 1e8 + float64(1e6*float64((now-c.When)/current))
		} else if c.Who == m.Gun.Masked && now < m.Gun.MaskedUntil {
			cost += 1e7
		}
		if cost < best {
			best, p.Target, p.TargetAt = cost, c.Who, c.At
		}
	}
	p.Friends = max(p.Friends, p.Size-1+m.Traits.Others)
	if p.Enemies == 0 {
		return
	}
	p.EnemyCentre, p.TargetRange = sum.Scale(1/float64(p.Enemies)), here.Dist(p.TargetAt)
	if before == mind.Nobody {
		p.Engaged = now
	}
}

// EnemyGroup returns the middle of the threats round his target, trusting those lately seen over those only heard.
func (m *Member) EnemyGroup() geo.Vec {
	const together = 50
	var sum geo.Vec
	total := 0.0
	for i := range m.Strangers {
		if c := &m.Strangers[i]; c.Relation == mind.Enemy && (m.Threatens(c) || c.Who == m.Picture.Target) && c.At.Dist2(m.Picture.TargetAt) < together*together {
			weight := 1.0
			if c.Source == mind.Heard {
				weight = 0.2
			}
			sum, total = sum.Along(c.At, weight), total+weight
		}
	}
	if total == 0 {
		return m.Picture.TargetAt
	}
	return sum.Scale(1 / total)
}

// head returns where he takes the leader to be. Out of sight, that is where the order puts him.
func (m *Member) head() geo.Vec {
	leader := m.Teammates.Find(m.Picture.Leader)
	switch {
	case leader == nil:
		return m.Percept.At.Vec
	case !m.Ordered || m.Percept.Now-leader.When < current:
		return leader.At
	case m.Marching():
		at, _ := m.March.Route.at(m.March.Front)
		return at
	}
	return m.Order.To.Vec
}

// Explain returns his beliefs as a recording stores them.
func (m *Member) Explain() trace.Beliefs {
	destination := m.Order.To.Vec
	if !m.Ordered {
		destination = m.head()
	}
	return trace.Beliefs{
		Leader: m.Picture.Leader, Target: m.Picture.Target, Formation: m.Formation().String(), Ordered: m.Ordered,
		Position: m.Picture.Index + 1, TeamSize: m.Picture.Size, Destination: destination, Contacts: append(m.Teammates.Explain(), m.Strangers.Explain()...),
	}
}
