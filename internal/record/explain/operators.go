package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"picket/internal/record"
	"picket/trace"
)

// drawn reports whether the level was chosen by rank and then by lot, and not by score alone.
func (g Goal) drawn() bool {
	return slices.ContainsFunc(g.Options, func(o trace.Option) bool { return o.Chance > 0 || o.Failed != "" })
}

func (g Goal) topRank() (rank float64) {
	for _, o := range g.Options {
		rank = max(rank, o.Value)
	}
	return rank
}

func percent(chance float64) string { return number(100*chance) + "%" }

// writeStack gives each level's options: those in the draw, those outranked, and those that did not apply.
func (d *Decision) writeStack(p page) {
	p.heading("His goals, from the mission down, with the options when each was chosen (* marks the choice)")
	for _, g := range d.Goals {
		p.line("%s, since %s", g.Name, clock(g.Since))
		options := slices.Clone(g.Options)
		slices.SortStableFunc(options, func(a, b trace.Option) int {
			return cmp.Or(cmp.Compare(b.Chance, a.Chance), cmp.Compare(b.Value, a.Value))
		})
		for _, o := range options {
			mark := " "
			if o.Name == g.Name {
				mark = "*"
			}
			p.line("  %s %s\t%s", mark, o.Name, g.standing(o))
		}
	}
}

func (g Goal) standing(o trace.Option) string {
	switch {
	case o.Failed != "":
		return "it needs: " + o.Failed
	case o.Chance > 0:
		return percent(o.Chance)
	case o.Value == 0:
		return "did not apply"
	case !g.drawn():
		return "score " + number(o.Value)
	case o.Value < g.topRank():
		return fmt.Sprintf("outranked, %s to %s", number(o.Value), number(g.topRank()))
	}
	return "0%"
}

// lot tells how an option fared at a level that was drawn.
func (g Goal) lot(o trace.Option) string {
	when := clock(g.Since)
	winner := g.Name
	if i := slices.IndexFunc(g.Options, func(w trace.Option) bool { return w.Name == winner }); i >= 0 && o.Chance > 0 {
		winner += fmt.Sprintf(" (%s)", percent(g.Options[i].Chance))
	}
	switch {
	case o.Name == g.Name && o.Chance > 0:
		return fmt.Sprintf("%q was chosen at %s, with a probability of %s.", o.Name, when, percent(o.Chance))
	case o.Name == g.Name:
		return fmt.Sprintf("%q was chosen at %s.", o.Name, when)
	case o.Failed != "":
		return fmt.Sprintf("%q did not apply at %s, when he chose %s; it needs: %s.", o.Name, when, winner, o.Failed)
	case o.Chance > 0:
		return fmt.Sprintf("%q was in the draw at %s with a probability of %s, and lost to %s.", o.Name, when, percent(o.Chance), winner)
	case o.Value == 0:
		return fmt.Sprintf("%q did not apply at %s, when he chose %s.", o.Name, when, winner)
	case o.Value < g.topRank():
		return fmt.Sprintf("%q applied at %s, but so did %s, which ranks higher (%s to %s).", o.Name, when, winner, number(g.topRank()), number(o.Value))
	}
	return fmt.Sprintf("%q applied at %s, but had no weight in the draw that %s won.", o.Name, when, winner)
}

// addGoals answers for every level at which an option was weighed, and reports whether there was one.
// Any part of a name such as "post 3 (north-east, corner), kneeling" will do.
func (w *WhyNot) addGoals(goals []Goal, option string) (found bool) {
	for _, g := range goals {
		for _, o := range g.weighed() {
			parts := strings.FieldsFunc(o.Name, func(r rune) bool { return strings.ContainsRune(",()", r) })
			if slices.ContainsFunc(append(parts, o.Name), func(part string) bool { return sameWord(strings.TrimSpace(part), option) }) {
				found, w.Chosen = true, w.Chosen || o.Name == g.Name
				w.Reasons = append(w.Reasons, g.verdict(o))
			}
		}
	}
	return found
}

// addUnproposed answers for an operator that is at no level of the stack, and then for the goals that it comes under.
func (w *WhyNot) addUnproposed(goals []Goal, operators []record.Operator, option string) {
	var stack []string
	for _, g := range goals {
		stack = append(stack, g.Name)
	}
	pursuing := cmp.Or(strings.Join(stack, " > "), "no goal")
	names := []string{option}
	for i := 0; i < len(names); i++ {
		var above WhyNot
		k := slices.IndexFunc(operators, func(o record.Operator) bool { return sameWord(o.Name, names[i]) })
		if above.addGoals(goals, names[i]) || k < 0 {
			w.Reasons = append(w.Reasons, above.Reasons...)
			continue
		}
		o := operators[k]
		switch held := slices.IndexFunc(o.Parents, func(parent string) bool { return slices.Contains(stack, parent) }); {
		case held >= 0:
			w.Reasons = append(w.Reasons, fmt.Sprintf("%q comes under %s, which he was pursuing, but it was not among the options weighed there.", o.Name, o.Parents[held]))
			continue
		case len(o.Parents) == 0:
			w.Reasons = append(w.Reasons, fmt.Sprintf("%q was never proposed: it is weighed only at the top of a task in a building.", o.Name))
		default:
			w.Reasons = append(w.Reasons, fmt.Sprintf("%q was never proposed: it comes only under %s.", o.Name, strings.Join(o.Parents, " or ")))
		}
		if i == 0 {
			w.Reasons = append(w.Reasons, "He was pursuing "+pursuing+".")
		}
		for _, parent := range o.Parents {
			if !slices.Contains(names, parent) {
				names = append(names, parent)
			}
		}
	}
}
