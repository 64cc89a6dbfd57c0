package main

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"picket/bench/seek"
	"picket/bench/viewer"
	"picket/internal/cputime"
)

// seekRows times the review of a day, which it first records unless -viewer-recording names one.
func seekRows() {
	const day, seeks = "A day of 100,000 civilians and 1,000 soldiers: ", 200
	told := func(work, ours string) { figure(day+work, ours) }
	path := dayRecording()
	file, err := os.Stat(path)
	check(err)
	r, err := seek.Measure(path, seeks)
	check(err)
	told("the file", fmt.Sprintf("%.2f GB; opens in %.0f ms", float64(file.Size())/1e9, r.Open.Worst))
	told("reading a moment", fmt.Sprintf("%.0f ms at worst; %.0f on average", r.Read.Worst, r.Read.Mean))
	told("the review", fmt.Sprintf("%.1f s to index %d events; then at worst %.0f ms for a search and %.0f ms for a head", r.Index.Worst/1000, r.Events, r.Search.Worst, r.Head.Worst))
	withServer(func(s *viewer.Server, dir string) {
		began := cputime.Seconds()
		replay, err := s.Seek(servedIn(dir, path), seeks)
		check(err)
		told("a whole view, with its client and its share of opening", fmt.Sprintf("%.0f ms on average", 1000*(cputime.Seconds()-began)/seeks))
		worst := 1000 * replay.WorstSeek.Seconds()
		row(day+"a whole view, by the wall clock", "", fmt.Sprintf("%.0f ms at worst; %d on average", worst, replay.MeanSeek.Milliseconds()), 200/worst, "200 ms", worst <= 200)
	})
}

// dayRecording returns the day's recording. It is made before a server is started, which would drop a client who waited for it.
var dayRecording = sync.OnceValue(func() string {
	if *viewerRecording != "" {
		given, _ := filepath.Abs(*viewerRecording) // opening it will say what is wrong
		return given
	}
	path := filepath.Join(newFolder(), "day.picket")
	seconds, err := seek.Record(vancouver(*data), path)
	check(err)
	figure("Running and recording a day of 100,000 civilians and 1,000 soldiers", fmt.Sprintf("%.0f s", seconds))
	return path
})

// servedIn links a file into a served folder, and returns its name there.
func servedIn(dir, path string) string {
	check(os.Symlink(path, filepath.Join(dir, filepath.Base(path))))
	return filepath.Base(path)
}
