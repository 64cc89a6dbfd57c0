package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"picket/internal/experiment"
	"picket/internal/experiment/cluster"
)

// studyResult is what picket experiment and picket report print.
type studyResult struct {
	Name   string `json:"name"`
	Folder string `json:"folder"`
	Shard  string `json:"shard,omitempty"`
	Points int    `json:"points"`
	experiment.Status
	Files []string `json:"files"`
}

func reportCommand(out *output) *cobra.Command {
	var (
		into    string
		partial bool
	)
	cmd := &cobra.Command{
		Use:   "report DIR [DIR...]",
		Short: "Merge a study's shards, and write its tables and its report",
		Args:  cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, folders []string) error {
			study, err := experiment.Merge(cmp.Or(into, folders[0]), folders...)
			if err != nil {
				return err
			}
			return finishStudy(out, study, partial)
		},
	}
	cmd.Flags().StringVar(&into, "out", "", "merge into this `DIR` (default: the first)")
	cmd.Flags().BoolVar(&partial, "partial", false, "report on a study that still lacks runs; the tables wait until it has all")
	return cmd
}

func finishStudy(out *output, s *experiment.Study, partial bool) error {
	replay := func(run experiment.Run) string {
		return fmt.Sprintf("picket replay %s --point %d --replication %d", shellWord(s.Dir), run.Point, run.Replication)
	}
	status, err := s.Finish(partial, replay)
	if err == nil && status.Complete() {
		err = cluster.Forget(s.Dir)
	}
	if err != nil {
		return err
	}
	result := studyResult{Name: s.Name, Folder: s.Dir, Points: len(s.Points), Status: status}
	for _, name := range []string{experiment.CSVFile, experiment.ParquetFile, experiment.ReportFile} {
		if status.Complete() || name == experiment.ReportFile {
			result.Files = append(result.Files, filepath.Join(s.Dir, name))
		}
	}
	err = out.show(result, func() {
		fmt.Fprintf(out, "%s: %d of %d runs; %d failed.\n", s.Name, status.Done, status.Total, status.Failed)
		if status.Wide > 0 {
			fmt.Fprintf(out, "%d of %d points reached %d replications without the precision asked for.\n", status.Wide, len(s.Points), s.Precision.Most)
		}
		for _, file := range result.Files {
			fmt.Fprintln(out, " ", file)
		}
		fmt.Fprintln(out, "Try: picket serve", shellWord(s.Dir))
	})
	if status.Failed > 0 && status.Failed == status.Done {
		return errors.Join(err, errors.New("every run failed; the results' error column says why"))
	}
	return err
}

func replayCommand(out *output) *cobra.Command {
	var (
		run       experiment.Run
		recording string
		replace   bool
	)
	cmd := &cobra.Command{
		Use:   "replay DIR --point N --replication N",
		Short: "Make one run of a study again, with recording, and check its digest",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			study, err := experiment.Open(args[0])
			if err != nil {
				return err
			}
			recording = cmp.Or(recording, fmt.Sprintf("point-%d-replication-%d.picket", run.Point, run.Replication))
			if err := checkRecordingPath(recording, filepath.Join(args[0], experiment.StudyFile), filepath.Join(args[0], experiment.InputsFile)); err != nil {
				return err
			}
			summary, err := study.Replay(cmd.Context(), run, recording, replace)
			if errors.Is(err, experiment.ErrRunFailed) {
				return fmt.Errorf("%w\n%s holds the run up to there", err, recording)
			} else if err != nil {
				return err
			}
			return out.show(summary, func() {
				printSummary(out, summary, recording, "")
				fmt.Fprintf(out, "The digest is that of %v.\n", run)
			})
		},
	}
	flags := cmd.Flags()
	flags.IntVar(&run.Point, "point", 0, "the run's point, as in results.csv")
	flags.IntVar(&run.Replication, "replication", 0, "the run's replication, as in results.csv")
	_, _ = cmd.MarkFlagRequired("point"), cmd.MarkFlagRequired("replication") // they exist
	flags.StringVar(&recording, "record", "", "record the run in this `FILE` (default: point-N-replication-N.picket)")
	flags.BoolVar(&replace, "force", false, "replace an existing recording")
	return cmd
}
