package picture

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"

	"picket/internal/record"
	"picket/trace"
)

// cast is the people of a run by unit and by side.
type cast struct {
	roster       []trace.Person
	units, sides []*group
	unitOf       []*group
	// civilians counts those whose indices follow the roster's.
	civilians int
}

// group is a unit or a side. Its name is one that the font can show.
type group struct {
	name    string
	colour  color.NRGBA
	members []int

	// The rest is for a unit only.
	side *group
	// mission is its latest, and outcome "" until that has ended at the step ended.
	mission, outcome string
	ended            int32
	shots            int
	formation        string
	// fought is the last step at which it fired or was fired at, and halted the last at which any member was resting.
	fought, halted int32
	// commander is who leads it now.
	commander int32
	// elements lists those whom its commander has given tasks.
	elements []int32
	journal  *journal
	followed bool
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
	for _, unit := range c.units {
		unit.colour, unit.commander = unit.side.colour, int32(unit.members[0])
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
	if !c.has(who) {
		return "someone"
	}
	unit := c.unitOf[who]
	return legible(fmt.Sprintf("%s/%d", unit.name, slices.Index(unit.members, int(who))+1), c.roster[who].Name)
}

// note keeps a unit's tally.
func (g *group) note(e trace.Event) {
	switch e.Kind {
	case trace.Shot:
		g.shots++
	case trace.Tasked:
		g.mission, g.outcome = e.Detail, ""
	case trace.Mission:
		g.outcome, g.ended = e.Detail, e.Step
	case trace.Order:
		g.formation = e.Detail
	case trace.Succeeded:
		if g.senior(e) {
			g.commander = e.Who
		}
	case trace.Assigned:
		if g.senior(e) && !slices.Contains(g.elements, e.Other) {
			g.elements = append(g.elements, e.Other)
		}
	}
}

// senior reports whether an event is of the unit's commander, or of someone who takes his place.
func (g *group) senior(e trace.Event) bool {
	return e.Who == g.commander || e.Kind == trace.Succeeded && int(e.Other) == g.members[0]
}

// result says how a unit's mission went.
func (g *group) result() string {
	switch {
	case g.outcome != "":
		return fmt.Sprintf("%s %s at %s", cmp.Or(g.mission, "mission"), g.outcome, clock(g.ended))
	case g.mission != "":
		return g.mission + " still active"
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
