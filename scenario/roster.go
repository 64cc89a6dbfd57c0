package scenario

import "picket/mind"

// Roster says who is who in a unit. Units with equal rosters have the same chart and members.
type Roster struct {
	shape
	// traits include the type's. written are only those on the unit itself, which win over its elements'.
	traits, written traits
}

// Member is one person of a unit.
type Member struct {
	Quality
	// Weapon is an index of Scenario.Armoury.
	Weapon int
}

// Muster returns the unit's chain of command and its members in order. After a fault there may be none.
func (r Roster) Muster() (mind.Chart, []Member) {
	if r.size == 0 {
		return nil, nil
	}
	m := muster{written: r.written, members: make([]Member, 0, r.size)}
	m.add(r.shape, r.traits, -1, nil)
	return m.chart, m.members
}

// muster is a roster being written out.
type muster struct {
	written traits
	chart   mind.Chart
	members []Member
}

// share is the people who are yet to be divided among some fire teams.
type share struct{ people, teams int }

// next returns the size of the next team. The first teams get any left over.
func (s *share) next() int {
	size := (s.people + s.teams - 1) / s.teams
	s.people, s.teams = s.people-size, s.teams-1
	return size
}

// add appends an element and all within it. If shared is not nil, it sets the sizes of the fire teams.
func (m *muster) add(s shape, t traits, parent int32, shared *share) {
	index, first := int32(len(m.chart)), len(m.members)
	m.chart = append(m.chart, mind.Element{First: int32(first), Parent: parent})
	switch c := s.command; {
	case c != nil:
		if shared == nil && s.size != c.size {
			shared = &share{s.size - c.commanders, c.teams}
		}
		m.enlist(1, t)
		for _, e := range c.elements {
			inner := m.written.over(e.stated.over(t))
			// A leader is one man, so his quality does not pass down.
			inner.leader = e.stated.leader
			m.chart[index].Parts = append(m.chart[index].Parts, int32(len(m.chart)))
			m.add(e.shape, inner, index, shared)
		}
	case shared != nil:
		m.enlist(shared.next(), t)
	default:
		m.enlist(s.size, t)
	}
	m.members[first].Quality = t.leader.over(t.people)
	m.chart[index].End = int32(len(m.members))
}

func (m *muster) enlist(people int, t traits) {
	for i := range people {
		m.members = append(m.members, Member{t.people, int(t.weapons[i%len(t.weapons)])})
	}
}
