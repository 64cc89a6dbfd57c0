package main

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"picket/internal/record"
	"picket/internal/suggest"
	"picket/mind/policy"
	"picket/scenario"
)

// evaluate shows the choice in one state, and each action's value by goal.
func (a *agent) evaluate(out *output, p *policy.Policy, written []string) error {
	state := make([]float64, len(a.Variables))
	for i, start := range a.Start {
		state[i] = start.Mean
	}
	given, err := assignNumbers("--state", "variable", written, a.Variables, state)
	if err != nil {
		return err
	}
	var defaults []string
	for i := range state {
		if !given[i] {
			defaults = append(defaults, assignments(a.Variables[i:i+1], state[i:]))
		}
	}
	if defaults != nil {
		fmt.Fprintln(os.Stderr, "note: the variables not given take the mean of their start, or 0:", strings.Join(defaults, ", "))
	}

	q, scratch, shares := make([]float64, len(a.Actions)), p.NewScratch(), p.ByGoal(state, a.weights)
	p.Values(state, a.weights, q, scratch)
	if slices.ContainsFunc(slices.Concat(append(shares, q)...), notFinite) {
		return record.BadInput("the values overflow; give smaller numbers")
	}
	best, _ := p.Choose(state, a.weights, scratch)
	values, byGoal := map[string]float64{}, map[string]any{}
	for i, action := range a.Actions {
		values[action.Name], byGoal[action.Name] = q[i], byName(a.goals, shares[i])
	}
	return out.show(map[string]any{"action": a.Actions[best].Name, "q": values, "by_goal": byGoal,
		"horizon": a.horizon, "state": byName(a.Variables, state), "weights": byName(a.goals, a.weights)}, func() {
		fmt.Fprintf(out, "Chooses %s, at horizon %d\n\n", a.Actions[best].Name, a.horizon)
		table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
		fmt.Fprintf(table, "action\tvalue\t%s\n", strings.Join(a.goals, "\t"))
		for i, action := range a.Actions {
			fmt.Fprintf(table, "%s\t%.6g", action.Name, q[i])
			for _, share := range shares[i] {
				fmt.Fprintf(table, "\t%.6g", share)
			}
			fmt.Fprintln(table)
		}
		_ = table.Flush()
	})
}

func notFinite(x float64) bool { return math.IsNaN(x) || math.IsInf(x, 0) }

// assignNumbers reads a flag's "a=1,b=2" into values, which go with names, and says which were given.
func assignNumbers(flag, kind string, written, names []string, values []float64) ([]bool, error) {
	given := make([]bool, len(names))
	for _, pair := range strings.FieldsFunc(strings.Join(written, ","), func(r rune) bool { return r == ',' || r == ';' }) {
		name, number, _ := strings.Cut(pair, "=")
		x, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
		switch i := slices.IndexFunc(names, func(known string) bool { return scenario.Fold(known) == scenario.Fold(name) }); {
		case strings.TrimSpace(pair) == "":
		case err != nil || notFinite(x):
			return nil, record.BadInput("%s: %q is not NAME=NUMBER; write a=0.5,b=2, with a point for decimals", flag, pair)
		case i < 0:
			name = strings.TrimSpace(name)
			return nil, record.BadInput("%s: unknown %s %q%s", flag, kind, name, scenario.DidYouMean(suggest.Closest(name, names), names))
		case given[i]:
			return nil, record.BadInput("%s: %s is given twice", flag, names[i])
		default:
			values[i], given[i] = x, true
		}
	}
	return given, nil
}

func byName(names []string, values []float64) map[string]float64 {
	named := map[string]float64{}
	for i, name := range names {
		named[name] = values[i]
	}
	return named
}

func assignments(names []string, values []float64) string {
	pairs := make([]string, len(names))
	for i, name := range names {
		pairs[i] = fmt.Sprintf("%s=%.6g", name, values[i])
	}
	return strings.Join(pairs, ", ")
}
