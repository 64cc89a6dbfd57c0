package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"picket/internal/experiment"
	"picket/internal/experiment/cluster"
	"picket/internal/record"
)

func workerCommand(out *output) *cobra.Command {
	var access cluster.Access
	worker := cluster.Worker{Log: logLine}
	cmd := &cobra.Command{
		Use:   "worker URL",
		Short: "Make runs for a study on another machine, until it is finished",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case (len(args) == 1) == (access.URL != ""):
				return record.BadInput("give the server's URL once; picket experiment prints the whole command")
			case worker.Cores < 0 || worker.Cores > cluster.MostCores:
				return record.BadInput("--workers must be from 0 to %d, not %d", cluster.MostCores, worker.Cores)
			case !regexp.MustCompile(`^[0-9a-f]*$`).MatchString(worker.Study):
				return record.BadInput("--study takes the letters and digits that picket experiment prints, not %q", worker.Study)
			case len(args) == 1:
				access.URL = args[0]
			}
			host, _ := os.Hostname() // the process's number alone will do
			access.Token = cmp.Or(access.Token, os.Getenv(tokenVariable))
			worker.Name, worker.Build = cmp.Or(worker.Name, fmt.Sprint(host, "/", os.Getpid())), experiment.ThisBuild()
			worker.Cores = cmp.Or(worker.Cores, runtime.GOMAXPROCS(0))
			defer runtime.KeepAlive(gcBallast(worker.Cores))
			conn, err := access.Connect(cmd.Context(), worker.Wait, func() { logLine("waiting for %s", access.Shown()) })
			if err == nil {
				defer conn.Close()
				err = worker.Run(cmd.Context(), conn)
			}
			if errors.Is(err, context.Canceled) {
				return errors.New("interrupted; any runs in hand go to other workers")
			} else if err != nil {
				return err
			}
			return out.show(map[string]any{"name": worker.Name, "finished": true}, func() {})
		},
	}
	addAccessFlags(cmd, &access)
	flags := cmd.Flags()
	flags.IntVar(&worker.Cores, "workers", 0, "runs at a time (default: one for each core)")
	flags.StringVar(&worker.Name, "name", "", "how the coordinator calls this worker (default: HOST/PID)")
	flags.StringVar(&worker.Study, "study", "", "the study's `ID`, if the cluster has several")
	flags.DurationVar(&worker.Wait, "wait", 10*time.Minute, "how long to wait for a coordinator that is not there")
	return cmd
}

func logLine(format string, args ...any) { fmt.Fprintf(os.Stderr, format+"\n", args...) }
