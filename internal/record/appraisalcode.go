package record

import "picket/trace"

// codeAppraisal is the stored layout of a leader's appraisal, which ends his decision.
func codeAppraisal(c *coder, a *trace.Appraisal) {
	c.text(&a.Commands)
	codePlane(c, &a.Plane)
	list(c, &a.Cues, codeTerm)
	list(c, &a.Rules, codeTerm)
	c.text(&a.Verdict)
	c.text(&a.Course)
	integer(c, &a.Since)
	list(c, &a.Weighed, codeWeighed)
	integer(c, &a.Considered)
	list(c, &a.Subordinates, codeSubordinate)
}

func codePlane(c *coder, p *trace.Plane) {
	for _, point := range [...]*trace.Point{&p.Comprehension, &p.Projection, &p.Awareness} {
		c.figure(&point.FireSuperiority)
		c.figure(&point.ManoeuvreRisk)
	}
	c.figure(&p.Circle)
	c.figure(&p.Tolerance)
}

func codeWeighed(c *coder, w *trace.Weighed) {
	c.text(&w.Course)
	c.text(&w.Rejected)
	list(c, &w.Terms, codeTerm)
}

func codeSubordinate(c *coder, s *trace.Subordinate) {
	integer(c, &s.Leader)
	c.text(&s.Task)
	c.flag(&s.Acknowledged)
	integer(c, &s.Reported)
	integer(c, &s.Strength)
	c.figure(&s.Suppression)
	c.text(&s.Status)
}
