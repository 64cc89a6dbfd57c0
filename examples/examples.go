// Package examples holds the scenarios that are built into Picket.
package examples

import (
	"embed"
	"strings"
)

//go:embed *.yaml
var files embed.FS

// Names lists the examples.
func Names() []string {
	entries, _ := files.ReadDir(".") // an embedded folder always reads
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = strings.TrimSuffix(entry.Name(), ".yaml")
	}
	return names
}

// Text returns the example with that name, if there is one.
func Text(name string) ([]byte, bool) {
	text, err := files.ReadFile(name + ".yaml")
	return text, err == nil
}
