package main

import (
	"bytes"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"
)

// process is a program that runs beside a test, and is killed when the test ends.
type process struct {
	*exec.Cmd
	lock sync.Mutex
	text []byte
}

func (p *process) Write(more []byte) (int, error) {
	p.lock.Lock()
	defer p.lock.Unlock()
	p.text = append(p.text, more...)
	return len(more), nil
}

func (p *process) said() string {
	p.lock.Lock()
	defer p.lock.Unlock()
	return string(p.text)
}

func startProcess(t *testing.T, program string, args ...string) *process {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	p := &process{Cmd: exec.CommandContext(ctx, program, args...)}
	p.Stdout, p.Stderr = p, p
	if err := p.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		cancel()
		_ = p.Wait() // it may have been waited for
		t.Logf("%v said:\n%s", args, p.said())
	})
	return p
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("waited in vain until ", what)
		}
	}
}

func (p *process) kill(t *testing.T) {
	t.Helper()
	if err := p.Process.Kill(); err != nil || p.Wait() == nil {
		t.Fatalf("%v ended before it could be killed: %v", p.Args, err)
	}
}

func TestAStudyOutlastsTheDeathOfAWorkerAndOfItsCoordinator(t *testing.T) {
	if testing.Short() {
		t.Skip("several processes; package cluster has the races")
	}
	dir := t.TempDir()
	file, alone, shared := filepath.Join(dir, "study.yaml"), filepath.Join(dir, "alone"), filepath.Join(dir, "shared")
	const runs = 120
	if err := os.WriteFile(file, []byte(`scenario: patrol
set: {map.buildings: 60, duration: 150s}
factors: {units.alpha.skill: [untrained, veteran], weather.air: [10, 25, 40]}
replications: 20
`), 0o644); err != nil {
		t.Fatal(err)
	}
	kept := func(out string) int {
		journal, _ := os.ReadFile(filepath.Join(out, "runs", "all.log"))
		return bytes.Count(journal, []byte("\n")) - 1
	}
	// The study on one machine is interrupted too, and then killed.
	for i, signal := range []os.Signal{os.Interrupt, os.Kill} {
		p := startProcess(t, "picket", "experiment", file, "--out", alone, "--workers", "1")
		eventually(t, "some runs were made", func() bool { return kept(alone) > 20*(i+1) })
		if err := p.Process.Signal(signal); err != nil {
			p.kill(t) // Windows has no interrupt to send
		} else if p.Wait() == nil || signal == os.Interrupt && !strings.Contains(p.said(), "the same command resumes") {
			t.Fatal("it was not stopped midway")
		}
	}
	picketOutput(t, "experiment", file, "--out", alone)

	coordinate := func(address string) (*process, []string) {
		p := startProcess(t, "picket", "experiment", file, "--out", shared, "--listen", address, "--tls", "--workers", "0", "--patience", "1s")
		join := regexp.MustCompile(`picket (worker .*)\n`)
		eventually(t, "the join command was printed", func() bool { return join.MatchString(p.said()) })
		return p, append(strings.Fields(join.FindStringSubmatch(p.said())[1]), "--workers", "1", "--name")
	}
	coordinator, join := coordinate("127.0.0.1:0")
	if other := startProcess(t, anotherBuild(t), append(join, "stranger")...); other.Wait() == nil || !strings.Contains(other.said(), `"stranger" is refused`) {
		t.Error("a worker of another build was let in")
	}
	doomed := startProcess(t, "picket", append(join, "doomed")...)
	eventually(t, "the first worker had made runs", func() bool { return kept(shared) >= 5 })
	doomed.kill(t)
	eventually(t, "it was missed", func() bool { return strings.Contains(coordinator.said(), `"doomed" has gone`) })
	steady, before := startProcess(t, "picket", append(join, "steady")...), kept(shared)
	eventually(t, "the second worker had made runs", func() bool { return kept(shared) >= before+10 })
	coordinator.kill(t)
	if kept(shared) >= runs || !strings.Contains(coordinator.said(), `"stranger" is refused`) {
		t.Fatalf("the coordinator was killed after %d runs", kept(shared))
	}

	// The worker that is left finds the new coordinator by itself, and finishes the study.
	coordinator, _ = coordinate(strings.TrimPrefix(join[1], "tls://"))
	if coordinator.Wait() != nil || steady.Wait() != nil {
		t.Fatal("the study did not end well")
	}
	want, _ := os.ReadFile(filepath.Join(alone, "results.csv"))
	got, _ := os.ReadFile(filepath.Join(shared, "results.csv"))
	if !bytes.Equal(got, want) || bytes.Count(got, []byte("\n")) != 1+runs || kept(shared) != runs || kept(alone) != runs {
		t.Errorf("the journals have %d and %d runs. With workers:\n%s\nalone:\n%s", kept(shared), kept(alone), got, want)
	}
	if left, _ := filepath.Glob(filepath.Join(shared, ".*")); left != nil {
		t.Errorf("the finished folder still has %v", left)
	}
}

// anotherBuild returns a copy of the program with one more byte. A test's program has no commit, and so is known by its bytes.
func anotherBuild(t *testing.T) string {
	path, _ := exec.LookPath("picket")
	program, err := os.ReadFile(path)
	other := filepath.Join(t.TempDir(), filepath.Base(path))
	if err == nil {
		err = os.WriteFile(other, append(program, 0), 0o755)
	}
	if err != nil {
		t.Fatal(err)
	}
	return other
}
