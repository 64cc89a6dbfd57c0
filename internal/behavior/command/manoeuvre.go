package command

import (
	"slices"

	"picket/geo"
	"picket/internal/param"
	"picket/mind"
)

var (
	following = param.Declare("command.following", 5, 0, 120, "s", param.Assumed, "Time between one fire team and the next on the same bounds, and for which a base of fire covers the rest in breaking contact.")
	enemyGone = param.Declare("command.enemy_gone", 60, 5, 1000, "m", param.Assumed, "Distance that the enemy must have moved for a flanking move to be thought out again.")
)

// flank sends off the part that he chose in thinking it through.
func (c *Commander) flank() {
	f, s := c.Fight, c.post.Staff
	s.recall()
	s.Parts[f.Flanker].Role, s.Parts[f.Flanker].Way = assaulting, nil
	switch bounds, task := f.Way.Bounds, (mind.Mission{Task: mind.Assault, Run: true, Enemy: f.Objective}); {
	case !c.storming():
		c.assign(f.Flanker, task, bounds...)
	case len(bounds) > 1:
		task.Staging = true
		c.assign(f.Flanker, task, bounds[:len(bounds)-1]...)
	default:
		c.storm(f.Flanker)
	}
}

// recall frees any part that is still down for an assault.
func (s *Staff) recall() {
	for i := range s.Parts {
		if part := &s.Parts[i]; part.Role == assaulting {
			part.Role = uncommitted
		}
	}
}

// keepFlanking keeps up the fire until the assault is home, has failed, or is going to the wrong place.
func (c *Commander) keepFlanking() {
	f, s := c.Fight, c.post.Staff
	part := &s.Parts[f.Flanker]
	gone := s.Situation.Engaged && !part.clearing() && !part.Report.Closing && s.Situation.EnemyAt.Dist(f.Objective) > c.Params[enemyGone]
	switch {
	case part.Role != assaulting:
		// He has dropped one assault and chosen another since he last looked at his goals.
		c.flank()
	case part.ended() && !part.broken() && part.Task.Staging && s.Stronghold.Known:
		c.storm(f.Flanker)
	case part.ended() && !part.broken():
		if h := &s.Stronghold; part.Task.Task == mind.Clear {
			h.Known, h.Cleared = false, append(h.Cleared, part.Task.Indoors.Building)
		}
		s.Prepared = true
		c.endFight()
	case !part.able() || gone || c.Percept.Now > part.Due+(part.Due-f.Since)/2:
		part.Role = uncommitted
		f.reconsider()
	default:
		c.deploy()
	}
}

// assault takes his parts one after another along the bounds that he was given, as far as the place for the last rush.
func (c *Commander) assault() {
	s, mission := c.post.Staff, &c.post.Mission
	bounds := mission.Places
	if s.Staged = 0; !mission.Staging {
		bounds = bounds[:len(bounds)-1]
	}
	if len(bounds) == 0 {
		c.charge()
		return
	}
	task := mind.Mission{Task: mind.Assault, Run: true, Staging: true, Enemy: mission.Enemy, After: max(mission.After, c.Percept.Now)}
	last := bounds[len(bounds)-1]
	for i, element := range c.Unit.Chart[c.post.Element].Parts {
		way := slices.Clone(ahead(bounds, s.Parts[i].Report.At.Vec))
		way[len(way)-1] = c.abreast(i, last, c.Facing(last.Vec, mission.Enemy))
		s.Parts[i].Role, s.Parts[i].Way = assaulting, nil
		c.assign(i, task, way...)
		task.After += c.Params.Steps(following) * mind.Tick((c.Unit.Chart[element].Size()+3)/4)
	}
	task.After += c.Params.Steps(passingOn)
	c.station(task, ahead(bounds, c.Percept.At.Vec)...)
}

// ahead returns the bounds that are still to go for someone who may have taken over on the way.
func ahead(bounds []geo.Spot, at geo.Vec) []geo.Spot {
	const onTheWay = 25
	for i := len(bounds) - 1; i > 0; i-- {
		if a, b := bounds[i-1].Vec, bounds[i].Vec; at.Dist(a.Lerp(b, at.ShareAlong(a, b))) < onTheWay {
			return bounds[i:]
		}
	}
	return bounds
}

// abreast returns a part's spot in a close line.
func (c *Commander) abreast(index int, middle geo.Spot, facing geo.Vec) geo.Spot {
	return c.Beside(middle, facing.Right().Scale(Offset(c.Params, c.Unit.Chart, c.post.Element, index, mind.Line).X/2))
}

// charge sends all his parts in together.
func (c *Commander) charge() {
	s, mission := c.post.Staff, &c.post.Mission
	mission.Leg = int32(len(mission.Places) - 1)
	for i := range s.Parts {
		s.Parts[i].Role = assaulting
		c.assign(i, mind.Mission{Task: mind.Assault, Enemy: mission.Enemy}, c.abreast(i, mission.Place(), c.Facing(c.Percept.At.Vec, mission.Place().Vec)))
	}
}

// keepAssaulting waits until his parts have gathered, so that they do not go in one by one. It is done when the first is home.
func (c *Commander) keepAssaulting() {
	const stragglers = 30 * mind.Second
	s, mission, now := c.post.Staff, &c.post.Mission, c.Percept.Now
	if !s.any(func(p *Part) bool { return p.ended() && !p.broken() }) {
		return
	}
	if s.Staged == 0 {
		s.Staged = now
	}
	waiting := now-s.Staged < stragglers*mind.Tick(depthOf(c.Unit.Chart, c.post.Element)) && s.any(func(p *Part) bool { return p.able() && !p.ended() })
	switch staging := s.Parts[0].Task.Staging; {
	case staging && waiting:
	case staging && !mission.Staging:
		c.charge()
	default:
		mission.Status = mind.Done
	}
}

func (c *Commander) breakContact() {
	c.post.Staff.Stronghold.leave()
	c.withdrawTo(c.Fight.Way.Bounds[0], c.Fight.Objective)
}

func (c *Commander) fallBack() { c.withdrawTo(c.post.Mission.Place(), c.post.Mission.Enemy) }

// withdrawTo sends everyone to a rally point. If there are others, the base of fire goes last.
func (c *Commander) withdrawTo(rally geo.Spot, enemy geo.Vec) {
	s := c.post.Staff
	covering := s.any(func(p *Part) bool { return p.Role != firing && p.able() })
	facing := c.Facing(rally.Vec, enemy)
	task := mind.Mission{Task: mind.Withdraw, Run: true, Enemy: enemy}
	c.station(task, rally)
	for i := range s.Parts {
		part := &s.Parts[i]
		if task.After = 0; covering && part.Role == firing {
			task.After = c.Percept.Now + c.Params.Steps(passingOn) + c.Params.Steps(following)
		}
		part.Role, part.Way = uncommitted, nil
		c.assign(i, task, c.berth(i, rally, facing, mind.Coil))
	}
	s.Arrived = false
}

// rallied reports whether all have got back who are going to.
func (c *Commander) rallied() bool {
	const stragglers = 120 * mind.Second
	return c.gathered() || !c.post.Staff.any(func(p *Part) bool { return c.Percept.Now < p.Due+stragglers })
}

func (c *Commander) keepBreakingContact() {
	if c.rallied() {
		c.endFight()
	}
}

func (c *Commander) keepFallingBack() {
	if c.rallied() {
		c.post.Mission.Status = mind.Done
	}
}
