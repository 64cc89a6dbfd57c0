package picture

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"

	"picket/internal/record"
	"picket/internal/record/story"
	"picket/trace"
)

// cast is the people of a run by unit and by side.
type cast struct {
	roster       []trace.Person
	units, sides []*group
	unitOf       []*group
	// civilians counts those whose indices follow the roster's.
	civilians int
	told      story.Cast
}

// group is a unit or a side. Its name is one that the font can show.
type group struct {
	name    string
	colour  color.NRGBA
	members []int

	// The rest is for a unit only.
	*story.Unit
	side *group
	// fought is the last step at which it fired or was fired at, and halted the last at which any member was resting.
	fought, halted int32
	journal        *journal
	followed       bool
}

func newCast(roster []trace.Person) *cast {
	c := &cast{roster: roster}
	units, sides := map[string]*group{}, map[string]*group{}
	for who, p := range roster {
		side := join(&c.sides, sides, p.Side, "side", who)
		unit := join(&c.units, units, p.Unit, "unit", who)
		unit.side = side
		c.unitOf = append(c.unitOf, unit)
	}
	colourSides(c.sides)
	c.told = story.Cast{Name: c.name, Legible: legible}
	_, c.told.UnitOf = story.Muster(roster)
	for _, unit := range c.units {
		unit.colour, unit.Unit = unit.side.colour, c.told.UnitOf[unit.members[0]]
		unit.Name = unit.name
	}
	return c
}

// join adds a person to the group of a name, which is made if it is new.
func join(groups *[]*group, byName map[string]*group, name, noun string, who int) *group {
	g := byName[name]
	if g == nil {
		g = &group{name: legible(fmt.Sprintf("%s %d", noun, len(*groups)+1), name)}
		byName[name], *groups = g, append(*groups, g)
	}
	g.members = append(g.members, who)
	return g
}

func (c *cast) has(who int32) bool { return who >= 0 && int(who) < len(c.roster) }

// name returns a person's name as the font can show it.
func (c *cast) name(who int32) string {
	if civilian := who - int32(len(c.roster)); civilian >= 0 && int(civilian) < c.civilians {
		return record.CivilianName(civilian)
	}
	if p := c.told.Outsider(who); p != nil {
		return legible("an outsider", p.Name)
	}
	if !c.has(who) {
		return "someone"
	}
	unit := c.unitOf[who]
	return legible(fmt.Sprintf("%s/%d", unit.name, slices.Index(unit.members, int(who))+1), c.roster[who].Name)
}

// result says how a unit's mission went.
func (g *group) result() string {
	switch {
	case g.Outcome != "":
		return fmt.Sprintf("%s %s at %s", cmp.Or(g.Mission, "mission"), g.Outcome, story.Clock(g.Ended))
	case g.Mission != "":
		return g.Mission + " still active"
	}
	return ""
}

// losses counts a group's people by their health.
func (g *group) losses(poses []trace.Pose) string {
	var wounded, dead, surrendered int
	for _, who := range g.members {
		switch {
		case who >= len(poses):
		case !poses[who].Health.Alive():
			dead++
		case !poses[who].Health.Active():
			surrendered++
		case poses[who].Health.Wounded():
			wounded++
		}
	}
	text := tally(len(g.members)-surrendered, wounded, dead)
	if surrendered > 0 {
		text += ", " + commas(surrendered) + " gave up"
	}
	return text
}

func tally(all, wounded, dead int) string {
	return fmt.Sprintf("%s unhurt, %s wounded, %s dead", commas(all-wounded-dead), commas(wounded), commas(dead))
}
