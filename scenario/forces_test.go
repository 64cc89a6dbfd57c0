package scenario

import (
	"fmt"
	"strings"
	"testing"
)

func numbered(n int, format string) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format, i, i+1)
	}
	return text.String()
}

func TestOneSlipInForcesGivesOneFault(t *testing.T) {
	const users = "\nunits: {a: {type: t}, b: {type: t, positions: [x]}, c: {elements: [t]}}"
	for _, c := range [][2]string{
		{"unit_types: {t: {elements: [taem]}}" + users, `2:29: unknown type "taem"; did you mean "team"?`},
		{"unit_types: {t: {elements: [t, t]}}" + users, `2:29: the type "t" contains itself`},
		{"unit_types: {t: {elements: u}, u: {elements: t}}", "contains itself"},
		{"unit_types: {team: {elements: platoon}}\nunits: {a: {type: company}}", `2:31: the type "platoon" contains itself`},
		{"unit_types: {t: {elements: []}}" + users, "1 to 12 types, not 0"},
		{"unit_types: {t: {elements: [" + strings.Repeat("team,", 13) + "]}}" + users, "1 to 12 types, not 13"},
		{"unit_types: {t: {elements: {team: 2}}}" + users, "elements must be text"},
		{"unit_types: {t: {elements: company}}" + users, "2:28: this makes 5 levels"},
		{"unit_types: {t: {type: squad, size: many}}" + users, "size must be"},
		{"unit_types: {team: {size: 100}}\nunits: {a: {type: squad}}", "3:19: this makes 201 members"},
		{"units: {a: {elements: team, positions: [x]}}", "5 members and 1 position"},
		{"units: {a: {troops: regular}}", `did you mean "regulars"?`},
		{"units: {a: {troops: [sof]}}", "troops must be ana,"},
		{"units: {a: {leader: elite}}", "such as {skill: ...}"},
		{"units: {a: {weapons: [M4, M294]}}", `2:27: unknown weapon "M294"; did you mean "M249"?`},
		{"units: {a: {weapons: []}}", "1 to 200 names"},
		{"units: {a: {weapons: 'M4, PKM'}}", "put a list in [ ]"},
		{"units: {a: {expects_contact: likly}}", `did you mean "likely"?`},
		{"units: {a: {expects_contact: 75%}}", "a number from 0 to 1"},
		{"units: {a: {mortars: 1.5}}", "a whole number from 0 to 100"},
		{"units: {a: {mission: {ambush: b, loop: true}}}", "cannot go with ambush"},
		{"weapons: {x: {like: y, rapid: 9}, y: {}}\nunits: {a: {weapons: x}}", "defined above it"},
		{"weapons: {x: {sustained: 50}, y: {like: x}}", "2:26: x has a rapid rate of 40, which is under its sustained rate of 50"},
		{"weapons: {x: {sustained: 50, rapid: fast}}", "rapid must be a number"},
		{"weapons: {PKM: {rapid: 301, burst: 1}}", "more than 5 bursts a second"},
		{"weapons: {AK47: {}, ak-47: {}}", "given twice"},
		{"weapons: [x]\nunits: {a: {weapons: x}}", "weapons must be keys and values"},
		{"weapons: {" + numbered(200, "w%d-%d: {},") + "}\nunits: {a: {weapons: w150-151}}", "limit of 100 weapons"},
		{"unit_types: {" + numbered(34, "t%d: {elements: t%d},") + "t34: {}}", "nested more than 32 deep"},
	} {
		_, faults := Parse("s.yaml", []byte("map: a.osm\n"+c[0]))
		if len(faults) != 1 || !strings.Contains(faults.Error(), c[1]) {
			t.Errorf("%.120q gave\n%.400v\nwant one fault with %q", c[0], faults, c[1])
		}
	}
}

func TestWordsForNumbers(t *testing.T) {
	for word, want := range map[string]Likelihood{
		"Very Unlikely": 0.05, "highly-unlikely": 0.05, "unlikely": 0.25, "possible": 0.5, "likely": 0.75,
		"very_likely": 0.95, "highly likely": 0.95, "Very High": 0.95, "'.3'": 0.3, "0": 0,
	} {
		if got := parse(t, "map: a.osm", "units.a.expects_contact="+word).Units[0].Value.ExpectsContact; got != want {
			t.Errorf("expects_contact: %s is %v, want %v", word, got, want)
		}
	}
	for word, want := range map[string]Barrages{"true": 1, "No": 0, "100": 100} {
		if got := parse(t, "map: a.osm\nunit_types: {team: {mortars: 5}}", "units.a.mortars="+word).Units[0].Value.Mortars; got != want {
			t.Errorf("mortars: %s is %v, want %v", word, got, want)
		}
	}
}
