package explain

import (
	"cmp"
	"fmt"
	"strings"
	"text/tabwriter"
)

const elsewhere = "He belongs to another simulator, which alone knows why he acted."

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
	if e.Civilian != nil {
		e.writeCivilian(p)
	}
	switch d := e.Decision; {
	case e.WhyNot != nil:
		e.WhyNot.write(p)
	case e.Outside:
		p.heading(elsewhere)
	case d == nil && e.Civilian != nil:
	case d == nil:
		p.heading("He had made no decision yet.")
	default:
		e.writeDoing(p)
		d.writeGauges(p, e.Civilian == nil)
		e.Body.write(p)
		d.writeAppraisal(p)
		d.writeWinners(p)
		d.writeLosers(p)
		e.History.write(p)
		d.writeGoals(p)
		e.writeBeliefs(p)
	}
	if e.WhyNot == nil && e.Civilian != nil {
		e.Civilian.Choice.write(p)
	}
	if e.WhyNot == nil && len(e.Events) > 0 {
		p.heading("His last events")
		for _, event := range e.Events {
			p.line("%s\t%s", clock(event.Seconds), event.Sentence())
		}
	}
	_ = p.Flush() // a strings.Builder never fails
	return text.String()
}

func (e *Explanation) writeSituation(p page) {
	of := e.Side
	if e.Civilian != nil {
		of = e.Unit
	}
	fmt.Fprintf(p, "%s (%s) at %s, in %s mode\n", e.Who, of, joinSome(", local time ", clock(e.Seconds), e.LocalTime), e.Mode)
	var places []string
	if in := e.Where.Indoors; in != nil {
		places = append(places, fmt.Sprintf("in %s of %s", roomPhrase(in), in.Building))
	}
	for _, l := range e.Where.From {
		if l.Metres < 2 {
			places = append(places, "at "+l.Place)
		} else {
			places = append(places, fmt.Sprintf("%s of %s", l.Offset, l.Place))
		}
	}
	p.line("Where:\t%s", joinSome(" ", strings.Join(places, ", "), fmt.Sprintf("(x %.0f, y %.0f)", e.Where.X, e.Where.Y)))
	if e.Civilian != nil && !e.Civilian.HasBody {
		p.line("Body:\t%s", e.Health)
		return
	}
	if e.Death == nil {
		p.line("Body:\t%s, %s, facing %s", e.Health, e.Posture, compass(e.Where.Facing))
		return
	}
	killer := ""
	if e.Death.Mortar {
		killer = fmt.Sprintf(" %.0f m from %s", e.Death.Metres, mortarOf(cmp.Or(e.Death.By, "someone")))
	} else if e.Death.Grenade {
		killer = fmt.Sprintf(" %.0f m from %s", e.Death.Metres, grenadeOf(e.Death.By))
	} else if e.Death.By != "" {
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

func (d *Decision) writeGoals(p page) {
	if d.Beliefs.Map != nil && len(d.Goals) > 0 {
		d.writeStack(p)
		return
	}
	if len(d.Goals) > 0 {
		p.heading("His goals, from the mission down (a score of 0 means that the option did not apply)")
	}
	for _, g := range d.Goals {
		p.line("%s\tsince %s\tscores: %s", g.Name, clock(g.Since), cmp.Or(g.scores(), "none"))
	}
}
