package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"picket"
	"picket/internal/experiment"
	"picket/scenario"
)

func checkCommand(out *output) *cobra.Command {
	var sets []string
	cmd := &cobra.Command{
		Use:   "check SCENARIO|EXPERIMENT",
		Short: "Report every fault in a scenario or an experiment, with its line",
		Args:  cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			report := struct {
				OK     bool             `json:"ok"`
				Faults []scenario.Fault `json:"faults"`
				Notes  []scenario.Fault `json:"notes"`
			}{Faults: []scenario.Fault{}, Notes: []scenario.Fault{}}
			notes, about, err := load(args[0], sets)
			var faults scenario.Faults
			switch {
			case err == nil:
				report.OK, report.Notes = true, append(report.Notes, notes...)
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
					fmt.Fprintf(out, "%s: no faults%s\n", args[0], about)
				}
			}))
		},
	}
	addSetFlag(cmd, &sets)
	return cmd
}

// load checks a scenario, or an experiment at every point. about says how large an experiment is.
func load(name string, sets []string) (notes scenario.Faults, about string, err error) {
	if experiment.IsFile(name) {
		stage, err := experiment.Prepare(name, sets...)
		if err != nil {
			return nil, "", err
		}
		return stage.Notes, " (" + extent(stage.Study) + ")", nil
	}
	s, err := picket.Load(name, sets...)
	if err != nil {
		return nil, "", err
	}
	return s.Notes(), "", nil
}
