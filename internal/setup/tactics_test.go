package setup

import (
	"slices"
	"strings"
	"testing"

	"picket/internal/behavior/indoor"
	"picket/scenario"
)

const tuned = `map: {draw: {}}
operators:
  Throw Grenade: 3
  surrender: off
  lob-first: {under: await, do: throw-grenade, when: "grenades > 1 and not civilians_near", weight: 2}
unit_types:
  bold: {operators: {surrender: 0.5, charge: 4}}
units:
  a: {at: [0, 0]}
  b: {at: [0, 0], type: bold, operators: {charge: 2, lob-first: false}}
  c: {at: [0, 0], operators: {hide: 2}}
  d: {at: [0, 0], operators: {hide: 2}}
`

func TestOperatorsAreLaidOverEachOther(t *testing.T) {
	s, faults := scenario.Parse("s.yaml", []byte(tuned))
	tuning := newResolver(s, "s.yaml", faults).newTuner(s).lay(s.Units[1].Value.Operators)
	same(t, "weights", tuning.Weights, []indoor.Weight{
		{Operator: "throw-grenade", Factor: 3}, {Operator: "surrender", Factor: 0.5}, {Operator: "charge", Factor: 2}, {Operator: "lob-first"},
	})
	lob := tuning.Added[0]
	same(t, "added", []any{lob.Name, lob.Under, lob.Do, lob.Weight}, []any{"lob-first", "await", "throw-grenade", 2.0})
	ask := func(grenades, civilians float64) bool {
		values := make([]float64, len(indoor.Facts))
		for name, value := range map[string]float64{"grenades": grenades, "civilians_near": civilians} {
			values[slices.IndexFunc(indoor.Facts, func(f indoor.Fact) bool { return f.Name == name })] = value
		}
		return lob.When(values)
	}
	same(t, "when", []bool{ask(2, 0), ask(1, 0), ask(2, 1)}, []bool{true, false, false})
}

func TestLikeUnitsShareTactics(t *testing.T) {
	u := load(t, tuned).Units
	same(t, "sharing", []bool{u[0].Tactics == nil, u[0].Tactics == u[1].Tactics, u[1].Tactics == u[2].Tactics, u[2].Tactics == u[3].Tactics}, []bool{false, false, false, true})
	same(t, "the standard tactics", load(t, yard).Units[0].Tactics, nil)
}

func TestEveryActionCanBeAddedUnderEveryGoal(t *testing.T) {
	tuner := newResolver(new(scenario.Scenario), "", nil).newTuner(new(scenario.Scenario))
	for _, goal := range tuner.goals {
		for _, action := range tuner.actions {
			if _, err := Load("s.yaml", []byte("map: {draw: {}}\noperators: {mine: {under: "+goal+", do: "+action+"}}"), "."); err != nil {
				t.Errorf("%s under %s: %v", action, goal, err)
			}
		}
	}
}

func TestOperatorFaults(t *testing.T) {
	for _, c := range [][3]string{
		{"surrender: off", "surender: off", `:4:3: unknown operator "surender"; did you mean "surrender"?`},
		{"surrender: off", "surrender: -1", "from 0 to 1000"},
		{"surrender: off", "surrender: {do: hide}", "is a standard operator"},
		{"under: await", "under: awiat", `:5:22: unknown goal "awiat"; did you mean "await"?`},
		{"do: throw-grenade", "do: roam", `unknown action "roam"`},
		{"do: throw-grenade, ", "", `needs the key "do"`},
		{"grenades > 1", "grenade > 1", `did you mean "grenades"?`},
		{"grenades > 1", "grenades", "is a number, where true or false is needed"},
		{"grenades > 1", "units.a.dead > 1", "not something that a person knows"},
		{"grenades > 1", "stuck", "not something that a person knows"},
		{"charge: 4", "charj: 4", `:7:38: unknown operator "charj"`},
	} {
		_, err := Load("s.yaml", []byte(strings.Replace(tuned, c[0], c[1], 1)), ".")
		expect(t, err, c[2])
	}
}
