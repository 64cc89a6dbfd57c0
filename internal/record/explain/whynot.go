package explain

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"picket/internal/record"
	"picket/trace"
)

// WhyNot says why one option was not chosen, or that it was.
type WhyNot struct {
	Option string `json:"option"`
	Chosen bool   `json:"chosen"`
	// Reasons go from the option itself to whatever beat it.
	Reasons []string `json:"reasons"`
}

// modeDemons gives the demon whose winning puts a person in each mode. The
// mode "search" is asked about by the demon of that name.
var modeDemons = map[string]string{"good soldier": "discipline", "berserk": "aggression", "scared": "insecurity"}

// sameWord lets "take cover" stand for "take-cover", and the other way round.
func sameWord(a, b string) bool {
	plain := strings.NewReplacer("-", " ", "_", " ")
	return strings.EqualFold(plain.Replace(a), plain.Replace(b))
}

func (e *Explanation) answer(option string, operators []record.Operator) (*WhyNot, error) {
	d := e.Decision
	if c := e.Civilian; c != nil && c.Choice != nil {
		if i := slices.IndexFunc(c.Choice.Actions, func(a Action) bool { return sameWord(a.Name, option) }); i >= 0 {
			return c.whyNot(&c.Choice.Actions[i]), nil
		}
		if d == nil {
			return nil, e.unknownOption(option, nil)
		}
	}
	if d == nil || len(d.Demons)+len(d.Goals) == 0 && d.Appraisal == nil {
		return &WhyNot{Option: option, Reasons: []string{"He had weighed no options at all."}}, nil
	}
	w := &WhyNot{Option: option}
	for _, mode := range d.modes() {
		if sameWord(mode, option) {
			w.Chosen = d.Mode == mode
			w.Reasons = append(w.Reasons, fmt.Sprintf("His mode was %q. The mode %q belongs to the demon %s.", d.Mode, mode, modeDemons[mode]))
			w.Reasons = append(w.Reasons, d.fate(modeDemons[mode])...)
		}
	}
	for _, demon := range d.Demons {
		if sameWord(demon.Name, option) {
			w.Chosen = w.Chosen || demon.Acted
			w.Reasons = append(w.Reasons, d.fate(demon.Name)...)
		}
	}
	indoors := d.Beliefs.Map != nil
	if !w.addGoals(d.Goals, option) && (indoors || w.Reasons == nil && courseNamed(option) == "") {
		w.addUnproposed(d.Goals, operators, option)
	}
	if course := courseNamed(option); course != "" && (!indoors || d.Appraisal != nil || w.Reasons == nil) {
		w.addCourse(course, d.Appraisal)
	}
	if w.Reasons == nil {
		return nil, e.unknownOption(option, operators)
	}
	return w, nil
}

// modes returns the modes whose demons the person has.
func (d *Decision) modes() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(modeDemons)), func(mode string) bool { return d.demon(modeDemons[mode]) == nil })
}

// fate tells how a demon fared, and then how those fared that kept it from acting.
func (d *Decision) fate(name string) []string {
	var lines []string
	names := []string{name}
	for i := 0; i < len(names); i++ {
		demon := d.demon(names[i])
		if demon == nil {
			continue
		}
		lines = append(lines, fmt.Sprintf("%s: %s.", demon.title(), d.outcome(demon))+sentence(" Its figures: ", figures(demon.Terms)))
		causes := []string{demon.TakenBy}
		if demon.Outcome == Unwoken {
			causes = demon.WokenBy
		}
		for _, cause := range causes {
			if !slices.Contains(names, cause) {
				names = append(names, cause)
			}
		}
	}
	return lines
}

// weighed returns the goal's options, with the goal itself even if it was given and not chosen.
func (g Goal) weighed() []trace.Option {
	if slices.ContainsFunc(g.Options, func(o trace.Option) bool { return o.Name == g.Name }) {
		return g.Options
	}
	return append(slices.Clip(g.Options), trace.Option{Name: g.Name})
}

func (g Goal) verdict(o trace.Option) string {
	switch {
	case g.drawn():
		return g.lot(o)
	case o.Name == g.Name:
		return fmt.Sprintf("The goal %s was chosen at %s.", o.Name, clock(g.Since)) + sentence(" Scores then: ", g.scores())
	case o.Value == 0:
		return fmt.Sprintf("The goal %s did not apply at %s, when %s was chosen. Scores then: %s.", o.Name, clock(g.Since), g.Name, g.scores())
	}
	return fmt.Sprintf("The goal %s was weighed at %s, and %s was chosen. Scores then: %s.", o.Name, clock(g.Since), g.Name, g.scores())
}

// Options are those of one kind that can be asked about.
type Options struct {
	// Kind is "Actions", "Demons", "Modes", "Goals" or "Courses of action".
	Kind  string   `json:"kind"`
	Names []string `json:"names"`
}

// Options returns all that he could have chosen, or did. It leaves out the kinds of which he had none.
func (e *Explanation) Options(operators []record.Operator) []Options {
	d := cmp.Or(e.Decision, &Decision{})
	var demons, goals, actions, ofLeader []string
	if c := e.Civilian; c != nil && c.Choice != nil {
		for _, a := range c.Choice.Actions {
			actions = append(actions, a.Name)
		}
	}
	for _, demon := range d.Demons {
		demons = append(demons, demon.Name)
	}
	for _, g := range d.Goals {
		for _, o := range g.weighed() {
			goals = append(goals, o.Name)
		}
	}
	for i := 0; d.Beliefs.Map != nil && i < len(operators); i++ {
		goals = append(goals, operators[i].Name)
	}
	if d.Appraisal != nil {
		ofLeader = courses
	}
	slices.Sort(demons)
	slices.Sort(goals)
	all := []Options{{"Actions", actions}, {"Demons", demons}, {"Modes", d.modes()}, {"Goals", slices.Compact(goals)}, {"Courses of action", ofLeader}}
	return slices.DeleteFunc(all, func(o Options) bool { return len(o.Names) == 0 })
}

func (e *Explanation) unknownOption(option string, operators []record.Operator) error {
	d, known, lists := e.Decision, []string{}, ""
	if c := e.Civilian; c != nil && c.Choice != nil {
		d = cmp.Or(d, &Decision{Seconds: c.Choice.Seconds})
	} else {
		known = slices.Clone(courses)
	}
	for _, kind := range e.Options(operators) {
		separator := ", "
		if strings.Contains(strings.Join(kind.Names, ""), ",") {
			separator = "; "
		}
		known, lists = slices.Concat(kind.Names, known), lists+sentence("\n  "+kind.Kind+": ", strings.Join(kind.Names, separator))
	}
	if leader := d.Beliefs.Leader; len(d.Goals) == 0 && d.Beliefs.Map == nil && e.Civilian == nil && leader != "" && leader != e.Who {
		lists += "\n  Only a leader weighs goals, and his was " + leader + "."
	}
	return record.BadInput("%s weighed no option %q at %s%s%s", e.Who, option, clock(d.Seconds), didYouMean(option, known), lists)
}
