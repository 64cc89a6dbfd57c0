// Package commands times each of Picket's commands, and the Go API's calls, from start to end.
package commands

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"picket"
	"picket/internal/scenes"
)

// Case is a scenario to time them on: so many fights of 14 among 500 civilians each, for five minutes.
type Case struct {
	Name string
	// Map is a file's full path. Without one the map is a generated town of 400 buildings for each fight.
	Map    string
	Fights int
}

// Timing is the processor time of one command or call. It is 0 for one that needs a map's file, if the case has none.
type Timing struct {
	Work    string
	Seconds float64
}

// lines are run in order in one folder, so later ones read what earlier ones wrote. MAP stands for the case's.
var lines = []string{
	"new MAP",
	"check s.yaml",
	"map MAP --picture map.png",
	"run s.yaml",
	"run s.yaml --record s.picket",
	"run s.yaml --picture s.png",
	"run s.picket",
	"explain s.picket --who blue0/3 --at 4m",
	"explain s.picket --who civilian/7 --at 4m",
	"export s.picket --to s.csv",
	"export s.picket --to s.parquet",
	"debrief s.picket --to s.html",
	"policy civilian --export lua",
	"experiment study.yaml --out study",
	"report study",
	"serve s.yaml --listen 127.0.0.1:0",
}

const study = `scenario: s.yaml
set: {duration: 1m}
factors: {units.blue0.skill: [trained, elite]}
replications: 4
measures: {losses: units.blue0.casualties}
`

// Measure times everything on a case, in an empty folder.
func Measure(program, dir string, c Case) (timings []Timing, err error) {
	if err := c.write(dir); err != nil {
		return nil, err
	}
	for _, line := range lines {
		args := strings.Fields(line)
		if args[1] == "MAP" {
			args[1] = c.Map
		}
		t := Timing{Work: "`picket " + line + "`"}
		if args[1] != "" {
			if t.Seconds, err = Time(program, dir, args...); err != nil {
				return nil, err
			}
		}
		timings = append(timings, t)
	}
	calls, err := timeCalls(dir)
	return append(timings, calls...), err
}

func (c Case) write(dir string) error {
	text := fmt.Appendf(nil, "map: %q\n", c.Map)
	if c.Map == "" {
		text = fmt.Appendf(nil, "map: {generate: town, buildings: %d, seed: 71}\n", 400*c.Fights)
	}
	empty, err := picket.Parse("s.yaml", text)
	if err != nil {
		return err
	}
	units := scenes.On(picket.Internals{}.Setup(empty).Map, 71).Firefights(c.Fights)
	text = fmt.Appendf(text, "start: 2027-06-14 08:00\nduration: 5m\ncivilians: %d\n%s", 500*c.Fights, units)
	return errors.Join(os.WriteFile(filepath.Join(dir, "s.yaml"), text, 0o600), os.WriteFile(filepath.Join(dir, "study.yaml"), []byte(study), 0o600))
}

// Time returns the processor time of one command. A server's is that until it says where it listens.
func Time(program, dir string, args ...string) (seconds float64, err error) {
	var complaint strings.Builder
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Stderr = dir, &complaint
	if args[0] == "serve" {
		err = untilFirstLine(cmd)
	} else {
		err = cmd.Run()
	}
	if err != nil {
		return 0, fmt.Errorf("picket %s: %w\n%s", strings.Join(args, " "), err, &complaint)
	}
	return (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds(), nil
}

func untilFirstLine(cmd *exec.Cmd) error {
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return err
	}
	_, err = bufio.NewReader(out).ReadString('\n')
	_, _ = cmd.Process.Kill(), cmd.Wait() // the wait only reports the kill
	return err
}
