package main

import (
	"runtime/debug"
	"strings"
	"testing"
)

func TestTheVersionIsTheStampOrElseGos(t *testing.T) {
	checkout := func(version, modified string) *debug.BuildInfo {
		return &debug.BuildInfo{Main: debug.Module{Version: version}, Settings: []debug.BuildSetting{
			{Key: "vcs.revision", Value: "0123456789abcdef0123"}, {Key: "vcs.modified", Value: modified},
		}}
	}
	for want, got := range map[string]version{
		"picket v0.3.0 (commit 0123456789ab, go":                    versionOf("v0.3.0", checkout("v0.2.0", "false")),
		"picket v0.2.0+dirty (commit 0123456789ab with changes, go": versionOf("", checkout("v0.2.0+dirty", "true")),
		"picket devel (go":  versionOf("", &debug.BuildInfo{Main: debug.Module{Version: "(devel)"}}),
		"picket v0.3.0 (go": versionOf("v0.3.0", nil),
	} {
		if !strings.HasPrefix(got.String(), want) {
			t.Errorf("%s does not start with %s", got, want)
		}
	}
}
