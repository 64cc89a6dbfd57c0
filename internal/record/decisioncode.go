package record

import (
	"encoding/binary"

	"picket/trace"
)

// band gathers the decisions of bandSize people over one chunk of time.
type band struct {
	// people has a bit for each who has decided.
	people uint32
	coder
}

// add appends a decision as its person, its step and the length of the rest,
// so that a reader can skip the ones that he does not want.
func (b *band) add(d *trace.Decision) {
	b.people |= 1 << (d.Who % bandSize)
	integer(&b.coder, &d.Who)
	integer(&b.coder, &d.Step)
	b.data = append(b.data, 0, 0, 0, 0)
	start := len(b.data)
	codeDecision(&b.coder, d)
	binary.LittleEndian.PutUint32(b.data[start-4:], uint32(len(b.data)-start))
}

// decisionsOf returns one person's decisions in a band, oldest first.
func decisionsOf(who int32, data []byte) (found []trace.Decision, err error) {
	err = eachDecision(data, func(of, step int32, body *coder) error {
		if of != who {
			return nil
		}
		grow(body, &found)
		d := &found[len(found)-1]
		d.Who, d.Step = who, step
		codeDecision(body, d)
		return body.finish()
	})
	if err != nil {
		return nil, err
	}
	return found, nil
}

// eachDecision visits those of a band, unread, until one gives an error.
func eachDecision(data []byte, visit func(who, step int32, body *coder) error) error {
	c, body := reader(data), reader(nil)
	for len(c.data) > 0 {
		who, step := int32(c.nextInt()), int32(c.nextInt())
		length := c.take(4)
		if length == nil {
			break
		}
		*body = coder{reading: true, data: c.take(int(binary.LittleEndian.Uint32(length))), room: body.room}
		if err := visit(who, step, body); err != nil {
			return err
		}
	}
	return c.finish()
}

// codeDecision is the stored layout of a decision, after its person and step.
func codeDecision(c *coder, d *trace.Decision) {
	codeContest(c, d)
	codeBeliefs(c, &d.Beliefs)
	c.figure(&d.Gauges.Effectiveness)
	c.figure(&d.Gauges.Suppression)
	c.figure(&d.Gauges.Morale)
	c.figure(&d.Gauges.Shock)
	integer(c, &d.Rounds)
	optional(c, &d.Appraisal, codeAppraisal)
}

func codeContest(c *coder, d *trace.Decision) {
	c.text(&d.Mode)
	list(c, &d.Demons, codeDemon)
	list(c, &d.Resources, codeResource)
	list(c, &d.Goals, codeGoal)
}

func codeBeliefs(c *coder, b *trace.Beliefs) {
	integer(c, &b.Leader)
	integer(c, &b.Target)
	c.text(&b.Formation)
	c.flag(&b.Ordered)
	integer(c, &b.Position)
	integer(c, &b.TeamSize)
	c.position(&b.Destination)
	list(c, &b.Contacts, codeContact)
	optional(c, &b.Map, codeOwnMap)
}

func codeDemon(c *coder, d *trace.Demon) {
	c.text(&d.Name)
	c.figure(&d.Level)
	list(c, &d.Terms, codeTerm)
	c.text(&d.Parent)
	list(c, &d.WokenBy, (*coder).text)
	c.flag(&d.Acted)
	c.figure(&d.Performance)
	c.text(&d.Lacked)
	c.text(&d.TakenBy)
	c.text(&d.Note)
}

func codeTerm(c *coder, t *trace.Term) {
	c.text(&t.Name)
	c.figure(&t.Value)
}

func codeResource(c *coder, r *trace.Resource) {
	c.text(&r.Name)
	c.figure(&r.Impaired)
	c.figure(&r.Used)
}

func codeGoal(c *coder, g *trace.Goal) {
	c.text(&g.Name)
	integer(c, &g.Since)
	list(c, &g.Options, codeOption)
}

func codeContact(c *coder, k *trace.Contact) {
	integer(c, &k.Who)
	c.text(&k.Relation)
	c.position(&k.At)
	integer(c, &k.Floor)
	c.text(&k.Health)
	c.text(&k.Source)
	integer(c, &k.Step)
	c.flag(&k.Missing)
}

// codeOption puts the two texts together, since they recur together and so pack as one.
func codeOption(c *coder, o *trace.Option) {
	c.text(&o.Name)
	c.text(&o.Failed)
	c.figure(&o.Value)
	c.figure(&o.Chance)
}

func codeOwnMap(c *coder, m *trace.OwnMap) {
	integer(c, &m.Building)
	integer(c, &m.Room)
	for _, indices := range []*[]int32{&m.Known, &m.Cleared, &m.Locked, &m.Deadly} {
		// As differences, a run of neighbours packs to almost nothing.
		last := int32(0)
		list(c, indices, func(c *coder, i *int32) {
			since(c, i, last)
			last = *i
		})
	}
	c.text(&m.Duty)
	integer(c, &m.DutyRoom)
	integer(c, &m.Watching)
	integer(c, &m.Predicted)
}
