// Command picket runs, checks and explains simulations of soldiers and civilians.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"syscall"

	"github.com/spf13/cobra"

	"picket"
	"picket/scenario"
)

// The exit statuses besides 0.
const (
	failed   = 1
	badInput = 2
)

// ballast is so many bytes that are never touched. The collector counts them, and so
// leaves a small command alone, where it would otherwise run after every few megabytes.
const ballast = 12 << 20

func main() {
	defer runtime.KeepAlive(make([]byte, ballast))
	runtime.MemProfileRate = 0 // a library turns sampling on by linking the profiler
	os.Exit(execute())
}

func execute() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// Only a run has anything to tidy, so a second signal, or one during another command, ends the program at once.
	context.AfterFunc(ctx, stop)

	out := &output{Writer: os.Stdout}
	started := false
	root := &cobra.Command{
		Use:           "picket",
		Short:         "Picket simulates soldiers and civilians on real maps, and explains what each of them did.",
		Example:       "  picket run patrol --record patrol.picket --picture patrol.png\n  picket explain patrol.picket --who alpha/3 --at 90s\n  picket serve market-day",
		SilenceErrors: true, SilenceUsage: true,
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error {
			err := cmd.ValidateRequiredFlags()
			started = err == nil
			if !slices.Contains([]string{"run", "serve", "experiment", "worker", "replay"}, cmd.Name()) {
				stop()
			}
			return err
		},
	}
	root.PersistentFlags().BoolVar(&out.json, "json", false, "print one JSON value instead of text")
	addGroup(root, "Scenarios:", newCommand(out), checkCommand(out), mapCommand(out), runCommand(out), serveCommand(out))
	addGroup(root, "Recordings:", explainCommand(out), exportCommand(out), debriefCommand(out))
	addGroup(root, "Studies:", experimentCommand(out), workerCommand(out), reportCommand(out), replayCommand(out))
	addGroup(root, "Models:", validateCommand(out), policyCommand(out), parametersCommand(out), operatorsCommand(out))
	addGroup(root, "Files to start from:", examplesCommand(out), schemaCommand(out), disTypesCommand(out))
	addVersion(root, out)
	addCompletions(root)

	cmd, err := root.ExecuteContextC(ctx)
	var faults scenario.Faults
	switch {
	case err == nil:
		return 0
	case errors.As(err, &faults):
		fmt.Fprintln(os.Stderr, faults.Error())
		return badInput
	case !started:
		fmt.Fprintf(os.Stderr, "picket: %v\nUsage: %s\nSee '%s --help'.\n", err, cmd.UseLine(), cmd.CommandPath())
		return badInput
	case errors.Is(err, fs.ErrExist):
		fmt.Fprintf(os.Stderr, "picket: %v; --force replaces it\n", err)
		return badInput
	}
	fmt.Fprintln(os.Stderr, "picket:", err)
	if errors.Is(err, picket.ErrBadInput) {
		return badInput
	}
	return failed
}

// addGroup adds commands under a title of their own in the help.
func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, cmd := range commands {
		cmd.GroupID = title
	}
	root.AddCommand(commands...)
}

// output is standard output, as text or as JSON.
type output struct {
	io.Writer
	json bool
}

// show prints value as JSON if that was asked for, and otherwise calls text.
func (o *output) show(value any, text func()) error {
	if !o.json {
		text()
		return nil
	}
	encoder := json.NewEncoder(o)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
