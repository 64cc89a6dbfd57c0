package walkers

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
)

const (
	// The streets are a grid with so many corners to a side, and blocks of so many metres.
	corners, block = 40, 100
	// blocksEach is more than anyone walks in a round.
	blocksEach = 2 * roundSeconds / block
)

// prepareSUMO writes the streets and the walks in dir.
func prepareSUMO(dir string) error {
	if _, err := timeProgram(dir, "netgenerate", "--grid", "--grid.number", strconv.Itoa(corners), "--grid.length", strconv.Itoa(block),
		"--alphanumerical-ids", "false", "--no-internal-links", "--output-file", "net.xml"); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, "walks.xml"), randomWalks(), 0o600)
}

// randomWalks lists every street of every walk, so that SUMO has no routes to find.
func randomWalks() []byte {
	dice := rand.New(rand.NewPCG(1, 1))
	text := bytes.NewBufferString("<routes>\n")
	for person := range crowd {
		fmt.Fprintf(text, `<person id="%d" depart="0" departPos="%d"><walk edges="`, person, dice.IntN(block))
		at := [2]int{dice.IntN(corners), dice.IntN(corners)}
		for before, walked := at, 0; walked < blocksEach; {
			next, axis := at, dice.IntN(2)
			if next[axis] += 2*dice.IntN(2) - 1; next != before && next[axis] >= 0 && next[axis] < corners {
				fmt.Fprintf(text, "%d/%dto%d/%d ", at[0], at[1], next[0], next[1])
				before, at, walked = at, next, walked+1
			}
		}
		text.WriteString("\"/></person>\n")
	}
	text.WriteString("</routes>\n")
	return text.Bytes()
}

// runSUMO takes a run of one second, which loads everything and starts everyone, from a run that is a round longer.
func runSUMO(dir string) (Work, error) {
	setUp, err := walkUntil(dir, 1)
	if err != nil {
		return Work{}, err
	}
	whole, err := walkUntil(dir, 1+roundSeconds)
	return Work{Updates: crowd * roundSeconds, Simulated: roundSeconds, Seconds: whole - setUp, SetUp: setUp}, err
}

// walkUntil returns the CPU seconds of a run, having checked that everyone was still walking at its end.
func walkUntil(dir string, end int) (float64, error) {
	seconds, err := timeProgram(dir, "sumo", "--net-file", "net.xml", "--route-files", "walks.xml", "--route-steps", "0", "--end", strconv.Itoa(end),
		"--pedestrian.model", "nonInteracting", "--no-step-log", "--xml-validation.routes", "never", "--statistic-output", "statistics.xml")
	if err != nil {
		return 0, err
	}
	text, err := os.ReadFile(filepath.Join(dir, "statistics.xml"))
	if err != nil {
		return 0, err
	}
	var statistics struct {
		Persons struct {
			Running int `xml:"running,attr"`
		} `xml:"persons"`
	}
	if err := xml.Unmarshal(text, &statistics); err != nil {
		return 0, fmt.Errorf("SUMO's statistics: %w", err)
	}
	if walking := statistics.Persons.Running; walking != crowd {
		return 0, fmt.Errorf("SUMO had %d people walking after %d s, not %d", walking, end, crowd)
	}
	return seconds, nil
}

// timeProgram runs one of SUMO's programs in dir. Without validation, none looks for schemas on the web.
func timeProgram(dir, name string, arguments ...string) (float64, error) {
	program := exec.Command(name, append(arguments, "--xml-validation", "never")...)
	program.Dir = dir
	if output, err := program.CombinedOutput(); err != nil {
		return 0, fmt.Errorf("timing SUMO needs `apt-get install sumo`: %s: %w\n%.500s", name, err, output)
	}
	return (program.ProcessState.UserTime() + program.ProcessState.SystemTime()).Seconds(), nil
}
