package scenario

import (
	"math"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Wanted is what a scenario takes at a path. It is all false for words, and for a path that is unknown.
type Wanted struct {
	Number, Whole, Time bool
	// Most is the largest size of a number, or infinity.
	Most float64
}

var wantsNumber = regexp.MustCompile(`must be a (whole )?number(?: from (\S+) to ([^\s,]+))?`)

// WantedAt finds what a scenario takes at a path, from what it says of a value that suits nothing.
func WantedAt(text []byte, path string, sets ...string) Wanted {
	set, wanted := path+"=?unfit", Wanted{Most: math.Inf(1)}
	_, faults := Parse("", text, append(slices.Clip(sets), set)...)
	for _, fault := range faults {
		message, ours := strings.CutPrefix(fault.Message, "--set "+set+": ")
		if parts := wantsNumber.FindStringSubmatch(message); ours && parts != nil {
			wanted.Number, wanted.Whole = true, parts[1] != ""
			if least, bounded := parseNumber(parts[2]); bounded {
				most, _ := parseNumber(parts[3])
				wanted.Most = max(-least, most)
			}
		}
		wanted.Time = wanted.Time || ours && strings.Contains(message, errNotATime.Error())
	}
	return wanted
}

// IsPath reports whether text begins with one of a scenario's keys.
func IsPath(text string) bool {
	key, _, _ := strings.Cut(bracketIndex.ReplaceAllString(text, ".$1"), ".")
	return slices.Contains(scenarioKeys(), standardKey(key))
}

var scenarioKeys = sync.OnceValue(func() []string { return layoutOf(reflect.TypeFor[Scenario]()).keys })

// ParseNumber reads a number as a scenario spells it.
func ParseNumber(text string) (float64, bool) { return parseNumber(text) }
