package main

import (
	"bufio"
	"bytes"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"picket/internal/scenes"
	"picket/internal/setup"
)

const studyFactors = `
factors:
  units.blue0.skill: [untrained, trained, veteran, elite]
  units.red0.skill: [untrained, trained, veteran, elite]
  units.red0.morale: [low, average, good, high]
  units.blue0.teamwork.communicate: {from: 0, to: 1}
  units.blue0.teamwork.synchronise: {from: 0, to: 1}
  units.blue0.teamwork.monitor: {from: 0, to: 1}
  weather.air: {from: 10, to: 42}
measures:
  won: units.blue0.mission == done
  losses: units.blue0.casualties
`

// studyBench times the real program, in processes of its own, by the wall clock.
type studyBench struct {
	dir  string
	made int
}

// studyRows measures studies. The small size is for tuning, and scales its time to the full one's.
func studyRows(data string, full bool) {
	b := &studyBench{dir: newFolder()}
	village, err := filepath.Abs(filepath.Join(data, "maps", benchMaps[0].file))
	check(err)
	tile := filepath.Join(filepath.Dir(village), benchMaps[0].elevation)
	ground, err := setup.LoadMap(village, []string{tile})
	check(err)
	b.write("fight.yaml", fmt.Sprintf("map: %q\nelevation: %q\nduration: 5m\n%s", village, tile, scenes.On(ground, 1).Firefights(1)))

	points, replications, compared, most := 33, 10, 10, 10_000
	if full {
		points, replications, compared, most = 129, 100, 20, 100_000
	}
	whole := b.run(b.experiment(points, replications, ""), 2)
	scaled := whole.seconds * 12900 / float64(points*replications)
	row(fmt.Sprintf("%d x %d five-minute fights of 14 on two cores", points, replications), "the target, 420 s for 12,900",
		fmt.Sprintf("%.1f s, or %.0f s for 12,900; %.1f ms of CPU a run", whole.seconds, scaled, 1e3*whole.cpu/float64(points*replications)), 420/scaled, "420 s", scaled <= 420)

	file := b.experiment(points, compared, "")
	one, two := b.run(file, 1), b.run(file, 2)
	queued := b.throughNATS(b.experiment(points, replications, ""))
	if !bytes.Equal(one.results, two.results) || !bytes.Equal(whole.results, queued.results) {
		log.Fatal("the results differ between one core, two cores and NATS")
	}
	row(fmt.Sprintf("%d x %d of them on two cores", points, compared), fmt.Sprintf("one core, %.1f s", one.seconds), fmt.Sprintf("%.1f s", two.seconds),
		one.seconds/two.seconds, "1.8x", one.seconds >= 1.8*two.seconds)
	row(fmt.Sprintf("%d x %d of them in a worker, through NATS", points, replications), fmt.Sprintf("no NATS, %.1f s (%.1f s of CPU)", whole.seconds, whole.cpu),
		fmt.Sprintf("%.1f s (%.1f s of CPU): %+.1f %%", queued.seconds, queued.cpu, 100*(queued.seconds/whole.seconds-1)), whole.seconds/queued.seconds, "under 5 % more", queued.seconds < 1.05*whole.seconds)

	const brief = "set: {duration: 2s}\n"
	few, many := b.run(b.experiment(100, 10, brief), 2), b.run(b.experiment(100, most/100, brief), 2)
	row(fmt.Sprintf("Peak memory for %d two-second runs, with the report", most), fmt.Sprintf("1,000 runs, %.0f MiB", few.mebibytes), fmt.Sprintf("%.0f MiB", many.mebibytes),
		few.mebibytes/many.mebibytes, "within 20 %", few.mebibytes > 0 && many.mebibytes <= 1.2*few.mebibytes)
	b.startRow()
}

func (b *studyBench) write(name, text string) string {
	path := filepath.Join(b.dir, name)
	check(os.WriteFile(path, []byte(text), 0o644))
	return path
}

func (b *studyBench) experiment(points, replications int, more string) string {
	return b.write("study.yaml", fmt.Sprintf("scenario: fight.yaml\ndesign: {latin: %d}\nreplications: %d\n%s%s", points, replications, more, studyFactors))
}

type studyFigures struct {
	seconds, cpu, mebibytes float64
	results                 []byte
}

// command returns one that may use so many cores.
func (b *studyBench) command(cores int, args ...string) *exec.Cmd {
	cmd := exec.Command(program(), args...)
	cmd.Env = append(os.Environ(), fmt.Sprint("GOMAXPROCS=", cores))
	return cmd
}

// measure runs a study in a new folder. Whatever its first process prints goes to attend, which returns any others that it ran.
func (b *studyBench) measure(file string, cores int, attend func(line string) *exec.Cmd, args ...string) (f studyFigures) {
	b.made++
	out := filepath.Join(b.dir, fmt.Sprint("out", b.made))
	all := []*exec.Cmd{b.command(cores, append([]string{"experiment", file, "--out", out}, args...)...)}
	said, err := all[0].StderrPipe()
	check(err)
	began, last := time.Now(), ""
	check(all[0].Start())
	peak := make(chan float64)
	go func(pid int) {
		highest := 0.0
		for now := peakMebibytes(pid); now > 0; now = peakMebibytes(pid) {
			highest = now
			time.Sleep(20 * time.Millisecond)
		}
		peak <- highest
	}(all[0].Process.Pid)
	for lines := bufio.NewScanner(said); lines.Scan(); last = lines.Text() {
		if other := attend(lines.Text()); other != nil {
			all = append(all, other)
		}
	}
	for _, cmd := range all {
		if err := cmd.Wait(); err != nil {
			log.Fatal(cmd, ": ", err, ": ", last)
		}
		f.cpu += (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds()
	}
	f.seconds, f.mebibytes = time.Since(began).Seconds(), <-peak
	table, err := os.ReadFile(filepath.Join(out, "results.csv"))
	check(err)
	f.results = table
	return f
}

func (b *studyBench) run(file string, cores int) studyFigures {
	return b.measure(file, cores, func(string) *exec.Cmd { return nil })
}

func (b *studyBench) throughNATS(file string) studyFigures {
	return b.measure(file, 2, func(line string) *exec.Cmd {
		join, found := strings.CutPrefix(line, "  picket ")
		if !found {
			return nil
		}
		worker := b.command(2, strings.Fields(join)...)
		check(worker.Start())
		return worker
	}, "--listen", "127.0.0.1:0", "--tls", "--workers", "0")
}

// startRow shows that all that is linked into the program does not slow a small run.
func (b *studyBench) startRow() {
	file := b.write("small.yaml", "map: {draw: {}}\nduration: 10s\nunits: {alpha: {type: team, at: {x: 0, y: 0}, mission: {move: {x: 30, y: 0}}}}\n")
	var times []float64
	for range 21 {
		began := time.Now()
		check(b.command(2, "run", file).Run())
		times = append(times, 1e3*time.Since(began).Seconds())
	}
	slices.Sort(times)
	median := times[len(times)/2]
	row("A small picket run, from start to end", "the target, 100 ms", fmt.Sprintf("%.0f ms", median), 100/median, "100 ms", median <= 100)
}

// peakMebibytes returns the most memory that a running process has held, on Linux, or else 0.
// The figure that wait gives would include this process's own, which a child inherits.
func peakMebibytes(pid int) (peak float64) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, line, _ := strings.Cut(string(status), "VmHWM:")
	_, _ = fmt.Sscan(line, &peak)
	return peak / 1024
}
