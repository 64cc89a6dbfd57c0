package main

import "testing"

func TestPathsInSuggestedCommandsStayPaths(t *testing.T) {
	for path, want := range map[string]string{
		"out/é-1.picket": "out/é-1.picket", "a\nb": "'a\nb'", "{a,b}": "'{a,b}'", "run[1]": "'run[1]'", "it's": `'it'\''s'`, "$x": "'$x'",
	} {
		if got := shellWord(path); got != want {
			t.Errorf("%q is written %s", path, got)
		}
	}
}
