package main

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"picket/internal/record"
	"picket/internal/record/atomicfile"
	"picket/internal/record/debrief"
	"picket/internal/record/review"
)

func debriefCommand(out *output) *cobra.Command {
	var (
		to, against string
		replace     bool
	)
	cmd := &cobra.Command{
		Use:   "debrief RECORDING --to FILE.html",
		Short: "Write a recording's after-action review as one page to hand out",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if kind := strings.ToLower(filepath.Ext(to)); kind != ".html" && kind != ".htm" {
				return record.BadInput("a debrief is a web page, so --to must end in .html, which %s does not", to)
			}
			err := withRecording(args[0], func(recording *record.Recording) error {
				run := review.Of(recording)
				write := func(other *review.Review) error {
					return record.BlameDestination(atomicfile.Write(to, replace, func(w io.Writer) error { return debrief.Write(w, run, other) }))
				}
				if against != "" {
					return withRecording(against, func(other *record.Recording) error { return write(review.Of(other)) })
				}
				return withParent(run, cmd.ErrOrStderr(), write)
			})
			if err != nil {
				return err
			}
			return out.show(map[string][]string{"files": {to}}, func() { fmt.Fprintln(out, "Wrote", to) })
		},
	}
	cmd.Flags().StringVar(&to, "to", "", "the `FILE` to write: .html")
	cmd.Flags().StringVar(&against, "against", "", "another `RECORDING` to compare it with; for a branch, the default is its parent")
	cmd.Flags().BoolVar(&replace, "force", false, "replace an existing file")
	_ = cmd.MarkFlagRequired("to") // it exists
	return cmd
}

// withParent gives use the run's parent, or nil if it is no branch or its parent has gone.
func withParent(run *review.Review, notes io.Writer, use func(*review.Review) error) error {
	parent, err := run.Recording().Parent()
	if err != nil {
		return err
	}
	if parent == nil {
		return use(nil)
	}
	recording, err := record.Open(filepath.Join(filepath.Dir(run.Recording().Path()), filepath.FromSlash(parent.Path)))
	if err != nil {
		fmt.Fprintf(notes, "note: this branch is not compared with its parent (%v); name that with --against\n", err)
		return use(nil)
	}
	defer func() { _ = recording.Close() }() // it was only read
	return use(review.Of(recording))
}
