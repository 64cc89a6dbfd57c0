package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"
)

// page is text in sections, with tab-separated cells lined up.
type page struct{ *tabwriter.Writer }

func (p page) heading(format string, args ...any) { fmt.Fprintf(p, "\n"+format+"\n", args...) }

// line writes an indented line. Unless it has cells, a long one is folded after a comma or a full stop.
func (p page) line(format string, args ...any) {
	const width = 100
	text := fmt.Sprintf("  "+format, args...)
	for len(text) > width && !strings.Contains(text, "\t") {
		fold := max(strings.LastIndex(text[:width], ", "), strings.LastIndex(text[:width], ". "))
		if fold < 0 {
			break
		}
		fmt.Fprintln(p, text[:fold+1])
		text = "       " + text[fold+1:]
	}
	fmt.Fprintln(p, text)
}

// Text returns the explanation for a person to read. After a question of "why
// not", it holds only the answer.
func (e *Explanation) Text() string {
	var text strings.Builder
	p := page{tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)}
	e.writeSituation(p)
	switch d := e.Decision; {
	case e.WhyNot != nil:
		e.WhyNot.write(p)
	case d == nil:
		p.heading("He had made no decision yet.")
	default:
		e.writeDoing(p)
		d.writeWinners(p)
		d.writeLosers(p)
		d.writeGoals(p)
		e.writeBeliefs(p)
	}
	if e.WhyNot == nil && len(e.Events) > 0 {
		p.heading("His last events")
		for _, event := range e.Events {
			p.line("%s\t%s", clock(event.Seconds), event.sentence())
		}
	}
	_ = p.Flush() // a strings.Builder never fails
	return text.String()
}

func (e *Explanation) writeSituation(p page) {
	fmt.Fprintf(p, "%s (%s) at %s\n", e.Who, e.Side, joinSome(", local time ", clock(e.Seconds), e.LocalTime))
	var places []string
	for _, l := range e.Where.From {
		if l.Metres < 2 {
			places = append(places, "at "+l.Place)
		} else {
			places = append(places, fmt.Sprintf("%s of %s", l.Offset, l.Place))
		}
	}
	p.line("Where:\t%s", joinSome(" ", strings.Join(places, ", "), fmt.Sprintf("(x %.0f, y %.0f)", e.Where.X, e.Where.Y)))
	if e.Death == nil {
		p.line("Body:\t%s, %s, facing %s", e.Health, e.Posture, compass(e.Where.Facing))
		return
	}
	killer := ""
	if e.Death.By != "" {
		killer = fmt.Sprintf(" by %s from %.0f m", e.Death.By, e.Death.Metres)
	}
	if e.Death.Fratricide {
		killer += ", who was on his own side"
	}
	p.line("Body:\tdead, killed at %s%s", clock(e.Death.Seconds), killer)
}

func (w *WhyNot) write(p page) {
	if w.Chosen {
		p.heading("Why not %s? That is what he chose.", w.Option)
	} else {
		p.heading("Why not %s?", w.Option)
	}
	for _, reason := range w.Reasons {
		p.line("%s", reason)
	}
}

func (e *Explanation) writeDoing(p page) {
	d := e.Decision
	if e.Death != nil {
		p.heading("What he was doing when he died (decided at %s)", clock(d.Seconds))
	} else {
		p.heading("What he is doing (decided at %s)", clock(d.Seconds))
	}
	p.line("mode %q, since %s", d.Mode, clock(d.ModeSince))
	for _, a := range d.Doing {
		p.line("%s", joinSome(": ", a.Demon+", since "+clock(a.Since), a.Note))
	}
	if len(d.Doing) == 0 {
		p.line("nothing")
	}
}

func (d *Decision) writeWinners(p page) {
	if len(d.Demons) == 0 {
		return
	}
	p.heading("Why (each behaviour or stress is a demon; the loudest get his resources first)")
	for i := range d.Demons {
		demon := &d.Demons[i]
		if parent := d.demon(demon.Parent); (demon.Acted || demon.pressing()) && (parent == nil || !parent.Acted) {
			d.writeFamily(p, demon, "")
		}
	}
	var drains []string
	for _, r := range d.Resources {
		if drain := joinSome(" and ", share(r.Impaired, "impaired"), share(r.Used, "used")); drain != "" {
			drains = append(drains, r.Name+" "+drain)
		}
	}
	p.line("Resources: %s.", cmp.Or(strings.Join(drains, ", "), "all free"))
}

// writeFamily writes a demon that acted and, indented, the children that acted for it.
func (d *Decision) writeFamily(p page, demon *Demon, indent string) {
	arrow := ""
	if indent != "" {
		arrow = "-> "
	}
	title, grounds := joinSome(" ", demon.title(), demon.handicap()), figures(demon.Terms)
	if demon.pressing() {
		title, grounds = title+", a stress", joinSome(", ", grounds, demon.quotedNote())
	}
	p.line("%s%s%s", indent, arrow, joinSome(": ", title, grounds))
	for i := range d.Demons {
		if child := &d.Demons[i]; child.Acted && child.Parent == demon.Name && d.demon(child.Name) == child {
			d.writeFamily(p, child, indent+"  ")
		}
	}
}

func (d *Decision) writeLosers(p page) {
	var lines, unwoken, silent []string
	for i := range d.Demons {
		switch demon := &d.Demons[i]; {
		case demon.Acted, demon.pressing():
		case demon.Outcome == Silent && demon.Note == "":
			silent = append(silent, demon.Name)
		case demon.Outcome == Unwoken:
			unwoken = append(unwoken, fmt.Sprintf("%s (needs %s)", demon.Name, strings.Join(demon.WokenBy, " or ")))
		default:
			lines = append(lines, demon.title()+": "+d.outcome(demon))
		}
	}
	lines = append(lines, sentence("Never woken: ", strings.Join(unwoken, ", ")), sentence("Silent: ", strings.Join(silent, ", ")))
	for i, line := range slices.DeleteFunc(lines, func(line string) bool { return line == "" }) {
		if i == 0 {
			p.heading("What lost, or had nothing to do")
		}
		p.line("%s", line)
	}
}

func (d *Decision) writeGoals(p page) {
	if len(d.Goals) > 0 {
		p.heading("His goals, from the mission down (a score of 0 means that the option did not apply)")
	}
	for _, g := range d.Goals {
		p.line("%s\tsince %s\tscores: %s", g.Name, clock(g.Since), cmp.Or(g.scores(), "none"))
	}
}
