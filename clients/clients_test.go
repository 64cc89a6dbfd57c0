// Package clients_test drives a real picket serve from other processes: the clients in this folder, and Picket's own world.
package clients_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"picket/internal/link/remote"
)

var (
	folder  string
	running *remote.Server
	start   = sync.OnceValue(func() (err error) {
		if folder, err = os.MkdirTemp("", "picket-clients"); err == nil {
			running, err = remote.Serve(folder)
		}
		return err
	})
)

func TestMain(m *testing.M) {
	m.Run()
	if running != nil {
		running.Stop()
	}
	_ = os.RemoveAll(folder)
}

// server returns the one that all the tests share.
func server(t *testing.T) *remote.Server {
	t.Helper()
	if testing.Short() {
		t.Skip("it builds picket and runs it as another process")
	}
	t.Parallel()
	if err := start(); err != nil {
		t.Fatal(err)
	}
	return running
}

func missing(t *testing.T, what string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal(what)
	}
	t.Skip(what)
}

func run(t *testing.T, dir string, env []string, program string, args ...string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), program, args...)
	command.Dir, command.Env = dir, append(os.Environ(), env...)
	text, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s %s: %v\n%s", program, strings.Join(args, " "), err, text)
	}
	return string(text)
}

// sources lists files and reads them, so that go test does not answer from its cache after one has changed.
func sources(t *testing.T, pattern string) []string {
	t.Helper()
	files, _ := filepath.Glob(pattern) // the patterns are well formed
	for _, file := range files {
		if _, err := os.ReadFile(file); err != nil {
			t.Fatal(err)
		}
	}
	return files
}
