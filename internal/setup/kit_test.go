package setup

import (
	"testing"

	"picket/geo"
	"picket/internal/body"
)

func TestUnwrittenKeysGiveTheUsualSoldierAndWeather(t *testing.T) {
	s := load(t, yard)
	same(t, "person", s.Units[0].Person, body.Usual)
	same(t, "kit", s.Units[0].Kit, body.FightingOrder)
	same(t, "load", s.Units[0].Load, 0.5)
	same(t, "weather", s.Weather, Weather{Air: 15, Humidity: 60, Wind: 2, Cloud: 0.5})
	same(t, "place and mode", []any{s.Where, s.Expected}, []any{geo.LatLon{Lat: 50}, false})

	s = load(t, yard+"weather: {air: 0, visibility: 80}\nlatitude: -34\nmode: Expected")
	same(t, "weather", s.Weather, Weather{Humidity: 60, Wind: 2, Cloud: 0.5, Visibility: 80})
	same(t, "place and mode", []any{s.Where, s.Expected}, []any{geo.LatLon{Lat: -34}, true})
}

func TestThePapersKits(t *testing.T) {
	for name, want := range map[string][2]float64{"G1": {7.5, 1}, "g2": {12.5, 2}, "G-3": {19.5, 3}, "G4": {34.5, 3}, "[G1, vest, plates, pack]": {34.5, 3}} {
		u := load(t, yard, "units.alpha.kit="+name).Units[0]
		same(t, name, []float64{u.Kit.Mass, float64(len(u.Kit.Armour)), u.Load}, []float64{want[0], want[1], want[0] / 39})
	}
}

const outfitted = `map: {draw: {}}
kits:
  suit: {like: firefighter, mass: 30, water: 1}
  shield: {mass: 12, clo: 0.5, armor: {class: 3, covers: 0.25, part: limbs}}
  standard: {mass: 13}
unit_types:
  crew: {kit: [suit, shield], fitness: 0, Acclimatized: 9, body_mass: 70}
units:
  a: {type: crew, at: [0, 0], water: 3, height: 1.6}
  b: {type: crew, at: [0, 9], load: 0}
  c: {at: [0, 19]}
`

func TestKitsAreData(t *testing.T) {
	units := load(t, outfitted).Units
	same(t, "person", units[0].Person, body.Person{Mass: 70, Height: 1.6, Acclimatised: 9})
	same(t, "kit", units[0].Kit, body.Kit{Mass: 44, Clo: 3, Permeability: 0.2, Water: 3, Armour: []body.Armour{{Class: 3, Covers: 0.25, Part: 2}}})
	same(t, "loads", []float64{units[0].Load, units[1].Load, units[2].Load}, []float64{1, 0, 13.0 / 39})
	same(t, "the standard kit of the next scenario", load(t, yard).Units[0].Kit, body.FightingOrder)
}

func TestOneSlipAboutKitGivesOneFault(t *testing.T) {
	for set, want := range map[string]string{
		"units.c.kit=shiled":                  `did you mean "shield"?`,
		"units.c.kit=[]":                      "1 to 20 names",
		"units.c.kit={mass: 3}":               "a name from kits",
		"units.c.kit=[G4, G4, G4]":            "limit of 100",
		"units.c.fitness=75":                  "from 0 to 1",
		"units.c.height=178":                  "from 1.2 to 2.3",
		"units.c.grenade=stunn":               `did you mean "stun"?`,
		"units.c.mortar_round=[stun]":         "a name from munitions",
		"kits.suit.like=shield":               "defined above it",
		"kits.suit.mass=0.5":                  "must include its 1 kg",
		"kits.shield.armor.class=5":           "from 1 to 4",
		"kits.shield.armor={covers: 0.1}":     `needs the key "class"`,
		"munitions.big={radius: 0}":           "from 0.1 to 200",
		"heat={air: 60}":                      `needs the key "at"`,
		"heat={at: nowhere, air: 60}":         "nowhere",
		"mode=expectd":                        `did you mean "expected"?`,
		"weather={visibility: 0, cloud: 0.2}": "from 1 to 100000",
	} {
		_, err := Load("s.yaml", []byte(outfitted), ".", set)
		expect(t, err, want)
	}
}

func TestHeatFillsADiscABuildingAFloorOrARoom(t *testing.T) {
	s := load(t, house(t)+`heat:
  - {at: [6, -5], radius: 30, air: 30}
  - {at: {building: House}, air: 40}
  - {at: {building: House, floor: 1}, air: 50}
  - {at: cooker, air: 60, radiant: 120, humidity: 5}
`)
	b := s.Map.Interior(0)
	for name, want := range map[string]body.Climate{
		"hall": {Air: 40, Radiant: 40, Humidity: 20, Wind: 0.1}, "101": {Air: 50, Radiant: 50, Humidity: 20, Wind: 0.1}, "kitchen": {Air: 60, Radiant: 120, Humidity: 5, Wind: 0.1},
	} {
		room := roomCalled(b, name)
		same(t, name, s.HeatAt(b.Rooms[room].Middle, room).Climate, want)
	}
	same(t, "in the disc", s.HeatAt(geo.Spot{Vec: geo.Vec{X: 6, Y: -34}}, -1).Climate, body.Climate{Air: 30, Radiant: 30, Humidity: 20, Wind: 2})
	same(t, "past it", s.HeatAt(geo.Spot{Vec: geo.Vec{X: 6, Y: -36}}, -1), nil)
	same(t, "in the barn", s.HeatAt(s.Map.Interior(1).Rooms[0].Middle, 0), nil)
}
