// Package command makes a team of teams. Every leader runs Morrissey's loop; a
// commander divides his mission among the parts of his element, and each part's
// leader reports back. As in a fire team, there is no shared state: only signals.
package command

import (
	"picket/internal/behavior/leader"
	"picket/internal/behavior/ooda"
	"picket/mind"
	"picket/mind/pandemonium"
)

// Commander is a person with what he needs to command. Any may come to.
type Commander struct {
	leader.Leader
	// Posts are the commands that he belongs to, from the lowest. He holds the first Held of them.
	Posts []Post
	Held  int

	Uplink   Uplink
	Estimate ooda.Estimate
	// Fight is his loop, for the highest thing that he leads. It is nil between fights.
	Fight *Fight
	// Barrages counts those that he has called.
	Barrages int

	// judge is valid only while he thinks, and post while he works on one of his Posts.
	judge *ooda.Judge
	post  *Post
}

// Borrow lends him the working memory for his fuzzy rules.
func (c *Commander) Borrow(judge *ooda.Judge) { c.judge = judge }

// Post is the command of one element, as one of its members knows it.
type Post struct {
	Element int32
	// Part is the part of the element that he is in, or -1 if he is its appointed commander.
	Part int32
	// Mission is the element's.
	Mission mind.Mission
	Succession
	// Staff is nil unless he holds the post.
	Staff *Staff
}

// New returns a person who knows his place in the chain of command, and his unit's mission.
func New(l leader.Leader, unit *mind.Unit, mission mind.Mission) Commander {
	c := Commander{Leader: l}
	// Those who are to hold a building have agreed beforehand who goes where.
	if len(unit.Chart) == 1 || mission.Indoors != nil && mission.Task != mind.Clear {
		c.Mission = mission
	}
	if len(unit.Chart) == 1 {
		return c
	}
	c.Posts = make([]Post, 0, depthOf(unit.Chart, 0))
	if len(unit.Chart[l.Team].Parts) > 0 {
		c.Posts = append(c.Posts, Post{Element: l.Team, Part: -1})
	}
	for below := l.Team; below > 0; below = unit.Chart[below].Parent {
		post := Post{Element: unit.Chart[below].Parent}
		for unit.Chart[post.Element].Parts[post.Part] != below {
			post.Part++
		}
		c.Posts = append(c.Posts, post)
	}
	for i := range c.Posts {
		element := c.Posts[i].Element
		c.Posts[i].Succession = Succession{Rank: -1, Holder: unit.First + unit.Chart[element].First}
	}
	c.Posts[len(c.Posts)-1].Mission = mission
	// All know that they are out for an ambush, and hold their fire while they wait to be placed.
	if mission.Task == mind.Ambush {
		c.Mission = mind.Mission{Task: mind.Reserve, Places: unit.Starts[l.Team:][:1:1], Facing: mission.Facing}
	}
	return c
}

// depthOf counts the commanders between an element and its deepest fire team, its own included.
func depthOf(chart mind.Chart, element int32) (depth int) {
	for _, part := range chart[element].Parts {
		depth = max(depth, 1+depthOf(chart, part))
	}
	return depth
}

// Perceive takes in signals and a new mission as well as all that any member does.
func (c *Commander) Perceive() {
	p := c.Percept
	if p.Said && c.Intent.Message.Signal != nil {
		c.finishSignal()
	}
	c.Member.Perceive()
	if p.Tasked != nil {
		c.tasked(p.Tasked)
	}
	if !c.Leads() {
		c.standDown(0)
		c.Intent.Monitors, c.Fight = false, nil
		return
	}
	c.Intent.Monitors = len(c.Posts) > 0
	c.Estimate.Listen(&c.Self, c.Params)
	for i := range p.Heard {
		if signal := p.Heard[i].Signal; signal != nil {
			c.hearSignal(p.Heard[i].From, signal)
		}
	}
}

// Lead works through what he holds, from the top down, and then leads his own team.
func (c *Commander) Lead(t *pandemonium.Turn) pandemonium.Progress {
	if c.Percept.Reviewed {
		c.watchSuperior()
		for level := range c.Held {
			c.takeStock(level)
		}
		c.followFight()
		for level := c.Held - 1; level >= 0; level-- {
			c.direct(level)
		}
	}
	c.Leader.Lead(t)
	if c.Percept.Reviewed && c.Held < len(c.Posts) {
		c.considerReporting()
	}
	if c.Intent.Outcome = (mind.Outcome{Serial: -1}); c.Held == len(c.Posts) {
		c.Intent.Outcome = c.standing(c.Held - 1).Outcome
	}
	return pandemonium.Working
}

// A level is an index of Posts, or -1 for his fire team.

// missionAt returns the mission of what he leads at a level.
func (c *Commander) missionAt(level int) *mind.Mission {
	if level < 0 {
		return &c.Mission
	}
	return &c.Posts[level].Mission
}

// staff returns that of his highest post, or nil.
func (c *Commander) staff() *Staff {
	if c.Held == 0 {
		return nil
	}
	return c.Posts[c.Held-1].Staff
}

// accept takes a mission for what he leads at a level. One with no place is for where he stands.
func (c *Commander) accept(level int, mission mind.Mission) {
	if own := c.missionAt(level); own.Serial != mission.Serial {
		if *own = mission; len(mission.Places) == 0 {
			own.Places = append(own.Places, c.Percept.At)
		}
	}
}

// Pressed keeps him from resting while he directs a fight, which he may know of only by report.
func (c *Commander) Pressed() bool { return c.Member.Pressed() || c.Fight != nil }

// Abandon gives up the missions of all that he leads. A fire team's leader tells his people.
func (c *Commander) Abandon() {
	for level := -1; level < c.Held; level++ {
		if mission := c.missionAt(level); mission.Status == mind.Active && mission.Task != mind.Hold {
			if mission.Status = mind.Failed; level < 0 && c.Leads() {
				c.Give(mind.Order{From: c.Percept.At, To: c.Percept.At, Facing: c.Percept.Facing})
			}
		}
	}
}
