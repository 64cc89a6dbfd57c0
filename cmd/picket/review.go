package main

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"picket/internal/record"
	"picket/internal/record/explain"
	"picket/internal/record/export"
	"picket/scenario"
	"picket/trace"
)

func explainCommand(out *output) *cobra.Command {
	var who, at, whyNot string
	cmd := &cobra.Command{
		Use:   "explain RECORDING --who NAME --at TIME",
		Short: "Say what one person believed, weighed and chose",
		Args:  cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			step, err := steps("--at", at)
			if err != nil {
				return err
			}
			return withRecording(args[0], func(recording *record.Recording) error {
				explanation, err := explain.At(recording, who, step, whyNot)
				if err != nil {
					return err
				}
				return out.show(explanation, func() { fmt.Fprint(out, explanation.Text()) })
			})
		},
	}
	cmd.Flags().StringVar(&who, "who", "", "the `NAME` of the person, such as alpha/3 or civilian/17")
	cmd.Flags().StringVar(&at, "at", "", "the `TIME` from the start, such as 90s or 2m30s")
	cmd.Flags().StringVar(&whyNot, "why-not", "", "say why he did not choose this `OPTION`: a demon, goal, operator, mode, course of action or civilian's action")
	_ = errors.Join(cmd.MarkFlagRequired("who"), cmd.MarkFlagRequired("at")) // both exist
	return cmd
}

func exportCommand(out *output) *cobra.Command {
	var (
		to, every string
		options   export.Options
	)
	cmd := &cobra.Command{
		Use:   "export RECORDING --to FILE",
		Short: "Write a recording's tracks and events as CSV, Parquet or GeoJSON",
		Args:  cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) (err error) {
			if options.Every, err = steps("--every", every); err != nil {
				return err
			}
			if options.Every == 0 {
				return record.BadInput("--every must be at least one step, which is 0.1s")
			}
			return withRecording(args[0], func(recording *record.Recording) error {
				written, err := export.To(recording, to, options)
				if err != nil {
					return err
				}
				return out.show(map[string][]string{"files": written}, func() { fmt.Fprintln(out, "Wrote", strings.Join(written, ", ")) })
			})
		},
	}
	cmd.Flags().StringVar(&to, "to", "", "the `FILE` to write: .csv, .parquet or .geojson")
	cmd.Flags().StringVar(&every, "every", "1s", "the `TIME` between the samples of a track")
	cmd.Flags().StringVar(&options.Only, "only", "", "write only this `TABLE`: tracks, events or vitals")
	cmd.Flags().BoolVar(&options.Replace, "force", false, "replace an existing file")
	_ = cmd.MarkFlagRequired("to") // it exists
	return cmd
}

func withRecording(path string, use func(*record.Recording) error) error {
	recording, err := record.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(use(recording), recording.Close())
}

// steps reads a flag's time, which is spelt as in a scenario.
func steps(flag, text string) (int32, error) {
	span, err := scenario.ParseDuration(flag, text)
	if err != nil {
		return 0, record.BadInput("%w", err)
	}
	const step = time.Second / trace.StepsPerSecond
	return int32(span.Round(step) / step), nil
}
