package clients_test

import (
	"encoding/json"
	"net"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"picket/geo"
)

func TestCSharp(t *testing.T) {
	address := server(t).Link
	for _, program := range []string{"mcs", "mono"} {
		if _, err := exec.LookPath(program); err != nil {
			missing(t, "it needs Mono's "+program)
		}
	}
	// C# 6 is within what every supported Unity and Godot compiles.
	build := func(pattern string) string {
		program := filepath.Join(t.TempDir(), "client.exe")
		run(t, ".", nil, "mcs", slices.Concat([]string{"-langversion:6", "-warnaserror", "-out:" + program}, sources(t, "csharp/Picket/*.cs"), sources(t, pattern))...)
		return program
	}
	examples := build("csharp/Examples/*.cs")
	example := func(t *testing.T, name string, result any) {
		text := run(t, ".", []string{"PICKET_TOKEN="}, "mono", examples, name, address)
		if t.Log(text); json.Unmarshal([]byte(text), result) != nil {
			t.Fatal("that is not JSON")
		}
	}

	t.Run("an engine of its own", func(t *testing.T) {
		var got struct {
			Counts      map[string]int
			Explanation string
		}
		example(t, "engine", &got)
		for _, what := range []string{"tasked", "plan", "order", "report", "verdict", "alpha fired", "guard fired", "player fired", "hit", "alpha done"} {
			if got.Counts[what] == 0 {
				t.Errorf("there was no %q", what)
			}
		}
		if !strings.Contains(got.Explanation, "alpha/1") {
			t.Error("the leader was not explained")
		}
	})
	t.Run("a soldier taken over", func(t *testing.T) {
		var got struct {
			At             geo.Vec
			Posture, Enemy string
		}
		if example(t, "soldier", &got); got.Enemy != "dead" || got.Posture != "kneeling" || got.At.Y < -10 {
			t.Errorf("he ended %+v", got)
		}
	})
	t.Run("a game loop, refusals and another culture", func(t *testing.T) {
		_, port, _ := net.SplitHostPort(address) // the server wrote it
		run(t, ".", nil, "mono", build("testdata/*.cs"), port)
	})
}
