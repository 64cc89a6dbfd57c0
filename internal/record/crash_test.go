//go:build unix

package record_test

import (
	"bufio"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"picket/internal/record"
	. "picket/internal/record/recordtest"
)

// inChild runs TestChild in a process of its own, with a job and a path.
func inChild(job, path string) *exec.Cmd {
	child := exec.Command(os.Args[0], "-test.run=^TestChild$")
	child.Env = append(os.Environ(), "RECORD_JOB="+job, "RECORD_PATH="+path)
	return child
}

// TestChild is the other process of the tests in this file.
func TestChild(t *testing.T) {
	job, path := os.Getenv("RECORD_JOB"), os.Getenv("RECORD_PATH")
	last := int32(math.MaxInt32 - 1)
	switch job {
	case "":
		t.Skip("runs only as a child process")
	case "read":
		if os.Getuid() == 0 { // root may write in any folder
			Must(t, syscall.Setuid(65534))
		}
		rec := Open(t, path)
		checkHolds(t, rec)
		fmt.Println("last step", rec.LastStep())
		return
	case "stall":
		last = 170
	case "fill early":
		Must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 10_000, Max: 10_000}))
	case "fill late":
		Must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 300_000, Max: 300_000}))
	}
	w, err := record.Create(path, Header(8), true)
	Must(t, err)
	fmt.Println("created")
	for f := range Frames(8, last) {
		if err := w.Frame(f); err != nil {
			t.Fatal(err, "; closing: ", w.Close(nil))
		}
	}
	time.Sleep(time.Minute)
}

// killed returns the recording of a run that was killed a delay after it had committed a step, and after anything else awaited.
func killed(t *testing.T, job string, step int32, delay time.Duration, awaited ...func(path string) bool) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "run")
	child := inChild(job, path)
	output, err := child.StdoutPipe()
	Must(t, err)
	Must(t, child.Start())
	defer func() {
		Must(t, child.Process.Kill())
		if err := child.Wait(); err == nil || !strings.Contains(err.Error(), "killed") {
			t.Errorf("the child ended with %v", err)
		}
	}()
	if line, _ := bufio.NewReader(output).ReadString('\n'); line != "created\n" {
		t.Fatalf("the child said %q", line)
	}
	for reached, tries := int32(-1), 0; reached < step; tries++ {
		if tries == 1500 {
			t.Fatalf("step %d was never committed", step)
		}
		time.Sleep(20 * time.Millisecond)
		rec, err := record.Open(path)
		Must(t, err)
		reached = rec.LastStep()
		Must(t, rec.Close())
	}
	for _, holds := range awaited {
		for tries := 0; !holds(path) && tries < 1500; tries++ {
			time.Sleep(20 * time.Millisecond)
		}
	}
	time.Sleep(delay)
	return path
}

func TestARunKilledAtAnyMomentOpens(t *testing.T) {
	for i := range 6 {
		if i > 0 && testing.Short() {
			break
		}
		rec := Open(t, killed(t, "run", 0, time.Duration(i)*50*time.Millisecond))
		if rec.Complete() || rec.LastStep() < 0 {
			t.Errorf("complete: %v, last step: %d", rec.Complete(), rec.LastStep())
		}
		checkHolds(t, rec)
	}
}

func TestAKilledRunOpensFromAReadOnlyFolder(t *testing.T) {
	alone := filepath.Join(t.TempDir(), "alone")
	path := killed(t, "stall", -1, 200*time.Millisecond, func(path string) bool {
		// It watches a copy, because a reader of the file itself would keep the log from being written into it.
		Must(t, os.WriteFile(alone, read(t, path), 0o644))
		rec, err := record.Open(alone)
		if err != nil {
			return false
		}
		defer func() { Must(t, rec.Close()) }()
		return rec.LastStep() == 150
	})
	for _, suffixes := range [][]string{{""}, {"", "-wal"}, {"", "-wal", "-shm"}} {
		dir := t.TempDir()
		for _, suffix := range suffixes {
			Must(t, os.WriteFile(filepath.Join(dir, "run"+suffix), read(t, path+suffix), 0o444))
		}
		Must(t, os.Chmod(filepath.Dir(dir), 0o755))
		Must(t, os.Chmod(dir, 0o555))
		output, err := inChild("read", filepath.Join(dir, "run")).CombinedOutput()
		Must(t, os.Chmod(dir, 0o755))
		if err != nil || !strings.Contains(string(output), "last step 150") {
			t.Errorf("with the files %q: %v: %s", suffixes, err, output)
		}
	}
}

func TestTheLogOfAKilledRunDoesNotReachItsReplacement(t *testing.T) {
	path := killed(t, "stall", 150, 0)
	Write(t, path, Header(5), Frames(5, 20))
	wantOnly(t, path)
	checkHolds(t, Open(t, path))
}

func TestAFullDiskIsAnErrorThatLosesNothing(t *testing.T) {
	for job, people := range map[string]int{"fill early": 5, "fill late": 8} {
		path := filepath.Join(t.TempDir(), "run")
		Write(t, path, Header(5), Frames(5, 20))
		output, _ := inChild(job, path).CombinedOutput()
		if !strings.Contains(string(output), "write "+path+": ") || strings.Contains(string(output), "panic") {
			t.Errorf("%s: %s", job, output)
		}
		rec := Open(t, path)
		if checkHolds(t, rec); len(rec.Header().Roster) != people {
			t.Errorf("%s: the file holds %d people, want %d", job, len(rec.Header().Roster), people)
		}
	}
}
