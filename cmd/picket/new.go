package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"picket/internal/record"
	"picket/internal/setup"
)

func newCommand(out *output) *cobra.Command {
	var (
		path  string
		force bool
	)
	cmd := &cobra.Command{
		Use:   "new [MAP]",
		Short: "Write a starter scenario that runs, on a map or on a generated town",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			mapPath := ""
			if len(args) > 0 {
				if mapPath = args[0]; sameFile(mapPath, path) {
					return record.BadInput("--out would overwrite the map %s", mapPath)
				}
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
	cmd.Flags().BoolVar(&force, "force", false, "replace an existing file")
	return cmd
}

func writeScenario(path string, text []byte, force bool) error {
	mode := os.O_EXCL
	if force {
		mode = os.O_TRUNC
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|mode, 0o644)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s: %w", path, fs.ErrExist)
	}
	if err != nil {
		return record.BlameDestination(err)
	}
	_, err = file.Write(text)
	return errors.Join(err, file.Close())
}
