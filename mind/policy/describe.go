package policy

import (
	"fmt"
	"slices"
	"strings"
)

// maxDefinitions bounds a policy that is printed as definitions.
const maxDefinitions = 2000

// Describe writes out the policy of one agent for people to read: as a tree of
// linear tests, or if that is too large, as named parts and a choice among them.
func Describe(m *Model, horizon int, weights []float64) (string, error) {
	fixed := make([]form, len(weights))
	for i, w := range weights {
		fixed[i] = constant(w)
	}
	l, q, err := lookAhead(m, horizon, Every, fixed)
	if err != nil {
		return "", err
	}
	q = l.closeDominated(q)
	p := newPrinter(l)
	if root := l.tree(q); root != nil {
		p.printTree(root)
		return p.String(), nil
	}
	if p.printParts(q); len(p.names) > maxDefinitions {
		return "", fmt.Errorf("at horizon %d the policy has more than %d parts, which is too many to read; reduce the horizon, or evaluate or export it", horizon, maxDefinitions)
	}
	return p.String(), nil
}

// closeDominated closes the actions that are never chosen, and returns the values of the rest.
func (l *lookahead) closeDominated(q []form) []form {
	for i := len(q) - 1; i >= 0; i-- {
		var wins []form
		for _, earlier := range q[:i] {
			beats, _ := sides(q[i].plus(-1, earlier))
			wins = append(wins, beats)
		}
		for _, later := range q[i+1:] {
			_, matches := sides(later.plus(-1, q[i]))
			wins = append(wins, matches)
		}
		if !l.feasible(append(wins, l.limits(wins)...)) {
			q, l.open = slices.Delete(q, i, i+1), slices.Delete(l.open, i, i+1)
		}
	}
	return q
}

// printTree names each subtree that is reached in several ways, and prints it once.
func (p *printer) printTree(root *fork) {
	uses := map[*fork]int{}
	var count func(*fork)
	count = func(f *fork) {
		if uses[f]++; uses[f] == 1 && f.test != nil {
			count(f.then)
			count(f.otherwise)
		}
	}
	count(root)

	var rules []*fork
	var write func(f *fork, indent string)
	write = func(f *fork, indent string) {
		switch {
		case f.test == nil:
			fmt.Fprintln(p, p.action(f.action))
		case uses[f] > 1 && indent != "":
			if !slices.Contains(rules, f) {
				rules = append(rules, f)
			}
			fmt.Fprintf(p, "[rule %d]\n", 1+slices.Index(rules, f))
		default:
			fmt.Fprintf(p, "IF %s\n%s  THEN ", p.inequality(f.test), indent)
			write(f.then, indent+"  ")
			fmt.Fprintf(p, "%s  ELSE ", indent)
			write(f.otherwise, indent+"  ")
		}
	}
	write(root, "")
	for i := 0; i < len(rules); i++ {
		fmt.Fprintf(p, "\n[rule %d] is\n", i+1)
		write(rules[i], "")
	}
}

// printParts prints the choice among the actions, and then what it refers to.
func (p *printer) printParts(q []form) {
	actions := p.open
	values := make([]string, len(q))
	for i, action := range actions {
		values[i] = "[value of " + p.action(action) + "]"
	}
	last := len(q) - 1
	for i, action := range actions[:last] {
		rivals := strings.Join(values[i+1:], ", ")
		if i+1 < last {
			rivals = "MAX(" + rivals + ")"
		}
		fmt.Fprintf(p, "IF %s >= %s\n  THEN %s\n  ELSE ", values[i], rivals, p.action(action))
	}
	fmt.Fprintf(p, "%s\n\nWHERE, leaving out what all the values have in common,\n", p.action(actions[last]))
	common := commonPart(q)
	for i, f := range q {
		fmt.Fprintf(p, "%s = %s\n", values[i], p.sum(f.plus(-1, common)))
	}
	for i := 0; i < len(p.named) && i <= maxDefinitions; i++ {
		fmt.Fprintf(p, "%s = %s\n", p.name(p.named[i]), p.definition(p.steps[p.named[i]-p.inputs]))
	}
}

func (p *printer) definition(step Step) string {
	switch step.Kind {
	case Test:
		return "IF " + p.inequality(step.Sum) + " THEN 1 ELSE 0"
	case Product:
		return "IF " + p.name(step.Other) + " > 0 THEN " + p.sum(step.Sum) + " ELSE 0"
	}
	options := []string{p.sum(step.Sum)}
	for step.Kind == Maximum {
		step = p.steps[step.Other-p.inputs]
		options = slices.Insert(options, 0, p.sum(step.Sum))
	}
	return "MAX(\n    " + strings.Join(options, ",\n    ") + ")"
}
