package command

import (
	"slices"

	"picket/geo"
	"picket/mind"
)

// Stronghold is a building on his way in which a unit's commander believes the enemy to be. It holds him, whether
// or not anyone shows there, until a part has cleared it or he has chosen to leave it.
type Stronghold struct {
	Known    bool
	Building int32
	// At is its nearest door, which stands for the enemy in all his thinking about the ground.
	At geo.Vec
	// Cleared lists those that have been, which old warnings may still name, and Left those that he has given up.
	Cleared, Left []int32
}

// suspect notes that the enemy is on a floor, and reports whether that is worth stopping for.
func (c *Commander) suspect(floor int32, hearsay bool) bool {
	h, building := &c.post.Staff.Stronghold, mind.BuildingOf(floor)
	if floor != 0 && (slices.Contains(h.Left, building) || hearsay && slices.Contains(h.Cleared, building)) {
		return false
	}
	if floor != 0 && !h.Known {
		h.Known, h.Building, h.At = true, building, c.Terrain.Building(building).Entrance(c.Percept.At.Vec).Vec
	}
	return true
}

func (h *Stronghold) leave() {
	if h.Known {
		h.Known, h.Left = false, append(h.Left, h.Building)
	}
}

// presume keeps a fight going against an enemy who has only gone quiet behind his walls.
func (h *Stronghold) presume(sum, last *mind.Situation) {
	const suspected = 2
	if h.Known && !sum.Engaged {
		sum.Engaged, sum.EnemyAt, sum.Enemies, sum.Sensed = true, h.At, max(last.Enemies, suspected), last.Sensed
	} else if h.Known && mind.BuildingOf(sum.EnemyFloor) == h.Building {
		sum.EnemyAt = h.At
	}
}

// watchStronghold takes up or drops one for the present post.
func (c *Commander) watchStronghold() {
	s := c.post.Staff
	switch {
	case c.post != &c.Posts[len(c.Posts)-1] || !goesOn(&c.post.Mission):
		s.Stronghold.Known = false
	case c.Fight != nil && c.Fight.GivenUp || s.Bypassing && s.Stronghold.Known:
		s.Stronghold.leave()
	case s.Situation.Engaged && !s.Bypassing && s.Situation.EnemyFloor != 0:
		c.suspect(s.Situation.EnemyFloor, false)
	}
}

// storming reports whether the assault that he has chosen is on the stronghold.
func (c *Commander) storming() bool {
	h := &c.post.Staff.Stronghold
	return h.Known && c.Fight.Objective.Dist(h.At) < c.Params[enemyGone]
}

// storm sends a part that has come as close as cover allows in through the nearest door.
func (c *Commander) storm(index int) {
	const longestClearing = 1800 * mind.Second
	s := c.post.Staff
	part, building := &s.Parts[index], s.Stronghold.Building
	task := mind.Mission{Task: mind.Clear, Run: true, Regardless: true, Enemy: s.Stronghold.At, Indoors: &mind.Indoors{Building: building}}
	c.assign(index, task, c.Terrain.Building(building).Entrance(part.Report.At.Vec))
	part.Due += longestClearing
}

func (p *Part) clearing() bool {
	return p.Task.Task == mind.Clear && p.Role == assaulting && !p.ended()
}
