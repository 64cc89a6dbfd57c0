package scenario

import "slices"

// UnitType is the defaults of a type of unit.
type UnitType Unit

func (d *decoder) defineStandardTypes() {
	for _, t := range []struct {
		name     string
		size     int
		elements []Text
	}{
		{"person", 1, nil},
		{"team", 4, nil},
		{"squad", 0, slices.Repeat([]Text{{Value: "team"}}, 2)},
		{"platoon", 0, slices.Repeat([]Text{{Value: "squad"}}, 3)},
		{"company", 0, slices.Repeat([]Text{{Value: "platoon"}}, 3)},
	} {
		u := Unit{
			Side: "blue", Type: t.name, Size: t.size, Elements: t.elements, Formation: "coil", Teamwork: Teamwork{1, 1, 1},
			Ammunition: 1, ExpectsContact: 0.5, Smoke: 2, Grenades: 2, Radio: true, sized: t.name != "team",
		}
		u.Roster.traits = traits{people: Quality{"trained", "average"}, weapons: standardIssue}
		if t.elements != nil {
			u.command = &command{names: t.elements}
		}
		d.types[t.name], d.typeNames = u, append(d.typeNames, t.name)
	}
}

// define reads a type. One that has the name of a standard type changes it.
func (t *UnitType) define(d *decoder, name string, n *node, path string) {
	base, standard := d.types[Fold(name)]
	if !standard {
		// A team gives the defaults, but this type has not stated them.
		base = d.types["team"]
		base.stated = traits{}
		// With a size of its own it is a plain fire team, so it can be one of a team's elements.
		if size := n.child("size"); size != nil && size.kind != null {
			base.Elements, base.command = nil, nil
		}
		d.typeNames = append(d.typeNames, name)
	}
	(*Unit)(t).readOver(base, d, n, path)
	d.types[Fold(name)] = Unit(*t)
}

// checkTypes finds the faults in the shapes of types that no unit uses.
func (d *decoder) checkTypes(types Named[UnitType]) {
	for i := range types {
		d.shapeOf((*Unit)(&types[i].Value), nil)
	}
}

func (d *decoder) unknownType(name string, at Source, remark string) {
	if !d.lost.include("unit_types", name) {
		d.faultAt(at, "unknown type %.60q%s%s", name, DidYouMean(d.Closest(name, d.typeNames), d.typeNames), remark)
	}
}
