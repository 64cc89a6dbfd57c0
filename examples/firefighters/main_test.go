package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"picket"
	"picket/mind"
)

func TestTheDemonBringsTheCrewOutBeforeItOverheats(t *testing.T) {
	for seed := range uint64(3) {
		without, err := search(seed, picket.Options{}, "")
		if err != nil {
			t.Fatal(err)
		}
		with, err := search(seed, picket.Options{Demons: []mind.Demon{breathingAir}}, "")
		if err != nil {
			t.Fatal(err)
		}
		if with.rooms < 3 || with.inside > 0 || with.Mission != "failed" {
			t.Errorf("seed %d: the crew should search some rooms, give up and get out: %s", seed, with)
		}
		if without.rooms <= with.rooms || without.PeakCore < with.PeakCore+0.5 {
			t.Errorf("seed %d: without the demon, %s; with it, %s", seed, without, with)
		}
	}
}

func TestTheTutorialQuotesTheExample(t *testing.T) {
	read := func(path string) string {
		text, err := os.ReadFile(filepath.FromSlash(path))
		if err != nil {
			t.Fatal(err)
		}
		return strings.Join(strings.Fields(string(text)), " ")
	}
	source := read("fire.yaml") + read("demon.go") + read("main.go")
	blocks := regexp.MustCompile("```(?:go|yaml) (.*?) ```").FindAllStringSubmatch(read("../../docs/extending.md"), -1)
	if len(blocks) < 3 {
		t.Fatalf("found %d blocks of code", len(blocks))
	}
	for _, block := range blocks {
		if !strings.Contains(source, block[1]) {
			t.Errorf("the example does not have: %s", block[1])
		}
	}
}
