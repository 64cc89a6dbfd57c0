package scenario

import (
	"cmp"
	"strings"
)

// Unit is a group of soldiers, with the defaults of its type filled in.
type Unit struct {
	Source         `json:"-"`
	Side           string          `json:"side" doc:"Any name. The default is blue."`
	Type           string          `json:"type" doc:"person (1), team (4, the default), squad (9), platoon (28), company (85), or a key of unit_types."`
	Size           int             `json:"size" range:"1 200" doc:"The number of members in all, if not that of the type. They are shared evenly among its fire teams."`
	Elements       List[Text]      `json:"elements" doc:"Up to 12 types. The unit is then one commander, followed by an element of each."`
	Troops         Troops          `json:"troops" doc:"A kind of troops, which sets skill and morale."`
	Skill          string          `json:"skill" oneof:"skill" doc:"The default is trained."`
	Morale         string          `json:"morale" oneof:"morale" doc:"The default is average."`
	Profile        string          `json:"profile" oneof:"profile" doc:"The kind of fighter indoors, which also sets skill and morale. The default follows from skill."`
	Leader         *Quality        `json:"leader" doc:"The skill and morale of the first member, where they differ from his people's."`
	Weapons        List[Text]      `json:"weapons" doc:"Dealt in turn to the members of each fire team. Commanders carry the first. The default is [M4, M4, M4, M249]."`
	Ammunition     float64         `json:"ammunition" range:"0 100" doc:"A multiple of each weapon's usual rounds. The default is 1."`
	Fatigue        float64         `json:"fatigue" range:"0 1" doc:"From 0 (fresh, the default) to 1 (exhausted)."`
	Load           *float64        `json:"load" range:"0 1" doc:"How laden its leaders think it is, from 0 (light) to 1 (heavy). The default is the kit's mass over 39 kg."`
	Kit            *Outfit         `json:"kit" doc:"What each member wears and carries: a name from kits, or a list of names to add together. The default is standard."`
	Water          *float64        `json:"water" range:"0 30" doc:"The litres that each member carries, in place of the kit's. Its mass changes to match."`
	Fitness        *float64        `json:"fitness" range:"0 1" doc:"From 0 (unfit) to 1 (an athlete). The default is 0.5."`
	Acclimatised   float64         `json:"acclimatised" range:"0 36500" doc:"The days that its members have spent in the heat. The default is 0."`
	BodyMass       float64         `json:"body_mass" range:"30 200" doc:"Each member's mass in kilograms. The default is 80."`
	Height         float64         `json:"height" range:"1.2 2.3" doc:"Each member's height in metres, for his heat balance. The default is 1.78."`
	ExpectsContact Likelihood      `json:"expects_contact" doc:"How likely its leaders think it is that they will meet an enemy. The default is possible (0.5)."`
	Mortars        Barrages        `json:"mortars" doc:"The barrages that its commander can call. The default is 0."`
	Smoke          int             `json:"smoke" range:"0 20" doc:"The smoke grenades that each fire team's leader carries. The default is 2."`
	Grenades       int             `json:"grenades" range:"0 20" doc:"The hand grenades that each member carries. The default is 2."`
	Grenade        *Round          `json:"grenade" doc:"The kind of those grenades, from munitions. The default is frag."`
	MortarRound    *Round          `json:"mortar_round" doc:"What its mortars fire, from munitions. The default is mortar."`
	KnowsMap       *bool           `json:"knows_map" doc:"Whether its members know a building's rooms beforehand. The default is true for a unit that starts indoors or is to hold a building."`
	Radio          bool            `json:"radio" doc:"Whether its leaders have radios. The default is true."`
	At             *Place          `json:"at" doc:"Where the unit starts. The default is the map's centre."`
	Positions      Route           `json:"positions" doc:"Where each member starts, leader first, instead of at."`
	Scatter        float64         `json:"scatter" range:"0 5000" doc:"Members start at random spots within this many metres of at."`
	Formation      string          `json:"formation" oneof:"formation" doc:"The layout at the start. The default is coil."`
	Facing         *Facing         `json:"facing" doc:"The direction at the start. The default is toward the mission's first place, or else north."`
	Inert          bool            `json:"inert" doc:"The unit does nothing."`
	Teamwork       Teamwork        `json:"teamwork" doc:"How readily the members work together."`
	Mission        *Mission        `json:"mission" doc:"What the unit sets out to do."`
	Roles          Named[Role]     `json:"roles" doc:"Members' own parts in an indoor defend, sentry or roam mission, by their numbers from 1."`
	Operators      Named[Operator] `json:"operators" doc:"As the scenario's operators, and laid over them."`

	// Roster is what the keys from size to weapons come to.
	Roster Roster `json:"-"`

	// command is nil unless there are elements.
	command *command
	// stated are the traits that a type brings with it as an element.
	stated traits
	// sized means that the size was chosen, so positions must match it, and resized that it overrides the elements' total.
	sized, resized bool
}

// Teamwork holds three propensities, each from 0 (never) to 1 (always, the default).
type Teamwork struct {
	Communicate float64 `json:"communicate" range:"0 1" doc:"To give orders and reports. The default is 1."`
	Synchronise float64 `json:"synchronise" range:"0 1" doc:"To take up a position in the formation. The default is 1."`
	Monitor     float64 `json:"monitor" range:"0 1" doc:"To keep track of teammates. The default is 1."`
}

func (u *Unit) read(d *decoder, n *node, path string) {
	given := u.readOver(d.types["team"], d, n, path)
	u.Roster.shape = d.limited(d.shapeOf(u, nil), cmp.Or(given["type"], n).source(path))
	u.Size = u.Roster.size
	u.equip(d)
	switch {
	case u.Positions == nil:
	case len(u.Positions) > maxSize:
		d.fault(n, join(path, "positions"), "%s has %d positions, and a unit has at most %d members", label(path), len(u.Positions), maxSize)
	case !u.sized:
		u.Size, u.Roster.size = len(u.Positions), len(u.Positions)
	case u.Size != len(u.Positions) && u.Size > 0:
		culprit := cmp.Or(later(later(given["size"], given["type"]), later(given["elements"], given["positions"])), n)
		d.fault(culprit, join(path, "positions"), "%s has %s and %s; give one position for each member", label(path), count(u.Size, "member"), count(len(u.Positions), "position"))
	}
}

// readOver reads a unit's keys over those of its type, or of base if it names none.
func (u *Unit) readOver(base Unit, d *decoder, n *node, path string) map[string]*node {
	*u = base
	if name := n.child("type"); name != nil && name.kind == scalar {
		if known, ok := d.types[Fold(name.text)]; ok {
			*u = known
			u.sized = known.sized || Fold(name.text) == "team"
		} else {
			remark := ""
			if strings.HasPrefix(path, "unit_types.") {
				remark = " (a type builds on one defined above it)"
			}
			u.Size, u.command = 0, nil
			d.unknownType(name.text, name.source(join(path, "type")), remark)
		}
	}
	// A size that cannot be read stays 0, which no other check complains of.
	if size := n.child("size"); size != nil && size.kind != null {
		u.Size, u.sized = 0, true
	}
	inherited := u.Operators
	given := d.fields(n, path, u)
	if operators := given["operators"]; operators != nil && operators.kind == mapping {
		u.Operators = d.layOperators(inherited, u.Operators, operators, path)
	}
	if elements := given["elements"]; elements != nil {
		u.command, u.sized, u.resized = d.newCommand(u.Elements, elements, join(path, "elements")), true, false
	}
	u.resized = u.resized || given["size"] != nil
	u.setTraits(u.writtenTraits(d, given, path))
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
