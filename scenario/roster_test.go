package scenario

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"picket/mind"
)

// musterOf reads the types and one unit.
func musterOf(t *testing.T, types, unit string) (mind.Chart, []Member) {
	t.Helper()
	u := parse(t, fmt.Sprintf("map: a.osm\nunit_types: {%s}\nunits: {a: {%s}}", types, unit)).Units[0].Value
	chart, members := u.Roster.Muster()
	if len(members) != u.Size || chart[0].Size() != u.Size {
		t.Errorf("%s has the size %d, %d members and the chart %v", unit, u.Size, len(members), chart)
	}
	return chart, members
}

// outline writes a fire team as its size, and a commander's elements in brackets.
func outline(chart mind.Chart, index int32) string {
	var parts []string
	for _, part := range chart[index].Parts {
		parts = append(parts, outline(chart, part))
	}
	if parts == nil {
		return fmt.Sprint(chart[index].Size())
	}
	return fmt.Sprint(parts)
}

func TestChartIsInPreorder(t *testing.T) {
	chart, _ := musterOf(t, "", "elements: [squad, person]")
	want := mind.Chart{
		{First: 0, End: 11, Parent: -1, Parts: []int32{1, 4}},
		{First: 1, End: 10, Parent: 0, Parts: []int32{2, 3}},
		{First: 2, End: 6, Parent: 1},
		{First: 6, End: 10, Parent: 1},
		{First: 10, End: 11, Parent: 0},
	}
	if !reflect.DeepEqual(chart, want) {
		t.Errorf("got %v", chart)
	}
}

func TestShapes(t *testing.T) {
	const platoon = "[[4 4] [4 4] [4 4]]"
	for _, c := range []struct{ types, unit, want string }{
		{"", "", "4"},
		{"", "size: 200", "200"},
		{"", "type: platoon", platoon},
		{"", "type: company", "[" + platoon + " " + platoon + " " + platoon + "]"},
		{"", "type: squad, size: 12", "[6 5]"},
		{"", "type: squad, size: 5", "[2 2]"},
		{"", "type: squad, size: 4", "4"},
		{"", "type: platoon, size: 18", "[[3 3] [2 2] [2 2]]"},
		{"", "type: company, size: 1", "1"},
		{"", "elements: [team, person], size: 6", "[4 1]"},
		{"", "elements: [team, person], size: 7", "[3 3]"},
		{"", "elements: [company, company, company], size: 20", "20"},
		{"", "positions: [a, b]", "2"},
		{"", "elements: person, positions: [a, b]", "[1]"},
		{"section: {elements: [TEAM]}", "type: section", "[4]"},
		{"team: {size: 3}", "type: platoon", "[[3 3] [3 3] [3 3]]"},
		{"team: {size: 99}", "type: squad", "[99 99]"},
		{"squad: {size: 6}", "type: platoon", "[[3 2] [3 2] [3 2]]"},
		{"squad: {size: 6}", "type: platoon, size: 28", platoon},
		{"squad: {size: 3}", "type: platoon", "[3 3 3]"},
		{"squad: {size: 6}", "type: squad, elements: [team]", "[4]"},
		{"militia: {type: squad}, team: {size: 5}", "type: militia", "[5 5]"},
		{"team: {elements: [pair, pair]}, pair: {size: 2}", "type: squad", "[[2 2] [2 2]]"},
	} {
		if chart, _ := musterOf(t, c.types, c.unit); outline(chart, 0) != c.want {
			t.Errorf("{%s} with the types {%s} is %s, want %s", c.unit, c.types, outline(chart, 0), c.want)
		}
	}
}

func TestWhoTakesWhatFromWhom(t *testing.T) {
	const section = "gun: {size: 2, skill: elite, weapons: [AK-47, pkm], leader: {morale: low}}, section: {elements: [person, gun], troops: veterans}"
	// Each member is his skill, morale and weapon, as ranks.
	for _, c := range []struct{ types, unit, want string }{
		{"", "type: squad", "110 110 110 110 111 110 110 110 111"},
		{"", "size: 5, weapons: [m 240, ak_47]", "112 113 112 113 112"},
		{"", "size: 1, morale: low, troops: Tier 1", "300"},
		{"", "type: squad, size: 5, leader: {skill: elite}", "310 110 110 110 110"},
		{"t: {size: 1, skill: elite}", "type: t, troops: ANA", "000"},
		{"t: {size: 2, leader: {skill: elite}}", "type: t, leader: {morale: high}", "330 110"},
		{"team: {size: 1, skill: elite}", "type: squad", "110 310 310"},
		{"team: {skill: elite}, t: {size: 1}, s: {elements: t, skill: untrained}", "type: s", "010 010"},
		{"t: {size: 1, skill: elite}, u: {type: t}", "elements: u", "110 310"},
		{section, "type: section", "220 220 303 324"},
		{section, "elements: section", "110 220 220 303 324"},
		{section, "type: section, skill: untrained, weapons: M240", "022 022 002 022"},
		{section, "type: section, size: 3", "220 220 220"},
	} {
		_, members := musterOf(t, c.types, c.unit)
		var got []string
		for _, m := range members {
			got = append(got, fmt.Sprintf("%d%d%d", m.SkillRank(), m.MoraleRank(), m.Weapon))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("{%s} with the types {%s} is %v, want %s", c.unit, c.types, got, c.want)
		}
	}
}

func TestTroopsOfTable61(t *testing.T) {
	for name, want := range map[string][2]int{
		"ANA": {1, 1}, "Non-Cbt": {1, 2}, "non combat": {1, 2}, "Regulars": {2, 2}, "Veterans": {3, 3}, "SOF": {3, 4},
		"Tier 1": {4, 4}, "Local ACM": {1, 2}, "Hardcore_ACM": {1, 3}, "Foreign Fighters": {2, 4},
	} {
		_, members := musterOf(t, "", "troops: "+name)
		if got := [2]int{members[1].SkillRank() + 1, members[1].MoraleRank() + 1}; got != want {
			t.Errorf("%s have the levels %v, want %v", name, got, want)
		}
	}
}
