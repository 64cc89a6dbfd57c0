package clients_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestPython(t *testing.T) {
	address := server(t).Link
	python := os.Getenv("PICKET_PYTHON")
	if python == "" {
		missing(t, "PICKET_PYTHON must name a Python that has gymnasium, mypy and ruff")
	}
	sources(t, "python/*/*.py")
	sources(t, "python/*.toml")
	env := []string{"PICKET_LINK=" + address, "PYTHONDONTWRITEBYTECODE=1"}
	for name, args := range map[string][]string{
		"tests":  {"unittest", "discover", "tests"},
		"types":  {"mypy", "--cache-dir", filepath.Join(t.TempDir(), "mypy"), "picket_link", "tests"},
		"lint":   {"ruff", "check", "--no-cache"},
		"format": {"ruff", "format", "--no-cache", "--diff"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if text := run(t, "python", env, python, append([]string{"-m"}, args...)...); strings.Contains(text, "Ran 0 tests") {
				t.Error(text)
			}
		})
	}
}
