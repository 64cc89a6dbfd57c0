package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"picket"
	"picket/bench/walkers"
)

const (
	// gmuSeconds is the published time of GMU's Patterns of Life for a day of 100,000 people.
	gmuSeconds, daySeconds     = 3400, 30
	millionSeconds, millionGiB = 600, 2
)

// vancouver returns a path that holds in any scenario's folder.
func vancouver(data string) string {
	path, err := filepath.Abs(filepath.Join(data, "maps", "city-vancouver.osm.pbf"))
	check(err)
	return path
}

func walkerRows(data, python string) {
	r, err := walkers.Measure(vancouver(data), python)
	check(err)
	describe := func(w walkers.Work) string {
		return fmt.Sprintf("%.1f million updates/s; set up in %.1f s", w.Rate()/1e6, w.SetUp)
	}
	compare := func(work string, ours walkers.Work) {
		ratio := ours.Rate() / r.SUMO.Rate()
		row(work+", every position read each second", fmt.Sprintf("SUMO, %s. Mesa, %s", describe(r.SUMO), describe(r.Mesa)),
			fmt.Sprintf("%s; %d walking on average", describe(ours), ours.Walkers()), ratio, "2x SUMO", ratio >= 2)
	}
	compare("10,000 walkers", r.Crowd)
	compare("10,000 walkers in a town of 100,000", r.Town)
}

func dayRow(data string) {
	d, err := liveADay(vancouver(data), 100_000)
	check(err)
	row("100,000 civilians for a day, Vancouver", "GMU Patterns of Life, 3,400 s (stated)", d.String(), gmuSeconds/d.CPUSeconds, "30 s",
		d.CPUSeconds <= daySeconds && d.Stuck == 0)
}

func millionRow(data string) {
	d, err := liveADay(vancouver(data), 1_000_000)
	check(err)
	row("A million civilians for a day, Vancouver", "Ten times GMU's stated time", d.String(), 10*gmuSeconds/d.CPUSeconds, "600 s, 2 GiB",
		d.CPUSeconds <= millionSeconds && d.peakKiB <= millionGiB<<20 && d.Stuck == 0)
}

// day is the outcome and cost of 24 hours of a town.
type day struct {
	picket.Summary
	peakKiB int
}

func (d day) String() string {
	return fmt.Sprintf("%.1f s, %d MiB; %d trips, %d stuck", d.CPUSeconds, d.peakKiB>>10, d.Civilians.Trips, d.Stuck)
}

// liveADay goes through the command, so that the peak of memory is that of the run alone.
func liveADay(mapFile string, civilians int) (day, error) {
	var d day
	dir := newFolder()
	scenario, peak := filepath.Join(dir, "day.yaml"), filepath.Join(dir, "peak")
	text := fmt.Appendf(nil, "map: %q\nstart: 2027-06-14 00:00\nduration: 24h\ncivilians: %d\n", mapFile, civilians)
	if err := os.WriteFile(scenario, text, 0o600); err != nil {
		return d, err
	}
	run := exec.Command("time", "-f", "%M", "-o", peak, program(), "run", scenario, "--workers", "1", "--json")
	run.Stderr = os.Stderr
	summary, err := run.Output()
	if err != nil {
		return d, fmt.Errorf("running picket under GNU time (`apt-get install time`): %w", err)
	}
	if text, err = os.ReadFile(peak); err != nil {
		return d, err
	}
	if _, err := fmt.Sscan(string(text), &d.peakKiB); err != nil {
		return d, fmt.Errorf("the output of GNU time: %w", err)
	}
	return d, json.Unmarshal(summary, &d.Summary)
}
