package explain

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"picket/internal/record/story"
	"picket/trace"
)

// Gist says in a few sentences what he was doing and on what grounds.
func (e *Explanation) Gist() []string {
	var lines []string
	if d := e.Decision; d != nil {
		lines = slices.Concat(d.Appraisal.gist(), d.doingGist(), []string{d.beliefGist()})
	} else if c := e.Civilian; c != nil && c.Choice != nil {
		lines = c.Choice.gist()
	} else if e.Outside {
		lines = []string{elsewhere}
	}
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" })
}

func (d *Decision) doingGist() []string {
	const telling = 10 // the level from which a stress is worth a word
	var doing, pressing, goals []string
	for _, a := range d.Doing {
		doing = append(doing, joinSome(" ", a.Demon, strings.TrimSuffix("("+a.Note+")", "()")))
	}
	for i := range d.Demons {
		if demon := &d.Demons[i]; demon.pressing() && demon.Level >= telling {
			pressing = append(pressing, demon.Name)
		}
	}
	for _, g := range d.Goals {
		goals = append(goals, g.Name)
	}
	state := ""
	if g := d.Gauges; g != nil && g.Effectiveness < 0.5 {
		state = g.State
	}
	return []string{
		sentence("Goals: ", strings.Join(goals, " › ")), sentence("Doing: ", strings.Join(doing, ", ")),
		sentence("He was ", joinSome(" and ", strings.TrimPrefix(strings.Replace(d.Mode, "search", "searching", 1), "good soldier"), state)),
		sentence("Stresses: ", strings.Join(pressing, ", ")),
	}
}

func (d *Decision) beliefGist() string {
	enemies := slices.DeleteFunc(slices.Clone(d.Beliefs.Contacts), func(c Contact) bool { return urgency(c) < 1 })
	if len(enemies) == 0 {
		return "He knew of no enemy."
	}
	c := enemies[max(slices.IndexFunc(enemies, func(c Contact) bool { return c.Who == d.Beliefs.Target }), 0)]
	count, wrong := "1 enemy", ""
	if len(enemies) > 1 {
		count = fmt.Sprintf("%d enemies", len(enemies))
	}
	if c.ErrorMetres >= 2 {
		wrong = fmt.Sprintf(", which was %.0f m out", c.ErrorMetres)
	}
	when := "just then"
	if c.AgeSeconds >= 1 {
		when = fmt.Sprintf("%.0f s before", c.AgeSeconds)
	}
	return fmt.Sprintf("He knew of %s, and placed %s at %.0f m %s (%s %s)%s.", count, c.Who, c.Metres, c.Direction, c.Source, when, wrong)
}

func (a *Appraisal) gist() []string {
	if a == nil {
		return nil
	}
	lines := []string{fmt.Sprintf("He put fire superiority at %.2f and the risk of moving at %.2f, against a tolerance of %.2f.",
		a.Awareness.FireSuperiority, a.Awareness.ManoeuvreRisk, a.Tolerance)}
	for _, w := range a.Weighed {
		if w.Rejected != "" {
			lines = append(lines, fmt.Sprintf("At %s he rejected %q: %s.", dial(a.Considered), w.Course, w.Rejected))
		}
	}
	if a.Course != "" {
		lines = append(lines, fmt.Sprintf("His course has been %q since %s.", a.Course, dial(a.Since)))
	}
	return lines
}

func (c *Choice) gist() []string {
	line := fmt.Sprintf("At %s he chose %q, worth %s to him.", dial(c.Seconds), c.Action, number(*c.Actions[0].Value))
	if len(c.Actions) > 1 && c.Actions[1].Open {
		line += fmt.Sprintf(" The next best was %q, worth %s.", c.Actions[1].Name, number(*c.Actions[1].Value))
	}
	var news []string
	for _, n := range c.Beliefs {
		news = append(news, fmt.Sprintf("%s %s (he %s)", n.Kind, n.Offset, n.Source))
	}
	return []string{line, sentence("His news: ", strings.Join(news, "; "))}
}

// dial writes a time as timelines do.
func dial(seconds float64) string {
	return story.Clock(int32(math.Round(seconds * trace.StepsPerSecond)))
}
