package setup

import (
	"slices"

	"picket/mind/policy"
	"picket/scenario"
)

// What a scenario leaves unsaid about its civilians.
const (
	employedShare = 0.65
	attitudeSD    = 0.15
)

// populate resolves the civilians. They are checked even if their count is 0.
func (r *resolver) populate(c *scenario.Civilians) {
	population := &Population{Count: c.Total, ModelText: r.loadLife(c.Model)}
	population.Life = r.life
	base := Group{
		Name: "civilians", Count: c.Total, Employed: employedShare,
		Attitudes: slices.Repeat([]policy.Spread{{SD: attitudeSD}}, len(r.out.Sides)),
	}
	if r.life != nil {
		base.Horizon = r.life.Horizon
		for _, goal := range r.life.Goals {
			base.Goals = append(base.Goals, goal.Weight)
		}
	}
	base = r.character(base, &c.Character)
	for _, entry := range c.Groups {
		g := &entry.Value
		group := r.character(base, &g.Character)
		group.Name, group.Count = entry.Name, g.Size
		if g.Near != nil {
			group.Near, _ = r.centre(g.Near)
			group.Radius = g.Radius
		}
		if g.Size == 0 && c.Total > 0 {
			r.notes.Add(entry.Source, "nobody is in the group %s", entry.Name)
		}
		population.Groups = append(population.Groups, group)
	}
	if len(c.Groups) == 0 {
		population.Groups = []Group{base}
	}
	if c.Total > MaxCivilians {
		r.Add(c.Source, "the groups add up to %d civilians, which is past the limit of %d", c.Total, MaxCivilians)
	}
	if c.Total > 0 {
		r.out.Civilians = population
		r.checkHorizons(c, population.Groups)
	}
}

// character returns a group with what c says in place of its own.
func (r *resolver) character(group Group, c *scenario.Character) Group {
	group.Goals, group.Attitudes = slices.Clone(group.Goals), slices.Clone(group.Attitudes)
	if c.Employed != nil {
		group.Employed = *c.Employed
	}
	if c.Horizon != nil && r.inRange(c.Horizon, "a horizon", 1, scenario.MaxHorizon) {
		group.Horizon = c.Horizon.Policy()
	}
	for _, attitude := range c.Attitudes {
		if side := r.sideNamed(attitude.Source, attitude.Name); r.inRange(&attitude.Value, "an attitude", -1, 1) && side >= 0 {
			group.Attitudes[side] = attitude.Value.Policy()
		}
	}
	if r.life == nil {
		return group
	}
	var goals []string
	for _, goal := range r.life.Goals {
		goals = append(goals, r.life.Variables[goal.Variable])
	}
	for _, goal := range c.Goals {
		if i := r.oneOf(goal.Source, "goal", goal.Name, goals); i >= 0 {
			group.Goals[i] = goal.Value.Policy()
		}
	}
	return group
}

func (r *resolver) inRange(s *scenario.Spread, what string, least, most float64) bool {
	if !s.Broken && !s.Within(least, most) {
		r.Add(s.Source, "%s must be from %g to %g", what, least, most)
	}
	return !s.Broken && s.Within(least, most)
}

// oneOf returns the index of a name from the civilians' model, or -1 after a fault.
func (r *resolver) oneOf(at scenario.Source, kind, name string, known []string) int {
	i := slices.Index(known, name)
	if i < 0 {
		i = slices.IndexFunc(known, func(other string) bool { return scenario.Fold(other) == scenario.Fold(name) })
	}
	if i < 0 {
		r.Add(at, "the civilians' model has no %s %q%s", kind, name, scenario.DidYouMean(r.Closest(name, known), known))
	}
	return i
}
