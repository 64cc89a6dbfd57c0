package main

import (
	"encoding/json"
	"fmt"
	"math"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"picket"
	"picket/internal/record"
	"picket/mind"
	"picket/mind/policy"
	"picket/mind/policy/export"
)

// agent is one holder of a model.
type agent struct {
	*mind.Life
	horizon int
	goals   []string
	weights []float64
}

func policyCommand(out *output) *cobra.Command {
	var (
		a              agent
		state, weights []string
		language       string
	)
	cmd := &cobra.Command{
		Use:     "policy MODEL",
		Short:   "Compile a civilian's model, and print, evaluate or export its policy",
		Long:    "Compile a civilian's model, and print, evaluate or export its policy.\nMODEL is a file, or the word civilian for the standard one.",
		Example: "  picket policy civilian --horizon 1\n  picket policy model.yaml --state hunger=0.8,wealth=0.4\n  picket policy model.yaml --export csharp > ModelPolicy.cs",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			given := cmd.Flags().Changed
			if given("state") && given("export") {
				return record.BadInput("give --state or --export, not both")
			}
			if a.Life, err = picket.LoadModel(args[0]); err != nil {
				return err
			}
			if !given("horizon") {
				a.horizon = int(math.Round(a.Horizon.Mean))
			}
			for _, goal := range a.Goals {
				a.goals = append(a.goals, a.Variables[goal.Variable])
			}
			a.weights = a.MeanWeights()
			if _, err = assignNumbers("--weights", "goal", weights, a.goals, a.weights); err != nil {
				return err
			}
			if !given("state") && !given("export") {
				return a.describe(out, args[0])
			}
			p, err := policy.Compile(&a.Model, a.horizon, policy.Every)
			switch {
			case err != nil:
				return record.BadInput("%s: %w", args[0], err)
			case given("state"):
				return a.evaluate(out, p, state)
			}
			return a.export(out, p, language, args[0])
		},
	}
	cmd.Flags().StringArrayVar(&state, "state", nil, "choose in this state, as `a=1,b=2`; other variables take the mean of their start, or 0")
	cmd.Flags().StringArrayVar(&weights, "weights", nil, "goal weights in place of the model's means, as `a=1,b=2`")
	cmd.Flags().StringVar(&language, "export", "", "write the policy to standard output in `LANG`: csharp, lua or json")
	cmd.Flags().IntVar(&a.horizon, "horizon", 0, "the number of actions to look ahead (default: the model's mean, rounded)")
	return cmd
}

func (a *agent) describe(out *output, file string) error {
	text, err := policy.Describe(&a.Model, a.horizon, a.weights)
	if err != nil {
		return record.BadInput("%s: %w", file, err)
	}
	return out.show(map[string]any{"horizon": a.horizon, "weights": byName(a.goals, a.weights), "policy": text}, func() {
		fmt.Fprintf(out, "Horizon %d, discount %g, weights %s\n\n%s", a.horizon, a.Discount, assignments(a.goals, a.weights), text)
	})
}

func (a *agent) export(out *output, p *policy.Policy, language, file string) error {
	code, err := export.Code(language, p, a.weights, strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)))
	if err != nil {
		return record.BadInput("--export: %w", err)
	}
	if out.json && !json.Valid(code) {
		return out.show(map[string]string{"language": language, "code": string(code)}, nil)
	}
	_, err = out.Write(code)
	return err
}
