// Package remote runs picket serve as another process and calls it over loopback, for tests and benchmarks.
package remote

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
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

// Conn is one connection, with one call at a time.
type Conn struct {
	net.Conn
	// Sent and Received count bytes.
	Sent, Received int
	lines          *bufio.Reader
}

// Dial connects to the server.
func (s *Server) Dial() (*Conn, error) {
	conn, err := net.Dial("tcp", s.Link)
	return &Conn{Conn: conn, lines: bufio.NewReaderSize(conn, 1<<20)}, err
}

// Call reads a method's result into result, unless that is nil.
func (c *Conn) Call(method string, params, result any) error {
	text, err := json.Marshal(map[string]any{"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
	if err != nil {
		return err
	}
	if _, err := c.Write(append(text, '\n')); err != nil {
		return err
	}
	line, err := c.lines.ReadBytes('\n')
	if err != nil {
		return err
	}
	c.Sent, c.Received = c.Sent+len(text), c.Received+len(line)
	response := struct {
		Result any
		Error  *struct{ Message string }
	}{Result: result}
	if err := json.Unmarshal(line, &response); err != nil || response.Error == nil {
		return err
	}
	return errors.New(response.Error.Message)
}
