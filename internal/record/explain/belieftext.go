package explain

import (
	"cmp"
	"fmt"
)

func (e *Explanation) writeBeliefs(p page) {
	b := e.Decision.Beliefs
	p.heading("What he believed at %s", clock(e.Decision.Seconds))
	if e.Civilian == nil {
		e.writeTeam(p)
	}
	b.writeContacts(p)
	if b.Map != nil {
		b.Map.write(p)
	}
}

func (e *Explanation) writeTeam(p page) {
	b := e.Decision.Beliefs
	if b.Leader == e.Who {
		b.Leader = "himself"
	}
	p.line("Leader:\t%s", cmp.Or(b.Leader, "nobody"))
	if b.Formation != "" && b.Map == nil {
		how := "by default"
		if b.Ordered {
			how = "as ordered"
		}
		p.line("Formation:\t%s, %s; he is number %d of %d; its destination is %s", b.Formation, how, b.Position, b.TeamSize, b.Destination)
	}
	p.line("Target:\t%s", cmp.Or(b.Target, "nobody"))
}

func (b *Beliefs) writeContacts(p page) {
	if len(b.Contacts) == 0 {
		p.line("He knew of nobody else.")
		return
	}
	p.line("He knew of these:")
	p.line("  who\tas\twhere\thow\tstate\tin truth")
	for _, c := range b.Contacts {
		state := c.Health
		if c.Missing {
			state = joinSome(", ", state, "missing")
		}
		where := c.String()
		if c.Indoors != nil || b.Map != nil {
			// Someone straight above or below is not "where he is".
			if c.Metres < 1 {
				where = ""
			}
			where = joinSome(", ", roomPhrase(c.Indoors), where)
		}
		p.line("  %s\t%s\t%s\t%s\t%s\t%s", c.Who, c.Relation, where, c.learned(), state, c.truth())
	}
}

func (c Contact) learned() string {
	if c.AgeSeconds == 0 {
		return c.Source + " just then"
	}
	return fmt.Sprintf("%s %s earlier", c.Source, clock(c.AgeSeconds))
}

func (c Contact) truth() string {
	if c.TrueHealth == "" {
		return "unknown"
	}
	var room, place, health string
	if truly := roomPhrase(c.TrueIndoors); truly != roomPhrase(c.Indoors) {
		room = truly
	}
	if c.ErrorMetres >= 1 {
		place = fmt.Sprintf("%.0f m off", c.ErrorMetres)
	}
	if c.TrueHealth != c.Health {
		health = c.TrueHealth
	}
	return cmp.Or(joinSome(", ", room, place, health), "as he thought")
}
