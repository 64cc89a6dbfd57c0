package main

import (
	"fmt"
	"log"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"picket/bench/commands"
)

// program builds the command, once, and returns its path.
var program = sync.OnceValue(func() string {
	path := filepath.Join(newFolder(), "picket.exe")
	if said, err := exec.Command("go", "build", "-o", path, "picket/cmd/picket").CombinedOutput(); err != nil {
		log.Fatalf("building picket: %v\n%s", err, said)
	}
	return path
})

// scratch is removed when all rows are done.
var scratch string

// newFolder returns an empty one within scratch.
func newFolder() string {
	dir, err := os.MkdirTemp(scratch, "")
	check(err)
	return dir
}

// exampleRow times a whole command, and takes the median of some runs. The target is for the time that its user waits.
func exampleRow(work, line string, runs int, target float64) {
	dir, path := newFolder(), program()
	var waits, cpus []float64
	for range runs {
		began := time.Now()
		cpu, err := commands.Time(path, dir, strings.Fields(line)...)
		check(err)
		waits, cpus = append(waits, time.Since(began).Seconds()), append(cpus, cpu)
	}
	slices.Sort(waits)
	slices.Sort(cpus)
	wait, cpu := waits[runs/2], cpus[runs/2]
	row(work, "", fmt.Sprintf("%s by the wall clock; %s of CPU", duration(wait), duration(cpu)), target/wait, duration(target), wait <= target)
}

func marketDayRow() {
	exampleRow("The day of `picket run market-day`, loading included", "run market-day", 1, 15)
}

func smallRunRows() {
	exampleRow("`picket run patrol`, from start to end", "run patrol", 11, 0.1)
	exampleRow("The same, recorded", "run patrol --record patrol.picket --force", 11, 0.1)
}

// commandTable prints a table of its own, with a column for each case.
func commandTable(data string) {
	maps, err := filepath.Abs(filepath.Join(data, "maps"))
	check(err)
	lines := []string{"| Command or call |", "|---|"}
	for _, c := range []commands.Case{
		{Name: "Small", Fights: 1}, {Name: "Ten times", Fights: 10},
		{Name: "The village, small", Map: filepath.Join(maps, benchMaps[0].file), Fights: 1},
		{Name: "Monaco, ten times", Map: filepath.Join(maps, benchMaps[1].file), Fights: 10},
	} {
		if !strings.Contains(c.Map, *onlyMap) {
			continue
		}
		timings, err := commands.Measure(program(), newFolder(), c)
		check(err)
		lines[0], lines[1] = lines[0]+" "+c.Name+" |", lines[1]+"---|"
		for i, t := range timings {
			if len(lines) == i+2 {
				lines = append(lines, "| "+t.Work+" |")
			}
			lines[i+2] += " " + duration(t.Seconds) + " |"
		}
	}
	fmt.Println(strings.Join(lines, "\n"))
}

func duration(seconds float64) string {
	switch {
	case seconds == 0:
		return ""
	case seconds < 1:
		return fmt.Sprintf("%.0f ms", math.Ceil(1e3*seconds))
	}
	return fmt.Sprintf("%.1f s", seconds)
}
