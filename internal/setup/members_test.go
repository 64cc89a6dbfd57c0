package setup

import (
	"reflect"
	"testing"

	"picket/geo"
	"picket/mind"
)

func TestForces(t *testing.T) {
	s := load(t, `map: {draw: {}}
casualties: false
weapons: {ak-47: {rounds: 90}, RPK: {like: AK 47, burst: 4}, carbine: {range: 150}}
units:
  plain: {type: squad}
  twin: {type: squad, side: red, fatigue: 1}
  band:
    {size: 3, troops: hardcore acm, leader: {skill: veteran}, weapons: [AK47, rpk], ammunition: 0.5, fatigue: 0.25, load: 1,
     expects_contact: likely, mortars: 3, smoke: 0, radio: no, mission: {ambush: [9, 0], facing: north}}
  dry: {type: squad, ammunition: 0}
`)
	plain, twin, band, dry := s.Units[0], s.Units[1], s.Units[2], s.Units[3]
	standard := StandardWeapons()
	rpk, carbine := standard[3], standard[0]
	rpk.Name, rpk.Rounds, rpk.Burst, carbine.Name, carbine.Range = "RPK", 90, 4, "carbine", 150
	state := func(u Unit) []any { return []any{u.Fatigue, u.Load, u.ExpectsContact, u.Mortars, u.Smoke, u.Radio} }
	member := func(skill, morale, weapon, rounds int) mind.Member {
		return mind.Member{Skill: skill, Morale: morale, Weapon: weapon, Rounds: rounds}
	}
	for i, c := range [][2]any{
		{[]bool{s.Casualties, load(t, yard).Casualties}, []bool{false, true}},
		{[]any{s.Weapons[3].Name, s.Weapons[3].Rounds, standard[3].Rounds}, []any{"AK47", 90, 210}},
		{[]any{s.Weapons[5], s.Weapons[6]}, []any{rpk, carbine}},
		{state(plain), []any{0.0, 0.5, 0.5, 0, 2, true}},
		{state(band), []any{0.25, 1.0, 0.75, 3, 0, false}},
		{plain.Members[3:5], []mind.Member{member(1, 1, 0, 210), member(1, 1, 1, 800)}},
		{band.Members, []mind.Member{member(2, 2, 3, 45), member(0, 2, 5, 45), member(0, 2, 3, 45)}},
		{dry.Members[4], member(1, 1, 1, 0)},
		{[]any{band.Mission.Kind, band.Mission.Places[0].X, band.Mission.Facing}, []any{"ambush", 9.0, geo.North}},
	} {
		if !reflect.DeepEqual(c[0], c[1]) {
			t.Errorf("check %d: got %+v, want %+v", i, c[0], c[1])
		}
	}
	if &plain.Chart[0] != &twin.Chart[0] || &plain.Members[0] != &twin.Members[0] {
		t.Error("two squads do not share their chart and members")
	}
}
