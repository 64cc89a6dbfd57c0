package moment

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"go.yaml.in/yaml/v4"

	"picket/internal/rewrite"
)

// left returns the places in a unit, from 0, of those who are neither dead nor prisoners.
func (w *writer) left(unit int) (places []int32) {
	u := &w.world.Units[unit]
	for id := u.First; id < u.End; id++ {
		if w.world.Bodies[id].Health.Active() {
			places = append(places, id-u.First)
		}
	}
	return places
}

func (w *writer) units() {
	units := w.section("units")
	var kept []*yaml.Node
	var gone, wounded, renumbered []string
	for i := range min(len(w.setup.Units), len(units.Content)/2) {
		name, left := w.setup.Units[i].Name, w.left(i)
		if len(left) == 0 {
			gone = append(gone, name)
			continue
		}
		unit := units.Content[2*i+1]
		kept = append(kept, units.Content[2*i], unit)
		if len(left) < w.setup.Units[i].Size {
			w.reshape(i, unit, left)
			renumbered = append(renumbered, name)
		}
		w.place(i, unit, left)
		w.supply(i, unit, left)
		w.task(i, unit, left)
		for _, place := range left {
			if id := w.world.Units[i].First + place; w.world.Bodies[id].Health.Wounded() {
				wounded = append(wounded, w.world.Roster()[id].Name)
			}
		}
	}
	units.Content = kept
	if gone != nil {
		w.lose("Units with nobody left: %s.", listed(gone))
	}
	if renumbered != nil {
		w.lose("The dead and the prisoners of %s. Those who are left are numbered afresh.", listed(renumbered))
	}
	if wounded != nil {
		w.lose("The wounds of %s, who start unhurt.", listed(wounded))
	}
}

func (w *writer) place(i int, unit *yaml.Node, left []int32) {
	bodies, positions := w.world.Bodies[w.world.Units[i].First:], rewrite.List()
	for _, place := range left {
		positions.Content = append(positions.Content, w.point(bodies[place].At))
	}
	for _, key := range []string{"at", "scatter", "formation"} {
		rewrite.Put(unit, key, nil)
	}
	rewrite.Put(unit, "positions", positions)
	rewrite.Put(unit, "facing", bearing(bodies[left[0]].Facing))
	// Its default depends on where the unit starts.
	if knows := w.setup.Units[i].KnowsMap; knows || bodies[left[0]].At.Floor != 0 {
		rewrite.Put(unit, "knows_map", rewrite.Word(strconv.FormatBool(knows)))
	}
}

// supply writes the means of what the members have left, where they differ from the start.
func (w *writer) supply(i int, unit *yaml.Node, left []int32) {
	start, given, now := &w.setup.Units[i], &w.given.Units[i].Value, &w.world.Units[i]
	var rounds, usual, grenades, smoke, leaders, tired, drunk float64
	for _, place := range left {
		id := now.First + place
		body := &w.world.Bodies[id]
		rounds, usual = rounds+float64(body.Rounds), usual+float64(w.given.Armoury[body.Weapon].Rounds)
		grenades, tired, drunk = grenades+float64(body.Grenades), tired+w.world.Minds[id].Nerve.Tired, drunk+w.world.Flesh[id].Drunk
		if start.Chart[start.Chart.Smallest(place)].First == place {
			smoke, leaders = smoke+float64(body.Smoke), leaders+1
		}
	}
	people := float64(len(left))
	for _, supply := range []struct {
		key      string
		was, now float64
	}{
		{"ammunition", given.Ammunition, rounds / usual},
		{"grenades", float64(start.Grenades), math.Round(grenades / people)},
		{"smoke", float64(start.Smoke), math.Round(smoke / max(leaders, 1))},
		{"mortars", float64(start.Mortars), float64(start.Mortars - now.Barrages)},
		{"fatigue", start.Fatigue, min(start.Fatigue+tired/people, 1)},
		{"water", start.Kit.Water, max(start.Kit.Water-drunk/people, 0)},
	} {
		if math.Abs(supply.now-supply.was) >= 0.005 {
			rewrite.Put(unit, supply.key, rewrite.Number(supply.now))
		}
	}
}

var (
	skills  = []string{"untrained", "trained", "veteran", "elite"}
	morales = []string{"low", "average", "good", "high"}
)

// reshape gives a unit that has had losses a type of its own, in which everyone keeps his weapon and his fire team.
func (w *writer) reshape(i int, unit *yaml.Node, left []int32) {
	shape, given := w.element(i, 0, left), &w.given.Units[i].Value
	shape.Content = slices.Concat(rewrite.Mapping("type", rewrite.Word(given.Type)).Content, shape.Content)
	if given.Profile != "" {
		rewrite.Put(shape, "profile", rewrite.Word(given.Profile))
	}
	for _, key := range []string{"size", "elements", "weapons", "skill", "morale", "troops", "profile", "leader"} {
		rewrite.Put(unit, key, nil)
	}
	rewrite.Put(unit, "type", w.define(i, shape))
}

// element returns the type of what is left of a part of a unit. The senior man left takes a fallen commander's place.
func (w *writer) element(i int, index int32, left []int32) *yaml.Node {
	unit := &w.setup.Units[i]
	parts, weapons := rewrite.List(), rewrite.List()
	for _, part := range unit.Chart[index].Parts {
		if within := slices.DeleteFunc(slices.Clone(left[1:]), func(place int32) bool { return !unit.Chart[part].Holds(place) }); len(within) > 0 {
			parts.Content = append(parts.Content, w.define(i, w.element(i, part, within)))
		}
	}
	shape, own := rewrite.Mapping("size", rewrite.Number(float64(len(left)))), left
	if len(parts.Content) > 0 {
		shape, own = rewrite.Mapping("elements", parts), left[:1]
	}
	for _, place := range own {
		weapons.Content = append(weapons.Content, rewrite.Word(w.setup.Weapons[unit.Members[place].Weapon].Name))
	}
	quality := func(m *yaml.Node, place int32) *yaml.Node {
		member := unit.Members[place]
		return rewrite.Put(rewrite.Put(m, "skill", rewrite.Word(skills[member.Skill])), "morale", rewrite.Word(morales[member.Morale]))
	}
	quality(rewrite.Put(shape, "weapons", weapons), left[len(left)-1])
	first, last := unit.Members[left[0]], unit.Members[left[len(left)-1]]
	// A type that the unit builds on, or the standard team, may name a leader.
	if first.Skill != last.Skill || first.Morale != last.Morale || w.given.UnitTypes != nil {
		rewrite.Put(shape, "leader", quality(rewrite.Null(), left[0]))
	}
	return shape
}

// define adds a type, and returns its name.
func (w *writer) define(i int, shape *yaml.Node) *yaml.Node {
	types := w.section("unit_types")
	for n := 1; ; n++ {
		if name := fmt.Sprintf("%.80s-left-%d", w.setup.Units[i].Name, n); rewrite.Get(types, name) == nil {
			rewrite.Put(types, name, shape)
			return rewrite.Word(name)
		}
	}
}
