package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"picket/internal/record"
	"picket/internal/validate"
)

func validateCommand(out *output) *cobra.Command {
	var seeds int
	cmd := &cobra.Command{
		Use:       "validate [MODEL]",
		Short:     "Set the papers' claims beside Picket's results",
		Args:      cobra.MaximumNArgs(1),
		ValidArgs: validate.Models(),
		RunE: func(_ *cobra.Command, args []string) error {
			if seeds < 20 || seeds > 100_000 {
				return record.BadInput("--seeds must be from 20 to 100000, not %d", seeds)
			}
			if len(args) == 0 {
				args = validate.Models()
			}
			var claims []validate.Claim
			for _, model := range args {
				tested, err := validate.Run(model, seeds)
				if err != nil {
					return err
				}
				claims = append(claims, tested...)
			}
			failures := 0
			for _, claim := range claims {
				if !claim.Pass {
					failures++
				}
			}
			if err := out.show(claims, func() { printClaims(out, claims) }); err != nil || failures == 0 {
				return err
			}
			return fmt.Errorf("%d of %d claims failed", failures, len(claims))
		},
	}
	cmd.Flags().IntVar(&seeds, "seeds", 200, "runs of each condition")
	return cmd
}

func printClaims(out *output, claims []validate.Claim) {
	for _, c := range claims {
		verdict := "FAIL"
		if c.Pass {
			verdict = "pass"
		}
		fmt.Fprintf(out, "%s  %s: %s\n      expected %s\n      got      %s\n      %s; %s\n\n", verdict, c.Model, c.Claim, c.Expected, c.Got, c.Source, c.Basis)
	}
}
