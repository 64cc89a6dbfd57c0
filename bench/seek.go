package main

import (
	"fmt"
	"os"
	"path/filepath"

	"picket/bench/seek"
	"picket/bench/viewer"
)

// seekRows times the review of a day, which it first records unless -viewer-recording names one.
func seekRows(data string) {
	const day, seeks = "A day of 100,000 civilians and 1,000 soldiers: ", 200
	told := func(work, ours string) { fmt.Printf("| %s%s | | %s | | | |\n", day, work, ours) }
	withServer(func(s *viewer.Server, dir string) {
		path := dayRecording(data, dir)
		file, err := os.Stat(path)
		check(err)
		r, err := seek.Measure(path, seeks)
		check(err)
		told("the file", fmt.Sprintf("%.2f GB; opens in %.0f ms", float64(file.Size())/1e9, r.Open.Worst))
		row(day+"reading a moment, at worst", "", fmt.Sprintf("%.0f ms; %.0f on average", r.Read.Worst, r.Read.Mean), 100/r.Read.Worst, "100 ms", r.Read.Worst <= 100)
		replay, err := s.Seek(filepath.Base(path), seeks)
		check(err)
		worst := 1000 * replay.WorstSeek.Seconds()
		row(day+"its whole view, by the wall clock", "", fmt.Sprintf("%.0f ms; %d on average", worst, replay.MeanSeek.Milliseconds()), 200/worst, "200 ms", worst <= 200)
		told("the review", fmt.Sprintf("%.1f s to index %d events; then at worst %.0f ms for a search and %.0f ms for a head", r.Index.Worst/1000, r.Events, r.Search.Worst, r.Head.Worst))
	})
}

// dayRecording puts the day's recording in a folder.
func dayRecording(data, dir string) string {
	path := filepath.Join(dir, "day.picket")
	if *viewerRecording != "" {
		given, _ := filepath.Abs(*viewerRecording) // opening it will say what is wrong
		check(os.Symlink(given, path))
		return path
	}
	seconds, err := seek.Record(vancouver(data), path)
	check(err)
	fmt.Printf("| Running and recording a day of 100,000 civilians and 1,000 soldiers | | %.0f s | | | |\n", seconds)
	return path
}
