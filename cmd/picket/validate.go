package main

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"picket/internal/record"
	"picket/internal/record/atomicfile"
	"picket/internal/validate"
)

func validateCommand(out *output) *cobra.Command {
	var (
		seeds   int
		report  string
		replace bool
	)
	cmd := &cobra.Command{
		Use:   "validate [MODEL]",
		Short: "Set the papers' claims beside Picket's results",
		Long:  "Set the papers' claims beside Picket's results, for one MODEL or for all.\nThe models are " + strings.Join(validate.Models(), ", ") + ".",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			if seeds < 20 || seeds > 100_000 {
				return record.BadInput("--seeds must be from 20 to 100000, not %d", seeds)
			}
			if len(args) == 0 {
				args = validate.Models()
			}
			var claims []validate.Claim
			test := func() error {
				for _, model := range args {
					tested, err := validate.Run(model, seeds)
					if err != nil {
						return err
					}
					claims = append(claims, tested...)
				}
				return nil
			}
			if err := withEvidence(report, replace, test, func(w io.Writer) error { return validate.WriteReport(w, claims, seeds) }); err != nil {
				return err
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
	cmd.Flags().StringVar(&report, "report", "", "also write the claims as a page, to a `FILE` that ends in .html")
	cmd.Flags().BoolVar(&replace, "force", false, "replace an existing report")
	return cmd
}

// withEvidence tests the claims and then writes the report, if one is wanted. A bad path is refused before the minute's work.
func withEvidence(path string, replace bool, test func() error, write func(io.Writer) error) error {
	if path == "" {
		return test()
	}
	if ending := strings.ToLower(filepath.Ext(path)); ending != ".html" && ending != ".htm" {
		return record.BadInput("the report is a web page, so its name must end in .html, which %s does not", path)
	}
	notYet := errors.New("only trying the path")
	if err := atomicfile.Write(path, replace, func(io.Writer) error { return notYet }); !errors.Is(err, notYet) {
		return record.BlameDestination(err)
	}
	if err := test(); err != nil {
		return err
	}
	return record.BlameDestination(atomicfile.Write(path, replace, write))
}

func printClaims(out *output, claims []validate.Claim) {
	for _, c := range claims {
		verdict := "FAIL"
		if c.Pass {
			verdict = "pass"
		}
		fmt.Fprintf(out, "%s  %s: %s\n      paper    %s\n      expected %s\n      got      %s\n      interval %s\n      %s; %s\n\n",
			verdict, c.Model, c.Claim, c.Paper, c.Expected, c.Got, c.Interval, c.Source, c.Basis)
	}
}
