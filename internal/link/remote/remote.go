// Package remote runs picket serve as another process and calls it over loopback, for tests and benchmarks.
package remote

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"picket/internal/link/linktest"
)

// Server is a running picket serve. Stop it.
type Server struct {
	// Link is its TCP address.
	Link    string
	process *exec.Cmd
}

// Serve builds picket in a folder, and serves that folder.
func Serve(dir string) (*Server, error) {
	program := filepath.Join(dir, "picket.exe")
	if text, err := exec.Command("go", "build", "-ldflags=-s -w", "-o", program, "picket/cmd/picket").CombinedOutput(); err != nil {
		return nil, fmt.Errorf("building picket: %w\n%s", err, text)
	}
	s := &Server{process: exec.Command(program, "serve", dir, "--json", "--listen", "127.0.0.1:0", "--link", "127.0.0.1:0")}
	s.process.Stderr, s.process.Env = os.Stderr, append(os.Environ(), "PICKET_TOKEN=")
	out, err := s.process.StdoutPipe()
	if err == nil {
		err = s.process.Start()
	}
	if err != nil {
		return nil, err
	}
	if err := json.NewDecoder(out).Decode(s); err != nil {
		s.Stop()
		return nil, fmt.Errorf("picket serve did not say where it listens: %w", err)
	}
	return s, nil
}

// Stop ends the process.
func (s *Server) Stop() {
	_ = s.process.Process.Kill() // it may have ended already
	_ = s.process.Wait()
}

// Conn is one connection.
type Conn struct{ *linktest.Peer }

// Dial connects to the server.
func (s *Server) Dial() (*Conn, error) {
	peer, err := linktest.DialTCP(s.Link)
	return &Conn{peer}, err
}
