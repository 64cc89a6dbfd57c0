package suggest

import (
	"slices"
	"strings"
	"testing"
)

func TestClosest(t *testing.T) {
	words := []string{"skill", "side", "size", "duration", "at", "Rathaus", "Ратуша", "市役所前"}
	for word, want := range map[string]string{
		"skil": "skill", "SKILL": "skill", "sikll": "skill", "sise": "side", "dur": "duration", "ta": "at",
		"rathuas": "Rathaus", "ратуща": "Ратуша", "市役所": "市役所前",
		"": "", "x": "", "colour": "", strings.Repeat("skill", 100): "",
	} {
		if got := Closest(word, words); got != want {
			t.Errorf("Closest(%q) = %q, want %q", word, got, want)
		}
	}
}

func TestEverySingleSlipIsRepaired(t *testing.T) {
	words := []string{"communicate", "synchronise", "monitor"}
	for _, want := range words {
		for i := range len(want) - 1 {
			swapped := []byte(want)
			slices.Reverse(swapped[i : i+2])
			for _, slip := range []string{want[:i] + want[i+1:], want[:i] + "ß" + want[i:], want[:i] + "ß" + want[i+1:], string(swapped)} {
				if got := Closest(slip, words); got != want {
					t.Errorf("Closest(%q) = %q, want %q", slip, got, want)
				}
			}
		}
	}
}
