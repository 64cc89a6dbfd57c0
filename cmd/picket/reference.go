package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"picket/examples"
	"picket/internal/experiment"
	"picket/internal/param"
	"picket/internal/record"
	"picket/scenario"
)

func examplesCommand(out *output) *cobra.Command {
	return &cobra.Command{
		Use:   "examples [NAME]",
		Short: "List the built-in examples, or print one",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			names := examples.Names()
			if len(args) == 0 {
				return out.show(names, func() { fmt.Fprintln(out, strings.Join(names, "\n")) })
			}
			text, found := examples.Text(strings.ToLower(args[0]))
			if study, err := experiment.BuiltInFile(strings.ToLower(args[0]) + ".yaml"); !found && err == nil {
				text, found = study, true
			}
			if !found {
				return record.BadInput("there is no example %q; there are %s", args[0], strings.Join(names, ", "))
			}
			return out.show(string(text), func() { fmt.Fprintf(out, "%s", text) })
		},
	}
}

func schemaCommand(out *output) *cobra.Command {
	return &cobra.Command{
		Use:   "schema",
		Short: "Print the JSON Schema of a scenario, for editors",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			_, err := out.Write(scenario.Schema())
			return err
		},
	}
}

func parametersCommand(out *output) *cobra.Command {
	return &cobra.Command{
		Use:   "parameters",
		Short: "List every model constant, with its default, range and source",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			return out.show(param.All(), func() { printParameters(out) })
		},
	}
}

// printParameters writes docs/parameters.md.
func printParameters(out *output) {
	fmt.Fprint(out, "# Parameters\n\n"+
		"`picket parameters` prints this page. Override a constant under `parameters:` in a scenario, or with\n"+
		"`--set parameters.NAME=VALUE`. *Assumed* means that no source gives the figure; *calibrated*, that it was fitted to a\n"+
		"claim of `picket validate`.\n\n| Name | Default | Range | Unit | Source | Meaning |\n|---|---|---|---|---|---|\n")
	for _, p := range param.All() {
		fmt.Fprintf(out, "| `%s` | %g | %g to %g | %s | %s | %s |\n", p.Name, p.Default, p.Min, p.Max, p.Unit, p.Source, p.About)
	}
}
