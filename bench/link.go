package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"time"

	"picket/bench/viewer"
)

var viewerRecording = flag.String("viewer-recording", "", "a day's recording for the viewer's rows to seek in; without it they make one, which takes minutes")

func withServer(use func(s *viewer.Server, dir string)) {
	dir := newFolder()
	s, err := viewer.Serve(dir)
	check(err)
	use(s, dir)
	check(s.Close())
}

func lockstepRows() {
	const target, steps = 10_000, 30_000
	withServer(func(s *viewer.Server, _ string) {
		show := func(client string, rate, cpu float64) {
			row("Lock steps with one controlled soldier, "+client, "", fmt.Sprintf("%.0f/s; %.0f µs of CPU each, for both ends", rate, cpu*1e6), rate/target, "10,000/s", rate >= target)
		}
		for _, wire := range []string{"TCP", "WebSocket"} {
			rate, cpu, err := s.Lockstep(wire == "TCP", steps)
			check(err)
			show(wire, rate, cpu)
		}
		for _, language := range []string{"Python", "C#"} {
			if rate, cpu, err := s.LockstepShipped(language, steps); errors.Is(err, exec.ErrNotFound) {
				fmt.Fprintln(os.Stderr, "skipped:", err)
			} else {
				check(err)
				show("from "+language, rate, cpu)
			}
		}
	})
}

func viewerRows(data string) {
	const city = "100,000 civilians and 1,000 soldiers: "
	within := func(work, detail string, took, target time.Duration) {
		row(city+work, "", fmt.Sprintf("%d ms; %s", took.Milliseconds(), detail), target.Seconds()/took.Seconds(), target.String(), took <= target)
	}
	day := dayRecording()
	withServer(func(s *viewer.Server, dir string) {
		live, err := s.Watch(vancouver(data))
		check(err)
		within("the first picture's data, live", fmt.Sprintf("%.1f MB, after %.1f s to load", float64(live.FirstBytes)/1e6, live.Load.Seconds()), live.FirstPicture, 2*time.Second)
		row(city+"the socket", "", fmt.Sprintf("%.2f MB/s, %.0f views/s", live.BytesPerSecond/1e6, live.ViewsPerSecond), 2e6/live.BytesPerSecond, "2 MB/s", live.BytesPerSecond < 2e6)
		row(city+"a viewer slows the run", "", fmt.Sprintf("%.1f %%", 100*live.Slowdown), 1+live.Slowdown, "10 %", live.Slowdown < 0.1)

		replay, err := s.Seek(servedIn(dir, day), 100)
		check(err)
		within("opening a recording, and the first picture's data", fmt.Sprintf("%d ms of it to open", replay.Load.Milliseconds()), replay.Load+replay.FirstPicture, 2*time.Second)
		within("the worst of 100 seeks in a day", fmt.Sprintf("%d ms on average", replay.MeanSeek.Milliseconds()), replay.WorstSeek, 200*time.Millisecond)
	})
}
