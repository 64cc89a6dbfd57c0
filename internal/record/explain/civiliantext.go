package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"picket/mind/policy"
	"picket/trace"
)

func (e *Explanation) writeCivilian(p page) {
	c := e.Civilian
	switch t := c.Trip; {
	case e.Death != nil:
	case t == nil:
		p.line("Now:\tnear danger, with a full mind; his day's plans wait")
	case !t.Arrived:
		p.line("Now:\twalking to %s; he left at %s and is due at %s, after %.0f m", c.place(t.To), clock(t.Left), clock(t.Arrives), t.Metres)
	default:
		p.line("Now:\tat %s, since %s", c.place(t.To), clock(t.Arrives))
	}
	if e.WhyNot != nil {
		return
	}
	p.heading("Who he is")
	p.line("Home:\t%s, %s", c.Home, c.Home.Offset)
	if c.Work != nil {
		p.line("Workplace:\t%s, %s", c.Work, c.Work.Offset)
	}
	p.line("Horizon:\t%d (the number of actions that he looks ahead)", c.Horizon)
	p.line("Weights:\t%s", figures(c.Weights))
}

func (c *Civilian) place(s *Site) string {
	switch {
	case s == nil:
		return "a spot in the open"
	case *s == *c.Home:
		return "his home"
	case c.Work != nil && *s == *c.Work:
		return "his workplace"
	}
	return s.String()
}

func (s *Site) String() string {
	nameless := "a building"
	if s.Outdoors {
		nameless = "open ground"
	}
	return joinSome(" in ", fmt.Sprintf("%s (%s)", cmp.Or(s.Name, nameless), s.Use), s.District)
}

func (c *Choice) write(p page) {
	if c == nil {
		p.heading("He had made no choice yet.")
		return
	}
	p.heading("What each action was worth, by goal (he chose %s at %s)", c.Action, clock(c.Seconds))
	head := "action\tvalue"
	for _, goal := range c.Actions[0].ByGoal {
		head += "\t" + goal.Name
	}
	p.line("%s", head)
	for _, a := range c.Actions {
		if !a.Open {
			p.line("%s\tclosed: he knows no place for it", a.Name)
			continue
		}
		row := fmt.Sprintf("%s\t% .4f", a.Name, *a.Value)
		for _, part := range a.ByGoal {
			row += fmt.Sprintf("\t% .4f", part.Value)
		}
		p.line("%s", row)
	}
	p.heading("What he chose from")
	for _, in := range c.Inputs {
		p.line("%s\t%s\t%s", in.Name, number(in.Value), cmp.Or(in.Meaning, "his own state"))
	}
	c.writeNews(p)
	if len(c.Attitudes) > 0 {
		p.heading("His attitudes, from -1 (against) to 1 (for)")
		p.line("%s", figures(c.Attitudes))
	}
}

func (c *Choice) writeNews(p page) {
	p.heading("The news that he held at %s", clock(c.Seconds))
	if len(c.Beliefs) == 0 {
		p.line("None.")
		return
	}
	p.line("what\twhere\thow\tside\trisk as he believed\tin truth")
	for _, n := range c.Beliefs {
		p.line("%s\t%s, for %.0f m around\t%s\t%s\t%.2f\t%.2f", n.Kind, n.Offset, n.Radius,
			Contact{Source: n.Source, AgeSeconds: n.AgeSeconds}.learned(), cmp.Or(n.Side, "-"), n.Risk, n.TrueRisk)
	}
}

// whyNot names the goals on which an action lost to the one that he chose.
func (c *Civilian) whyNot(a *Action) *WhyNot {
	chosen, when := &c.Choice.Actions[0], clock(c.Choice.Seconds)
	w := &WhyNot{Option: a.Name, Chosen: a == chosen}
	say := func(text string) {
		if text != "" {
			w.Reasons = append(w.Reasons, text)
		}
	}
	switch {
	case w.Chosen:
		say(fmt.Sprintf("At %s it was worth %.4f: %s.", when, *a.Value, figures(a.ByGoal)))
	case !a.Open:
		say(fmt.Sprintf("At %s he knew no place for it, and chose %s.", when, chosen.Name))
	default:
		say(fmt.Sprintf("At %s it was worth %.4f, against %.4f for %s.", when, *a.Value, *chosen.Value, chosen.Name))
		say(sentence("It lost on ", leads(chosen, a)))
		say(sentence("It won on ", leads(a, chosen)))
		if lead := *chosen.Value - *a.Value; lead < -policy.Slack {
			say("These values do not bear out his choice. They come from inputs that are stored to seven digits.")
		} else if lead <= policy.Slack {
			say("A tie goes to the first action by name.")
		}
	}
	if c.HasBody {
		say("Since then he has come near danger, and his demons decide what he does.")
	}
	return w
}

// leads lists the goals on which one action is worth more than another, the widest lead first.
func leads(a, over *Action) string {
	var margins []trace.Term
	for i, part := range a.ByGoal {
		if by := part.Value - over.ByGoal[i].Value; by > policy.Slack {
			margins = append(margins, trace.Term{Name: part.Name, Value: by})
		}
	}
	slices.SortStableFunc(margins, func(x, y trace.Term) int { return cmp.Compare(y.Value, x.Value) })
	var parts []string
	for _, m := range margins {
		parts = append(parts, m.Name+" by "+number(m.Value))
	}
	return strings.Join(parts, ", ")
}
