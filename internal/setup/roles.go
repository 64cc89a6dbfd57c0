package setup

import (
	"slices"
	"strconv"

	"picket/mind"
	"picket/scenario"
)

// holdingTasks are the missions of those who hold a building.
var holdingTasks = map[string]mind.Task{"defend": mind.Defend, "sentry": mind.Sentry, "roam": mind.Roam}

// holdsBuilding reports whether a mission, which may be nil, is to defend, watch from or roam a building.
func (m *Mission) holdsBuilding() bool {
	return m != nil && m.Indoors != nil && holdingTasks[m.Kind] != mind.Hold
}

// roles resolves the members' own parts in a unit's first mission, in the order of the members.
func (r *resolver) roles(u *scenario.Unit, mission *Mission) (roles []mind.Role) {
	if len(u.Roles) == 0 || r.out.Map == nil || u.Mission != nil && u.Mission.Broken {
		return nil
	}
	if !mission.holdsBuilding() {
		// An indoor mission with no places has had its fault.
		if mission == nil || mission.Places != nil {
			r.Add(u.Roles[0].Source, "roles need the unit to have a mission of defend, sentry or roam inside a building")
		}
		return nil
	}
	b := r.out.Map.Interior(mission.Indoors.Building)
	for _, entry := range u.Roles {
		own := entry.Value.Mission()
		kind, _ := own.Task()
		member, err := strconv.Atoi(entry.Name)
		if u.Size > 0 && (err != nil || member < 1 || member > u.Size || strconv.Itoa(member) != entry.Name) {
			r.Add(entry.Source, "a role goes under a member's number, from 1 to %d, not %q", u.Size, entry.Name)
		} else if in := r.indoors(own, b, mission.Indoors); in != nil {
			roles = append(roles, mind.Role{Place: int32(member - 1), Task: holdingTasks[kind], Indoors: *in})
		}
	}
	slices.SortFunc(roles, func(a, b mind.Role) int { return int(a.Place - b.Place) })
	return roles
}
