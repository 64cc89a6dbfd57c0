package picture

import (
	"cmp"
	"slices"

	"picket/internal/record"
	"picket/internal/suggest"
	"picket/trace"
)

const maxFollowed = 4

// Follow chooses the commanders, up to four, whose decision planes and gauges are drawn. Each must be
// the first member of a unit, and stands for his successors too. With no names the picture chooses.
// Call it before the first frame, or a very large run may have thinned their readings.
// Its errors match record.ErrBadInput, and leave the choice as it was.
func (r *Run) Follow(names ...string) error {
	var units []*group
	for _, name := range names {
		unit, err := r.cast.commandedBy(name)
		if err != nil {
			return err
		}
		if !slices.Contains(units, unit) {
			units = append(units, unit)
		}
	}
	if len(units) > maxFollowed {
		return record.BadInput("a picture has room for %d commanders, not %d", maxFollowed, len(units))
	}
	r.followed = units
	for _, unit := range r.cast.units {
		unit.followed = slices.Contains(units, unit)
	}
	return nil
}

func (c *cast) commandedBy(name string) (*group, error) {
	commander := func(unit *group) string { return c.roster[unit.members[0]].Name }
	if who := slices.IndexFunc(c.roster, func(p trace.Person) bool { return p.Name == name }); who >= 0 {
		unit := c.unitOf[who]
		if unit.members[0] != who {
			return nil, record.BadInput("%s does not command a unit: the commander of %s is %s", name, c.roster[who].Unit, commander(unit))
		}
		return unit, nil
	}
	var commanders []string
	for _, unit := range c.units {
		if c.roster[unit.members[0]].Unit == name {
			return nil, record.BadInput("%q is a unit; did you mean its commander, %q?", name, commander(unit))
		}
		commanders = append(commanders, commander(unit))
	}
	if closest := suggest.Closest(name, commanders); closest != "" {
		return nil, record.BadInput("nobody is called %q; did you mean %q?", name, closest)
	}
	return nil, record.BadInput("nobody is called %q: a commander is the first member of a unit, as in UNIT/1", name)
}

// featured returns the units whose commanders are drawn: those followed, or else
// the one with most readings and the next, of another side if any has some.
func (r *Run) featured() []*group {
	if len(r.followed) > 0 {
		return r.followed
	}
	fought := slices.DeleteFunc(slices.Clone(r.cast.units), func(unit *group) bool { return unit.readings() == 0 })
	if len(fought) < 2 {
		return fought
	}
	slices.SortStableFunc(fought, func(a, b *group) int { return cmp.Compare(b.readings(), a.readings()) })
	rival := max(slices.IndexFunc(fought, func(unit *group) bool { return unit.side != fought[0].side }), 1)
	pair := []*group{fought[0], fought[rival]}
	slices.SortFunc(pair, func(a, b *group) int { return cmp.Compare(a.members[0], b.members[0]) })
	return pair
}

func (g *group) readings() int {
	if g.journal == nil {
		return 0
	}
	return g.journal.readings.seen
}
