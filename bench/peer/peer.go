// Package peer builds and runs the C++ harnesses that time other programs beside Picket.
package peer

import (
	"bytes"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"strings"
)

// Harness is a C++ program that reads its work on standard input and prints its figures.
type Harness struct {
	// Name is the peer's, and Package the Debian package that holds its headers.
	Name, Package string
	Source        string
	Flags         []string
}

// Program is a compiled harness.
type Program struct{ name, path string }

// Compile builds the harness in dir.
func (h Harness) Compile(dir string) (Program, error) {
	program := Program{h.Name, filepath.Join(dir, h.Name)}
	compiler := exec.Command("c++", append([]string{"-O2", "-x", "c++", "-", "-o", program.path}, h.Flags...)...)
	compiler.Stdin = strings.NewReader(h.Source)
	if output, err := compiler.CombinedOutput(); err != nil {
		first, _, _ := bytes.Cut(output, []byte("\n"))
		return Program{}, fmt.Errorf("timing %s needs a C++ compiler and %s: %w %s", h.Name, h.Package, err, first)
	}
	return program, nil
}

// Run gives the program its input, and scans what it prints into figures.
func (p Program) Run(input io.Reader, figures ...any) error {
	run := exec.Command(p.path)
	run.Stdin = input
	output, err := run.CombinedOutput()
	if err == nil {
		_, err = fmt.Fscan(bytes.NewReader(output), figures...)
	}
	if err != nil {
		return fmt.Errorf("the %s harness: %w %.500s", p.name, err, output)
	}
	return nil
}
