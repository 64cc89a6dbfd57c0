package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"picket"
	"picket/internal/files"
	"picket/internal/link/dis"
	"picket/internal/picture"
	"picket/internal/record"
)

// mostWorkers is far above any real number of cores.
const mostWorkers = 1024

func runCommand(out *output) *cobra.Command {
	var (
		seed        uint64
		sets        []string
		picturePath string
		expected    bool
		options     picket.Options
		exercise    dis.Options
	)
	cmd := &cobra.Command{
		Use:   "run SCENARIO|RECORDING",
		Short: "Run a scenario to the end, or repeat a recording, and print a summary",
		Long: "Run a scenario to the end, and print a summary. SCENARIO is a file, or a name from picket examples.\n" +
			"A RECORDING is run again with the commands that were given in it.",
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if options.Workers < 0 || options.Workers > mostWorkers {
				return record.BadInput("--workers must be from 0 to %d, not %d", mostWorkers, options.Workers)
			}
			if err := errors.Join(checkPicturePath(picturePath), checkRecordingPath(options.Record, args[0], picturePath)); err != nil {
				return err
			}
			if len(options.Leaders) > 0 && picturePath == "" {
				return record.BadInput("--leaders chooses whom --picture shows, so it needs --picture")
			}
			if expected {
				sets = append(sets, "mode=expected")
			}
			options.Picture = picturePath != ""
			chosenSeed := &seed
			if !cmd.Flags().Changed("seed") {
				chosenSeed = nil
			}
			if exercise.Listen != "" && record.IsRecording(args[0]) {
				return record.BadInput("%s is a recording, which repeats as it was run, so it takes no --dis-listen", args[0])
			}
			gateway, err := openDIS(cmd, exercise)
			if err != nil {
				return err
			}
			defer func() { err = errors.Join(err, closeDIS(gateway)) }()
			simulation, err := start(args[0], chosenSeed, sets, options)
			if err != nil {
				return err
			}
			summary, err := runToEnd(cmd.Context(), simulation, gateway)
			if errors.Is(err, context.Canceled) {
				return fmt.Errorf("interrupted after %s of simulated time", clock(summary.SimSeconds))
			}
			if err == nil && options.Picture {
				drawn, _ := simulation.Picture() // it was asked for
				err = picture.Save(picturePath, drawn)
			}
			if err == nil && record.IsRecording(args[0]) {
				err = noteDivergence(args[0], summary.Digest)
			}
			if err != nil {
				return err
			}
			return out.show(summary, func() { printSummary(out, summary.Summary, options.Record, picturePath) })
		},
	}
	flags := cmd.Flags()
	flags.Uint64Var(&seed, "seed", 0, "random seed (default: the scenario's, or 1)")
	flags.BoolVar(&expected, "expected", false, "make one run with no luck and fractional casualties; the same as --set mode=expected")
	addSetFlag(cmd, &sets)
	addDISFlags(cmd, &exercise)
	flags.IntVar(&options.Workers, "workers", 0, "threads to think on; the result is the same for any number (default: by size)")
	flags.StringVar(&options.Record, "record", "", "record the run in this `FILE`, for explain and export")
	flags.StringVar(&picturePath, "picture", "", "draw the run in this `FILE.png`")
	flags.StringSliceVar(&options.Leaders, "leaders", nil, "the commanders whose decisions and bodies the picture shows, as `alpha/1,guard/1` (default: the two who fought longest)")
	flags.BoolVar(&options.Replace, "force", false, "replace an existing recording")
	return cmd
}

// start begins a run of a scenario, with its own seed if seed is nil, or the repeat of a recording.
func start(name string, seed *uint64, sets []string, options picket.Options) (*picket.Simulation, error) {
	if record.IsRecording(name) {
		if seed != nil || len(sets) > 0 {
			return nil, record.BadInput("%s is a recording, which repeats as it was run, so it takes no --seed, --set or --expected", name)
		}
		return picket.Repeat(name, options)
	}
	s, err := picket.Load(name, sets...)
	if err != nil {
		return nil, err
	}
	for _, note := range s.Notes() {
		fmt.Fprintln(os.Stderr, "note:", note)
	}
	if seed == nil {
		seed = new(s.Seed())
	}
	return picket.New(s, *seed, options)
}

// noteDivergence says so if a repeat did not go as its recording did, which would otherwise pass for the same run.
func noteDivergence(path, digest string) error {
	return withRecording(path, func(recording *record.Recording) error {
		var recorded picket.Summary
		// A run that did not finish has no summary to compare with.
		if json.Unmarshal(recording.Summary(), &recorded) == nil && recorded.Digest != digest {
			fmt.Fprintf(os.Stderr, "note: %s came to the digest %s, and this repeat went another way; the build that recorded it had other models\n", path, recorded.Digest)
		}
		return nil
	})
}

func addSetFlag(cmd *cobra.Command, sets *[]string) {
	cmd.Flags().StringArrayVar(sets, "set", nil, "change one value, as `KEY=VALUE`, such as units.alpha.skill=elite; may be repeated")
}

// checkPicturePath finds out before a long run, and not after it, that its picture cannot be saved.
func checkPicturePath(path string) error {
	if path == "" {
		return nil
	}
	if !strings.EqualFold(filepath.Ext(path), ".png") {
		return record.BadInput("--picture writes PNG, so %s must end in .png", path)
	}
	if info, err := os.Stat(filepath.Dir(path)); err != nil || !info.IsDir() {
		return record.BadInput("cannot write %s: there is no folder %s", path, filepath.Dir(path))
	}
	return nil
}

func checkRecordingPath(path string, others ...string) error {
	for _, other := range others {
		if path != "" && files.Same(path, other) {
			return record.BadInput("--record would overwrite %s", other)
		}
	}
	return nil
}

func clock(seconds float64) string {
	return time.Duration(seconds * float64(time.Second)).Round(100 * time.Millisecond).String()
}
