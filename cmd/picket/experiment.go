package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"picket/internal/experiment"
	"picket/internal/record"
)

// studyOptions are the flags of picket experiment.
type studyOptions struct {
	dir, shard string
	sets       []string
	workers    int
	clusterOptions
}

func experimentCommand(out *output) *cobra.Command {
	var o studyOptions
	cmd := &cobra.Command{
		Use:   "experiment FILE --out DIR",
		Short: "Run a study, or resume it: every point of a design, many times over",
		Long:  "Run a study, or resume it: every point of a design, many times over.\nFILE is an experiment file or the name of a built-in study.",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			shard, err := o.check(cmd)
			if err != nil {
				return err
			}
			stage, err := experiment.Prepare(args[0], o.sets...)
			if err != nil {
				return err
			}
			for _, note := range stage.Notes {
				fmt.Fprintln(os.Stderr, "note:", note)
			}
			session, err := stage.Begin(o.dir, shard)
			if err != nil {
				return err
			}
			if err = o.fill(cmd.Context(), stage, session); err == nil {
				err = showStudy(out, stage.Study, session, shard)
			}
			return errors.Join(err, session.Close())
		},
	}
	cmd.SetHelpFunc(func(cmd *cobra.Command, _ []string) {
		cmd.Printf("%s\nThe studies are %s.\n\n%s", cmd.Long, strings.Join(experiment.BuiltIn(), ", "), cmd.UsageString())
	})
	cmd.SetOut(out)
	flags := cmd.Flags()
	flags.StringVar(&o.dir, "out", "", "the study's folder `DIR`; one that holds the same study is resumed")
	_ = cmd.MarkFlagRequired("out") // it exists
	addSetFlag(cmd, &o.sets)
	flags.IntVar(&o.workers, "workers", runtime.GOMAXPROCS(0), "runs at a time on this machine; with --listen or --nats, 0 leaves them all to workers")
	flags.StringVar(&o.shard, "shard", "", "make only part `I/N` of the runs, for picket report to merge")
	o.addFlags(cmd)
	return cmd
}

func (o *studyOptions) check(cmd *cobra.Command) (shard experiment.Shard, err error) {
	if o.dir == "" {
		return shard, record.BadInput("--out needs the name of a folder")
	}
	if o.workers < 0 || o.workers > mostWorkers {
		return shard, record.BadInput("--workers must be from 0 to %d, not %d", mostWorkers, o.workers)
	}
	if o.workers == 0 && !o.clustered() {
		o.workers = runtime.GOMAXPROCS(0)
	}
	if cmd.Flags().Changed("shard") {
		shard, err = experiment.ParseShard(o.shard)
	}
	return shard, errors.Join(err, o.clusterOptions.check(cmd))
}

// fill makes the runs that are missing.
func (o *studyOptions) fill(ctx context.Context, stage *experiment.Stage, session *experiment.Session) (err error) {
	defer runtime.KeepAlive(gcBallast(o.workers))
	if status := session.Status(); !status.Complete() {
		fmt.Fprintf(os.Stderr, "%s: %s.\n", stage.Study.Name, extent(stage.Study))
		if status.Done > 0 {
			fmt.Fprintf(os.Stderr, "Resuming with %d of %d runs done.\n", status.Done, status.Total)
		}
		if session.Postponed != nil {
			fmt.Fprintf(os.Stderr, "Left until last: the points %v, during which this command was killed. If memory ran out, try fewer --workers.\n", session.Postponed)
		}
		bar := newProgress(status, stage.Study.Precision != nil)
		session.OnProgress = bar.update
		if o.clustered() {
			err = o.coordinate(ctx, stage, session, o.workers, bar.log)
		} else {
			err = stage.RunAll(ctx, session, o.workers)
		}
		bar.close()
	}
	if errors.Is(err, context.Canceled) {
		err = errors.New("interrupted")
	}
	if status := session.Status(); err != nil && !errors.Is(err, record.ErrBadInput) {
		return fmt.Errorf("%w; %d of %d runs are kept, and the same command resumes", err, status.Done, status.Total)
	}
	return err
}

// gcBallast returns memory that is never touched, and so takes none. A study's heap is
// small and each run is soon garbage, so without it the collector would hardly stop.
func gcBallast(workers int) []byte { return make([]byte, min(max(workers, 2), 64)*(16<<20)) }

func extent(s *experiment.Study) string {
	replications := fmt.Sprint(s.Replications)
	if s.Precision != nil {
		replications += fmt.Sprint(" to ", s.Precision.Most)
	}
	return fmt.Sprintf("factors %d, points %d, replications %s", len(s.Factors), len(s.Points), replications)
}

func showStudy(out *output, s *experiment.Study, session *experiment.Session, shard experiment.Shard) error {
	if shard.Of == 0 {
		debug.FreeOSMemory() // so that the report's memory replaces the runs' and does not add to it
		return finishStudy(out, s, false)
	}
	result := studyResult{Name: s.Name, Folder: s.Dir, Points: len(s.Points), Status: session.Status(), Shard: shard.String(), Files: []string{}}
	return out.show(result, func() {
		fmt.Fprintf(out, "Shard %v is finished, with %d runs. When all are, merge them: picket report %s\n", shard, result.Done, shellWord(s.Dir))
	})
}
