package scenario

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func aliasBomb(use string) string {
	text := "a0: &a0 {k: 1}\n"
	for i := range 12 {
		text += fmt.Sprintf("a%d: &a%[1]d "+use+"\n", i+1, strings.Repeat(fmt.Sprintf("*a%d,", i), 9))
	}
	return text
}

// Each text follows a first line that gives the map, and has exactly one fault.
func TestOneSlipGivesOneFault(t *testing.T) {
	for text, want := range map[string]string{
		"namme: x":                   `2:1: unknown key "namme" in a scenario; did you mean "name"?`,
		"speed: fast":                `2:1: unknown key "speed"`,
		"seed: 1\nSeed: 2":           `3:1: "Seed" is given twice: here and on line 2`,
		"seed: 1e15":                 "2:7: seed must be a whole number from 0 to 999999999999999",
		"seed: 1.5":                  "whole number",
		"format: 2\nnew_key: 1":      "2:9: this file is in format 2",
		"---\nmap: b.osm":            "2:1: a second YAML document",
		"units:\n\ta: {}":            "3:1: this line is indented with a tab",
		"name: {a: 1\nseed: 2":       "2:7: this is not valid YAML",
		"name: 'a\nseed: 2":          "2:7: this is not valid YAML",
		"// a remark\nseed: 2":       "2:1: this line starts with //",
		"name: *x":                   "2:7: this is not valid YAML: unknown anchor",
		"\n\nname: Stra\xdfe\n\n":    "4:1: this is not UTF-8",
		`elevation: "C:\maps\x.hgt"`: "backslash",
		`elevation: "maps\new.hgt"`:  "backslash",
		"until: ! units.a.contact":   "2:8: YAML takes a leading !",
		"duration: 0":                "more than 0",
		"duration: -5m":              "negative",
		"duration: 1:30":             "write 1m30s or 1h30m",
		"duration: 1e99":             "limit of 30 days",
		"duration: 5 furlongs":       "a length of time",
		"duration: []":               "a length of time",
		"start: 1/2/2027":            "write 2027-02-01 or 2027-01-02",
		"start: 2027-02-30":          "a date and time",
		"weather: {air: .nan}":       "2:16: air must be a number",
		"parameters: {a: Inf}":       "a must be a number",
		"weather:\n  wind: 2,5":      "a point for decimals",
		"weather: {wind: 2,5}":       "decimals with a point",
		"weather: {wind:2}":          "a colon and a space",
		"civilians: {count: -9}":     "from 0 to 5000000",
		"places: {a: {lat: 1}}":      "also needs lon",
		"places: {a: {}}":            "needs one of {name}, {lat, lon}, {x, y} or {building}",
		"units: [a, b]":              "units must be keys and values",
		"units: {a/1: {}}":           "cannot contain /",

		"parameters: {a: {b: 1}, a.b: 2}":                "given twice",
		"units: {a: {skill: vetran}}":                    `did you mean "veteran"?`,
		"units: {a: {size: 0, positions: [b]}}":          "from 1 to 200",
		"units: {a: {type: sqad, positions: [b]}}":       `did you mean "squad"?`,
		"units: {a: {type: team, positions: [b]}}":       "4 members and 1 position",
		"units: {a: {at: b, positions: [b]}}":            "both at and positions",
		"units: {a: {mission: {mvoe: b}}}":               `did you mean "move"?`,
		"units: {a: {mission: {move: b, defend: b}}}":    "both move and defend",
		"units: {a: {mission: {attack: b, loop: true}}}": "cannot go with attack",
		"units: {a: {mission: {move: b, threat: n}}}":    "threat is for a mission inside a building",
		"units: {a: &x {skill: no}, b: *x}":              "unknown skill",
		"unit_typs: {t: {}}\nunits: {a: {type: t}}":      `did you mean "unit_types"?`,
		"sorts: {t: {}}\nunits: {a: {type: t}}":          `unknown key "sorts"`,
		"events: [{at: 1, hazzard: b, radius: 5}]":       `did you mean "hazard"?`,
		"events: [{order: a, mission: {move: b}}]":       "needs one of {at} or {when}",
		"name: &a [*a]":                                                "inside its own anchor",
		aliasBomb("[%s]"):                                              "more than 2000000 values",
		aliasBomb("{<<: [%s]}"):                                        "more than 2000000 values",
		"name: " + strings.Repeat("[", 100000):                         "nested more than 32 deep",
		"name: " + strings.Repeat("x", MaxText+1):                      "limit of 2000 bytes",
		"name: [" + strings.Repeat("1,", MaxValues) + "]":              "more than 2000000 values",
		strings.Repeat(" ", MaxBytes):                                  "limit of 16 MiB",
		"units: {a: {positions: [" + strings.Repeat("b,", 201) + "]}}": "at most 200",
	} {
		_, faults := Parse("s.yaml", []byte("map: a.osm\n"+text))
		if len(faults) != 1 || !strings.Contains(faults.Error(), want) {
			t.Errorf("%.80q gave\n%.400v\nwant one fault with %q", text, faults, want)
		}
	}
}

func TestFaultsInSetsNameTheSet(t *testing.T) {
	for set, want := range map[string]string{
		"seed":                          "PATH=VALUE",
		"seed=":                         "PATH=VALUE",
		"seed=[":                        "not valid YAML",
		"seed.x=1":                      "set it as a whole",
		"events.3.at=1":                 "a list of 2",
		"units.alpha.skil=elite":        `did you mean "skill"?`,
		"units.alpha.skill=elit":        `did you mean "elite"?`,
		"units.alpah.skill=elite":       `did you mean "alpha"?`,
		"units.alpah=null":              "no units.alpah to remove",
		"units.alpha.mission.move=mill": "both move and patrol",
		"units.watchers.size=3":         "3 members and 2 positions",
		"elevation=a.hgt":               "needs a map file",
		"map.buildings=5":               "for a generated map",
	} {
		_, faults := Parse("s.yaml", []byte(everything(t)), set)
		if got := faults.Error(); len(faults) != 1 || !strings.HasPrefix(got, "s.yaml: --set "+set+": ") || !strings.Contains(got, want) {
			t.Errorf("--set %s gave\n%v\nwant one fault with %q", set, faults, want)
		}
	}
}

func TestEveryMisspeltKeyIsReportedOnItsLine(t *testing.T) {
	key := regexp.MustCompile(`\b(name|seed|map|draw|buildings|outline|width|line|duration|places|units|unit_types|skill|mission|teamwork|positions|order|when|events):`)
	dice := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		lines := strings.Split(everything(t), "\n")
		var want, got []int
		for i := range lines {
			lines[i] = key.ReplaceAllStringFunc(lines[i], func(word string) string {
				if dice.IntN(4) > 0 {
					return word
				}
				want = append(want, i+1)
				return word[:1] + word
			})
		}
		_, faults := Parse("s.yaml", []byte(strings.Join(lines, "\n")))
		for _, f := range faults {
			got = append(got, f.Line)
		}
		if !slices.Equal(got, want) {
			t.Fatalf("want faults on lines %v, got\n%v", want, faults)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(everything(f), "units.alpha.skill=elite")
	f.Add(`{"map": {"generate": "town"}, "units": {"a": {"at": [1, 2]}}}`, "events.0={at: 1}")
	f.Add("a: &a {b: 1}\nparameters: {<<: *a}", "parameters.b=2")
	f.Add("map: a\nunit_types: {team: {elements: [b, person]}, b: {size: 2}}\nunits: {a: {type: platoon}}", "units.a.size=40")
	f.Fuzz(func(t *testing.T, text, set string) {
		s, faults := Parse("s.yaml", []byte(text), set)
		if !slices.IsSortedFunc(faults, func(a, b Fault) int { return a.Line - b.Line }) {
			t.Errorf("out of order:\n%v", faults)
		}
		if len(faults) > 0 {
			return
		}
		if s.Map == nil || s.Broken || s.Duration.Value <= 0 {
			t.Errorf("no fault in %+v", s)
		}
		for _, unit := range s.Units {
			if u := unit.Value; u.Size < 1 || u.Size > maxSize || u.Skill == "" || u.Positions != nil && len(u.Positions) != u.Size {
				t.Errorf("no fault in %+v", u)
			}
			if chart, members := unit.Value.Roster.Muster(); len(members) != unit.Value.Size || chart[0].Size() != len(members) {
				t.Errorf("%s has the chart %v and %d members", unit.Name, chart, len(members))
			}
		}
	})
}
