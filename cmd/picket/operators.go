package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"picket/internal/behavior/indoor"
	"picket/internal/setup"
)

func operatorsCommand(out *output) *cobra.Command {
	return &cobra.Command{
		Use:   "operators",
		Short: "List what people indoors choose among, and the facts that a new operator can ask about",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			return out.show(map[string]any{"operators": indoor.Operators(), "facts": indoor.Facts}, func() { printOperators(out) })
		},
	}
}

// printOperators writes docs/operators.md.
func printOperators(out *output) {
	fmt.Fprint(out, "# Operators\n\n"+
		"`picket operators` prints this page. A scenario can [reweight or disable](indoor-missions.md#operators) any operator, and add its\n"+
		"own `under` a *goal* to `do` an *action*. Among those whose conditions hold, the highest rank wins, and equals are drawn by weight.\n\n"+
		"| Name | Under | Rank | Serves as | Conditions |\n|---|---|---|---|---|\n")
	for _, o := range indoor.Operators() {
		var under, uses []string
		for _, goal := range o.Under {
			under = append(under, cmp.Or(goal, setup.TopLevel))
		}
		if o.Goal {
			uses = append(uses, "goal")
		}
		if o.Action {
			uses = append(uses, "action")
		}
		fmt.Fprintf(out, "| `%s` | %s | %g | %s | %s |\n", o.Name, strings.Join(under, ", "), o.Rank, strings.Join(uses, ", "), strings.Join(o.Needs, "; "))
	}
	fmt.Fprint(out, "\n## Facts\n\nA new operator's `when` can use these.\n\n| Name | Type | Meaning |\n|---|---|---|\n")
	for _, fact := range indoor.Facts {
		kind := "number"
		if fact.Truth {
			kind = "true or false"
		}
		fmt.Fprintf(out, "| `%s` | %s | %s |\n", fact.Name, kind, fact.About)
	}
}
