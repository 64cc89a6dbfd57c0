package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"picket"
	"picket/internal/link/dis"
	"picket/internal/record"
)

func addDISFlags(cmd *cobra.Command, o *dis.Options) {
	*o = dis.Defaults()
	flags := cmd.Flags()
	flags.StringVar(&o.Send, "dis-send", "", "publish to a DIS exercise at this UDP `ADDR`, and keep real time")
	flags.StringVar(&o.Listen, "dis-listen", "", "take in a DIS exercise at this UDP `ADDR`, and keep real time")
	flags.Uint8Var(&o.Exercise, "dis-exercise", o.Exercise, "the exercise's `NUMBER`")
	flags.Uint8Var(&o.Version, "dis-version", o.Version, "the `VERSION` to send, 6 or 7; both are read")
	flags.Uint16Var(&o.Site, "dis-site", o.Site, "this simulator's site `NUMBER`")
	flags.Uint16Var(&o.Application, "dis-application", o.Application, "this simulator's application `NUMBER`")
	flags.StringVar(&o.Control, "dis-control", o.Control, "the `ROLE`: join obeys Start and Stop, wait also begins frozen, and lead also starts and stops the other simulators")
	flags.StringVar(&o.Types, "dis-types", "", "a CSV or xlsx `FILE` of forces and types; picket dis-types prints the standard one")
	flags.BoolVar(&o.Bundle, "dis-bundle", false, "send several PDUs in each datagram")
	flags.Float64Var(&o.Metres, "dis-metres", o.Metres, "send a state when others' dead reckoning is out by so many `METRES`")
	flags.Float64Var(&o.Degrees, "dis-degrees", o.Degrees, "send a state when someone has turned by so many `DEGREES`")
	flags.DurationVar(&o.Heartbeat, "dis-heartbeat", o.Heartbeat, "the longest `TIME` between two states of one person")
	flags.DurationVar(&o.Timeout, "dis-timeout", o.Timeout, "the `TIME` of silence after which an outside entity has gone")
	flags.Float64Var(&o.Geoid, "dis-geoid", 0, "the `METRES` by which the map's zero of height is above the WGS 84 ellipsoid")
}

// openDIS returns nil unless the user has named an address.
func openDIS(cmd *cobra.Command, o dis.Options) (g *dis.Gateway, err error) {
	if !o.Wanted() {
		cmd.Flags().Visit(func(f *pflag.Flag) {
			if strings.HasPrefix(f.Name, "dis-") {
				err = record.BadInput("--%s needs an address in --dis-send or --dis-listen", f.Name)
			}
		})
		return nil, err
	}
	if g, err = dis.Open(o); err == nil && o.Listen != "" {
		fmt.Fprintln(os.Stderr, "DIS: listening at", g.Address())
	}
	return g, err
}

// closeDIS reports on standard error, so that an interrupted run does too.
func closeDIS(g *dis.Gateway) error {
	if g == nil {
		return nil
	}
	err := g.Close()
	if report := g.Report(); report.Sent+report.Received+len(report.Dropped) > 0 || g.Address() != "" {
		fmt.Fprint(os.Stderr, report)
	}
	return err
}

// exerciseSummary is a run's summary, with what passed through its gateway if it had one.
type exerciseSummary struct {
	*picket.Summary
	DIS *dis.Report `json:"dis,omitempty"`
}

// runToEnd runs as fast as it can, or with a gateway in real time.
func runToEnd(ctx context.Context, simulation *picket.Simulation, g *dis.Gateway) (s exerciseSummary, err error) {
	if g == nil {
		s.Summary, err = simulation.Run(ctx)
		return s, err
	}
	if err = g.Attach(simulation); err == nil {
		err = g.Run(ctx)
	}
	if g.Terminated() {
		fmt.Fprintln(os.Stderr, "DIS: another simulator ended the exercise")
	}
	s.Summary, s.DIS = simulation.Summary(), new(g.Report())
	return s, errors.Join(err, simulation.Close())
}

func disTypesCommand(out *output) *cobra.Command {
	return &cobra.Command{
		Use:   "dis-types",
		Short: "Print the standard table of DIS forces and types, to edit and give to --dis-types",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			return out.show(map[string]string{"csv": dis.StandardTypes}, func() { fmt.Fprint(out, dis.StandardTypes) })
		},
	}
}
