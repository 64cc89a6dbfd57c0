// Package shareddata finds the maps and benchmarks that tests read from the
// folder "shared" beside the repository. They are other people's files and are
// not part of Picket.
package shareddata

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// Path returns the file at name under shared/data. Where it is absent the test
// is skipped, or fails if CI is "true".
func Path(tb testing.TB, name string) string {
	tb.Helper()
	_, here, _, _ := runtime.Caller(0)
	path := filepath.Join(filepath.Dir(here), "..", "..", "..", "shared", "data", name)
	if _, err := os.Stat(path); err != nil {
		if os.Getenv("CI") == "true" {
			tb.Fatalf("CI needs ../shared/data/%s: %v", name, err)
		}
		tb.Skipf("../shared/data/%s is absent", name)
	}
	return path
}
