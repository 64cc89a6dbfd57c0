package main

import (
	"fmt"
	"io"
	"path/filepath"

	"github.com/spf13/cobra"

	"picket/internal/files"
	"picket/internal/record"
	"picket/internal/record/atomicfile"
	"picket/internal/setup"
)

func newCommand(out *output) *cobra.Command {
	var (
		path, msdlFlag string
		force          bool
	)
	cmd := &cobra.Command{
		Use:   "new [MAP] [MSDL]",
		Short: "Write a starter scenario: on a generated town, on a map, or from an MSDL file",
		Args:  cobra.MaximumNArgs(2),
		RunE: func(_ *cobra.Command, args []string) error {
			mapPath, msdlPath, err := sortInputs(args, msdlFlag)
			switch {
			case err != nil:
				return err
			case mapPath != "" && files.Same(mapPath, path):
				return record.BadInput("--out would overwrite the map %s", mapPath)
			case msdlPath != "" && files.Same(msdlPath, path):
				return record.BadInput("--out would overwrite %s", msdlPath)
			case msdlPath != "":
				return newFromMSDL(out, msdlPath, mapPath, path, force)
			}
			text, err := setup.Starter(mapPath, filepath.Dir(path))
			if err != nil {
				return record.BadInput("%w", err)
			}
			if err := writeScenario(path, text, force); err != nil {
				return err
			}
			return out.show(map[string]string{"file": path}, func() {
				fmt.Fprintf(out, "Wrote %s. Try: picket run %s --picture run.png\n", path, shellWord(path))
			})
		},
	}
	cmd.Flags().StringVarP(&path, "out", "o", "scenario.yaml", "the `FILE` to write")
	cmd.Flags().StringVar(&msdlFlag, "msdl", "", "an MSDL `FILE`, whatever its name ends in")
	cmd.Flags().BoolVar(&force, "force", false, "replace an existing file")
	return cmd
}

func writeScenario(path string, text []byte, force bool) error {
	return record.BlameDestination(atomicfile.Write(path, force, func(w io.Writer) error {
		_, err := w.Write(text)
		return err
	}))
}
