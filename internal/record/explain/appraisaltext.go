package explain

import (
	"cmp"
	"fmt"

	"picket/trace"
)

const rulesShown = 8

func (d *Decision) writeAppraisal(p page) {
	a := d.Appraisal
	if a == nil {
		return
	}
	p.heading("How he read the fight at %s, as leader of %s", clock(d.Seconds), cmp.Or(a.Commands, "his unit"))
	p.line("Cues: %s.", cmp.Or(figures(a.Cues), "none"))
	a.writeRules(p)
	a.writePlane(p)
	a.writeCourses(p)
	a.writeSubordinates(p)
}

func (a *Appraisal) writeRules(p page) {
	if len(a.Rules) == 0 {
		p.line("No rule fired.")
		return
	}
	p.line("The rules that fired, with their strengths:")
	for _, rule := range a.Rules[:min(len(a.Rules), rulesShown)] {
		p.line("  %.2f\t%s", rule.Value, rule.Name)
	}
	if more := len(a.Rules) - rulesShown; more > 0 {
		p.line("  and %d more, which --json lists", more)
	}
}

func (a *Appraisal) writePlane(p page) {
	p.heading("His decision plane (each figure runs from 0 to 1, and 0.5 is neutral)")
	p.line("\tfire superiority\tmanoeuvre risk")
	row := func(name string, at trace.Point, meaning string) {
		p.line("%s\t%.2f\t%.2f  (%s)", name, at.FireSuperiority, at.ManoeuvreRisk, meaning)
	}
	row("   comprehension", a.Comprehension, "what the rules make of the cues")
	row("-> projection", a.Projection, "its average of late")
	row("-> awareness", a.Awareness, "what has sunk in; he decides by this")
	p.line("%s", a.againstCircle())
	p.line("%s", a.inQuadrant())
}

func (a *Appraisal) againstCircle() string {
	where := "still inside his decision circle of %s, so he is not sure enough to decide"
	switch {
	case a.OutsideCircle:
		where = "outside his decision circle of %s, so he can decide"
	case a.Course != "":
		where = "back inside his decision circle of %s, so he decides nothing new"
	}
	return fmt.Sprintf("His awareness is %s from the centre, "+where+".", number(a.Distance), number(a.Circle))
}

func (a *Appraisal) inQuadrant() string {
	superiority, risk := "lacks", "not under"
	if a.Quadrant == trace.Assault || a.Quadrant == trace.SupportByFire {
		superiority = "has"
	}
	if a.Quadrant == trace.Assault || a.Quadrant == trace.BreakContact {
		risk = "under"
	}
	return fmt.Sprintf("It lies in the quadrant %q: he %s fire superiority (%s), and the risk (%s) is %s his tolerance (%s).",
		a.Quadrant, superiority, number(a.Awareness.FireSuperiority), number(a.Awareness.ManoeuvreRisk), risk, number(a.Tolerance))
}

func (a *Appraisal) writeCourses(p page) {
	course := "none yet"
	if a.Course != "" {
		course = a.Course + ", since " + clock(a.Since)
	}
	p.heading("His course of action")
	p.line("Verdict:\t%s", cmp.Or(a.Verdict, "none yet"))
	p.line("Course:\t%s", course)
	if len(a.Weighed) > 0 {
		p.line("He thought these through at %s, in order of preference:", clock(a.Considered))
	}
	for _, w := range a.Weighed {
		fate := "taken"
		if w.Rejected != "" {
			fate = "rejected: " + w.Rejected
		}
		p.line("  %s was %s.%s", w.Course, fate, sentence(" Its figures: ", figures(w.Terms)))
	}
}

func (a *Appraisal) writeSubordinates(p page) {
	if len(a.Subordinates) == 0 {
		return
	}
	p.heading("The elements under him, as he knows them")
	p.line("led by\ttask\tlast report")
	for _, s := range a.Subordinates {
		task, report := cmp.Or(s.Task, "none"), "none"
		if s.Task != "" && !s.Acknowledged {
			task += ", not acknowledged"
		}
		if r := s.Report; r != nil {
			report = joinSome(", ", fmt.Sprintf("at %s: %d strong, suppression %.2f", clock(r.Seconds), r.Strength, r.Suppression), r.Status)
		}
		p.line("%s\t%s\t%s", s.Leader, task, report)
	}
}
