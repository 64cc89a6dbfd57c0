package msdl

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"picket/geo"
)

// unit is one that has a side and a position.
type unit struct {
	*element
	superior *element
	side     *side
	at       geo.LatLon
	// heads is set if other units are under it.
	heads bool

	name, kind, formation string
	facing                *float64
}

// kinds gives the type of unit for each echelon that has one. The rest are larger than a company.
var kinds = map[string]string{
	"TEAM": "team", "CREW": "team", "SQUAD": "squad", "SECTION": "squad", "PLATOON": "platoon", "DETACHMENT": "platoon",
	"COMPANY": "company", "BATTERY": "company", "TROOP": "company",
}

var sizes = map[string]int{"team": 4, "squad": 9, "platoon": 28, "company": 85}

// echelons is by the twelfth letter of a MIL-STD-2525 symbol code, from A.
var echelons = []string{"TEAM", "SQUAD", "SECTION", "PLATOON", "COMPANY", "BATTALION", "REGIMENT", "BRIGADE", "DIVISION", "CORPS", "ARMY", "ARMYGROUP", "REGION"}

var formations = map[string]string{"WEDGE": "wedge", "LINE": "line", "COLUMN": "column", "STAGGERED_COLUMN": "column"}

// readUnits returns those that have a side and a position.
func (r *reader) readUnits(root *element) (units []*unit) {
	all := root.find("Units").all("Unit")
	byHandle, above, heads, owned := r.index(all), map[*element]*element{}, map[*element]bool{}, map[*element]*element{}
	for _, e := range all {
		above[e] = byHandle[cmp.Or(e.word("CommandingSuperiorHandle"), e.word("OrganicSuperiorHandle"))]
		if heads[above[e]] = true; e.word("ForceSideHandle") != "" {
			r.sideOf[e] = r.sideOf[r.forces[e.word("ForceSideHandle")]]
		}
	}
	for _, item := range root.all("EquipmentItem") {
		r.note(item, "the equipment %q is left out: Picket has only people on foot, with its own weapons", nameOf(item))
		if _, err := locate(item); err == nil {
			owner := byHandle[item.word("UnitOwnerHandle")]
			owned[owner] = cmp.Or(owned[owner], item)
		}
	}
	for _, e := range all {
		u := &unit{element: e, superior: above[e], heads: heads[e]}
		for head, links := e, 0; u.side == nil && head != nil && links < maxDepth; head, links = above[head], links+1 {
			u.side = r.sideOf[head]
		}
		if err := r.position(u, owned[e]); err != nil {
			r.note(e, "the unit %q is left out: %v", nameOf(e), err)
		} else {
			units = append(units, u)
		}
	}
	return units
}

// position finds where a unit is, or says why it cannot be used.
func (r *reader) position(u *unit, equipment *element) (err error) {
	if symbol := u.word("SymbolIdentifier"); len(symbol) == 15 && strings.ContainsAny(symbol[2:3], "PASU") {
		return fmt.Errorf("its symbol %q is not that of a unit on the ground", symbol)
	}
	if u.side == nil {
		return errors.New("its chain of command leads to no side in the file")
	}
	if u.at, err = locate(u.element); !errors.Is(err, errNowhere) {
		return err
	}
	if u.heads {
		return errors.New("it has no location, and the units under it stand for it")
	}
	for _, other := range []*element{equipment, u.superior} {
		if at, failure := locate(other); failure == nil {
			u.at = at
			r.note(u.element, "the unit %q has no location, so it starts at that of %q", nameOf(u.element), nameOf(other))
			return nil
		}
	}
	return err
}

// shape gives a unit its type, formation and facing.
func (r *reader) shape(u *unit) {
	name, symbol, echelon := nameOf(u.element), u.word("SymbolIdentifier"), u.word("Echelon")
	coded := len(symbol) == 15
	if (echelon == "" || echelon == "NONE") && coded && int(symbol[11]-'A') < len(echelons) {
		echelon = echelons[symbol[11]-'A']
	}
	switch u.kind = kinds[echelon]; {
	case u.heads:
		u.kind = "team"
		r.note(u.element, "%q has units under it, which hold its people, so it becomes a team for its headquarters; it does not command them", name)
	case u.kind != "":
	case larger(echelon):
		u.kind = "company"
		r.note(u.element, "%q is a %s with no units under it, and becomes a company, which is Picket's largest", name, strings.ToLower(echelon))
	default:
		u.kind = "team"
		r.note(u.element, "%q has no echelon that Picket knows (%.40q), so it becomes a team", name, echelon)
	}
	if coded && !u.heads && !strings.HasPrefix(symbol[4:], "UCI") && strings.Trim(symbol[4:10], "-*UC") != "" {
		r.note(u.element, "%q is not infantry (its symbol is %q), but becomes riflemen on foot", name, symbol)
	}
	if strength := u.word("CombatEffectiveness"); strength != "" && strength != "GREEN" {
		r.note(u.element, "the combat effectiveness %.40q of %q is not used: it is at full strength", strength, name)
	}
	formation := u.word("GroundFormationType")
	if u.formation = formations[formation]; u.formation == "" && formation != "" && formation != "NONE" {
		r.note(u.element, "the formation %.40q of %q is not one of Picket's, so it starts in a coil", formation, name)
	}
	for _, key := range []string{"DirectionOfMovement", "FormationOrientation"} {
		if n, err := u.numbers(key); err == nil && u.facing == nil {
			u.facing = new(math.Mod(math.Round(math.Mod(n[0], 360))+360, 360))
		} else if err != nil && u.value(key) != "" {
			r.note(u.element, "%q: %v", name, err)
		}
	}
	if speed, err := u.numbers("Speed"); err == nil && speed[0] != 0 {
		r.note(u.element, "the speed of %q is not used: it holds its ground until it has a mission", name)
	}
}

func larger(echelon string) bool {
	return slices.Contains(echelons, echelon) || slices.Contains([]string{"SQUADRON", "GROUP", "FRONT", "ARMY_GROUP"}, echelon)
}
