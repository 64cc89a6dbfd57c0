package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"picket"
	"picket/scenario"
)

func checkCommand(out *output) *cobra.Command {
	var sets []string
	cmd := &cobra.Command{
		Use:   "check SCENARIO",
		Short: "Report every fault in a scenario, with its line",
		Args:  cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			report := struct {
				OK     bool             `json:"ok"`
				Faults []scenario.Fault `json:"faults"`
				Notes  []scenario.Fault `json:"notes"`
			}{Faults: []scenario.Fault{}, Notes: []scenario.Fault{}}
			s, err := picket.Load(args[0], sets...)
			var faults scenario.Faults
			switch {
			case err == nil:
				report.OK, report.Notes = true, append(report.Notes, s.Notes()...)
			case errors.As(err, &faults):
				report.Faults = faults
			default:
				return err
			}
			return errors.Join(err, out.show(report, func() {
				for _, note := range report.Notes {
					fmt.Fprintln(out, "note:", note)
				}
				if report.OK {
					fmt.Fprintf(out, "%s: no faults\n", args[0])
				}
			}))
		},
	}
	addSetFlag(cmd, &sets)
	return cmd
}
