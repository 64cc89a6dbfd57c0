package scenario

import (
	"slices"
	"strings"
)

// Unit is a group of soldiers, with the defaults of its type filled in.
type Unit struct {
	Source    `json:"-"`
	Side      string   `json:"side" doc:"Any name. The default is blue."`
	Type      string   `json:"type" doc:"person (1), team (4, the default), squad (9), platoon (28), company (85), or a key of unit_types."`
	Size      int      `json:"size" range:"1 200" doc:"The number of members, if not that of the type."`
	Skill     string   `json:"skill" oneof:"skill" doc:"The default is trained."`
	Morale    string   `json:"morale" oneof:"morale" doc:"The default is average."`
	At        *Place   `json:"at" doc:"Where the unit starts. The default is the map's centre."`
	Positions Route    `json:"positions" doc:"Where each member starts, leader first, instead of at."`
	Scatter   float64  `json:"scatter" range:"0 5000" doc:"Members start at random spots within this many metres of at."`
	Formation string   `json:"formation" oneof:"formation" doc:"The layout at the start. The default is coil."`
	Facing    *Facing  `json:"facing" doc:"The direction at the start. The default is toward the mission's first place, or else north."`
	Inert     bool     `json:"inert" doc:"The unit does nothing."`
	Teamwork  Teamwork `json:"teamwork" doc:"How readily the members work together."`
	Mission   *Mission `json:"mission" doc:"What the unit sets out to do."`

	// sized means that the size was chosen, so positions must match it.
	sized bool
}

// Teamwork holds three propensities, each from 0 (never) to 1 (always, the default).
type Teamwork struct {
	Communicate float64 `json:"communicate" range:"0 1" doc:"To give orders and reports. The default is 1."`
	Synchronise float64 `json:"synchronise" range:"0 1" doc:"To take up a position in the formation. The default is 1."`
	Monitor     float64 `json:"monitor" range:"0 1" doc:"To keep track of teammates. The default is 1."`
}

// UnitType is the defaults of a type of unit.
type UnitType Unit

// SkillRank returns 0 for untrained, up to 3 for elite.
func (u *Unit) SkillRank() int { return slices.Index(choices["skill"], u.Skill) }

// MoraleRank returns 0 for low, up to 3 for high.
func (u *Unit) MoraleRank() int { return slices.Index(choices["morale"], u.Morale) }

func (d *decoder) defineStandardTypes() {
	d.typeNames = []string{"person", "team", "squad", "platoon", "company"}
	for i, size := range []int{1, 4, 9, 28, 85} {
		name := d.typeNames[i]
		d.types[name] = Unit{
			Side: "blue", Type: name, Size: size, Skill: "trained", Morale: "average", Formation: "coil",
			Teamwork: Teamwork{1, 1, 1}, sized: name != "team",
		}
	}
}

// define reads a type. One that has the name of a standard type changes it.
func (t *UnitType) define(d *decoder, name string, n *node, path string) {
	base, standard := d.types[Fold(name)]
	if !standard {
		base = d.types["team"]
	}
	(*Unit)(t).readOver(base, d, n, path)
	d.types[Fold(name)] = Unit(*t)
	if !standard {
		d.typeNames = append(d.typeNames, name)
	}
}

func (u *Unit) read(d *decoder, n *node, path string) {
	given := u.readOver(d.types["team"], d, n, path)
	switch {
	case u.Positions == nil:
	case len(u.Positions) > maxSize:
		d.fault(n, join(path, "positions"), "%s has %d positions, and a unit has at most %d members", label(path), len(u.Positions), maxSize)
	case !u.sized:
		u.Size = len(u.Positions)
	case u.Size != len(u.Positions) && u.Size > 0:
		culprit := later(later(given["size"], given["type"]), given["positions"])
		if culprit == nil {
			culprit = n
		}
		d.fault(culprit, join(path, "positions"), "%s has %s and %s; give one position for each member", label(path), count(u.Size, "member"), count(len(u.Positions), "position"))
	}
}

// maxSize is the greatest number in the range of Unit.Size.
const maxSize = 200

// readOver reads a unit's keys over those of its type, or of base if it names none.
func (u *Unit) readOver(base Unit, d *decoder, n *node, path string) map[string]*node {
	*u = base
	if name := n.child("type"); name != nil && name.kind == scalar {
		if known, ok := d.types[Fold(name.text)]; ok {
			*u = known
			u.sized = known.sized || Fold(name.text) == "team"
		} else {
			u.Size = 0
			d.unknownType(name, join(path, "type"))
		}
	}
	// A size that cannot be read stays 0, which no other check complains of.
	if size := n.child("size"); size != nil && size.kind != null {
		u.Size, u.sized = 0, true
	}
	given := d.fields(n, path, u)
	u.Side, u.Type = Fold(u.Side), Fold(u.Type)
	if side := given["side"]; side != nil && side.kind == scalar {
		d.checkName(side, join(path, "side"))
	}
	d.exclusive(path, given, "at", "positions")
	d.exclusive(path, given, "positions", "scatter")
	if given["positions"] == nil && given["at"] != nil {
		u.Positions = nil
	} else if given["positions"] != nil && given["at"] == nil {
		u.At, u.Scatter = nil, 0
	}
	return given
}

func (d *decoder) unknownType(name *node, path string) {
	if d.lost.include("unit_types", name.text) {
		return
	}
	advice := DidYouMean(d.Closest(name.text, d.typeNames), d.typeNames)
	if strings.HasPrefix(path, "unit_types.") {
		advice += " (a type builds on one defined above it)"
	}
	d.fault(name, path, "unknown type %v%s", name, advice)
}

// checkAddedUnits keeps a slip in a set's path from quietly adding a unit.
func (d *decoder) checkAddedUnits(units Named[Unit]) {
	var names []string
	for _, unit := range units {
		switch {
		case unit.Set == "":
			names = append(names, unit.Name)
		case len(names) > 0 && unit.Value.At == nil && unit.Value.Positions == nil:
			d.Add(unit.Source, "unknown unit %q%s (a unit that is added needs at or positions)", unit.Name, DidYouMean(d.Closest(unit.Name, names), names))
		}
	}
}
